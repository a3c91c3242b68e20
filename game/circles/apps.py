"""The circles app's configuration, which connects its signal receivers at start-up."""

from importlib import import_module

from django.apps import AppConfig


class CirclesConfig(AppConfig):
    name = "game.circles"

    def ready(self) -> None:
        import_module("game.circles.games")  # importing it connects the receivers
