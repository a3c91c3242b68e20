"""One tap, one action. The guard's clock is held still, so that no test depends on speed."""

import pytest
from playwright.sync_api import expect

from game.engine.set_up import fresh_deal, whole_deck
from game.play.models import Baazi, Seat
from game.play.stored.point_of_view import Phase
from game.players.models import Player
from game.scorepad.models import Pad
from tests.helpers.engine import deal_by_hand
from tests.helpers.playing import TEMPTING
from tutorial.tasks.models import Solved

HOLD = """
const sheet = new CSSStyleSheet();
sheet.replaceSync("* { animation-play-state: paused !important }");
document.adoptedStyleSheets = [sheet];
"""
SET_CLOCK = """(ms) => document.getAnimations()
    .filter((each) => each.animationName === "settling")
    .forEach((each) => (each.currentTime = ms))"""
SECOND_TAP, DELIBERATE = 300, 450  # ms after the page changed


class Hand:
    """Presses one spot, whatever is there."""

    def __init__(self, phone, way):
        self.phone, self.page, self.way, self.sent = phone, phone.page, way, []
        self.page.on("request", lambda request: self.sent.append(request.resource_type))

    def aim(self, selector):
        self.page.evaluate(SET_CLOCK, DELIBERATE)
        target = self.page.locator(selector)
        target.focus()
        box = target.bounding_box()
        self.spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        return self

    def press(self):
        if self.way == "keyboard":
            self.page.keyboard.press("Enter")
        else:
            {"touch": self.page.touchscreen.tap, "mouse": self.page.mouse.click}[self.way](
                *self.spot
            )

    def press_and_wait(self):
        self.page.evaluate("document.getElementById('page').dataset.old = ''")
        self.press()
        self.page.wait_for_function("() => document.querySelector('#page:not([data-old])')")
        self.page.wait_for_load_state()

    def double_tap(self, selector):
        """The second tap comes after the answer to the first, and must ask for nothing."""
        self.aim(selector).press_and_wait()
        self.page.evaluate(SET_CLOCK, SECOND_TAP)
        self.sent.clear()
        self.press()
        self.page.evaluate("fetch('/health/').then(() => {})")  # anything sent before it is seen
        assert not {"xhr", "document"} & set(self.sent)


@pytest.fixture(
    params=["touch", *(pytest.param(way, marks=pytest.mark.long) for way in ("mouse", "keyboard"))]
)
def hand(request, open_phone):
    phone = open_phone(has_touch=True)
    phone.page.add_init_script(HOLD)
    phone.page.context.add_cookies([{"name": "django_language", "value": "en", "url": phone.site}])
    return Hand(phone, request.param)


def deal(phone, start, pauses_seen=("welcome",)):
    deal_by_hand(start, pauses_seen)
    return phone.open(phone.page.url)


def test_a_double_tap_in_a_game_acts_once(hand):
    phone = hand.phone.open("/en/play/").click("main button")
    deal(phone, fresh_deal("3C,7H,9D,JH", "2D,4S,QD,KD"), pauses_seen=[])
    hand.double_tap("#do-continue")
    assert phone.pov.deal.moves == [], "no bid is made"

    deal(phone, TEMPTING).pick("take 8H 8S")
    hand.double_tap(offer := ".offer[value='take 8H 8S']")
    assert phone.pov.deal.moves == [], "the warning stands"
    hand.aim(offer).press_and_wait()
    assert phone.pov.deal.moves[0] == "take 8H 8S", "a deliberate press acts"

    phone.let_the_bot_play()
    Player.objects.update(warnings=False)
    deal(phone, whole_deck("hands=2H/ floor=KS last=0 taken=9S,JS,QS,TD/")).play("throw 2H")
    hand.double_tap("#do-continue")
    assert phone.pov.phase is Phase.SCORE_SHEET


def test_a_double_tap_on_a_link_or_a_plain_form_acts_once(hand):
    hand.phone.open("/en/lessons/throwing/").page.wait_for_load_state()
    hand.double_tap(".actions a")
    assert hand.page.url.endswith("?step=2")

    hand.phone.open("/en/lessons/values/first-match/").play("take 5H 5C")
    hand.double_tap(".actions a:last-child")
    assert Solved.objects.count() == 1

    hand.phone.open("/en/rules/family/forced/")
    hand.double_tap("main button")
    assert hand.page.url.endswith("/sums/")


@pytest.mark.parametrize("hand", ["mouse"], indirect=True)
def test_take_back_beside_the_table_undoes_one_move(hand):
    hand.page.set_viewport_size({"width": 1280, "height": 720})
    phone = hand.phone.open("/en/play/").click("main button")
    moves = ["take KH KD", "throw 3C", "throw 2H", "throw 7C"]
    deal(phone, "hands=2H,6H,KH/3C,7C,QC floor=KD").pov.baazi.deals.update(moves=moves)
    phone.open(hand.page.url)
    hand.double_tap("#take-back")
    assert phone.pov.deal.moves == moves[:2]


@pytest.mark.parametrize("hand", ["touch"], indirect=True)
def test_a_quick_player_picks_and_plays_at_once(hand):
    hand.page.goto("/en/lessons/values/first-match/")
    for target in ("#card-5H", "#card-5C", "#do-take"):
        hand.page.tap(target, force=True)
    expect(hand.page.locator("#message .good")).to_be_visible()


@pytest.mark.parametrize("hand", ["touch"], indirect=True)
def test_the_bots_move_holds_off_the_table_but_not_the_bar(hand):
    phone = hand.phone.open("/en/play/").click("main button")
    Seat.objects.exclude(bot="").update(bot="expert")  # its move comes in a request of its own
    deal(phone, "hands=2H,6H/3C,7C floor=TD").play("throw 2H")
    expect(hand.page.locator("#message .move")).to_have_count(2)
    expect(hand.page.locator("#do-throw")).to_have_css("pointer-events", "none")
    expect(hand.page.locator(".opens-side")).to_have_css("pointer-events", "auto")


def test_a_held_key_presses_once(phone):
    phone.open("/en/lessons/throwing/").page.focus(".actions a")
    phone.swap(lambda: phone.page.keyboard.down("Enter")).page.focus(".actions a:last-child")
    phone.page.evaluate("addEventListener('click', () => (window.clicked = true))")
    phone.page.keyboard.down("Enter")
    assert not phone.page.evaluate("window.clicked")


def test_a_plain_form_is_sent_once_though_its_answer_is_slow(phone):
    phone.open("/en/pad/")
    prevented = phone.page.evaluate(
        """() => [0, 1].map(() => new SubmitEvent("submit", { bubbles: true, cancelable: true }))
            .map((event) => !document.querySelector("form").dispatchEvent(event))"""
    )
    assert (prevented, Pad.objects.count()) == ([False, True], 0)


def test_a_form_that_back_has_brought_again_is_a_new_action(phone):
    first = phone.open("/en/play/").click("#usual").page.url
    Baazi.objects.update(outcome="given-up", winner=1)
    phone.page.go_back()
    assert phone.look().click("#usual").page.url != first
