from django.core.management import CommandParser
from django.core.management.commands.makemessages import Command as MakeMessages


class Command(MakeMessages):
    """With this project's defaults, so that a catalogue's diff shows only the sentences."""

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.set_defaults(
            add_location="file", no_wrap=True, no_obsolete=True, ignore_patterns=["tests"]
        )
