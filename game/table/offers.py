"""The moves that each card in the hand can make, as the buttons that offers.js shows.

The page lists them all, so the script needs to know no rule.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from random import Random

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from game.engine import Refusal, write_move
from game.engine.cards import Card
from game.engine.houses import houses_used
from game.engine.legal import iter_legal_moves, judge
from game.engine.moves import Bid, Break, Build, CardMove, Cement, Take, Throw
from game.engine.position import House, Position, Things
from game.engine.rules import Rules
from game.engine.view import View
from game.table.faces import rich
from game.table.table import CARD_VERBS
from game.wording.marks import marks
from game.wording.refusals import explain_refusal

MOST_MOVES = 150  # for the whole hand; more would make the list larger than the page
MOST_OFFERS = 6  # for one card; a small phone has room for no more
KINDS = (Take, Build, Cement, Break, Throw)  # in the order of the five buttons


@dataclass(frozen=True, slots=True)
class Way:
    """One legal move, with the houses that it takes or adds to."""

    move: CardMove
    houses: tuple[House, ...]

    @property
    def uses(self) -> Things:
        """What the move uses from the floor."""
        return () if isinstance(self.move, Throw) else (*self.houses, *self.move.loose)

    @property
    def words(self) -> str:
        """What the move does, such as "Build 11"."""
        match self.move:
            case Take():
                return str(CARD_VERBS["take"])
            case Throw():
                return str(CARD_VERBS["throw"])
            case Build():
                words = _("Build %(value)s")
            case Break():
                words = _("Break to %(value)s")
            case _:
                words = _("Add to %(value)s") if self.houses[0].cemented else _("Cement %(value)s")
        return words % {"value": self.move.new_value}

    @property
    def drawn(self) -> Things:
        """The cards to draw on its button: what is taken, or else what is put down."""
        if isinstance(self.move, Take):
            return self.uses
        if isinstance(self.move, Cement):  # its words name the house
            return (self.move.card, *self.move.loose)
        return (self.move.card, *self.uses)


# Ways with the same effect. The first is shown, unless the player taps the cards of another.
Offer = tuple[Way, ...]


@dataclass(frozen=True, slots=True)
class CardOffers:
    """What one card in the hand can do."""

    card: Card
    offers: tuple[Offer, ...]
    refusal: str = ""  # why it has no legal move

    @property
    def html(self) -> SafeString:
        """Its buttons, or its refusal. It is empty if there are too many offers to show."""
        if self.refusal:
            return format_html("<p>{}</p>", rich(self.refusal))
        shown = self.offers if len(self.offers) <= MOST_OFFERS else ()
        return mark_safe("".join(_button(offer, get_language()) for offer in shown))


def offers_for(view: View) -> list[CardOffers]:
    """Return the offers of each card in the hand, or [] if the floor allows too many moves."""
    position = view.sample_position(Random(0))  # the result does not depend on the unseen cards
    moves = list(islice(iter_legal_moves(position), MOST_MOVES + 1))
    if len(moves) > MOST_MOVES:
        return []
    by_card: dict[Card, dict[tuple[object, ...], Offer]] = {card: {} for card in view.hand}
    for move in sorted(
        (each for each in moves if not isinstance(each, Bid)), key=lambda m: KINDS.index(type(m))
    ):
        way, offers = _way(position, move), by_card[move.card]
        effect = _effect(way, view.rules)
        offers[effect] = (*offers.get(effect, ()), way)
    return [
        CardOffers(card, tuple(offers.values()), "" if offers else _why_no_move(position, card))
        for card, offers in by_card.items()
    ]


def _way(position: Position, move: CardMove) -> Way:
    if isinstance(move, Throw):
        return Way(move, ())
    if isinstance(move, Take):
        return Way(move, tuple(each for each in position.houses if each.value in move.houses))
    return Way(move, houses_used(position, move))


def _effect(way: Way, rules: Rules) -> tuple[object, ...]:
    """Return a key that two moves of one card share if only suits that score alike differ."""
    loose = [each for each in way.uses if isinstance(each, Card)]
    worths = sorted((card.value, rules.card_points(card)) for card in loose)
    return (type(way.move), getattr(way.move, "value", None), way.houses, *worths)


def _why_no_move(position: Position, card: Card) -> str:
    """Explain why a card cannot be played. It can take and build nothing, so a throw says why."""
    refusal = judge(position, Throw(card))
    assert isinstance(refusal, Refusal)
    return explain_refusal(refusal)


@lru_cache(maxsize=4000)
def _button(offer: Offer, language: str) -> str:
    """Return the HTML of an offer's button, followed by a template for each of its other ways."""
    first, *others = (
        (
            write_move(way.move),
            " ".join(str(each.value if isinstance(each, House) else each) for each in way.uses),
            format_html("{} <span>{}</span>", way.words, rich(marks(way.drawn), language)),
        )
        for way in offer
    )
    button = '<button class="button offer" name="move" value="{}" data-uses="{}">{}</button>'
    other = '<template data-move="{}" data-uses="{}">{}</template>'
    return format_html(button, *first) + "".join(format_html(other, *way) for way in others)
