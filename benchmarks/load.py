"""The load test: each kind of crowd on a new server, and on an earlier version's beside it."""

import os
import runpy
import subprocess
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import crowd
from benchmarks.crowd import Site, Timings
from benchmarks.server import port_of
from game.jobs.models import Job

ROOT = Path(__file__).parent.parent
AT_ONCE = 30
SEEP = [sys.executable, "-c", "from seep_site.command import main; main()"]


def report(options: Namespace) -> Iterator[tuple[str, list[str]]]:
    """Yield a title and its lines for each crowd that the options ask for."""
    learners, tables, seconds = options.learners, options.tables, options.seconds
    crowds: dict[str, tuple[int, Callable[[Site], Timings]]] = {
        "learners": (learners, lambda site: crowd.against_club(site, learners, seconds)),
        "hints": (AT_ONCE, lambda site: crowd.hints_at_once(site, AT_ONCE)),
        "reviews": (AT_ONCE, lambda site: crowd.reviews_at_once(site, AT_ONCE)),
        "tables": (tables, lambda site: crowd.at_tables(site, tables, seconds)),
    }
    for name in options.load or crowds:
        count, measure = crowds[name]
        for clone in filter(None, [ROOT, options.beside]):
            Job.objects.all().delete()  # what an earlier crowd left in a shared database
            with _serving(clone, options) as site:
                lines = measure(site).report()
            yield f"{count} {name}, on {'this version' if clone == ROOT else clone}", lines


@contextmanager
def _serving(clone: Path, options: Namespace) -> Iterator[Site]:
    """Run a clone's site with a new data folder. An earlier version always uses SQLite."""
    apart = options.separate_worker and clone == ROOT
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder, ExitStack() as processes:
        own = {"SEEP_DATA_DIR": folder, "PYTHONPATH": str(clone.resolve()), "LANGUAGE": "en"}
        own |= {"DATABASE_URL": options.database if clone == ROOT else ""}
        environment = os.environ | own | {"SEEP_JOB_WORKERS": "0" if apart else "2"}

        def start(*words: str) -> subprocess.Popen[str]:
            process = subprocess.Popen(
                [*SEEP, *words], stdout=subprocess.PIPE, text=True, cwd=clone, env=environment
            )
            processes.callback(processes.enter_context(process).terminate)
            return process

        port = port_of(start("--no-browser", "--port=0", f"--workers={options.workers}"))
        if apart:
            start("worker", "--workers=2")
        yield Site(port, runpy.run_path(str(clone / "benchmarks/presses.py"))["next_press"])
