"""The review app's configuration, which connects its signal receivers at start-up."""

from importlib import import_module

from django.apps import AppConfig


class ReviewConfig(AppConfig):
    name = "tutorial.review"

    def ready(self) -> None:
        import_module("tutorial.review.jobs")  # importing it connects the receivers
