from urllib.parse import urlencode

import pytest

from tests.game.lab.test_lab import position_in
from tutorial.tasks.positions import fresh_deal


def press(visitor, action, cards="", **changes):
    """Sends the form as a browser would."""
    form = visitor.page.select_one(".editor")
    sent = form.select("input[checked], input[name]:not([type]), input[type=hidden]")
    fields = {each["name"]: each.get("value", "on") for each in sent}
    for select in form.select("select"):
        option = select.select_one("[selected]") or select.option
        fields[select["name"]] = option.get("value", option.get_text())
    fields |= {"action": action, "card": cards.split(), **changes}
    return visitor.open(f"{form['action']}?{urlencode(fields, doseq=True)}")


def test_a_position_is_set_up_by_tapping(visitor):
    visitor.open("/en/lab/")
    for action, cards in [
        ("put hands 0", "8H QH 2S"),
        ("put floor 0", "AS 7D 2S"),
        ("house", "4S 5C 9D"),
        ("remove", "7D"),
        ("put taken 1", "KS"),
    ]:
        press(visitor, action, cards)
    press(visitor, "open", owners0="10", forced="card", lead=" −੩੦", bonus1="50", last="1")
    assert position_in(visitor.address) == (
        "rules=punjabi,forced:card hands=8H,QH/2C,9C floor=AS,2S houses=9@10:4S,5C,9D "
        "taken=/KS bonus=0/50 last=1 lead=-30"
    )


def test_four_players_and_the_bid(visitor):
    press(press(visitor.open("/en/lab/"), "seats 4"), "put hands 0", "JH")
    press(press(visitor, "put hands 2", "JS"), "open", bid="11")
    assert position_in(visitor.address) == "hands=JH/2C/JS/3C bid=11"


@pytest.mark.parametrize(
    "position",
    [
        fresh_deal("3C,7H,9D,JH", "2D,4S,QD,KD"),
        "hands=7H/ floor=7S",
        "rules=classic,ten:2 hands=2H/3C/4D/5H houses=9@32:4S,5C,9D;12@2:4C,8S last=0 lead=-5",
    ],
)
def test_a_position_goes_through_the_editor_unchanged(visitor, position):
    press(visitor.open(f"/en/lab/set-up/?{urlencode({'position': position})}"), "open")
    assert position_in(visitor.address) == position


def test_the_mover_becomes_you(visitor):
    position = "hands=2H/3C,4C houses=9@0:4S,5C turn=1 taken=KS/ last=0 lead=7"
    press(visitor.open(f"/en/lab/set-up/?{urlencode({'position': position})}"), "open")
    assert (
        position_in(visitor.address) == "hands=3C,4C/2H houses=9@1:4S,5C taken=/KS last=1 lead=-7"
    )


@pytest.mark.parametrize(
    ("action", "cards", "changes", "cause"),
    [
        ("put floor 0", "", {}, "First tap some cards"),
        ("house", "2S 3S", {}, "A house is two cards or more"),
        ("open", "2S", {}, "picked but not yet placed"),
        ("open", "", {"bid": "11"}, "no card of the bid"),
        ("open", "", {"lead": "ten"}, "whole numbers"),
        ("open", "", {"ten": "7"}, "“ten:7” in the rules"),
    ],
)
def test_a_slip_gets_its_cause_and_loses_nothing(visitor, action, cards, changes, cause):
    press(press(visitor.open("/en/lab/"), "put hands 0", "8H"), action, cards, **changes)
    assert cause in visitor.text(".problem")
    assert "Your hand8 of hearts" in visitor.text(".laid-out")
    assert [each["value"] for each in visitor.page.select(".pack [checked]")] == cards.split()
