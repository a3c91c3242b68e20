"""Choosing what to say of a move: something that follows it, and not the other move."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum

from game.bots.variations import Variations
from game.coach.clues import Clue, clue_to
from game.coach.links import Link, left_by, links_in
from game.coach.outcomes import How, Outcome, outcomes_in
from game.coach.stakes import USUALLY, Stake, Variation, stakes_for
from game.engine.captures import captures, clearing_values, things_taken
from game.engine.cards import DECK
from game.engine.moves import Move
from game.engine.position import House, Position, cards_in
from game.engine.turn import seep_would_score
from game.engine.view import History, View

LIKELY, POSSIBLE = 0.6, 0.2  # shares of the lines
GAP = 0.15  # by which a forecast must be more frequent after the one move
SUKKI_GAP = 0.25  # a few lines that end in one outweigh all the cards
VAGUE = 0.4  # the weight of an outcome that does not say how it comes about
TWO_STEPS = (How.GIFT, How.FORCED, How.FORCED_SEEP, How.NO_SAFE_MOVE)  # too long for a third


class Sureness(Enum):
    """Each with its weight, in choosing among stakes."""

    FACT = 1.5
    BEST_PLAY = 1.1
    LIKELY = 1.0
    POSSIBLE = 0.7


@dataclass(frozen=True, slots=True)
class Point:
    """One sentence of a reason."""

    outcome: Outcome
    sureness: Sureness = Sureness.FACT
    clue: Clue | None = None
    stake: Stake | None = None  # None for a plain fact, which no line was needed for
    link: Link | None = None

    @property
    def weight(self) -> float:
        worth = self.stake.worth if self.stake else 0
        return worth * self.sureness.value * (VAGUE if self.outcome.how.is_vague else 1)


@dataclass(frozen=True)
class Case:
    """One move's lines, against another's in the same imagined deals."""

    view: View
    history: History
    lines: list[Variation]
    others: list[Variation]
    search: Variations

    @property
    def move(self) -> Move:
        return self.lines[0].steps[0].move

    @property
    def after(self) -> Position:
        return self.lines[0].steps[0].position

    @property
    def reversed(self) -> "Case":
        return replace(self, lines=self.others, others=self.lines)

    def points_for(self, side: int) -> list[Point]:
        """One for each stake of that side's that can be told, the weightiest first."""
        stakes = stakes_for(side, self.lines, self.others)
        points = (next(self._points(stake), None) for stake in stakes)
        return sorted(filter(None, points), key=lambda point: -point.weight)

    def shows(self, point: Point, line: Variation) -> bool:
        found = outcomes_in(line, point.stake, self.reversed.move) if point.stake else ()
        return point.outcome in found

    def names_a_move(self, point: Point) -> bool:
        """Whether a reader can see what it has to do with the choice."""
        outcome, other = point.outcome, self.reversed
        if not outcome.how.is_forecast or outcome.how in (How.KEPT, How.KEPT_FOR_SEEP):
            return True
        left = left_by(self.lines[0])
        of_its_house = (
            isinstance(left, House) and outcome.how.is_of_a_house and left.value == outcome.value
        )
        return left != left_by(other.lines[0]) and (of_its_house or left in outcome.things)

    def linked(self, point: Point) -> Point | None:
        """With the link that usually leads to it, if that is the move's own."""
        stake, left, instead = point.stake, left_by(self.lines[0]), self.reversed.move
        assert stake
        if point.outcome.how in TWO_STEPS:
            return None
        left = None if left == left_by(self.others[0]) else left
        here, there = (
            Counter(
                link
                for line in lines
                if self.shows(point, line)
                for link in links_in(line, stake.step_in(line) or 0, left, instead)
            )
            for lines in (self.lines, self.others)
        )
        shown, count = sum(self.shows(point, line) for line in self.lines), len(self.lines)
        for link, times in here.most_common():
            retold = link.ours == point.outcome.ours and link.thing in point.outcome.cards
            usual = 2 * times >= shown and times / count >= POSSIBLE
            if (
                usual
                and (times - there[link]) / count >= GAP
                and not (retold and link.how == "taken")
            ):
                return replace(point, link=link, sureness=self._sureness(stake, times / count))
        return None

    def clue_to(self, outcome: Outcome) -> Clue | None:
        return clue_to(self.view, self.history, self.after, outcome)

    @property
    def clearing_values(self) -> list[int]:
        """Those with which the next player would make a seep."""
        return clearing_values(self.after) if seep_would_score(self.after) else []

    @property
    def sweepers(self) -> int:
        values = self.clearing_values
        return sum(card.value in values for card in self.view.unseen)

    def _points(self, stake: Stake) -> Iterator[Point]:
        """The most telling first."""
        instead, count = self.reversed.move, len(self.lines)
        here, there = (
            Counter(each for line in lines for each in set(outcomes_in(line, stake, instead)))
            for lines in (self.lines, self.others)
        )
        usual = USUALLY * max(here.values(), default=0)
        for outcome in sorted(here, key=lambda each: _order(each, here[each])):
            share, gap = here[outcome] / count, (here[outcome] - there[outcome]) / count
            point = Point(outcome, clue=self.clue_to(outcome), stake=stake)
            if outcome.how.is_next:
                if 2 * here[outcome] >= usual and self._only_here(point):
                    yield point
            elif not outcome.how.is_forecast:
                if gap == 1:
                    yield point
            elif here[outcome] >= usual and share >= POSSIBLE and self._sets_apart(outcome, gap):
                yield replace(point, sureness=self._sureness(stake, share))

    def _sets_apart(self, outcome: Outcome, gap: float) -> bool:
        """Whether a forecast is clearly this move's, and so is any cause that it gives."""
        after = self.reversed.after
        house = after.house(outcome.value)
        held = any(card.value == outcome.value for card in after.hands[self.view.seat])
        cause_in_both = house and {
            How.PAKKA: house.cemented,
            How.STOLEN: True,
            How.LAST_OF_VALUE: held,
            How.LAST_CARD_SPENT: not held,
        }.get(outcome.how)
        return gap >= (SUKKI_GAP if outcome.how is How.SUKKI else GAP) and not cause_in_both

    def _sureness(self, stake: Stake, share: float) -> Sureness:
        if self.search.solved:
            return Sureness.BEST_PLAY
        guessed = (stake.step_in(self.lines[0]) or 0) >= self.search.guessed_from
        return Sureness.LIKELY if share >= LIKELY and not guessed else Sureness.POSSIBLE

    def _only_here(self, point: Point) -> bool:
        """Whether the other move denies the next player this, or makes a seep less likely."""
        outcome, other = point.outcome, self.reversed
        if outcome.how is How.OPEN_TO_SEEP:
            assert point.clue
            known = point.clue.source == "house" or (
                point.clue.source == "counted"
                and not all(line.steps[1].bonus for line in self.others)
            )
            safer = other.sweepers < point.clue.unseen or known
            return safer and outcome.value not in other.clearing_values
        if outcome.how is How.OPEN_TO_SCORING_CARD:
            return not any(captures(other.after, outcome.cards[0]))
        takes = captures(other.after, next(card for card in DECK if card.value == outcome.value))
        wanted = set(outcome.cards)
        return not any(wanted <= set(cards_in(things_taken(other.after, take))) for take in takes)


def _order(outcome: Outcome, count: int) -> tuple[object, ...]:
    return outcome.how.value, not outcome.by_partner, -count, repr(outcome)
