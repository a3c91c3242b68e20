"""The goals that a task can set. Each checks the moves played, never a stored answer."""

from collections.abc import Callable
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.engine.baazi import standing
from game.engine.captures import would_clear
from game.engine.cards import DECK, Cards, without
from game.engine.events import BidMade, Captured, Housed, Swept, Thrown
from game.engine.legal import biddable
from game.engine.moves import Break, Build, Cement, HouseMove
from game.engine.notation.typed import read_cards
from game.engine.position import Position, cards_in
from game.engine.scoring import sukki_count, tally
from game.wording.marks import mark, marks, rank_mark
from game.wording.names import points_name
from tutorial.tasks.content.run import Run


@dataclass(frozen=True)
class Goal:
    """A condition that the learner's moves must meet to solve a task. `&` combines two goals."""

    shortfall: Callable[[Run], str | None]  # says why the run fails; None if it meets the goal
    after_replies: bool = False  # judged only once the task's last reply has been made
    final: bool = False  # no later move can undo a shortfall, so it ends the task at once
    outlook: Callable[[Run], int] | None = None  # the result with best play; replaces a search
    move_by_move: bool = False  # each move is judged by itself, with no look at later ones
    parts: tuple["Goal", ...] = ()  # the goals that `&` combined into this one

    def __and__(self, other: "Goal") -> "Goal":
        # Final parts are checked first, because the others may not be ready to be judged.
        parts = sorted((*self._all_parts, *other._all_parts), key=lambda part: not part.final)
        return Goal(
            lambda run: next(filter(None, (part.shortfall(run) for part in parts)), None),
            after_replies=self.after_replies or other.after_replies,
            final=self.final or other.final,
            outlook=self.outlook or other.outlook,
            parts=tuple(parts),
        )

    def lost(self, run: Run) -> bool:
        """Return whether the run fails in a way that no later move can undo."""
        return any(part.final and part.shortfall(run) for part in self._all_parts)

    @property
    def needs_no_search(self) -> bool:
        """Whether any run that is not `lost` is taken to be able to meet the goal still."""
        return all(part.outlook or part.move_by_move for part in self._all_parts)

    @property
    def _all_parts(self) -> tuple["Goal", ...]:
        return self.parts or (self,)


def plays_a_card() -> Goal:
    """Return a goal that any legal card play meets. A bid must be followed by the opening move."""
    return Goal(lambda run: _("Now make the opening move.") if run.position.bid else None)


def takes(cards: str) -> Goal:
    """Return the goal of capturing these cards. The card played to capture counts too."""
    wanted = read_cards(cards)

    def shortfall(run: Run) -> str | None:
        won = cards_in(t for event in run.own_events(Captured) for t in (event.card, *event.things))
        if missing := without(wanted, won):
            return _("That does not get %(cards)s into your pile.") % {"cards": marks(missing)}
        return None

    return Goal(shortfall)


def side_wins(cards: str) -> Goal:
    """Return the goal that these cards end the task in the side's pile, whoever captures them."""
    wanted = read_cards(cards)

    def shortfall(run: Run) -> str | None:
        if missing := without(wanted, run.position.taken[run.side]):
            return _("Your side did not take %(cards)s.") % {"cards": marks(missing)}
        return None

    return Goal(shortfall, after_replies=True)


def takes_cards(wanted: int) -> Goal:
    """Return the goal of capturing at least `wanted` cards from the floor."""

    def shortfall(run: Run) -> str | None:
        count = sum(len(cards_in(event.things)) for event in run.own_events(Captured))
        if count < wanted:
            sentence = _("Cards taken from the floor: %(count)s. You need %(wanted)s.")
            return sentence % {"count": count, "wanted": wanted}
        return None

    return Goal(shortfall)


def wins_points(wanted: int) -> Goal:
    """Return the goal of capturing cards worth at least `wanted` points."""

    def shortfall(run: Run) -> str | None:
        points = sum(event.points for event in run.own_events(Captured))
        return _too_few(points, wanted)

    return Goal(shortfall)


def seeps() -> Goal:
    """Return the goal of making a seep (clearing the floor) that earns a bonus."""

    def shortfall(run: Run) -> str | None:
        if any(event.bonus for event in run.own_events(Swept)):
            return None
        if run.position.things:
            left = {"cards": marks(run.position.things)}
            return _("Your move left %(cards)s on the floor, so it was not a seep.") % left
        return _("That does not count as a seep.")

    return Goal(shortfall)


def gives_no_points() -> Goal:
    """Return the goal of throwing no card that scores more than the cheapest card in the hand."""

    def shortfall(run: Run) -> str | None:
        points = run.start.rules.card_points
        for event in run.own_events(Thrown):
            if points(event.card) > min(map(points, run.start.hand)):
                sentence = _("That throws away %(card)s, worth %(points)s.")
                return sentence % {
                    "card": mark(event.card),
                    "points": points_name(points(event.card)),
                }
        return None

    return Goal(shortfall)


def sweepers(position: Position, seat: int) -> Cards:
    """Return the cards of a full deck that would clear the floor and that `seat` cannot see."""
    seen = (*position.hands[seat], *cards_in(position.things), *sum(position.taken, ()))
    return tuple(card for card in without(DECK, seen) if would_clear(position, card.value))


def leaves_no_seep() -> Goal:
    """Return the goal that the learner's last move leaves a floor that no unseen card clears."""

    def shortfall(run: Run) -> str | None:
        if danger := sweepers(run.own_steps[-1].position, run.seat):
            sentence = _("That leaves a floor that one %(rank)s can clear.")
            return sentence % {"rank": rank_mark(danger[0].value)}
        return None

    return Goal(shortfall)


def never_leaves_a_seep() -> Goal:
    """Return the goal that every move by the learner leaves a floor that no unseen card clears."""
    return Goal(leaves_no_seep().shortfall, after_replies=True, final=True, move_by_move=True)


def concedes_no_seep() -> Goal:
    """Return the goal that the other side scores no seep during the task."""

    def shortfall(run: Run) -> str | None:
        other = 1 - run.side
        conceded = run.position.bonus[other] > run.start.bonus[other]
        return _("That gave a seep away.") if conceded else None

    return Goal(shortfall, after_replies=True, final=True)


def keeps(cards: str) -> Goal:
    """Return the goal that the learner still has these cards in hand."""
    wanted = read_cards(cards)

    def shortfall(run: Run) -> str | None:
        if spent := without(wanted, run.position.hands[run.seat]):
            return _("You had to keep %(cards)s in your hand.") % {"cards": marks(spent)}
        return None

    return Goal(shortfall)


def makes_house(
    by: type[HouseMove] = HouseMove,
    *,
    value: int | None = None,
    holding: str = "",
    points: int = 0,
) -> Goal:
    """Return the goal of making or adding to a house with a move of the type `by`.

    The latest such house must have `value`, if one is given, contain the cards in `holding`, and be
    worth at least `points`.
    """
    wanted = read_cards(holding)

    def shortfall(run: Run) -> str | None:
        made = [event for event in run.own_events(Housed) if isinstance(event.move, by)]
        if not made:
            return {
                Build: _("That move does not build a house."),
                Cement: _("That move does not cement a house."),
                Break: _("That move does not break a house."),
            }.get(by, _("That move does not put a card into a house."))
        house = made[-1].house
        inside = run.start.rules.points(house.cards)
        if value and house.value != value:
            sentence = _("That makes a house of %(value)s, not of %(wanted)s.")
            return sentence % {"value": house.value, "wanted": value}
        if missing := without(wanted, house.cards):
            return _("That house does not have %(cards)s in it.") % {"cards": marks(missing)}
        if inside < points:
            sentence = ngettext(
                "That house is worth %(points)s point. You need %(wanted)s.",
                "That house is worth %(points)s points. You need %(wanted)s.",
                inside,
            )
            return sentence % {"points": inside, "wanted": points}
        return None

    return Goal(shortfall)


def bids(choose: Callable[[list[int]], int]) -> Goal:
    """Return the goal of making the bid that `choose` picks, such as `max`, from the legal ones."""

    def shortfall(run: Run) -> str | None:
        wanted = choose([card.value for card in biddable(run.start.hand)])
        if run.own_events(BidMade)[0].value != wanted:
            return _("That bid is allowed, but it is not the one the task asks for.")
        return None

    return Goal(shortfall)


def gains(wanted: int) -> Goal:
    """Return the goal of raising the side's score by at least `wanted` by the end of the task.

    Seeps count, and so do the cards left on the floor at the end of the deal.
    """

    def shortfall(run: Run) -> str | None:
        gained = tally(run.position, run.side).total - tally(run.start, run.side).total
        return _too_few(gained, wanted)

    return Goal(shortfall, after_replies=True)


def takes_last() -> Goal:
    """Return the goal of making the last capture, which wins the loose cards at the deal's end."""

    def shortfall(run: Run) -> str | None:
        lost = run.position.last != run.side
        return _("An opponent took cards last, so the loose cards are not yours.") if lost else None

    return Goal(shortfall, after_replies=True)


def escapes_sukki() -> Goal:
    """Return the goal of ending the deal with enough points not to be sukki (rule E3)."""

    def shortfall(run: Run) -> str | None:
        if standing(run.position).result.sukki == run.side:
            sentence = _("You are sukki: your spades and aces make only %(count)s points.")
            return sentence % {"count": sukki_count(run.position, run.side)}
        return None

    return Goal(shortfall, after_replies=True)


def wins_baazi() -> Goal:
    def shortfall(run: Run) -> str | None:
        won = standing(run.position).winner == run.side
        return None if won else _("That does not win the baazi.")

    return Goal(shortfall, after_replies=True)


def _too_few(points: int, wanted: int) -> str | None:
    """Return a sentence that says the points are too few, or None if they are enough."""
    sentence = ngettext(
        "That scores %(points)s point. You need %(wanted)s.",
        "That scores %(points)s points. You need %(wanted)s.",
        points,
    )
    return sentence % {"points": points, "wanted": wanted} if points < wanted else None
