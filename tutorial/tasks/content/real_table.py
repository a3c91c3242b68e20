"""Questions that come up at a table of four, with real cards. The learner is seat 0."""

from collections.abc import Callable

from django.utils.translation import gettext as _

from game.engine import legal_moves
from game.engine.cards import Cards
from game.engine.notation.typed import read_cards
from game.engine.position import Position, side_of
from game.engine.rules import HAND_SIZE
from game.engine.scoring import tally
from game.engine.sums import in_sets
from game.engine.turn import apply
from game.wording.marks import added_up, mark, marks
from game.wording.seats import role_of
from tutorial.tasks.content.quiz import Group, Quiz, TapCards, TypeNumber


def opponents_before_the_owner(position: Position) -> Quiz:
    """Of the one house, after the learner's move."""
    (house,) = position.houses
    between = [seat for seat in range(1, house.owners[0] or position.seats) if side_of(seat)]
    names = ", ".join(role_of(seat, 0, position.seats).label for seat in between)
    return TypeNumber(
        right=len(between),
        board=True,
        clue=_("After you come the right opponent, your partner, and the left opponent."),
        marked=(house,),
        working=f"{names}: *{len(between)}*",
    )


def card_called(name: str) -> Callable[[Position], Quiz]:
    (card,) = read_cards(name)
    return lambda position: TapCards(
        options=position.floor,
        right=(card,),
        clue=_("It is one of these: %(cards)s.")
        % {"cards": marks(each for each in position.floor if each.suit is card.suit)},
        working=_("The answer: %(cards)s.") % {"cards": mark(card)},
    )


def cards_dealt_after_opening(position: Position) -> Quiz:
    dealt = len(position.later[0]) - len(
        apply(position, legal_moves(position)[0]).position.later[0]
    )
    return TypeNumber(
        right=dealt,
        board=True,
        clue=_("Each player plays %(count)s cards in a deal.") % {"count": HAND_SIZE},
        working=f"{len(position.hand)} + *{dealt}* = {HAND_SIZE}",
    )


def value_of_the_stack(position: Position) -> Quiz:
    (house,) = position.houses
    sets = in_sets(house.cards, house.value)
    return TypeNumber(
        right=house.value,
        groups=(Group(_("The cards in the house"), house.cards),),
        clue=_("Split them into sets that all make the same number."),
        working="; ".join(added_up(each) for each in sets),
    )


def score_of_the_pile(
    arrange: Callable[[Cards], Cards] = tuple,
) -> Callable[[Position], Quiz]:
    """With no points shown. Seeps are counted as they are marked, so each must be a whole one."""

    def ask(position: Position) -> Quiz:
        pile, points = arrange(position.taken[0]), position.rules.card_points
        scoring, seep = tuple(filter(points, pile)), position.rules.scoring.seep_by(1)
        seeps, total = position.bonus[0] // seep, tally(position, 0).total
        parts = [*map(points, scoring), *[seep] * seeps]
        return TypeNumber(
            right=total,
            groups=(Group(_("Your pile"), pile),),
            facts=((_("Seeps"), seeps),) if seeps else (),
            hides_points=True,
            clue=_("Only the marked cards count."),
            marked=scoring,
            working=f"{' + '.join(map(str, parts))} = *{total}*",
        )

    return ask
