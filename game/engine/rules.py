"""The switches and the two presets."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal, Self, get_args, get_type_hints

from game.engine.cards import Card
from game.engine.points import Scoring, hundred_points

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

    @property
    def settings(self) -> list[Setting]:
        return [self.setting(switch) for switch in SWITCHES]

    def setting(self, switch: str) -> Setting:
        return switch, getattr(self, switch)

    def changed(self, *settings: Setting) -> Self:
        changes: dict[str, Any] = dict(settings)
        return replace(self, **changes)

    @property
    def scoring(self) -> Scoring:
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
SCORING_CARDS = tuple(PUNJABI.scoring.cards)
PRESETS = {rules.preset: rules for rules in (PUNJABI, CLASSIC)}
SWITCHES: dict[str, tuple[str | int, ...]] = {
    name: get_args(settings) for name, settings in get_type_hints(Rules).items() if name != "preset"
}
SETTINGS: dict[str, list[Setting]] = {
    switch: [(switch, way) for way in ways] for switch, ways in SWITCHES.items()
}
