"""Each group of measurements. It starts a server of its own, and prints what it finds."""

import os
import shutil
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from benchmarks import (
    circles,
    classes,
    engine,
    first_visit,
    growth,
    history,
    jobs,
    load,
    merging,
    motion,
    pages,
    review,
    standalone,
    taps,
)
from benchmarks.learner import Learner
from benchmarks.server import Server, running
from game.play.stored.point_of_view import Phase
from game.players.models import Usage

PLAYERS = 300
LONG_BAAZI = 200  # deals


def measure_requests(rounds: int) -> None:
    with running() as server:
        _measure_requests(server, rounds)


def _measure_requests(server: Server, rounds: int) -> None:
    learner = Learner(server.port)
    learner.sit_down(bot="club")
    for players, more in [(PLAYERS, PLAYERS), (10 * PLAYERS, 9 * PLAYERS)]:
        growth.add_players(more, learner.pov.deal)
        Usage.objects.all().delete()  # it plays far faster than any person
        _show(
            f"Medians of {rounds}, with {players} other players",
            pages.report(pages.time_requests(learner, rounds)),
        )
    _show("A move, by the length of the baazi", _by_length(server.port, rounds))
    _show("Engine", [f"{engine.moves_a_second():.0f} moves a second"])


def measure_jobs(workers: int) -> None:
    for count in sorted({1, workers}):
        with running(count) as server:
            _show(f"A deal against expert, at seep --workers {count}", jobs.report(server))


def measure_review() -> None:
    lines = review.report()
    with running() as server:
        _show(f"The reviews of {review.DEALS} deals", lines + review.seconds_to_open(server))


def measure_history(rounds: int) -> None:
    title = f"Medians of {rounds}, with {history.OWN_DEALS} deals of one's own"
    with running(job_workers=0) as server:  # filling the database would lock them out
        _show(f"{title} among {history.SITES_GAMES} games", history.report(server.port, rounds))


def measure_circles(rounds: int) -> None:
    title = f"Medians of {rounds}, for a circle of {circles.MEMBERS} with {circles.GAMES} games"
    with running(job_workers=0) as server:
        _show(title, circles.report(server.port, rounds))


def measure_classes(rounds: int) -> None:
    title = f"Medians of {rounds}, for a class of {classes.PUPILS} that is set every lesson"
    with running(job_workers=0) as server:
        _show(title, classes.report(server.port, rounds))


def measure_load(options: Namespace) -> None:
    for title, lines in load.report(options):
        _show(title, lines)


def measure_in_a_browser() -> None:
    with _site_in_chromium() as (browser, site):
        visits = first_visit.report(browser, site)
        _show("A first lesson at 400 kbit/s, with a 400 ms round trip", visits)
        _show(f"A round with a seep, {motion.SLOWDOWN} times slower", motion.report(browser, site))


def measure_taps() -> None:
    with _site_in_chromium() as (browser, site):
        _show(f"Taps in each of {taps.DEALS} deals for four", taps.report(browser, site))


def measure_standalone() -> None:
    with sync_playwright() as tools:
        _show("The standalone copy", list(standalone.report(tools, _chromium())))


def _chromium() -> str:
    if not (path := shutil.which("chromium") or shutil.which("chromium-headless-shell")):
        raise SystemExit("This measurement needs chromium on the PATH.")
    return path


@contextmanager
def _site_in_chromium() -> Iterator[tuple[Browser, str]]:
    # Playwright runs an event loop, in which Django would otherwise refuse to make a query.
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
    with (
        running() as server,
        sync_playwright() as tools,
        tools.chromium.launch(executable_path=_chromium()) as browser,
    ):
        yield browser, f"http://127.0.0.1:{server.port}"


def measure_merging(deals: int) -> None:
    with running() as server:
        _show(f"A history of {deals} reviewed deals", list(merging.report(server, deals)))


def _by_length(port: int, rounds: int) -> list[str]:
    """Time the same moves of one deal, played as a baazi's first deal and after many others."""
    learners = {0: Learner(port), LONG_BAAZI: Learner(port)}
    times: dict[int, list[float]] = {deals: [] for deals in learners}
    while min(map(len, times.values())) < rounds:
        start = None
        for deals, learner in learners.items():
            learner.sit_down(bot="club")
            start = start or learner.pov.deal
            deal = learner.pov.baazi.deals
            deal.update(start=start.start, rotation=start.rotation, redealt=[])
            learner.pov.baazi.seats.update(pauses_seen={"1": [Phase.WELCOME]})
            growth.lengthen(learner.pov, deals)
        while not any(learner.pov.position.over for learner in learners.values()):
            for deals, learner in learners.items():
                phase, answer = learner.step()
                times[deals] += [answer.seconds] if phase is Phase.YOUR_TURN else []
        for learner in learners.values():
            learner.pov.baazi.delete()
    return [
        f"after {deals:3} deals: {1000 * median(found):.2f} ms" for deals, found in times.items()
    ]


def _show(title: str, lines: list[str]) -> None:
    print(title, *(f"  {line}" for line in lines), sep="\n", flush=True)
