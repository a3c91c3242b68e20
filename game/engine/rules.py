"""The rule switches (the rules that differ between families), and the two presets."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal, Self, get_args, get_type_hints

from game.engine.cards import Card
from game.engine.points import THIRTY_POINTS, Scoring, hundred_points

HOUSE_VALUES = range(9, 14)
HAND_SIZE = 12

Setting = tuple[str, str | int]  # a switch's name and its value, such as ("limit", 2)


@dataclass(frozen=True, slots=True)
class Rules:
    """The setting of every switch, and the name of the preset that they started from.

    docs/rules.md says what each switch does.
    """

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
    # Stored rules may omit these two switches, so their defaults must not change. See
    # `OMITTED_DEFAULTS`.
    pack_worth: Literal[100, 30] = 100  # the switch `points`
    openthrow: Literal["last", "free"] = "last"

    @property
    def settings(self) -> list[Setting]:
        """Every switch, as a (name, value) pair."""
        return [self.setting(switch) for switch in SWITCHES]

    @property
    def in_force(self) -> list[Setting]:
        """The settings, except for switches that have no effect under this scoring."""
        idle = self.scoring.idle_switches
        return [setting for setting in self.settings if setting[0] not in idle]

    def setting(self, switch: str) -> Setting:
        """Return the (name, value) pair of one switch."""
        return switch, getattr(self, _FIELDS[switch])

    def changed(self, *settings: Setting) -> Self:
        """Return a copy of the rules with these settings applied."""
        changes: dict[str, Any] = {_FIELDS[switch]: way for switch, way in settings}
        return replace(self, **changes)

    @property
    def scoring(self) -> Scoring:
        if self.pack_worth == 30:
            return THIRTY_POINTS
        return hundred_points(self.ten, self.firstseep, self.sukki)

    def points(self, cards: Iterable[Card]) -> int:
        """Return the total points that the cards are worth (V2, P1)."""
        scoring = self.scoring.cards
        return sum(scoring[card][1] for card in cards if card in scoring)

    def card_points(self, card: Card) -> int:
        return self.points([card])

    def allows_houses(self, count: int) -> bool:
        """Return whether this many houses may be on the floor at once (H2)."""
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
THIRTY = replace(CLASSIC, pack_worth=30)  # not a preset; its notation is `classic,points:30`
SCORING_CARDS = tuple(PUNJABI.scoring.cards)  # includes all that score in the 30-point game
PRESETS = {rules.preset: rules for rules in (PUNJABI, CLASSIC)}
NAMED_RULES = PRESETS | {"thirty": THIRTY}
_FIELDS = {("points" if name == "pack_worth" else name): name for name in get_type_hints(Rules)}
# The values that each switch can have.
SWITCHES: dict[str, tuple[str | int, ...]] = {
    switch: get_args(get_type_hints(Rules)[name])
    for switch, name in _FIELDS.items()
    if switch != "preset"
}
# A switch that is in neither of these two groups changes which moves are legal.
SCORING_SWITCHES = ("firstseep", "ten", "sukki", "points")
DEALING_SWITCHES = ("opening", "bidder")  # these decide who gets which cards
# These defaults are left out even when every switch is written, so that stored games which predate
# the switches keep the same text.
OMITTED_DEFAULTS: tuple[Setting, ...] = (("points", 100), ("openthrow", "last"))
SETTINGS: dict[str, list[Setting]] = {
    switch: [(switch, way) for way in ways] for switch, ways in SWITCHES.items()
}
