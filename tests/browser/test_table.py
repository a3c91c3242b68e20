import re

import pytest
from playwright.sync_api import expect

from tutorial.lessons.course import LESSONS

TASK = "/en/lessons/take-everything/two-sets/"


def test_the_running_sum(phone):
    phone.open(TASK).pick("take 8H 2C,6D")
    expect(phone.page.locator("#sum")).to_have_text("2 + 6 = 8")
    phone.page.check("#card-8C")
    expect(phone.page.locator("#sum")).to_have_text("2 + 6 = 8 · 8")


def test_a_house_shows_its_cards_on_a_tap(phone):
    inside = phone.open("/en/puzzles/seep-4/").page.locator("#inside-11")
    expect(inside).to_be_hidden()
    phone.page.check("#house-11")
    expect(inside.get_by_label("7 of spades")).to_be_visible()


@pytest.mark.long
def test_the_selection_outlasts_the_rule_book_and_a_change_of_language(phone):
    phone.open(TASK).play("take 8H 8C").click("#message .rule")
    expect(phone.page.locator("#C3")).to_be_in_viewport()
    phone.click(".return").change_language()
    assert "/pa/" in phone.page.url
    expect(phone.page.locator("#table input:checked")).to_have_count(2)
    expect(phone.page.locator("#message .bad")).to_be_visible()


def test_what_is_not_yet_sent_outlasts_a_change_of_language(phone):
    page = phone.open("/en/lessons/values/value-of-a-queen/").page
    page.fill("#number", "11")
    expect(phone.change_language().page.locator("#number")).to_have_value("11")

    phone.open("/en/lab/set-up/?position=hands=2H/3C+houses=9@1:4S,5C")
    page.select_option("[name=owners0]", "0")
    expect(phone.change_language().page.locator("[name=owners0]")).to_have_value("0")

    phone.open(f"{TASK}?hint=3").page.uncheck("#card-2C")
    phone.change_language()
    expect(page.locator("#card-2C")).not_to_be_checked()
    expect(page.locator("#table input:checked")).to_have_count(3)


def test_on_a_phone_a_task_leads_to_its_example_its_other_tasks_and_its_recap(phone):
    phone.open(TASK).page.click(".count a")
    expect(phone.page.locator(".contents a:visible")).to_have_count(len(LESSONS[2].tasks) + 2)
    assert phone.look().click(".contents a").page.url.endswith("/take-everything/")


def test_a_lost_connection_says_so_and_offers_to_retry(phone):
    phone.open(TASK).pick("take 8H 2C,6D,8C").page.context.set_offline(True)
    phone.page.click("#do-take")
    expect(phone.page.locator("#trouble p:visible")).to_contain_text("may not have arrived")
    phone.page.context.set_offline(False)
    phone.click("#trouble button")
    expect(phone.page.locator("#message .good")).to_be_visible()
    expect(phone.page.locator("#trouble")).to_be_hidden()
    phone.errors.clear()  # last, because the browser may report the failed request late


def test_the_running_sum_leaves_out_a_house_that_is_being_added_to(phone):
    phone.open("/en/lessons/cementing/with-the-floor/").pick("cement 10 3H 7S")
    expect(phone.page.locator("#sum")).to_have_text("7 (with your card: 10)")


def test_a_connection_lost_on_the_bots_turn_says_that_the_move_is_saved(phone):
    phone.open("/en/play/").click("main button")
    start = {"start": "hands=2H,6H/3C,7C floor=TD", "rotation": 0, "moves": ["throw 2H"]}
    phone.pov.baazi.deals.update(**start)
    phone.page.route(polls := re.compile("since="), lambda route: route.abort())
    trouble = phone.open(phone.page.url).page.locator("#trouble")
    expect(trouble).to_be_visible()
    expect(trouble).to_contain_text("Every move so far is saved", use_inner_text=True)
    phone.page.unroute(polls)
    expect(phone.page.locator("#message .move")).to_have_count(2)
    expect(trouble).to_be_hidden()
    phone.errors.clear()


def test_the_running_sum_keeps_a_house_that_is_being_taken(phone):
    phone.open("/en/lab/?position=hands=QH,2H/3C,7C+floor=3D,QD+houses=9@1:4S,5C").page.check(
        "#card-QH"
    )
    for picked in ("#house-9", "#card-3D", "#card-QD"):
        phone.page.check(picked)
    expect(phone.page.locator("#sum")).to_have_text("9 + 3 = 12 · 12")


@pytest.mark.long
def test_a_slow_bot_moves_though_the_script_for_motion_never_came(phone):
    phone.open("/en/play/").click("main button")
    start = {"start": "hands=2H,6H/3C,7C floor=TD", "rotation": 0, "moves": ["throw 2H"]}
    phone.pov.baazi.deals.update(**start)
    phone.page.route("**/round.js", lambda route: route.abort())
    expect(phone.open(phone.page.url).page.locator("#message .move")).to_have_count(2)
    phone.errors.clear()
