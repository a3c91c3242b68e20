"""The notices app's configuration, which connects its signal receivers at start-up."""

from importlib import import_module

from django.apps import AppConfig


class NoticesConfig(AppConfig):
    name = "game.notices"

    def ready(self) -> None:
        import_module("game.notices.queueing")  # importing it connects the receivers
