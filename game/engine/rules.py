"""The switches and the two presets."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal, Self, get_args, get_type_hints

from game.engine.cards import Card
from game.engine.points import THIRTY_POINTS, Scoring, hundred_points

HOUSE_VALUES = range(9, 14)
HAND_SIZE = 12

Setting = tuple[str, str | int]  # a switch, and one way to set it


@dataclass(frozen=True, slots=True)
class Rules:
    preset: str
    forced: Literal["hand", "card"]
    take: Literal["most", "any"]
    sums: Literal["yes", "no"]
    cement: Literal["free", "hold"]
    keep: Literal["no", "yes"]
    limit: Literal[2, "none"]
    opening: Literal["twelve", "four"]
    firstseep: Literal[50, 25]
    ten: Literal[6, 2]
    sukki: Literal[21, 9, "off"]
    bidder: Literal["alternate", "leader"]
    # Stored rules that do not name these two mean their defaults.
    pack_worth: Literal[100, 30] = 100  # the switch `points`
    openthrow: Literal["last", "free"] = "last"

    @property
    def settings(self) -> list[Setting]:
        return [self.setting(switch) for switch in SWITCHES]

    @property
    def in_force(self) -> list[Setting]:
        """Without the switches that have no effect on this game."""
        idle = self.scoring.idle_switches
        return [setting for setting in self.settings if setting[0] not in idle]

    def setting(self, switch: str) -> Setting:
        return switch, getattr(self, _FIELDS[switch])

    def changed(self, *settings: Setting) -> Self:
        changes: dict[str, Any] = {_FIELDS[switch]: way for switch, way in settings}
        return replace(self, **changes)

    @property
    def scoring(self) -> Scoring:
        if self.pack_worth == 30:
            return THIRTY_POINTS
        return hundred_points(self.ten, self.firstseep, self.sukki)

    def points(self, cards: Iterable[Card]) -> int:
        scoring = self.scoring.cards
        return sum(scoring[card][1] for card in cards if card in scoring)

    def card_points(self, card: Card) -> int:
        return self.points([card])

    def allows_houses(self, count: int) -> bool:
        """Whether that many may stand at once (H2)."""
        return self.limit == "none" or count <= self.limit


PUNJABI = Rules(
    preset="punjabi",
    forced="hand",
    take="most",
    sums="yes",
    cement="free",
    keep="no",
    limit=2,
    opening="twelve",
    firstseep=50,
    ten=6,
    sukki=21,
    bidder="alternate",
)
CLASSIC = Rules(
    preset="classic",
    forced="card",
    take="any",
    sums="no",
    cement="hold",
    keep="yes",
    limit="none",
    opening="four",
    firstseep=25,
    ten=6,
    sukki=9,
    bidder="leader",
)
THIRTY = replace(CLASSIC, pack_worth=30)  # no preset: it is written `classic,points:30`
SCORING_CARDS = tuple(PUNJABI.scoring.cards)  # in either game
PRESETS = {rules.preset: rules for rules in (PUNJABI, CLASSIC)}
NAMED_RULES = PRESETS | {"thirty": THIRTY}
_FIELDS = {("points" if name == "pack_worth" else name): name for name in get_type_hints(Rules)}
SWITCHES: dict[str, tuple[str | int, ...]] = {
    switch: get_args(get_type_hints(Rules)[name])
    for switch, name in _FIELDS.items()
    if switch != "preset"
}
# The other switches change which moves are legal.
SCORING_SWITCHES = ("firstseep", "ten", "sukki", "points")
DEALING_SWITCHES = ("opening", "bidder")  # they decide who has which cards
UNSAID: tuple[Setting, ...] = (("points", 100), ("openthrow", "last"))
SETTINGS: dict[str, list[Setting]] = {
    switch: [(switch, way) for way in ways] for switch, ways in SWITCHES.items()
}
