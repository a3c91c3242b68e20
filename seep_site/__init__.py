"""The site around the game: settings, addresses, static files and the `seep` command."""
