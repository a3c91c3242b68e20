from importlib import import_module

from django.apps import AppConfig


class ReviewConfig(AppConfig):
    name = "tutorial.review"

    def ready(self) -> None:
        import_module("tutorial.review.jobs")  # this connects its signal receivers
