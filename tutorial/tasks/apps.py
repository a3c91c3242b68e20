"""The tasks app's configuration, which connects its signal receivers at start-up."""

from importlib import import_module

from django.apps import AppConfig


class TasksConfig(AppConfig):
    name = "tutorial.tasks"

    def ready(self) -> None:
        import_module("tutorial.tasks.streak")  # importing it connects the receiver
