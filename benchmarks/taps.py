"""How many taps a deal for four takes in Chromium, from the first card to the score sheet.

The player has the default settings, chooses moves as `club` does, and overrules every warning.
"""

from collections.abc import Iterator
from random import Random
from statistics import median

from playwright.sync_api import Browser, Page, ViewportSize

from game.bots import choose_move
from game.engine import write_move
from game.engine.dealing import new_deal
from game.engine.moves import Move
from game.engine.rules import CLASSIC
from game.play.models import Baazi
from game.play.stored import actions
from game.play.stored.point_of_view import Phase, PointOfView
from game.table.selection import fields_for

DEALS = 20
SEED = 2026
SEATS = 4


def report(browser: Browser, site: str) -> list[str]:
    viewport: ViewportSize = {"width": 360, "height": 640}
    with browser.new_context(base_url=site, viewport=viewport, reduced_motion="reduce") as context:
        page = context.new_page()
        counts = [sum(1 for _tap in taps(page, baazi)) for baazi in seeded_deals(page)]
    return [f"median {median(counts):g}, from {min(counts)} to {max(counts)}"]


def seeded_deals(page: Page) -> Iterator[Baazi]:
    """Open each deal in the page, with the player in each seat in turn."""
    page.goto("/en/play/")
    page.click("main button")  # this makes the visitor a player
    page.wait_for_selector("#table")
    player, shuffler = Baazi.objects.latest("started").player, Random(SEED)
    for number in range(DEALS):
        start = new_deal(CLASSIC, SEATS, shuffler).position
        baazi = actions.start_one_deal(player, "club", Baazi.Purpose.DEAL, start, number % SEATS)
        page.goto(baazi.get_absolute_url())
        yield baazi


def taps(page: Page, baazi: Baazi) -> Iterator[str]:
    """Play a deal to its score sheet, and yield the target of each tap from the first card on."""
    has_begun = False
    while (pov := PointOfView.at(baazi)).phase is not Phase.SCORE_SHEET:
        if pov.phase is not Phase.YOUR_TURN:
            tapped = [_press(page, "#do-continue")]
            yield from tapped if has_begun else ()
            continue
        move = choose_move("club", pov.view)
        if pov.position.bidding:
            _press(page, f".actions [value='{write_move(move)}']")
            continue
        has_begun = True
        yield from _play(page, move)
        if len(PointOfView.at(baazi).steps) == len(pov.steps):
            yield _press(page, "#message [value=anyway]")


def _play(page: Page, move: Move) -> Iterator[str]:
    """Tap the card, and then floor cards only until the move's offer is showing."""
    fields, offer = fields_for(move), f".offer[value='{write_move(move)}']"
    cards = [f"#card-{card}" for card in (*fields["card"], *fields["floor"])]
    for target in [*cards, *(f"#house-{value}" for value in fields["house"])]:
        page.click(target)
        yield target
        if page.is_visible(offer):
            yield _press(page, offer)
            return
    yield _press(page, f"#do-{fields['action']}")


def _press(page: Page, target: str) -> str:
    """Tap a button, and wait for the new table and for any celebration on it to end."""
    page.evaluate("document.getElementById('page').dataset.old = ''")
    page.click(target)
    page.wait_for_function(
        "() => document.querySelector('#page:not([data-old])') "
        "&& !document.querySelector('body > .moment')"
    )
    return target
