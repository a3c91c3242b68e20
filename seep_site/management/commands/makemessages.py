from django.core.management import CommandParser
from django.core.management.commands.makemessages import Command as MakeMessages


class Command(MakeMessages):
    """Django's, with defaults that make a catalogue's diff show only the sentences."""

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.set_defaults(
            add_location="file", no_wrap=True, no_obsolete=True, ignore_patterns=["tests"]
        )
