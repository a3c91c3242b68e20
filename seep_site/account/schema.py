"""The export file's schema, which docs/scripting.md describes. A field's meaning never changes."""

from datetime import date, datetime
from typing import Annotated, Literal
from uuid import UUID

from msgspec import Meta, Struct, field

from game.coach.scale import MAX_COST
from game.engine.notation.typed import LONGEST_TEXT
from game.players.models import LONGEST_NAME
from game.players.timestamps import LONG_AGO
from game.scorepad.entry import Entry
from game.scorepad.models import MOST_DEALS

FORMAT = "seep-export"
VERSION = 3

Slug = Annotated[str, Meta(pattern=r"\A[a-z0-9-]{0,30}\Z")]
Word = Annotated[str, Meta(pattern=r"\A[a-z_]{1,30}\Z")]
Notation = Annotated[str, Meta(pattern=r"\A[ -~]*\Z", max_length=LONGEST_TEXT)]
Name = Annotated[str, Meta(pattern=r"\A[^\x00\ud800-\udfff]*\Z", max_length=LONGEST_NAME)]
Version = Annotated[int, Meta(ge=1)]
Count = Annotated[int, Meta(ge=0, le=30_000)]
Revision = Annotated[int, Meta(ge=0, le=10**9)]
Rating = Annotated[int, Meta(ge=-10_000, le=10_000)]
Seat = Literal[0, 1, 2, 3]
Timestamp = Annotated[datetime, Meta(tz=True)]


class Settings(Struct):
    warnings: bool
    counting: bool
    rule_choice: Literal["", "punjabi", "classic", "thirty", "family"]
    seats: Literal[2, 4]
    family_rules: Notation
    real_table: bool = False
    knows_seep: bool = False
    knows_quick_way: bool = False
    path: Literal["", "basics", "family", "better"] = ""
    place: Slug = ""
    chosen_at: Annotated[dict[Word, Timestamp], Meta(max_length=50)] = {}


class Solved(Struct):
    key: Annotated[str, Meta(pattern=r"\A(lesson|puzzle|drill)/[a-z0-9/-]{1,90}\Z")]
    star: bool
    at: Timestamp
    missed: bool = False


class Solver(Struct):
    rating: Annotated[float, Meta(ge=-10_000, le=10_000)]
    deviation: Annotated[float, Meta(ge=1, le=1000)] = field(name="doubt")
    unfinished: Slug
    unfinished_place: Annotated[str, Meta(pattern=r"\A(\?[!-~]+)?\Z")]
    changed: Timestamp | None = None
    streak: Count = 0  # this and the next are read only from version 1, which has no `days`
    last_solved_on: date | None = None


class LearningDay(Struct, frozen=True, order=True):
    at: Timestamp
    zone: Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_/+-]{1,64}\Z")]


class FirstTry(Struct):
    puzzle: Slug
    theme: Slug
    right: bool
    rating_change: Rating
    rating_after: Rating
    gap: Count
    at: Timestamp = LONG_AGO
    scheduled: Timestamp | None = None
    due: date | None = None  # read only from version 1, which has no `scheduled`


class OwnPuzzle(Struct, order=True):
    puzzle: Slug
    theme: Slug
    position: Notation
    goal: Slug
    rating: Rating


class JudgedMove(Struct):
    index: Count
    better: Notation
    cost: Count
    sukki: bool
    version: Count = 1
    expected: Annotated[int, Meta(ge=-MAX_COST, le=MAX_COST)] | None = None
    rival: Notation = ""
    edge: Count = 0
    idea: Slug = ""
    in_full: bool = True


class Sitter(Struct, frozen=True):
    """Who held one seat in a game between people. A former player has both fields empty."""

    name: Name = ""
    bot: Literal["", "beginner", "club", "expert"] = ""


class Deal(Struct):
    seat: Seat
    start: Notation
    redealt: Annotated[list[Notation], Meta(max_length=50)]
    moves: Annotated[list[Notation], Meta(max_length=53)]
    pauses_seen: Annotated[list[Slug], Meta(max_length=50)]
    judged: list[JudgedMove]
    own_score: int | None = None  # recomputed from the moves on loading
    their_score: int | None = None
    hinted: Annotated[list[Count], Meta(max_length=54)] = []
    by_bot: Annotated[list[Count], Meta(max_length=54)] = []
    restarted: bool = False
    # Only in a game between people: the file's owner, and then the others in the order of play.
    players: Annotated[list[Sitter], Meta(max_length=4)] = []


class Copy(Struct, kw_only=True):
    """The fields that identify one copy of a game or a pad. Version 1 has only the first two."""

    id: UUID
    started: Timestamp
    revision: Revision = 0
    lineage: list[tuple[Revision, Slug]] = []
    rewound: bool = False


class Game(Copy, kw_only=True):
    bot: Literal["beginner", "club", "expert"]
    purpose: Literal["baazi", "deal", "lesson", "retry", "lab", "finish", "daily"]
    helped: bool
    outcome: Literal["", "won", "lost", "given-up", "conceded", "played", "left"]
    deals: Annotated[list[Deal], Meta(min_length=1)]  # those that the file's owner played in
    occasion: Slug = ""
    shared: bool = False  # whether it is a game between people
    given_up_by: Seat | None = None  # an index of the last deal's `players`


class Pad(Copy, kw_only=True):
    rules: Notation
    names: list[Name]
    first_bidder: Seat
    deals: Annotated[list[Entry], Meta(max_length=MOST_DEALS)]
    deleted: bool = False


class Progress(Struct, kw_only=True):
    """Everything in the export file except the games and pads."""

    format: str = FORMAT
    version: int = VERSION
    name: Name = ""
    settings: Settings
    solved: list[Solved]
    solver: Solver | None
    first_tries: list[FirstTry]
    own_puzzles: list[OwnPuzzle]
    days: list[LearningDay] = []


class Membership(Struct):
    """The player's place in a circle, and their own totals there. It is never loaded."""

    title: str
    name: str
    joined: Timestamp
    is_founder: bool
    rules: Notation
    baazis: int = 0
    baazis_won: int = 0
    deals: int = 0
    deals_won: int = 0
    seeps: int = 0


class PushSubscription(Struct):
    """A device that gets the player's notices, without its address or keys. It is never loaded."""

    service: str
    language: str
    zone: str
    created: Timestamp


Record = Progress | Game | Pad
