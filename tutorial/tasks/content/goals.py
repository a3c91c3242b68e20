"""What a task asks for. A goal looks at what the engine played, never at a stored answer."""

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
    shortfall: Callable[[Run], str | None]  # how the run falls short, or None if it meets the goal
    patient: bool = False  # judged only once the task's last reply has been made
    final: bool = False  # a shortfall cannot be mended, so it ends the task at once
    outlook: Callable[[Run], int] | None = None  # the run's exact worth, which saves the search
    move_by_move: bool = False  # each move is judged by itself, with no look at later ones
    parts: tuple["Goal", ...] = ()  # of a goal that `&` made

    def __and__(self, other: "Goal") -> "Goal":
        # Final parts are asked first: the others may not be ready to be judged.
        parts = sorted((*self._each, *other._each), key=lambda part: not part.final)
        return Goal(
            lambda run: next(filter(None, (part.shortfall(run) for part in parts)), None),
            patient=self.patient or other.patient,
            final=self.final or other.final,
            outlook=self.outlook or other.outlook,
            parts=tuple(parts),
        )

    def lost(self, run: Run) -> bool:
        """Whether it falls short in a way that no later move can mend."""
        return any(part.final and part.shortfall(run) for part in self._each)

    @property
    def foreseen(self) -> bool:
        """Whether a run that is not lost counts as still on course, with no more search."""
        return all(part.outlook or part.move_by_move for part in self._each)

    @property
    def _each(self) -> tuple["Goal", ...]:
        return self.parts or (self,)


def plays_a_card() -> Goal:
    """Any legal move will do: the task is to find one."""
    return Goal(lambda run: _("Now make the opening move.") if run.position.bid else None)


def takes(cards: str) -> Goal:
    """These cards reach the learner's pile by capture, from the floor or from the hand."""
    wanted = read_cards(cards)

    def shortfall(run: Run) -> str | None:
        won = cards_in(t for event in run.own_events(Captured) for t in (event.card, *event.things))
        if missing := without(wanted, won):
            return _("That does not get %(cards)s into your pile.") % {"cards": marks(missing)}
        return None

    return Goal(shortfall)


def side_wins(cards: str) -> Goal:
    """By the learner's next turn, either partner has brought these cards to their pile."""
    wanted = read_cards(cards)

    def shortfall(run: Run) -> str | None:
        if missing := without(wanted, run.position.taken[run.side]):
            return _("Your side did not take %(cards)s.") % {"cards": marks(missing)}
        return None

    return Goal(shortfall, patient=True)


def takes_cards(wanted: int) -> Goal:
    def shortfall(run: Run) -> str | None:
        count = sum(len(cards_in(event.things)) for event in run.own_events(Captured))
        if count < wanted:
            sentence = _("Cards taken from the floor: %(count)s. You need %(wanted)s.")
            return sentence % {"count": count, "wanted": wanted}
        return None

    return Goal(shortfall)


def wins_points(wanted: int) -> Goal:
    def shortfall(run: Run) -> str | None:
        points = sum(event.points for event in run.own_events(Captured))
        return _too_few(points, wanted)

    return Goal(shortfall)


def seeps() -> Goal:
    def shortfall(run: Run) -> str | None:
        if any(event.bonus for event in run.own_events(Swept)):
            return None
        if run.position.things:
            left = {"cards": marks(run.position.things)}
            return _("Your move left %(cards)s on the floor, so you made no seep.") % left
        return _("That earns no seep.")

    return Goal(shortfall)


def gives_no_points() -> Goal:
    """The move is a throw of a card that is worth nothing, or as little as the hand allows."""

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
    """The cards that would clear the floor, of those in a full deck that `seat` cannot see."""
    seen = (*position.hands[seat], *cards_in(position.things), *sum(position.taken, ()))
    return tuple(card for card in without(DECK, seen) if would_clear(position, card.value))


def leaves_no_seep() -> Goal:
    def shortfall(run: Run) -> str | None:
        if danger := sweepers(run.own_steps[-1].position, run.seat):
            sentence = _("That leaves a floor that one %(rank)s can clear.")
            return sentence % {"rank": rank_mark(danger[0].value)}
        return None

    return Goal(shortfall)


def never_leaves_a_seep() -> Goal:
    """Every one of the learner's moves leaves a floor that no unseen card would clear."""
    return Goal(leaves_no_seep().shortfall, patient=True, final=True, move_by_move=True)


def concedes_no_seep() -> Goal:
    def shortfall(run: Run) -> str | None:
        other = 1 - run.side
        conceded = run.position.bonus[other] > run.start.bonus[other]
        return _("That gave a seep away.") if conceded else None

    return Goal(shortfall, patient=True, final=True)


def keeps(cards: str) -> Goal:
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
    """The learner's last move leaves them a house like this."""
    wanted = read_cards(holding)

    def shortfall(run: Run) -> str | None:
        made = [event for event in run.own_events(Housed) if isinstance(event.move, by)]
        if not made:
            return {
                Build: _("That builds no new house."),
                Cement: _("That cements no house."),
                Break: _("That breaks no house."),
            }.get(by, _("That puts no card into a house."))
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
    """`bids(max)` asks for the highest bid that the hand allows."""

    def shortfall(run: Run) -> str | None:
        wanted = choose([card.value for card in biddable(run.start.hand)])
        if run.own_events(BidMade)[0].value != wanted:
            return _("That bid is allowed, but it is not the one that the task asks for.")
        return None

    return Goal(shortfall)


def gains(wanted: int) -> Goal:
    """By the task's end the learner's score has risen this much, leftovers and seeps included."""

    def shortfall(run: Run) -> str | None:
        gained = tally(run.position, run.side).total - tally(run.start, run.side).total
        return _too_few(gained, wanted)

    return Goal(shortfall, patient=True)


def takes_last() -> Goal:
    def shortfall(run: Run) -> str | None:
        lost = run.position.last != run.side
        return _("An opponent took last, so the loose cards are not yours.") if lost else None

    return Goal(shortfall, patient=True)


def escapes_sukki() -> Goal:
    def shortfall(run: Run) -> str | None:
        if standing(run.position).result.sukki == run.side:
            sentence = _("You are sukki: your spades and aces make only %(count)s points.")
            return sentence % {"count": sukki_count(run.position, run.side)}
        return None

    return Goal(shortfall, patient=True)


def wins_baazi() -> Goal:
    def shortfall(run: Run) -> str | None:
        won = standing(run.position).winner == run.side
        return None if won else _("That does not win the baazi.")

    return Goal(shortfall, patient=True)


def _too_few(points: int, wanted: int) -> str | None:
    sentence = ngettext(
        "That scores %(points)s point. You need %(wanted)s.",
        "That scores %(points)s points. You need %(wanted)s.",
        points,
    )
    return sentence % {"points": points, "wanted": wanted} if points < wanted else None
