"""A first lesson in Chromium, with an empty cache and a poor connection."""

from collections import Counter
from dataclasses import dataclass
from time import perf_counter
from typing import Any

from playwright.sync_api import Browser

from seep_site.languages import BY_CODE

TASK = "lessons/values/first-match/"
POOR_CONNECTION = {
    "offline": False,
    "latency": 400,
    "downloadThroughput": 400_000 / 8,
    "uploadThroughput": 400_000 / 8,
}
WATCH_FOR_SHIFTS = """
window.shifted = 0;
new PerformanceObserver((list) => list.getEntries().forEach((each) => (shifted += each.value)))
  .observe({ type: "layout-shift", buffered: true });
"""
USABLE = """() => document.readyState !== "loading" && window.htmx &&
  document.querySelector("#do-take")?.checkVisibility({ visibilityProperty: true }) &&
  performance.getEntriesByType("navigation")[0].domContentLoadedEventEnd"""


@dataclass(frozen=True, slots=True)
class Visit:
    seconds: float  # until the task is showing and its scripts have run
    shift: float  # the sum of every layout shift
    bytes: int  # on the wire, headers included
    font_bytes: int


def visit(browser: Browser, address: str) -> Visit:
    sizes: Counter[bool] = Counter()
    is_font: dict[str, bool] = {}

    def began(event: dict[str, Any]) -> None:
        is_font[event["requestId"]] = event["request"]["url"].endswith(".woff2")

    def ended(event: dict[str, Any]) -> None:
        sizes[is_font[event["requestId"]]] += event["encodedDataLength"]

    with browser.new_context(viewport={"width": 360, "height": 510}) as context:
        page = context.new_page()
        page.add_init_script(WATCH_FOR_SHIFTS)
        network = context.new_cdp_session(page)
        network.on("Network.requestWillBeSent", began)
        network.on("Network.loadingFinished", ended)
        network.send("Network.enable")
        network.send("Network.emulateNetworkConditions", POOR_CONNECTION)
        started = perf_counter()
        page.goto(address, wait_until="commit")
        page.wait_for_function(USABLE, polling=20)
        seconds = perf_counter() - started
        page.wait_for_load_state("networkidle")
        return Visit(seconds, page.evaluate("shifted"), sizes[False], sizes[True])


def report(browser: Browser, site: str) -> list[str]:
    visits = {code: visit(browser, f"{site}/{code}/{TASK}") for code in BY_CODE}
    return [
        f"{code}: {each.bytes / 1000:.1f} KB, {(each.bytes + each.font_bytes) / 1000:.1f} KB with "
        f"fonts; usable after {each.seconds:.2f} s; layout shift {each.shift:.4f}"
        for code, each in visits.items()
    ]
