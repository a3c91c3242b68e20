"""Screen readers, keyboards and large text."""

from urllib.parse import urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from game.engine import legal_moves, write_move
from game.play.stored.point_of_view import Phase
from game.players.models import Player
from tests.helpers.circles import ask_back_in, start_game
from tests.helpers.classes import sign_in
from tests.helpers.engine import deal_by_hand
from tests.helpers.family import Person
from tests.helpers.phone import input_ids
from tests.helpers.playing import TEMPTING
from tests.helpers.visitor import fields_for

COLOUR_RULES = ["color-contrast", "link-in-text-block"]
PAGES = [
    *("", "lessons/", "lessons/building/?step=3", "lessons/baazi/", "lessons/first-deal/recap/"),
    *("lessons/points/spades-score/", "lessons/scoring/count-the-deal/", "lessons/baazi/nearly/"),
    *("puzzles/", "puzzles/themes/breaking/", "rules/?back=/en/", "rules/summary/", "play/"),
    *(
        "puzzles/missed/",
        "offline/",
        "rules/family/cement/",
        "rules/ask/",
        "weekend/",
        "weekend/cementing/one-card/",
        "finish/family/",
        "play/daily/",
        "puzzles/themes/",
        "lab/",
        "account/",
        "account/learners/",
        "play/invite/",
        "puzzles/a1872a3f/",
    ),
    "lab/?position=hands=8H,QH/2C,9C+floor=AS,7D&move=throw+QH",
]


def each_kind_of_page(phone, language):
    """Yields a name while that page is showing."""
    for address in PAGES:
        yield phone.open(f"/{language}/{address}").page.url
    phone.open(f"/{language}/nowhere/").errors.clear()
    yield "not found"
    phone.open(f"/{language}/puzzles/cementing-5/").play("throw 6C")
    yield "a refusal"
    phone.open(f"/{language}/play/").click("main button")
    deal_by_hand(TEMPTING)
    Player.objects.update(counting=True)
    phone.open(phone.page.url).play("take 8H 8S")
    yield "a warning, and the counting aid"
    game = phone.page.url
    yield phone.click("[value=show]").page.title()
    phone.open(game)
    phone.page.click(".opens-side")
    yield "the menu"
    phone.page.keyboard.press("Escape")
    phone.page.click(".opens-parts")
    yield "the parts of the score"
    phone.page.keyboard.press("Escape")
    Player.objects.update(warnings=False)
    phone.click("#message button").let_the_bot_play()
    while (pov := phone.pov).phase is Phase.YOUR_TURN:
        phone.play(legal_moves(pov.position)[0]).let_the_bot_play()
    yield "the leftovers"
    Player.objects.update(real_table=True)
    phone.onward()
    yield "counting the pile"
    phone.onward()
    yield "the score sheet"
    review = phone.click(".actions a").page.url
    phone.page.click("#every-move summary")
    yield "the review"
    yield phone.click("a[href$='/1/'][href*='/play/']").page.url
    phone.open(f"{review}1/try/").page.wait_for_selector(".thinking", state="detached")
    yield "a position to try"
    phone.open(review).page.click("#every-move summary")
    phone.click(".every-move a")
    yield "a reviewed move"
    phone.open(f"/{language}/puzzles/seep-1/").play("take 7H 3S,4D").open(f"/{language}/progress/")
    yield "progress"
    yield phone.open(f"/{language}/account/").click("#new-link").page.title()
    yield phone.open(f"/{language}/pad/").page.title()
    phone.click("#start").click(".panel .button")
    yield "a deal on the pad"
    phone.page.check("#card-KS")
    phone.click("#save")
    yield "the pad"
    yield phone.click("a[href$='change/']").page.url
    phone.open(
        Person().invite(name="W" * 20, people=4, seats=4).link.replace("/", f"/{language}/", 1)
    )
    yield "an invitation"
    phone.page.fill("[name=name]", "ਨਾਨੀ")
    phone.click("main button")
    yield "a guest's wait"
    phone.open(f"/{language}/play/invite/").click("#invite")
    yield "a host's wait"
    phone.click("#start")
    yield "a shared table"
    yield phone.open(f"/{language}/notices/").page.title()
    yield phone.open(f"/{language}/circles/").page.title()
    phone.page.fill("[name=title]", "W" * 40)
    phone.page.fill("[name=name]", "ਨਾਨੀ")
    link = urlsplit(phone.click("#make").page.input_value(".share input")).path
    yield "a new circle"
    circle = phone.page.url
    others = [Person().open(link).click("#join", name=name) for name in ("W" * 20, "Gopi")]
    start_game(others[0], top=others[1])
    ask_back_in(others[1])
    yield phone.open(circle).page.title()
    yield phone.click("#games a").page.url
    yield phone.open(circle).click("#new-game").page.title()
    yield phone.open(circle).click("#settings").page.title()
    phone.page.context.clear_cookies()
    yield phone.open(f"/{language}{link}").page.url
    yield from each_page_of_a_class(phone, language)


def each_page_of_a_class(phone, language):
    for page in ("teachers/", "worksheets/cementing/?answers", "card/", "classes/"):
        yield phone.open(f"/{language}/{page}").page.url
    for field, text in {"title": "W" * 40, "name": "Harjit", "names": "W" * 20 + "\nਜੀਤ"}.items():
        phone.page.fill(f"[name={field}]", text)
    yield phone.click("#make").page.url
    phone.click("#to-work").page.check("[value=sums]")
    yield "setting work"
    phone.click("#set")
    pupil = sign_in("ਜੀਤ").open("/en/lessons/sums/first-sum/")
    pupil.play("take 8H QH").play("take 8H KC")
    yield phone.click("#to-grid").page.url
    for link in ("#stuck a", "#to-tables"):
        yield phone.click(link).page.url
    yield phone.click("#to-pupils").click("#cards").page.url


@pytest.mark.long
def test_axe_finds_nothing_in_either_theme_and_text_at_200_percent_loses_nothing(phone, language):
    found = {}
    for name in each_kind_of_page(phone, language):
        for theme, rules in [("dark", {"runOnly": COLOUR_RULES}), ("light", {})]:
            phone.page.emulate_media(color_scheme=theme)
            options = {"resultTypes": ["violations"], **rules}
            for fault in Axe().run(phone.page, options=options).response["violations"]:
                found[name, theme, fault["id"]] = [node["html"][:90] for node in fault["nodes"][:2]]
        phone.resize(360, 510, font=32)
        clipped = phone.page.evaluate(
            """[...document.querySelectorAll(".message, .plaque, .button, .side.open")]
                .filter((each) => each.scrollWidth > each.clientWidth + 1)
                .map((each) => each.className)"""
        )
        if phone.overflow[0] or clipped:
            found[name, "200%"] = phone.overflow[0], clipped
        phone.resize(360, 510)
    assert not found, "\n".join(map(str, found.items()))


def tab_to(phone, wanted):
    """Reach a control with Tab, and within the hand with the arrow keys."""
    for _ in range(60):
        here, in_hand = phone.page.evaluate(
            """(id) => [document.activeElement.id,
                [document.activeElement, document.getElementById(id)]
                    .every((each) => each.name === "card")]""",
            wanted,
        )
        if here == wanted:
            return
        phone.page.keyboard.press("ArrowRight" if in_hand else "Tab")
    raise AssertionError(f"the keyboard cannot reach {wanted}")


def press_by_keyboard(phone, button):
    tab_to(phone, f"do-{button.replace(' ', '-')}")
    phone.swap(lambda: phone.page.keyboard.press("Enter"))


def play_by_keyboard(phone, move):
    for each in reversed(input_ids(move)):
        tab_to(phone, each)
        if not phone.page.is_checked(f"#{each}"):
            phone.page.keyboard.press("Space")
    if not phone.page.locator(".offering").count():
        return press_by_keyboard(phone, fields_for(move)["action"])
    phone.page.evaluate("(move) => (document.querySelector(move).id = 'wanted')", offer_for(move))
    tab_to(phone, "wanted")
    return phone.swap(lambda: phone.page.keyboard.press("Enter"))


def offer_for(move):
    return f'.offer[value="{write_move(move)}"]'


def test_a_lesson_by_keyboard_keeps_the_focus_and_announces_each_outcome(phone):
    page = phone.open("/en/lessons/sums/first-sum/").page
    play_by_keyboard(phone, "take 8H 3C")
    expect(page.locator("#do-take")).to_be_focused()
    expect(page.locator("#announcer")).to_contain_text("3 of clubs is only 3")
    play_by_keyboard(phone, "take 8H 3C,5D")
    expect(page.locator("#announcer")).to_contain_text("You took 3 of clubs 5 of diamonds")
    phone.swap(lambda: page.keyboard.press("Enter"))
    assert page.url.endswith("/find-the-sum/")


@pytest.mark.long
def test_a_deal_by_keyboard(phone):
    phone.open("/en/play/").click("main button")
    Player.objects.update(warnings=False)
    while (pov := phone.pov).phase is not Phase.SCORE_SHEET:
        if pov.phase is Phase.YOUR_TURN:
            play_by_keyboard(phone, legal_moves(pov.position)[0])
            if phone.page.locator("#message .hint button").count():
                phone.swap(lambda: phone.page.press("#message .hint button", "Enter"))
        else:
            press_by_keyboard(phone, "continue")
        phone.let_the_bot_play()
        assert phone.page.evaluate("document.activeElement !== document.body")
    expect(phone.page.locator("#announcer")).to_contain_text("baazi")
