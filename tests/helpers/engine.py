from django.test import RequestFactory

from game.engine import Refusal, legal_moves, play, read_move, read_position, write_move
from game.engine.deal import Deal
from game.engine.dealing import new_deal
from game.engine.rules import PRESETS, SWITCHES
from game.engine.turn import apply
from game.play.models import Baazi, Seat, seats_against
from game.play.stored.revisions import finish_change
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
    return random.choice(list(PRESETS.values())).changed(*switches.items())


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


def deal_by_hand(start, pauses_seen=("welcome",), rotation=0):
    """Put a position in place of the latest game's only deal, with the player to bid or move."""
    baazi = Baazi.objects.latest("started")
    baazi.deals.update(start=start, rotation=rotation, redealt=[], moves=[])
    level, seen = baazi.seats.get(place=1).bot, {"1": list(pauses_seen)}
    baazi.seats.all().delete()
    Seat.objects.bulk_create(
        seats_against(baazi, level, read_position(start).seats, pauses_seen=seen)
    )
    finish_change(baazi.pk)
