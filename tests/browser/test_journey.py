"""A new user's whole path, at 360 x 510."""

import re
from zoneinfo import ZoneInfo

import pytest
from django.utils.timezone import localdate, now
from playwright.sync_api import expect

from tests.helpers.phone import play_to_the_end
from tutorial.puzzles.catalogue import puzzle_of_the_day
from tutorial.tasks.models import Solved


@pytest.mark.long
def test_a_lesson_then_a_puzzle_then_a_baazi(open_phone, language):
    phone = open_phone(locale=language).open("/")
    page = phone.page
    assert page.url.endswith(f"/{language}/")

    phone.click("#next-step")
    for _ in range(5):
        phone.onward()
    phone.play("take 5H 5C").onward().play("take 8H 8C").onward()
    page.fill("#number", "12")
    phone.swap(lambda: page.press("#number", "Enter")).onward()
    for move in ("take KC KH", "take AH AC", "take 9C 9H"):
        phone.play(move).onward()
    expect(page.locator(".pips .star")).to_have_count(6)

    phone.open(f"/{language}/puzzles/themes/seep/").click(".pips a[href*='seep-1/']").play(
        "take 4C 4D"
    )
    expect(page.locator("#message .bad")).to_be_visible()
    phone.onward().play("take 7H 3S,4D")
    expect(page.locator("#message .good")).to_be_visible()
    assert Solved.objects.count() == 7

    phone.open(f"/{language}/play/").page.check(".tiles [value=club]")
    phone.click("#chosen").click_menu("#warnings")
    play_to_the_end(phone)

    phone.click(".actions a")
    expect(page.locator("#every-move")).to_be_visible()  # every move is judged


def test_a_move_with_javascript_off(open_phone):
    phone = open_phone(java_script_enabled=False).open("/pa/lessons/first-deal/whole-deal/")
    page = phone.page
    page.click("#do-deal")
    page.click("#do-bid-11")
    phone.pick("build 11 3C 8D").page.click("#do-build")
    expect(page.locator(".house.yours")).to_be_visible()
    expect(page.locator("#message .move")).to_have_count(2)
    assert len(phone.pov.steps) == 3
    expect(page.locator("#poll")).to_have_count(0)  # until the hint has come, the page reloads
    page.click(".opens-side")
    page.click("#take-back")
    expect(page.locator("#side")).to_be_hidden()
    assert len(phone.pov.steps) == 1


def test_a_first_visit_gets_the_puzzle_of_the_browsers_own_day(open_phone):
    zone = "Etc/GMT+12" if now().hour < 11 else "Pacific/Kiritimati"  # a date that UTC has not
    page = open_phone(timezone_id=zone).page
    page.goto("/en/puzzles/daily/", wait_until="commit")
    expect(page).to_have_url(re.compile(puzzle_of_the_day(localdate(None, ZoneInfo(zone))).id))
