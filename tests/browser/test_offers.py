"""Two taps a move, and the table for someone who knows Seep."""

import json

import pytest
from playwright.sync_api import expect

from game.engine.set_up import whole_deck
from game.players.models import Player
from tests.helpers.engine import deal_by_hand
from tests.helpers.tables import FOUR, MANY_OFFERS

POSITION = "rules=classic hands=2H,9H,JH/3C,7C,8C floor=4D,5S,KD"
DEVICE = """
window.heard = []; window.buzzes = 0; window.locks = 0;
navigator.vibrate = () => buzzes++;
Object.defineProperty(navigator, "wakeLock", {
  value: { request: async () => (locks++, { release: () => locks-- }) } });
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => [{ lang: "en-GB" }], cancel() {},
  speak: ({ text }) => text && heard.push(text) } });
"""


def sit_down(phone, position, **settings):
    game = phone.resize(360, 640).open("/en/play/").click("main button").page.url
    Player.objects.update(warnings=False, **settings)
    deal_by_hand(position)
    return phone.open(game).page


def offered(page):
    return page.locator("button[name=move]:visible").evaluate_all(
        "(all) => all.map((e) => e.value)"
    )


def marked(page):
    return page.locator(".offered").evaluate_all("(all) => all.map((each) => each.dataset.place)")


def test_a_card_shows_its_moves_and_a_second_tap_plays_one(phone):
    page = sit_down(phone, POSITION)
    expect(page.locator("#offers")).to_contain_text("Here you tap a card", use_inner_text=True)
    expect(page.locator("#do-take")).to_be_hidden()
    page.check("#card-2H")
    assert (offered(page), marked(page)) == (["build 11 2H 4D,5S", "throw 2H"], ["4D", "5S"])
    expect(page.locator("#announcer")).to_contain_text("Throw 2 of hearts")
    page.check("#card-4D")
    assert offered(page) == ["build 11 2H 4D,5S"]
    page.check("#card-KD")
    assert offered(page) == []
    page.click("#no-offer button")
    assert len(offered(page)) == 2
    phone.click("[value='throw 2H']")
    assert phone.pov.deal.moves[0] == "throw 2H"
    expect(page.locator(".hand input").first).to_be_focused()
    expect(page.locator("#log li")).to_have_count(2)


def test_floor_cards_that_were_picked_for_another_card_are_put_back(phone):
    page = sit_down(phone, POSITION)
    for picked in ("4D", "5S", "9H"):
        page.check(f"#card-{picked}")
    assert offered(page) == ["take 9H 4D,5S"]
    page.check("#card-JH")
    assert offered(page) == ["throw JH"]
    expect(page.locator(".floor input:checked")).to_have_count(0)


def test_tapping_a_card_of_the_same_worth_puts_it_in_the_offer(phone):
    page = sit_down(phone, "hands=8H,2H/7C,8C floor=3H,3C,5D")
    page.check("#card-8H")
    assert offered(page) == ["take 8H 3H,5D"]
    page.check("#card-3C")
    assert offered(page) == ["take 8H 3C,5D"]
    expect(page.locator(".offer:visible").get_by_label("3 of clubs")).to_be_visible()
    page.check("#card-2H")
    expect(page.locator("#offers")).to_contain_text("You can't throw yet", use_inner_text=True)


@pytest.mark.parametrize("size", [(360, 510), (360, 640), (740, 360), (1280, 620)])
@pytest.mark.long_except_every(4)
def test_offers_are_large_and_never_come_where_the_hand_was(phone, size):
    page = sit_down(phone, MANY_OFFERS)
    phone.resize(*size)
    boxes = "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"
    hand, counts = page.locator(".hand .card").evaluate_all(boxes), set()
    for card in page.locator(".hand input").all():
        card.dblclick(position={"x": 20, "y": 12})
        shown = page.locator("button[name=move]:visible").evaluate_all(boxes)
        counts.add(len(shown))
        top = page.locator(".hand .card").first.bounding_box()["y"]
        assert top == pytest.approx(hand[0]["top"], abs=1)
        assert all(min(each["width"], each["height"]) >= 44 for each in shown)
        assert all(each["bottom"] < min(card["top"] for card in hand) - 5 for each in shown)
    assert max(counts) >= 4
    assert phone.pov.steps == ()


@pytest.mark.long
def test_a_card_with_too_many_moves_is_played_with_the_five_buttons(phone):
    hands = "AH,2H,9H,TH,JH,QH,KH/2C,3D,4D,5D,6D,7D,9D"
    page = sit_down(phone, f"rules=classic hands={hands} floor=3S,3C,4S,4C,5S,5C,8S")
    page.check("#card-AH")
    assert offered(page) == []
    assert phone.click("#do-throw").pov.deal.moves[0] == "throw AH"


@pytest.mark.long
def test_someone_who_knows_seep_hears_the_moves_and_feels_the_turn(phone):
    phone.page.add_init_script(DEVICE)
    page = sit_down(phone, FOUR)
    phone.play("throw 2H")
    assert page.evaluate("[heard, buzzes, locks]") == [[], 0, 0]
    deal_by_hand(FOUR)
    phone.open(page.url).click_menu("#knows-seep")
    page.wait_for_function("() => locks === 1 && heard.splice(0).includes('Your turn')")
    phone.play("throw 2H").page.wait_for_function("() => buzzes === 1 && heard.length === 5")
    heard = page.evaluate("heard")
    assert (heard[0], heard[-1]) == ("You threw 2 of hearts.", "Your turn")
    phone.click_menu("#knows-seep")
    page.wait_for_function("() => locks === 0")


@pytest.mark.long
def test_a_won_baazi_is_sent_as_a_picture_or_as_words(phone):
    phone.page.add_init_script(
        """window.sent = []; navigator.canShare = () => true;
        navigator.share = async ({ files, ...rest }) =>
          sent.push(files ? [files[0].type, files[0].size > 20000, rest] : rest);"""
    )
    page = sit_down(phone, whole_deck("hands=2H/3C floor=KD last=0 taken=KS,QS,JS,TS,9S/ lead=99"))
    phone.play("throw 2H")
    expect(page.locator(".headline")).to_contain_text("You win the baazi")
    phone.onward().click(".actions [href$='/win/']")
    page.click("#send-picture")
    page.click("[data-share]")
    picture, words = page.evaluate("sent")
    assert picture == ["image/png", True, {}]
    assert list(words) == ["text"]
    assert "I won the baazi!" in json.dumps(words)
