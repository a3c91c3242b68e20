"""A new player: grabs points, likes building, counts nothing and never asks what comes next."""

from collections.abc import Sequence
from random import Random

from game.bots.choices import Choices, moves_in
from game.bots.packed.floor import Floor, partner_of
from game.bots.packed.piles import contents
from game.engine.cards import KING
from game.engine.moves import Bid, Build, Cement, Move
from game.engine.view import View, Witnessed

CHECKS_FOR_A_SEEP = 0.7  # the share of turns on which it remembers to look
FEAR_OF_A_SEEP = 0.4  # of what it scores
JOY_OF_A_CARD = 0.5  # a big pile feels like winning, whatever is in it
JOY_OF_BUILDING = 2
JOY_OF_FEEDING = 4  # a partner's house
PAIN_OF_LOSING_A_POINT = 0.5


def choose(view: View, history: Sequence[Witnessed], random: Random) -> Move:
    if view.bid == "?":
        return moves_in(view)[-1]  # the highest bid sounds the strongest
    plays = Choices(view).by_move
    partners = [house.value for house in view.houses if partner_of(view.seat) in house.owners]
    careful = random.random() < CHECKS_FOR_A_SEEP

    def appeal(move: Move) -> float:
        assert not isinstance(move, Bid)
        _, floor, points, bonus, won = plays[move]
        if won:
            joy = points + bonus + JOY_OF_A_CARD * contents(won).size
        elif isinstance(move, Cement) and move.value in partners:
            joy = JOY_OF_FEEDING + view.rules.points((move.card, *move.loose))
        else:
            joy = JOY_OF_BUILDING * isinstance(move, Build)
            joy -= PAIN_OF_LOSING_A_POINT * view.rules.card_points(move.card)
        fear = FEAR_OF_A_SEEP * view.rules.scoring.seep_by(KING)
        return joy - fear * (careful and _is_one_set(floor))

    return max(plays, key=appeal)


def _is_one_set(floor: Floor) -> bool:
    """The only seep that it sees coming: a floor that adds up to one card."""
    total = contents(floor.loose).total + sum(house.value for house in floor.houses)
    return 0 < total <= KING
