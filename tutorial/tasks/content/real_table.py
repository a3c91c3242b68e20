"""Questions that come up when four people play with real cards. The learner is seat 0."""

from collections.abc import Callable

from django.utils.translation import gettext as _

from game.engine import legal_moves
from game.engine.cards import Cards
from game.engine.notation.typed import read_cards
from game.engine.position import Position, side_of
from game.engine.rules import HAND_SIZE
from game.engine.scoring import tally
from game.engine.sums import group_into_sets
from game.engine.turn import apply
from game.wording.marks import added_up, mark, marks
from game.wording.seats import role_of
from tutorial.tasks.content.quiz import Group, Quiz, TapCards, TypeNumber


def opponents_before_the_owner(position: Position) -> Quiz:
    """Ask how many opponents play between the learner and the owner of the only house."""
    (house,) = position.houses
    between = [seat for seat in range(1, house.owners[0] or position.seats) if side_of(seat)]
    names = ", ".join(role_of(seat, 0, position.seats).label for seat in between)
    return TypeNumber(
        right=len(between),
        board=True,
        clue=_(
            "After you, the opponent on your right plays, then your partner, then the opponent on "
            "your left."
        ),
        marked=(house,),
        working=f"{names}: *{len(between)}*",
    )


def card_called(name: str) -> Callable[[Position], Quiz]:
    """Return a question that asks the learner to tap this card among the loose cards."""
    (card,) = read_cards(name)
    return lambda position: TapCards(
        options=position.floor,
        right=(card,),
        clue=_("It is one of these: %(cards)s.")
        % {"cards": marks(each for each in position.floor if each.suit is card.suit)},
        working=_("The answer: %(cards)s.") % {"cards": mark(card)},
    )


def cards_dealt_after_opening(position: Position) -> Quiz:
    """Ask how many more cards the bidder is dealt after the opening move."""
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
    """Ask for the value of the only house, showing just the cards in it."""
    (house,) = position.houses
    sets = group_into_sets(house.cards, house.value)
    return TypeNumber(
        right=house.value,
        groups=(Group(_("The cards in the house"), house.cards),),
        clue=_("Split them into sets that all make the same number."),
        working="; ".join(added_up(each) for each in sets),
    )


def score_of_the_pile(
    arrange: Callable[[Cards], Cards] = tuple,
) -> Callable[[Position], Quiz]:
    """Return a question that asks what the learner's pile scores, with the cards' points hidden.

    `arrange` puts the cards in the order to show. The number of seeps is worked out from the bonus,
    so each seep must have earned the full amount.
    """

    def ask(position: Position) -> Quiz:
        pile, points = arrange(position.taken[0]), position.rules.card_points
        scoring, seep = tuple(filter(points, pile)), position.rules.scoring.seep_points(1)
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
