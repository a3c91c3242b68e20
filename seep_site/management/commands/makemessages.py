"""The `makemessages` command, with this project's defaults."""

from django.core.management import CommandParser
from django.core.management.commands.makemessages import Command as MakeMessages


class Command(MakeMessages):
    """Django's command, with defaults that keep line numbers and wrapping out of .po diffs."""

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.set_defaults(
            add_location="file", no_wrap=True, no_obsolete=True, ignore_patterns=["tests"]
        )
