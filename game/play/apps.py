"""The app's configuration, which connects its signal receivers at start-up."""

from importlib import import_module

from django.apps import AppConfig


class PlayConfig(AppConfig):
    name = "game.play"

    def ready(self) -> None:
        import_module("game.play.stored.bot_jobs")
