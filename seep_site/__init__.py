"""The Django project around the game: settings, URLs, static files and the `seep` command."""
