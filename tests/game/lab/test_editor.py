from urllib.parse import urlencode

import pytest

from game.engine.set_up import fresh_deal
from tests.helpers.visitor import position_in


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
        "hands=2H/3C,4C houses=9@0:4S,5C turn=1 taken=KS/ last=0 lead=7",
        "hands=/3C floor=KS turn=1",
        "rules=classic,ten:2 hands=2H/3C/4D/5H houses=9@32:4S,5C,9D;12@2:4C,8S last=0 lead=-5",
    ],
)
def test_a_position_goes_through_the_editor_unchanged(visitor, position):
    press(visitor.open(f"/en/lab/set-up/?{urlencode({'position': position})}"), "open")
    assert position_in(visitor.address) == position


def test_the_mover_is_you(visitor):
    visitor.open(f"/en/lab/set-up/?{urlencode({'position': 'hands=2H/3C,4C turn=1'})}")
    assert "Your hand3 of clubs 4 of clubs" in visitor.text(".laid-out")
    assert not visitor.page.select("[name=last] [selected]"), "nobody has taken"


def test_a_ruling_that_rests_on_a_spare_card_says_so_wherever_it_is_sent(visitor):
    press(press(visitor.open("/en/lab/"), "put hands 0", "9H"), "put floor 0", "4D 5C")
    press(visitor, "open").play("take 9H 4D,5C")
    said = visitor.open(visitor.page.select_one(".share input")["value"]).message
    assert "Seep! +50 There are still cards to play. On the very last move of a deal" in said
    assert "A spare card was added to fill a hand: 2 of clubs." in said


@pytest.mark.parametrize(
    ("yours", "theirs", "hands"),
    [("8H QH KH", "5D", "8H,QH,KH/2C,3C,5D"), ("8H", "5D 6D", "3C,8H/5D,6D")],
)
def test_uneven_hands_are_filled_up_and_a_spare_card_takes_nothing(visitor, yours, theirs, hands):
    press(press(visitor.open("/en/lab/"), "put hands 0", yours), "put hands 1", theirs)
    press(press(visitor, "put floor 0", "2D"), "open")
    assert position_in(visitor.address) == f"hands={hands} floor=2D"
    assert "added to fill" in visitor.message


def test_a_slip_is_still_shown_in_the_other_language(visitor):
    press(visitor.open("/en/lab/"), "house", "2S 3S")
    visitor.change_language("pa")
    assert "ਘੱਟੋ-ਘੱਟ ਦੋ ਪੱਤੇ" in visitor.text(".problem")


@pytest.mark.parametrize(
    ("action", "cards", "changes", "cause"),
    [
        ("put floor 0", "", {}, "First tap some cards"),
        ("house", "2S 3S", {}, "A house is two cards or more"),
        ("open", "2S", {}, "First choose where to put them"),
        ("open", "", {"bid": "11"}, "not have a card of that value"),
        ("open", "", {"lead": "ten"}, "whole numbers"),
        ("open", "", {"ten": "7"}, "“ten:7” in the rules"),
    ],
)
def test_a_slip_gets_its_cause_and_loses_nothing(visitor, action, cards, changes, cause):
    press(press(visitor.open("/en/lab/"), "put hands 0", "8H"), action, cards, **changes)
    assert cause in visitor.text(".problem")
    assert "Your hand8 of hearts" in visitor.text(".laid-out")
    assert [each["value"] for each in visitor.page.select(".pack [checked]")] == cards.split()
