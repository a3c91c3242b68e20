"""The `seep` command."""

import argparse
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import metadata
from pathlib import Path

from seep_site.resources import IN_CHECKOUT
from seep_site.terminal import gettext
from seep_site.version import source_version

PORTS = range(65536)
WORKERS = range(1, 65)


def main(arguments: Sequence[str] | None = None) -> None:
    """Parse the command line, and run the site or the command that it names."""
    options = _parser().parse_args(arguments)
    # The imports below are late, so that `seep engine` never touches the data folder.
    with suppress(KeyboardInterrupt, BrokenPipeError):
        if options.version:
            print(_version())
        elif options.command == "engine":
            from seep_site.command.engine_service import answer_lines

            answer_lines(sys.stdin.buffer, sys.stdout)
        elif options.command == "worker":
            from seep_site.command.server import work

            work(options.workers)
        elif options.command == "install":
            from seep_site.install.steps import install

            install(options.name, options.own_port, options.root, dry_run=options.dry_run)
        elif options.command == "static":
            from seep_site.standalone.build import write_copy

            write_copy(options.folder)
        elif options.command:
            _look_after_the_site(options)
        else:
            from seep_site.command.server import serve

            opens = not options.no_browser
            serve(options.host, options.port, open_browser=opens, workers=options.workers)


def _look_after_the_site(options: argparse.Namespace) -> None:
    from seep_site.command import upkeep

    if options.command == "backup":
        upkeep.back_up(options.file)
    elif options.command == "restore":
        upkeep.restore(options.file, asks=not options.yes)
    else:
        upkeep.report_status(_version())


def _version() -> str:
    # An editable install's metadata is not updated by `git pull`.
    return f"seep {source_version() if IN_CHECKOUT else metadata.version('seep')}"


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="seep", description=gettext("Learn and play Seep."))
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
    _add_commands(parser)
    return parser


def _add_commands(parser: argparse.ArgumentParser) -> None:
    title = gettext("instead of running the site")
    add = parser.add_subparsers(dest="command", title=title).add_parser
    install = add("install", help=gettext("put the site online on this Debian machine"))
    install.add_argument("name", help=gettext("the site's name, such as seep.example.org"))
    install.add_argument("--dry-run", action="store_true", help=gettext("only print the steps"))
    install.add_argument(
        "--port", dest="own_port", metavar="PORT", type=_port, help=gettext("8000 if left out")
    )
    install.add_argument(
        "--root", type=Path, default="/", help=gettext("as a trial, write the files in this folder")
    )
    add("status", help=gettext("say whether all is well"))
    backup = add("backup", help=gettext("write everything to one file"))
    backup.add_argument(
        "file", nargs="?", type=Path, help=gettext("if left out, it goes with the daily backups")
    )
    restore = add("restore", help=gettext("put a backup in place of the site's data"))
    restore.add_argument("file", type=Path)
    restore.add_argument("--yes", action="store_true", help=gettext("do not ask first"))
    static = add("static", help=gettext("write a copy of the site that needs no server"))
    static.add_argument(
        "folder", nargs="?", type=Path, help=gettext("if left out, this site offers it to phones")
    )
    worker = add("worker", help=gettext("run more of a site's jobs"))
    worker.add_argument("--workers", type=_workers, default=argparse.SUPPRESS)
    add("engine", help=gettext("answer JSON lines about positions and moves"))


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) not in PORTS:
        raise argparse.ArgumentTypeError(gettext("a port is a number from 0 to 65535"))
    return int(text)


def _workers(text: str) -> int:
    if not text.isdecimal() or int(text) not in WORKERS:
        raise argparse.ArgumentTypeError(gettext("give a number from 1 to 64"))
    return int(text)
