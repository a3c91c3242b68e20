"""The standalone copy in Chromium: its download, its start, a move, and its memory."""

import json
import subprocess
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Event, Thread
from time import perf_counter, sleep

import psutil
from playwright.sync_api import Playwright

from benchmarks.copy_in_a_tab import Tab, file_server
from benchmarks.load import SEEP

STARTS, MOVES = 3, 20
RUNS_FOR, SLOWED = 0.01, 4  # seconds at a time, and how many times slower that makes it
# From the press until the new table is on the page, by the page's own clock.
TIME_A_PRESS = """(selector) => new Promise((resolve) => {
  const began = performance.now();
  document.addEventListener("table:updated", () => resolve(performance.now() - began), { once: true });
  document.querySelector(selector).click();
})"""  # noqa: E501
BUSY_LOOP = """() => {
  const began = performance.now();
  for (let n = 0, sum = 0; n < 2e7; n += 1) self.sum = sum += Math.sin(n);
  return performance.now() - began;
}"""


def report(tools: Playwright, chromium: str) -> Iterator[str]:
    speeds: dict[str, Callable[[], AbstractContextManager[None]]] = {
        "at full speed": nullcontext,
        f"slowed {SLOWED} times": _slowed,
    }
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        site, profile = Path(scratch, "site"), Path(scratch, "profile")
        subprocess.run([*SEEP, "static", site], check=True, capture_output=True)
        yield f"the download is {json.loads((site / 'seep.json').read_text())['size'] / 1e6:.1f} MB"
        launch = partial(
            tools.chromium.launch_persistent_context, profile, executable_path=chromium
        )
        with file_server(site) as port, launch() as browser:
            Tab(browser.new_page()).open(f"http://127.0.0.1:{port}/en/")
        for name, speed in speeds.items():
            starts = []
            for _ in range(STARTS):
                with launch(reduced_motion="reduce") as browser:
                    browser.set_default_timeout(120_000)
                    tab = Tab(browser.pages[0])
                    with speed():
                        began = perf_counter()
                        tab.open(f"http://127.0.0.1:{port}/pa/lessons/sums/first-sum/")
                        starts.append(perf_counter() - began)
            with launch(reduced_motion="reduce") as browser:
                tab = Tab(browser.pages[0]).open(f"http://127.0.0.1:{port}/pa/play/")
                tab.page.evaluate(BUSY_LOOP)  # the first run also compiles it
                usual = tab.page.evaluate(BUSY_LOOP)
                with speed():
                    slowness = tab.page.evaluate(BUSY_LOOP) / usual
                    moves = _time_moves(tab)
                memory = max(each.memory_full_info().uss for each in _chromium_processes())
            yield (
                f"{name} (a loop: {slowness:.1f} x): a start takes {median(starts):.1f} s, "
                "and a move "
                f"{median(moves):.0f} ms (slowest {max(moves):.0f} ms). "
                f"The tab has {memory / 1e6:.0f} MB"
            )


def _time_moves(tab: Tab) -> list[float]:
    """Play against `club`, and return the milliseconds of each move with its reply."""
    times: list[float] = []
    if tab.frame.locator("#chosen").count():
        tab.frame.check("[type=radio][value=club]")
    tab.click("#chosen, .banner a.button")
    while len(times) < MOVES and (button := tab.next_button()):
        tab.frame.evaluate("document.getElementById('page').dataset.old = ''")
        taken = tab.frame.evaluate(TIME_A_PRESS, button)
        if "continue" not in button and not tab.wait().frame.locator("[value=anyway]").count():
            times.append(taken)
        tab.wait()
    tab.frame.evaluate("document.querySelector('[value=give-up]')?.click()")
    return times


def _chromium_processes() -> list[psutil.Process]:
    return [each for each in psutil.Process().children(recursive=True) if "chrom" in each.name()]


@contextmanager
def _slowed() -> Iterator[None]:
    """Keep the browser's processes stopped for most of the time.

    Chromium's own throttling slows only a page's main thread, and not the worker that runs Python.
    """
    enough = Event()

    def stop_and_start() -> None:
        processes, listed = [], 0.0
        while not enough.is_set():
            if perf_counter() > listed + 0.3:
                processes, listed = _chromium_processes(), perf_counter()
            for act, seconds in (("suspend", (SLOWED - 1) * RUNS_FOR), ("resume", RUNS_FOR)):
                for each in processes:
                    with suppress(psutil.NoSuchProcess):
                        getattr(each, act)()
                sleep(seconds)

    thread = Thread(target=stop_and_start)
    thread.start()
    try:
        yield
    finally:
        enough.set()
        thread.join()
