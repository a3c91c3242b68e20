import os
from argparse import ArgumentParser
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from seep_site.command.start_up import prepare


def main() -> None:
    parser = ArgumentParser(
        prog="python -m benchmarks", description="Measure the site on loopback."
    )
    parser.add_argument("--rounds", type=int, default=400, help="of each request (default: 400)")
    parser.add_argument("--learners", type=int, default=40, help="at once (default: 40)")
    parser.add_argument("--tables", type=int, default=50, help="of four (default: 50)")
    parser.add_argument("--beside", type=Path, help="a clone of an earlier version, to load too")
    parser.add_argument("--separate-worker", action="store_true", help="use `seep worker`")
    parser.add_argument("--workers", type=int, default=2, help="that serve them (default: 2)")
    parser.add_argument("--seconds", type=float, default=60, help="that they play (default: 60)")
    parser.add_argument("--database", default="", help="the URL of an empty one (default: SQLite)")
    parser.add_argument("--deals", type=int, default=3000, help="to merge (default: 3000)")
    parser.add_argument("--requests", action="store_true", help="measure single requests alone")
    crowds = ["learners", "hints", "reviews", "tables"]
    parser.add_argument("--load", nargs="*", choices=crowds, help="measure these crowds, or all")
    parser.add_argument("--jobs", action="store_true", help="measure the queue and memory alone")
    parser.add_argument("--review", action="store_true", help="measure the review alone")
    parser.add_argument("--history", action="store_true", help="measure a long history alone")
    parser.add_argument("--circles", action="store_true", help="measure a large circle alone")
    parser.add_argument("--classes", action="store_true", help="measure a class's grid alone")
    parser.add_argument("--merging", action="store_true", help="measure merging alone")
    parser.add_argument("--browser", action="store_true", help="measure weight and motion alone")
    parser.add_argument("--taps", action="store_true", help="count the taps in a deal alone")
    parser.add_argument("--standalone", action="store_true", help="measure the offline copy alone")
    options = parser.parse_args()
    if (
        min(options.rounds, options.learners, options.tables, options.workers, options.deals) < 1
        or options.seconds < 6
    ):
        parser.error("it needs at least 6 seconds, and at least 1 of everything else")
    with TemporaryDirectory(prefix="seep-benchmark-", ignore_cleanup_errors=True) as folder:
        # Never a real site's data, whatever the environment says.
        os.environ.update(SEEP_DATA_DIR=folder, DATABASE_URL=options.database, SEEP_PUBLIC_URL="")
        os.environ["DJANGO_SETTINGS_MODULE"] = "seep_site.settings"
        prepare([])
        from benchmarks import run  # it needs Django's models

        parts: dict[str, Callable[[], None]] = {
            "requests": lambda: run.measure_requests(options.rounds),
            "jobs": lambda: run.measure_jobs(options.workers),
            "review": run.measure_review,
            "load": lambda: run.measure_load(options),
            "history": lambda: run.measure_history(options.rounds),
            "circles": lambda: run.measure_circles(options.rounds),
            "classes": lambda: run.measure_classes(options.rounds),
            "merging": lambda: run.measure_merging(options.deals),
            "browser": run.measure_in_a_browser,
            "taps": run.measure_taps,
            "standalone": run.measure_standalone,
        }
        for name in [
            name for name in parts if getattr(options, name) not in (None, False)
        ] or parts:
            parts[name]()


if __name__ == "__main__":
    main()
