from importlib import import_module

from django.apps import AppConfig


class PlayConfig(AppConfig):
    name = "game.play"

    def ready(self) -> None:
        import_module("game.play.stored.bot_jobs")  # this connects its signal receivers
