"""The classes app's configuration, which connects its signal receivers at start-up."""

from importlib import import_module

from django.apps import AppConfig


class ClassesConfig(AppConfig):
    name = "tutorial.classes"

    def ready(self) -> None:
        import_module("tutorial.classes.recording")  # importing it connects the receivers
