"""What a page puts on the table. It is made from a player's view, so it holds no hidden card."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from enum import Flag, auto
from functools import cached_property
from math import ceil

from django.utils.safestring import SafeString
from django.utils.translation import pgettext_lazy

from game.engine.cards import DECK, Cards
from game.engine.position import cards_in, side_of
from game.engine.rules import HOUSE_VALUES
from game.engine.view import View
from game.table import moments
from game.table.beats import Beat
from game.table.faces import ShownCard, chips
from game.table.feedback import Button, Feedback
from game.table.houses import ShownHouse
from game.table.moments import Moment
from game.table.seats import OtherPlayer, Sitter, others_at
from game.wording.seats import role_of, side_names


class Shows(Flag):
    """The parts of the table. The course brings each in with the lesson that teaches it."""

    TAKE = auto()
    POINTS = auto()
    THROW = auto()
    SEEPS = auto()
    BUILD = auto()
    CEMENT = auto()
    BREAK = auto()
    SUKKI = auto()
    LEAD = auto()


EVERYTHING = ~Shows(0)
CARDS_A_ROW, CROWDED_FLOOR, TWO_LINES = 6, 8, 80  # on a small phone
CARD_VERBS = {
    "take": pgettext_lazy("button", "Take"),
    "build": pgettext_lazy("button", "Build"),
    "cement": pgettext_lazy("button", "Cement"),
    "break": pgettext_lazy("button", "Break"),
    "throw": pgettext_lazy("button", "Throw"),
}


@dataclass(frozen=True, slots=True)
class Score:
    name: str
    points: int
    seeps: int
    sukki_count: int
    cards: Cards

    @property
    def pile(self) -> SafeString:
        return chips(self.cards)

    @property
    def thickness(self) -> int:
        """Of the pile as it is drawn, from 0 to 5."""
        return min(5, ceil(len(self.cards) / 6))


@dataclass(frozen=True)
class Table:
    view: View
    feedback: Feedback
    _only_by_name: KW_ONLY
    state: Mapping[str, object] = field(default_factory=dict)  # sent back with the form
    shows: Shows = EVERYTHING
    beats: tuple[Beat, ...] = ()  # the moves that led here
    new_beats: int = 0  # how many of the last are shown at once; the rest, if asked for
    open_hands: tuple[Cards, ...] = ()  # by seat, where they are all played face up
    sitters: Mapping[int, Sitter] = field(default_factory=dict)  # by seat
    real: bool = False  # no aids: plain cards, bare houses and no running score

    @property
    def playable(self) -> bool:
        return not self.feedback.buttons and self.view.bid != "?"

    @property
    def actions(self) -> Sequence[Button]:
        if self.feedback.buttons:
            return self.feedback.buttons
        if self.view.bid == "?" and self.view.turn == self.view.seat:
            return [Button(str(value), f"bid {value}") for value in HOUSE_VALUES]
        taught = (verb for verb in CARD_VERBS if Shows[verb.upper()] in self.shows)
        return [Button(str(CARD_VERBS[verb]), verb) for verb in taught]

    @cached_property
    def showing(self) -> dict[str, bool]:
        shows = self.shows if self.whole_deck else self.shows & ~(Shows.SUKKI | Shows.LEAD)
        if self.real or not self.view.rules.scoring.sukki_line:
            shows &= ~Shows.SUKKI
        return {name.lower(): part in shows for name, part in Shows.__members__.items()}

    @property
    def whole_deck(self) -> bool:
        view = self.view
        lists = (view.hand, view.unseen, cards_in(view.things), *view.taken)
        return sum(map(len, lists)) >= len(DECK)

    @property
    def floor_slots(self) -> int:
        """How many cards' room the floor needs. The layout allows for two houses being wider."""
        view = self.view
        return len(view.things) + view.face_down + (len(view.houses) > 2)

    @property
    def layout(self) -> str:
        """What table-layout.css needs to know, as classes."""
        words = sum(len(line.text) for line in self.feedback.lines if "move" not in line.tone)
        facts = {
            "real": self.real,
            "four": self.view.seats == 4,
            "open-hand": self.face_up,
            "long-hand": max(map(len, (self.view.hand, *self.open_hands))) > CARDS_A_ROW,
            "no-hand": not self.view.hand,
            "crowded": self.floor_slots > CROWDED_FLOOR,
            "wordy": words > TWO_LINES,
        }
        return " ".join(name for name, true in facts.items() if true)

    @property
    def hand(self) -> list[ShownCard]:
        return self.show(self.view.hand)

    @property
    def floor(self) -> list[ShownCard]:
        return self.show(self.view.floor)

    @property
    def others(self) -> list[OtherPlayer]:
        return others_at(
            self.view, self.sitters, self.open_hands, self.beats, in_play=not self.feedback.buttons
        )

    @property
    def face_up(self) -> bool:
        return any(hand for seat, hand in enumerate(self.open_hands) if seat != self.view.seat)

    @cached_property
    def houses(self) -> list[ShownHouse]:
        picked, marked = self.feedback.selection.houses, self.feedback.marked
        return [
            ShownHouse(
                house,
                owners=tuple(
                    role_of(each, self.view.seat, self.view.seats) for each in house.owners
                ),
                points=self.view.rules.points(house.cards),
                bare=self.real,
                picked=house.value in picked,
                marked=house in marked,
            )
            for house in self.view.houses
        ]

    @cached_property
    def yours(self) -> Score:
        return self._score(side_of(self.view.seat))

    @cached_property
    def theirs(self) -> Score:
        return self._score(1 - side_of(self.view.seat))

    @property
    def frames(self) -> list["Frame"]:
        return [
            Frame(beat, Table(beat.before, Feedback(), shows=self.shows, real=self.real))
            for beat in self.beats
        ]

    def show(self, cards: Cards) -> list[ShownCard]:
        scoring = Shows.POINTS in self.shows and not self.real
        picked, marked = self.feedback.selection, self.feedback.marked
        return [
            ShownCard(
                card,
                points=self.view.rules.card_points(card) if scoring else 0,
                plain=self.real,
                picked=card == picked.card or card in picked.loose,
                marked=card in marked,
            )
            for card in cards
        ]

    def _score(self, side: int) -> Score:
        tally = self.view.tallies[side]
        return Score(
            name=side_names(self.view.seats)[side != side_of(self.view.seat)],
            points=tally.card_points,
            seeps=tally.seeps,
            sukki_count=self.view.sukki_counts[side],
            cards=self.view.taken[side],
        )


@dataclass(frozen=True, slots=True)
class Frame:
    """A beat, on the table as it was before it."""

    beat: Beat
    table: Table

    @property
    def played(self) -> list[ShownCard]:
        return self.table.show((self.beat.card,) if self.beat.card else ())

    @property
    def moments(self) -> Iterator[Moment]:
        beat, showing = self.beat, self.table.showing
        if beat.bonus and showing["seeps"]:
            yield moments.seep(beat.bonus, ours=beat.ours)
        if beat.escapes_sukki and showing["sukki"]:
            yield moments.sukki_escaped()
