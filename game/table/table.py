"""The data that the table's templates render.

It is built from one player's view, so it holds no hidden card unless `open_hands` is given.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from enum import Flag, auto
from functools import cached_property
from math import ceil

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from game.engine.cards import DECK, Cards
from game.engine.position import cards_in, side_of
from game.engine.rules import HOUSE_VALUES
from game.engine.scoring import Tally
from game.engine.view import View
from game.table import moments
from game.table.beats import Beat
from game.table.faces import ShownCard, chips
from game.table.feedback import Button, Feedback
from game.table.houses import ShownHouse
from game.table.moments import Moment
from game.table.seats import OtherPlayer, Sitter, others_at
from game.table.sheet import ROW_NAMES
from game.wording.seats import role_of, side_names


class Shows(Flag):
    """The parts of the table that are shown. Each appears with the lesson that teaches it."""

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
# These limits suit a small phone. They count cards, floor slots and characters respectively.
CARDS_PER_ROW, CROWDED_FLOOR, LONG_MESSAGE = 6, 8, 80
FEW_THINGS = 3
CARD_VERBS = {
    "take": pgettext_lazy("button", "Take"),
    "build": pgettext_lazy("button", "Build"),
    "cement": pgettext_lazy("button", "Cement"),
    "break": pgettext_lazy("button", "Break"),
    "throw": pgettext_lazy("button", "Throw"),
}


@dataclass(frozen=True, slots=True)
class Score:
    """One side's running score, and the cards that it has captured."""

    name: str
    tally: Tally
    cards: Cards

    @property
    def pile(self) -> SafeString:
        return chips(self.cards)

    @property
    def thickness(self) -> int:
        """How thick to draw the pile of captured cards, from 0 to 5."""
        return min(5, ceil(len(self.cards) / 6))


@dataclass(frozen=True)
class Table:
    """Everything needed to render the table for one player."""

    view: View
    feedback: Feedback
    _only_by_name: KW_ONLY
    state: Mapping[str, object] = field(default_factory=dict)  # sent back with the form
    shows: Shows = EVERYTHING
    beats: tuple[Beat, ...] = ()  # the moves that led here
    new_beats: int = 0  # how many of the last beats animate on load; the rest only in a replay
    open_hands: tuple[Cards, ...] = ()  # by seat, if the hands are played face up
    sitters: Mapping[int, Sitter] = field(default_factory=dict)  # by seat
    real: bool = False  # no aids: plain cards, bare houses and no running score
    large: bool = False  # for someone who knows Seep: large type, and no labels that teach

    @property
    def playable(self) -> bool:
        """Whether cards can be picked."""
        return not self.feedback.buttons and self.view.bid != "?"

    @property
    def actions(self) -> Sequence[Button]:
        """The buttons under the hand: the feedback's own, the bids, or the moves taught so far."""
        if self.feedback.buttons:
            return self.feedback.buttons
        if self.view.bid == "?" and self.view.turn == self.view.seat:
            return [Button(str(value), f"bid {value}") for value in HOUSE_VALUES]
        taught = (verb for verb in CARD_VERBS if Shows[verb.upper()] in self.shows)
        return [Button(str(CARD_VERBS[verb]), verb) for verb in taught]

    @cached_property
    def showing(self) -> dict[str, bool]:
        """Whether each part in `Shows` is displayed, keyed by its lower-case name."""
        shows = self.shows if self.whole_deck else self.shows & ~(Shows.SUKKI | Shows.LEAD)
        if self.real or not self.view.rules.scoring.sukki_threshold:
            shows &= ~Shows.SUKKI
        return {name.lower(): part in shows for name, part in Shows.__members__.items()}

    @property
    def whole_deck(self) -> bool:
        """Whether all 52 cards are in the deal. Otherwise sukki and the lead do not apply."""
        view = self.view
        lists = (view.hand, view.unseen, cards_in(view.things), *view.taken)
        return sum(map(len, lists)) >= len(DECK)

    @property
    def floor_slots(self) -> int:
        """How many card-sized slots the floor needs.

        Houses are wider than cards. The layout allows for two, so more than two add a slot.
        """
        view = self.view
        return len(view.things) + view.face_down + (len(view.houses) > 2)

    @property
    def layout(self) -> str:
        """The CSS classes that tell table-layout.css how full the table is."""
        has_replies = any(line.choices for line in self.feedback.lines)
        facts = {
            "real": self.real,
            "large": self.large,
            "four": self.view.seats == 4,
            "open-hand": self.face_up,
            "long-hand": max(map(len, (self.view.hand, *self.open_hands))) > CARDS_PER_ROW,
            "no-hand": not self.view.hand,
            "few": self.floor_slots <= FEW_THINGS,
            "crowded": self.floor_slots > CROWDED_FLOOR,
            "wordy": has_replies or self.feedback.written_length > LONG_MESSAGE,
            "has-replies": has_replies,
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
        """Whether another player's hand is shown face up."""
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
                points=0 if self.large else self.view.rules.points(house.cards),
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
    def score_parts(self) -> list[tuple[str, int, int]]:
        """The name of each part of the score, with both sides' points. A real table shows seeps."""
        yours, theirs = self.yours.tally, self.theirs.tally
        satthi = ["satthi"] if yours.satthi or theirs.satthi else []
        names = ["seeps"] if self.real else ["card_points", *satthi, "seeps", "total"]
        return [(str(ROW_NAMES[n]), getattr(yours, n), getattr(theirs, n)) for n in names]

    @property
    def lead_before(self) -> str:
        """A sentence that says who was leading the baazi when this deal began."""
        lead = self.view.own_lead
        if not lead:
            return _("Before this deal, nobody was ahead in the baazi.")
        sentence = (
            _("Before this deal, you led the baazi by %(lead)s.")
            if lead > 0
            else _("Before this deal, the other side led the baazi by %(lead)s.")
        )
        return sentence % {"lead": abs(lead)}

    @property
    def frames(self) -> list["Frame"]:
        """The animation's steps, one for each of the moves that led here."""
        bare = Table(self.view, Feedback(), shows=self.shows, real=self.real, large=self.large)
        return [Frame(beat, replace(bare, view=beat.before)) for beat in self.beats]

    def show(self, cards: Cards) -> list[ShownCard]:
        """Return the cards with their display options on this table, such as picked or marked."""
        plain = self.real or self.large
        scoring = Shows.POINTS in self.shows and not plain
        picked, marked = self.feedback.selection, self.feedback.marked
        return [
            ShownCard(
                card,
                points=self.view.rules.card_points(card) if scoring else 0,
                plain=plain,
                picked=card == picked.card or card in picked.loose,
                marked=card in marked,
            )
            for card in cards
        ]

    def _score(self, side: int) -> Score:
        return Score(
            name=side_names(self.view.seats)[side != side_of(self.view.seat)],
            tally=self.view.tallies[side],
            cards=self.view.taken[side],
        )


@dataclass(frozen=True, slots=True)
class Frame:
    """One step of the animation: a move, and the table as it was before that move."""

    beat: Beat
    table: Table

    @property
    def played(self) -> list[ShownCard]:
        """The card that was played, as a list that is empty for a bid."""
        return self.table.show((self.beat.card,) if self.beat.card else ())

    @property
    def moments(self) -> Iterator[Moment]:
        """The celebrations that this move sets off."""
        beat, showing = self.beat, self.table.showing
        if beat.bonus and showing["seeps"]:
            yield moments.seep(beat.bonus, ours=beat.ours)
        if beat.escapes_sukki and showing["sukki"] and not self.table.large:
            yield moments.sukki_escaped()
