from dataclasses import replace

from django.test import RequestFactory

from game.engine import Refusal, legal_moves, play, read_move, read_position, write_move
from game.engine.deal import Deal
from game.engine.dealing import new_deal
from game.engine.rules import PRESETS, SWITCHES
from game.engine.turn import apply
from game.table.commands import read_press
from game.table.intent import try_move


def played(position, *moves):
    """The last of the moves, played in order from a position given as text."""
    now = read_position(position)
    for move in moves:
        outcome = play(now, read_move(move))
        assert not isinstance(outcome, Refusal), outcome
        now = outcome.position
    return outcome


def refused(position, move):
    outcome = play(read_position(position), read_move(move))
    assert isinstance(outcome, Refusal), outcome
    return outcome


def legal(position):
    return sorted(map(write_move, legal_moves(read_position(position))))


def random_rules(random):
    switches = {switch: random.choice(settings) for switch, settings in SWITCHES.items()}
    return replace(random.choice(list(PRESETS.values())), **switches)


def random_deal(random, rules=None, seats=None):
    """Every move of a deal played at random."""
    rules, seats = rules or random_rules(random), seats or random.choice([2, 4])
    position = new_deal(rules, seats, random).position
    while not position.over:
        step = apply(position, random.choice(legal_moves(position)))
        yield step
        position = step.position


def witnessed(steps, seat):
    return Deal(None, tuple(steps)).witnessed(seat)


def try_form(position, form, *taught):
    press = read_press(RequestFactory().get("/", dict(form.lists())))
    return try_move(position, press.command, *taught)
