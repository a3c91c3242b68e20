from random import Random

import pytest

from game.engine import legal_moves, read_position
from game.engine.dealing import new_deal
from game.engine.moves import Bid, HouseMove
from game.engine.notation.typed import read_cards
from game.engine.rules import CLASSIC, PUNJABI
from game.engine.turn import Played, apply
from game.engine.view import view_of
from game.table.commands import MakeMove
from game.table.fits import fits_for
from game.table.intent import try_move
from game.table.selection import Selection


def picked(key, position):
    cards = read_cards(",".join(name for name in key.split() if not name.isdigit()))
    (card,) = set(cards) & set(position.hand)
    houses = tuple(sorted(int(name) for name in key.split() if name.isdigit()))
    return Selection(card, tuple(sorted(set(cards) - {card})), houses)


def test_each_button_says_what_it_wins():
    fits = fits_for(view_of(read_position("hands=2H,9H,JH/3C,7C,8C floor=4D,5S"), 0))
    assert fits["4D 5S 9H"] == {"take": "seep +55"}
    assert fits["2H 4D 5S"] == {"build": "11-house"}
    assert "4D 9H" not in fits


@pytest.mark.parametrize(("rules", "seats"), [(PUNJABI, 2), (CLASSIC, 4)])
def test_a_button_that_fits_plays_what_it_says_and_every_legal_move_has_one(rules, seats):
    random = Random(3)
    for _deal in range(6):
        position = new_deal(rules, seats, random).position
        while not position.over:
            played = set()
            for key, buttons in fits_for(view_of(position, position.turn)).items():
                for verb, wins in buttons.items():
                    step = try_move(position, MakeMove(verb, None, picked(key, position)))
                    if not isinstance(step, Played):
                        assert (wins, step.lines[0].text) == ("?", "Which house do you mean?")
                    elif isinstance(step.move, HouseMove):
                        assert wins == f"{step.move.new_value}-house"
                    elif verb == "take":
                        assert str(step.points + step.bonus) in wins.replace("+", "").split()
                    played.add((verb, picked(key, position)))
            moves = legal_moves(position)
            for move in [] if isinstance(moves[0], Bid) else moves:
                assert (type(move).__name__.lower(), Selection.of(move)) in played
            position = apply(position, random.choice(moves)).position
