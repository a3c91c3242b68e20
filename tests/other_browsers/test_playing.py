from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from game.engine import legal_moves
from game.play.models import Baazi
from game.play.stored.point_of_view import Phase, PointOfView
from game.players.models import Player
from tests.helpers.engine import deal_by_hand
from tests.helpers.phone import BUTTON_FOR, button_names, input_ids
from tests.helpers.tables import FAULTS, FOUR

WATCH_FOR_ERRORS = """window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));"""
SETTLED = """document.readyState === "complete" && !document.querySelector("#page[data-old]")
  && document.getElementById("motion-styles")?.media !== "not all"
  && !document.getAnimations().some((each) => each.animationName)"""
SHOWN = """!document.querySelector(".showing, .unseen-yet, body > .moment")
  && !document.getAnimations().some((each) => each.playState === "running")"""


class Hand:
    def __init__(self, browser, site):
        self.browser, self.site = browser, site

    def until(self, condition):
        check = f"return Boolean({condition})"
        WebDriverWait(self.browser, 60, 0.05).until(lambda each: each.execute_script(check))
        return self

    def open(self, address):
        self.browser.get(self.site + address)
        self.browser.execute_script(WATCH_FOR_ERRORS)
        return self.until(SETTLED)

    def find(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def tap(self, selector):
        self.find(selector).click()
        return self.until(SETTLED)

    def press(self, selector):
        self.browser.execute_script("document.getElementById('page').dataset.old = ''")
        return self.tap(selector)

    def play(self, move):
        for each in input_ids(move):
            self.tap(f"#{each}")
        return self.press(
            self.browser.execute_script(f"return ({BUTTON_FOR})(arguments[0])", button_names(move))
        )

    def skip(self):
        self.browser.execute_script("document.getElementById('message').click()")
        return self.until(SHOWN)

    @property
    def faults(self):
        found = self.browser.execute_async_script(f"({FAULTS})().then(arguments[0])")
        return found + self.browser.execute_script("return errors")


def point_of_view():
    return PointOfView.at(Baazi.objects.get())


def test_a_lesson_task_and_a_game(browser, live_server):
    hand = Hand(browser, live_server.url).open("/pa/lessons/values/first-match/")
    assert hand.play("take 5H 5C").until(SHOWN).find("#message .good").is_displayed()
    assert hand.faults == []

    hand.open("/en/play/").press("#usual")
    Player.objects.update(warnings=False)
    deal_by_hand(FOUR)
    hand.open(point_of_view().baazi.get_absolute_url()).tap("#card-2H")
    assert hand.find("[value='throw 2H']").text.startswith("Throw")
    hand.press("[value='throw 2H']").until("document.querySelector('body > .moment')").until(SHOWN)
    assert hand.faults == []
    hand.tap(".opens-side").press("#take-back").until(SHOWN)
    assert point_of_view().steps == ()

    while (pov := point_of_view()).phase is Phase.YOUR_TURN:
        assert hand.play(legal_moves(pov.position)[0]).skip().faults == []
    hand.press("#do-continue").until(SHOWN)
    assert hand.find(".sheet").is_displayed()
    assert hand.faults == []
