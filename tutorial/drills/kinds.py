"""The kinds of drill. A kind, a level and a seed always generate the same exercise."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from typing import TypedDict

from django.utils.functional import lazy
from django.utils.translation import gettext_lazy as _

from game.bots.self_play import bots_deal
from game.engine import write_position
from game.engine.cards import KING, Cards
from game.engine.deal import Deal
from game.engine.moves import HouseMove
from game.engine.rules import CLASSIC, PUNJABI
from game.wording.marks import rank_mark
from tutorial.tasks.content import inferences, real_table
from tutorial.tasks.content.knowledge import Knowledge
from tutorial.tasks.content.task import Exercise, Inference, Question, Text, story_of

LEVELS = range(1, 6)
# By level: the moves to watch, and how many values to follow, from the kings down.
TO_REMEMBER = {1: (10, 1), 2: (14, 1), 3: (14, 2), 4: (20, 2), 5: (22, 3)}
MOVES_TO_READ = {1: 4, 2: 7, 3: 10, 4: 14, 5: 18}
CARDS_TO_COUNT = {1: 6, 2: 10, 3: 14, 4: 18, 5: 24}
FIRST_LEVEL_WITH_SEEPS = 3


@dataclass(frozen=True, slots=True)
class Kind:
    """A kind of drill, with the function that generates its exercises from a level."""

    title: Text
    about: Text
    lesson: str  # the slug of the lesson that teaches it
    make: Callable[[int, Random], Exercise | None]  # None if the deal has nothing to ask


def _still_out(level: int, random: Random) -> Exercise | None:
    """Generate a drill that asks which of the high cards have not been seen."""
    moves, count = TO_REMEMBER[level]
    values = range(KING + 1 - count, KING + 1)
    deal = bots_deal(random, 2, PUNJABI, moves)
    known = Knowledge(deal)
    taken = {card.value for pile in deal.position.taken for card in pile}
    if not (taken.issuperset(values) and any(map(known.still_out, values))):
        return None
    ranks = {"ranks": " ".join(map(rank_mark, values))}
    return Inference(
        **_story_fields(deal),
        watch_for=_fill_lazily(
            _("Watch the computer play a deal. Remember each of these: %(ranks)s."), ranks
        ),
        prompt=_("Tap each of these cards that you have not seen in this deal."),
        ask=inferences.still_out(*values),
        idea=_("Leave out the cards on the table, and those that were taken."),
        why=_("Those are all the cards you have not seen."),
    )


def _who_holds(level: int, random: Random) -> Exercise | None:
    """Generate a drill that asks which other player must hold a card of some value."""
    deal, seat = bots_deal(random, 4, CLASSIC, MOVES_TO_READ[level]), random.randrange(4)
    known = Knowledge(deal, seat)
    # A house on the floor shows its owner, so later levels ask about a house that has gone.
    standing = {house.value for house in deal.position.houses} if level > 2 else set()
    housed = {step.move.new_value for step in deal.steps if isinstance(step.move, HouseMove)}
    asked = [
        v for v in sorted(housed - standing) if known.still_out(v) and len(known.holders(v)) < 2
    ]
    if not asked:
        return None
    value = random.choice(asked)
    # Most deals whose answer is "Cannot tell" are dropped, or that would be the usual answer.
    if not known.holders(value) and random.random() < 2 / 3:
        return None
    return Inference(
        **_story_fields(deal),
        seat=seat,
        watch_for=_(
            "Watch the computer play a deal. Notice who makes each house, and who takes it."
        ),
        prompt=_fill_lazily(
            _("Which other player must have a %(rank)s?"), {"rank": rank_mark(value)}
        ),
        ask=inferences.who_must_hold(value),
        idea=_("A house's owner has a card of its value, unless you have seen the owner play one."),
        why=_("You can tell that from the moves."),
    )


def _count_a_pile(level: int, random: Random) -> Exercise | None:
    """Generate a drill that asks what a shuffled pile of captured cards scores."""
    seat, order = random.randrange(2), random.getrandbits(32)
    for step in bots_deal(random, 2, PUNJABI).steps:
        pile, seeps = (
            step.position.taken[seat],
            step.position.bonus[seat] * (level >= FIRST_LEVEL_WITH_SEEPS),
        )
        if len(pile) >= CARDS_TO_COUNT[level]:
            break
    spare = 2 if level < LEVELS[-1] else 0
    if not 0 <= len(pile) - CARDS_TO_COUNT[level] <= spare or not PUNJABI.points(pile):
        return None

    def shuffled(cards: Cards) -> Cards:
        return tuple(Random(order).sample(cards, len(cards)))

    alone = replace(step.position, hands=((), ()), later=((), ()), floor=(), houses=())
    return Question(
        slug="drill",
        position=write_position(replace(alone, taken=(pile, ()), bonus=(seeps, 0))),
        prompt=_("What does this pile score in the 100-point game?"),
        ask=real_table.score_of_the_pile(shuffled),
        idea=_("A spade scores its value, an ace 1, the ten of diamonds 6, and a seep 50."),
        why=_("That is what the pile scores."),
    )


KINDS = {
    "still-out": Kind(
        _("What is still out?"),
        _("Watch some moves, then tap the kings you have not seen."),
        "counting-one-value",
        _still_out,
    ),
    "who-holds": Kind(
        _("Who has it?"),
        _("Watch four players, then say who must have a card."),
        "reading-the-table",
        _who_holds,
    ),
    "pile": Kind(
        _("Count a pile"),
        _("The cards are mixed up and have no stars, like real cards."),
        "points",
        _count_a_pile,
    ),
}


@lru_cache(maxsize=200)
def drill(kind: str, level: int, seed: int) -> Exercise:
    """Return the exercise for this kind, level and seed, dealing until a deal suits it."""
    random = Random(f"{kind}/{level}/{seed}")
    while (made := KINDS[kind].make(level, random)) is None:
        pass
    return made


class _StoryFields(TypedDict):
    slug: str
    position: str
    story: str


def _story_fields(deal: Deal) -> _StoryFields:
    return {"slug": "drill", "position": write_position(deal.start), "story": story_of(deal)}


def _fill_lazily(sentence: Text, facts: dict[str, str]) -> Text:
    """Fill in a sentence's placeholders lazily, so that it is translated when it is shown.

    A drill is cached across requests, which may be in different languages.
    """
    filled: Text = lazy(lambda: sentence % facts, str)()
    return filled
