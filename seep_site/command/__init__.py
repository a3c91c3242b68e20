"""The `seep` command."""

import argparse
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import metadata

from seep_site.resources import IN_CHECKOUT
from seep_site.terminal import gettext
from seep_site.version import source_version

PORTS = range(65536)
WORKERS = range(1, 65)


def main(arguments: Sequence[str] | None = None) -> None:
    """Parse the command line, and run the site, the job workers or the engine service."""
    options = _parser().parse_args(arguments)
    # The imports below are late, so that `seep engine` never touches the data folder.
    with suppress(KeyboardInterrupt, BrokenPipeError):
        if options.version:
            # An editable install's metadata is not updated by `git pull`.
            print("seep", source_version() if IN_CHECKOUT else metadata.version("seep"))
        elif options.command == "engine":
            from seep_site.command.engine_service import answer_lines

            answer_lines(sys.stdin.buffer, sys.stdout)
        elif options.command == "worker":
            from seep_site.command.server import work

            work(options.workers)
        else:
            from seep_site.command.server import serve

            opens = not options.no_browser
            serve(options.host, options.port, open_browser=opens, workers=options.workers)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="seep", description=gettext("Learn and play Seep."))
    parser.add_argument(
        "command",
        nargs="?",
        choices=["engine", "worker"],
        help=gettext(
            "instead of running the site, `engine` answers JSON lines about positions and moves, "
            "and `worker` runs its jobs"
        ),
    )
    parser.add_argument(
        "--host", default="127.0.0.1", help=gettext("0.0.0.0 lets phones on your network in")
    )
    parser.add_argument("--port", type=_port, default=8000, help=gettext("8000 if left out"))
    parser.add_argument("--no-browser", action="store_true", help=gettext("do not open a browser"))
    parser.add_argument(
        "--workers",
        type=_workers,
        default=1,
        help=gettext("how many processes to run: one for each core, to serve many people"),
    )
    parser.add_argument("--version", action="store_true", help=gettext("show the version"))
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) not in PORTS:
        raise argparse.ArgumentTypeError(gettext("a port is a number from 0 to 65535"))
    return int(text)


def _workers(text: str) -> int:
    if not text.isdecimal() or int(text) not in WORKERS:
        raise argparse.ArgumentTypeError(gettext("give a number from 1 to 64"))
    return int(text)
