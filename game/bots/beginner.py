"""The beginner bot, which takes points and likes building, but never counts cards or plans."""

from collections.abc import Sequence
from random import Random

from game.bots.choices import Choices, moves_in
from game.bots.packed.floor import Floor, partner_of
from game.bots.packed.piles import contents
from game.engine.cards import KING
from game.engine.moves import Bid, Build, Cement, Move
from game.engine.view import View, Witnessed

SEEP_CHECK_CHANCE = 0.7  # the chance, on each turn, that it checks whether it leaves a seep
SEEP_PENALTY = 0.4  # for leaving a seep, as a fraction of the most that a seep scores
CARD_REWARD = 0.5  # per card captured: a beginner likes a big pile, whatever is in it
BUILD_REWARD = 2
PARTNER_HOUSE_REWARD = 4  # for adding a set to the partner's house
PLAYED_POINT_PENALTY = 0.5  # per point of a card played in any other move that captures nothing


def choose(view: View, history: Sequence[Witnessed], random: Random) -> Move:
    """Choose the beginner's move, by giving each legal move a simple heuristic value."""
    if view.bid == "?":
        return moves_in(view)[-1]  # to a beginner, the highest bid seems the strongest
    plays = Choices(view).by_move
    partners = [house.value for house in view.houses if partner_of(view.seat) in house.owners]
    careful = random.random() < SEEP_CHECK_CHANCE

    def priority(move: Move) -> float:
        assert not isinstance(move, Bid)
        _, floor, points, bonus, won = plays[move]
        if won:
            reward = points + bonus + CARD_REWARD * contents(won).size
        elif isinstance(move, Cement) and move.value in partners:
            reward = PARTNER_HOUSE_REWARD + view.rules.points((move.card, *move.loose))
        else:
            reward = BUILD_REWARD * isinstance(move, Build)
            reward -= PLAYED_POINT_PENALTY * view.rules.card_points(move.card)
        penalty = SEEP_PENALTY * view.rules.scoring.seep_points(KING)
        return reward - penalty * (careful and _is_one_set(floor))

    return max(plays, key=priority)


def _is_one_set(floor: Floor) -> bool:
    """Return whether the floor adds up to one card's value: the only seep that this bot sees."""
    total = contents(floor.loose).total + sum(house.value for house in floor.houses)
    return 0 < total <= KING
