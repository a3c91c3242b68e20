"""The lessons app's configuration, which connects its signal receivers at start-up."""

from importlib import import_module

from django.apps import AppConfig


class LessonsConfig(AppConfig):
    name = "tutorial.lessons"

    def ready(self) -> None:
        import_module("tutorial.lessons.paths.finish")  # importing it connects the receiver
