"""Four players, the lab and the score pad, at 360 x 510."""

import re

import pytest
from playwright.sync_api import expect

from seep_site.languages import BY_CODE
from tests.helpers.phone import play_to_the_end


@pytest.mark.long
def test_a_classic_baazi_for_four(phone, language):
    page = phone.open(f"/{language}/play/").page
    expect(page.locator("#usual")).to_be_in_viewport()
    for choice in ("[value=classic]", "[name=seats][value='4']", "[value=club]"):
        page.check(f".tiles {choice}")
    phone.click("#chosen").click_menu("#warnings")
    assert phone.overflow == [0, 0]
    expect(page.locator(".seat")).to_have_count(3)
    play_to_the_end(phone)
    position = phone.pov.position
    assert (position.seats, position.rules.preset) == (4, "classic")


@pytest.mark.long
def test_a_position_is_set_up_in_the_lab_and_opened_by_another_visitor(open_phone, language):
    phone = open_phone().open(f"/{language}/lab/")
    for cards, place in [("8H QH", "hands-0"), ("AS 7D KD", "floor-0"), ("4S 5C", "house")]:
        for card in cards.split():
            phone.page.check(f"#pick-{card}")
        phone.click(f"#put-{place}")
    phone.click("#open").page.wait_for_selector("#table")
    phone.page.wait_for_load_state()
    ruling = phone.play("throw QH").page.inner_text("#message")
    expect(phone.page.locator("#message .bad")).to_be_visible()

    relative = open_phone(locale=language).open(phone.page.input_value(".share input"))
    assert relative.page.inner_text("#message") == ruling
    expect(relative.page.locator("#table .house, #table .floor .card")).to_have_count(4)
    expect(relative.click("#message .aside a").page.locator("#message .good")).to_be_visible()
    assert relative.overflow[0] == 0


@pytest.mark.long
def test_a_baazi_is_kept_on_the_score_pad(phone, language):
    page = phone.open(f"/{language}/pad/").page
    page.fill("[name=you]", "ਜੀਤ")
    phone.click("#start").click(".panel .button")
    for card in ("TS", "JS", "QS", "KS"):
        page.check(f"#card-{card}")
    page.click("[data-step='1']")
    expect(page.locator("#totals")).to_have_text(re.compile("96 .* 54"))
    page.reload()
    expect(page.locator("#totals")).to_have_text(re.compile("96 .* 54"))
    phone.click("#save").click(".panel .button")
    page.check("#card-KS")
    for key in ("digit='5'", "digit='9'", "digit=''", "digit='5'", "step='1'"):
        page.click(f"[data-{key}]")
    expect(page.locator("#totals")).to_have_text(re.compile("105 .* 45"))
    expect(phone.click("#save").page.locator(".won")).to_contain_text("ਜੀਤ")

    phone.click(".tally a").page.click("[data-step='-1']")
    expect(page.locator("#totals")).to_have_text(re.compile("46 .* 54"))
    phone.click("#save").page.reload()
    expect(page.locator(".pad-status:not(.won)")).to_contain_text("52")
    assert phone.overflow[0] == 0


@pytest.mark.long
def test_a_half_entered_deal_outlasts_a_lost_connection_and_a_change_of_language(phone):
    phone.open("/en/rules/family/ten/").page.check("[value='2']")
    page = phone.click("main button").open("/en/pad/").click("#start").click(".panel .button").page
    page.check("#card-KS")
    expect(page.locator("#totals")).to_contain_text("15")  # with the question still unanswered
    page.context.set_offline(True)
    page.check("#card-QS")
    expect(page.locator("#trouble p:visible")).to_contain_text("may not be saved yet")
    expect(page.locator(".totals")).to_be_hidden()
    page.context.set_offline(False)
    page.click("#trouble button")
    expect(page.locator(".totals")).to_contain_text("27")
    expect(phone.change_language().page.locator(".totals")).to_contain_text("27")
    expect(phone.click("#save").page.locator("#asked")).to_be_in_viewport()
    phone.errors.clear()


@pytest.mark.parametrize("address", ["summary/", "summary/?rules=classic,ten:2", "ask/"])
@pytest.mark.parametrize("language", BY_CODE, indirect=True)
@pytest.mark.long_except_every(5)
def test_a_page_for_the_table_prints_on_one_a4_sheet(phone, language, address):
    pdf = phone.open(f"/{language}/rules/{address}").page.pdf(prefer_css_page_size=True)
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 1
