"""Frames a second while a round is shown, in Chromium with its processor slowed four times."""

import json
from urllib.parse import urlencode

from playwright.sync_api import Browser, Page

SLOWDOWN = 4
REPLAYS = 3
# After the 2 is thrown, one opponent captures, the partner makes a seep, and the other throws.
POSITION = (
    "rules=classic hands=2H,2C,3H,3C,4H,4C,6H,6C,7H,8H,KH/2S,2D,3D,4D,5S,6D,7D,8D,TS,JH,QH/"
    "AS,AH,AD,3S,5D,7S,9S,9C,JD,QD,KC/AC,8C,9D,TH,TD,TC,JC,QS,QC,KS,KD "
    "floor=5H,7C,9H houses=11@1:5C,6S,JS;12@1:4S,8S"
)
TIME_THE_MAIN_THREAD = """() => new Promise((done) => {
  const times = [];
  const frame = (time) => {
    window.seep ||= Boolean(document.querySelector("body > .moment"));
    if (document.querySelector(".showing")) requestAnimationFrame(frame), times.push(time);
    else done(times.slice(1).map((each, index) => each - times[index]));
  };
  requestAnimationFrame(frame);
})"""
UNTIL_SHOWN = """() => new Promise((done) =>
  new MutationObserver(done).observe(document.querySelector(".showing"), { attributes: true }))"""


def report(browser: Browser, site: str) -> list[str]:
    with browser.new_context(viewport={"width": 360, "height": 640}) as context:
        page = context.new_page()
        _play_the_round(page, site)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        frames = [state for _ in range(REPLAYS) for state in _frames_in_motion(browser, page)]
        page.click("#replay")
        gaps = page.evaluate(TIME_THE_MAIN_THREAD)
        if not page.evaluate("seep"):
            raise RuntimeError("the bots no longer make a seep in this position")
    dropped = frames.count("STATE_DROPPED")
    return [
        f"in motion: {60 * (1 - dropped / len(frames)):.1f} frames a second "
        f"({dropped} of {len(frames)} dropped)",
        f"main thread, pauses included: {1000 * len(gaps) / sum(gaps):.1f} a second; "
        f"longest gap {max(gaps):.0f} ms",
    ]


def _play_the_round(page: Page, site: str) -> None:
    page.goto(f"{site}/en/lab/?{urlencode({'position': POSITION})}")
    page.click("[value='play beginner']")
    page.click(".opens-side")
    page.click("#warnings")
    page.wait_for_selector("#warnings[aria-pressed=false]")
    page.keyboard.press("Escape")
    page.check("#card-2H")
    page.click("[value='throw 2H']")
    page.wait_for_selector(".showing")
    page.evaluate(UNTIL_SHOWN)


def _frames_in_motion(browser: Browser, page: Page) -> list[str]:
    """Return the outcome, in Chromium's trace, of each frame in which something was moving."""
    browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline.frame"])
    page.click("#replay")
    page.evaluate(UNTIL_SHOWN)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    frames = (
        frame
        for event in events
        if event["name"] == "PipelineReporter"
        for frame in event.get("args", {}).values()
    )
    moving = (each["state"] for each in frames if each.get("has_compositor_animation"))
    return [state for state in moving if state != "STATE_NO_UPDATE_DESIRED"]
