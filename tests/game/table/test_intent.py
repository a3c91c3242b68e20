from random import Random

import pytest
from django.http import QueryDict
from django.utils.http import urlencode

from game.engine import legal_moves, read_position, write_move
from game.table.feedback import Feedback
from game.wording.marks import plain
from tests.helpers.engine import random_deal, try_form
from tests.helpers.visitor import fields_for

TWO_HOUSES = "hands=2H,4H,JH,QH/3C,5C,9C,TC floor=5D,6D houses=9@1:4C,5S;10@1:3D,7D"
THIRTY_SIX = "hands=3H,9H,QH/2C,4C,5C floor=3S,3D,3C,6S,6H,6D,6C"
ALL_SEVEN = "card=3H&floor=3S,3D,3C,6S,6H,6D,6C"


def outcome_of(position, form):
    outcome = try_form(read_position(position), QueryDict(form))
    return (
        plain(outcome.lines[0].text) if isinstance(outcome, Feedback) else write_move(outcome.move)
    )


@pytest.mark.parametrize(
    ("position", "form", "outcome"),
    [
        (TWO_HOUSES, "action=cement&card=4H&floor=5D", "cement 9 4H 5D"),
        (TWO_HOUSES, "action=build&card=4H&floor=6D", "cement 10 4H 6D"),
        (TWO_HOUSES, "action=build&card=4H&floor=6D&house=10", "cement 10 4H 6D"),
        (TWO_HOUSES, "action=break&card=2H&house=10", "break 10 2H"),
        (TWO_HOUSES, "action=break&card=2H", "Which house do you mean?"),
        (TWO_HOUSES, "action=break+9&card=2H", "break 9 2H 5D,6D"),
        (TWO_HOUSES, "action=break&card=2H&house=9&house=10", "You can add to only one house"),
        (TWO_HOUSES, "action=cement&card=2H", "Tap the house you mean"),
        (TWO_HOUSES, "action=build&card=4H&house=9", "Your 4H would raise the house to 13, so"),
        (TWO_HOUSES, "action=build&card=2H&house=9", "To raise that house with your card"),
        (TWO_HOUSES, "action=take&floor=5D", "First tap the card in your hand"),
        (THIRTY_SIX, f"action=build&{ALL_SEVEN}", "Which house do you mean?"),
        (THIRTY_SIX, f"action=build+12&{ALL_SEVEN}", "build 12 3H"),
        (THIRTY_SIX, "action=build&card=3H&floor=3S", "3H + 3S = 6, but each set"),
        (THIRTY_SIX, "action=build&card=3H", "Now tap the floor cards"),
        (THIRTY_SIX, "action=break&card=3H", "There is no house on the floor to break."),
        (THIRTY_SIX, "action=cement&card=3H", "There is no house on the floor to cement."),
        ("hands=5H,KC/2C,3C floor=6S", "action=build&card=5H&floor=6S", "To build a house of 11"),
        ("hands=4H,9C/2C,3C floor=5S", "action=cement&card=4H&floor=5S", "There is no 9-house to"),
    ],
)
def test_the_form_is_read_as_it_was_meant(position, form, outcome):
    assert outcome_of(position, form).startswith(outcome)


@pytest.mark.parametrize(
    "form",
    [
        "",
        "action=fly&card=2H",
        "action=take&card=2X",
        "action=take&card=2H&card=4H",
        "action=take&card=2H&house=nine",
        "action=take&card=2H&house=" + "9" * 5000,
        "action=take&card=2H&floor=" + "5D," * 5000,
        "action=bid",
        "action=bid+\x00",
    ],
    ids=lambda form: form[:40],
)
def test_a_malformed_form_is_said_to_be(form):
    assert outcome_of(TWO_HOUSES, form).startswith("That move could not be read")


@pytest.mark.parametrize("seed", range(5))
def test_every_legal_move_can_be_made_on_the_form(seed):
    for step in random_deal(Random(seed), seats=2):
        for move in legal_moves(step.before):
            form = QueryDict(urlencode(fields_for(move), doseq=True), mutable=True)
            outcome = try_form(step.before, form)
            if isinstance(outcome, Feedback):
                assert outcome.lines[0].choices, outcome.lines[0].text
                form["action"] += f" {move.value}"
                outcome = try_form(step.before, form)
            assert outcome.move == move


def test_the_cards_for_a_build_with_take_pressed_are_pointed_to_build():
    told = outcome_of("hands=4H,9C/2C,3C floor=5S", "action=take&card=4H&floor=5S")
    assert told.endswith("To make a house of them, press Build.")


def test_a_wrong_sum_links_to_the_rule_of_the_button_that_was_pressed():
    form = QueryDict("action=cement&card=2H&floor=5D&house=9")
    assert try_form(read_position(TWO_HOUSES), form).lines[0].rule == "H4"
