from django.contrib.staticfiles.management.commands.runserver import Command as RunServer
from django.core.management import call_command


class Command(RunServer):
    def check_migrations(self) -> None:
        """Apply them instead of warning, so that a fresh clone just runs."""
        call_command("migrate", verbosity=0)
