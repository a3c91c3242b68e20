"""The short checks: one at the end of each path, and one that places a player who knows Seep."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from django.urls import reverse

from game.coach.ideas import Idea
from game.engine.rules import Rules
from game.players.models import Path
from game.wording.ideas import TOPICS, Topic
from tutorial.lessons.course import find_task
from tutorial.lessons.paths.family_table import for_the_family
from tutorial.lessons.paths.stops import HUNDRED
from tutorial.puzzles.catalogue import puzzles_of
from tutorial.tasks.content.task import Exercise

PLACEMENT = "prove-it"  # permanent: results are saved under it
PUZZLES_PER_ITEM = 3


@dataclass(frozen=True)
class Item:
    """One thing that a check tests. Each new try uses its next exercise, round and round."""

    idea: Idea
    sources: tuple[str, ...] = ()  # lesson tasks, as "lesson/task"; with none, it uses puzzles

    @property
    def topic(self) -> Topic:
        return TOPICS[self.idea]


@dataclass(frozen=True)
class Check:
    """A list of items, and how many of them must be right with no wrong try and no help."""

    name: str
    items: tuple[Item, ...]
    to_pass: int
    rules: Rules | None = None  # if given, its tasks are set for four under these rules

    def keys(self, number: int) -> list[str]:
        """Return the key of each exercise of the item with that number, counted from 1."""
        item = self.items[number - 1]
        slugs = [each.split("/")[1] for each in item.sources] or [
            each.id for each in puzzles_of(item.topic.theme)[:PUZZLES_PER_ITEM]
        ]
        group = self.name if self.name == PLACEMENT else f"check-{self.name}"
        return [f"lesson/{group}/{slug}" for slug in slugs]

    def exercise(self, number: int, variant: int) -> Exercise:
        """Return one of an item's exercises. Both numbers count from 1."""
        item = self.items[number - 1]
        if not item.sources:
            return puzzles_of(item.topic.theme)[variant - 1].task
        task = find_task(*item.sources[variant - 1].split("/"))[1]
        return for_the_family(task, self.rules) if self.rules else task


@dataclass(frozen=True)
class ItemResult:
    """How a learner has done at one item."""

    number: int
    topic: Topic
    right: bool | None  # None if it has not been tried
    address: str  # of the exercise to try next

    @property
    def lesson(self) -> str:
        return self.topic.lesson


class CheckResult:
    """How a learner has done at a check. `solved` maps keys to stars, the latest last."""

    def __init__(self, check: Check, solved: dict[str, bool]) -> None:
        self.check, self._solved = check, solved

    @cached_property
    def items(self) -> list[ItemResult]:
        return [self._of(number) for number in range(1, len(self.check.items) + 1)]

    @property
    def untried(self) -> list[ItemResult]:
        return [each for each in self.items if each.right is None]

    @property
    def missed(self) -> list[ItemResult]:
        return [each for each in self.items if each.right is False]

    @property
    def right(self) -> int:
        return sum(bool(each.right) for each in self.items)

    @property
    def passed(self) -> bool:
        return not self.untried and self.right >= self.check.to_pass

    def _of(self, number: int) -> ItemResult:
        keys = self.check.keys(number)
        tried = [key for key in self._solved if key in keys]
        oldest_first = [*(key for key in keys if key not in tried), *tried]
        address = reverse("check", args=[self.check.name, number, keys.index(oldest_first[0]) + 1])
        right = any(self._solved[key] for key in tried) if tried else None
        return ItemResult(number, self.check.items[number - 1].topic, right, address)


_FIRST_COURSE = (
    Item(Idea.RICHEST, ("points/count-a-pile", "points/ten-of-diamonds")),
    Item(Idea.SEEP, ("seep/six-cards", "seep/big-seep")),
    Item(Idea.SAFE_FLOOR, ("safe-floors/two-sets-trap", "safe-floors/safe-throw")),
    Item(Idea.BUILDING, ("house-rules/cards-join", "building/hold-the-value")),
    Item(Idea.CEMENTING, ("cementing/with-the-floor", "cementing/share-theirs")),
    Item(Idea.BREAKING, ("breaking/which-house", "breaking/hold-the-new-value")),
)
_PLAYING_WELL = tuple(
    map(Item, (Idea.BIDDING, Idea.COUNTING, Idea.LAST_OF_A_VALUE, Idea.FORCING, Idea.GUARDING))
)


@lru_cache(maxsize=100)
def check_named(name: str, family: Rules) -> Check:
    """Return the check that ends a path, or the placement check. Raises KeyError for any other."""
    first_tries = tuple(Item(each.idea, each.sources[:1]) for each in _FIRST_COURSE)
    checks = [
        Check(PLACEMENT, first_tries, to_pass=3),
        Check(Path.FROM_NOTHING, _FIRST_COURSE, to_pass=5),
        Check(Path.FAMILY, _family_items(family), to_pass=5, rules=family),
        Check(Path.BETTER, _PLAYING_WELL, to_pass=4),
    ]
    return {check.name: check for check in checks}[name]


def _family_items(rules: Rules) -> tuple[Item, ...]:
    """Return items that need only the family path's stops, and that use none of their tasks."""
    is_hundred = HUNDRED in rules.settings
    points = ("points/spades-score", *["points/count-a-pile"] * (rules.ten == 6))
    only_a_partners = ["family-table/whose-house"] if rules.cement == "hold" else []
    return (
        Item(Idea.RICHEST, points if is_hundred else ("thirty/bank-the-ten",)),
        Item(Idea.SEEP, ("seep/six-cards", "seep/which-value")),
        Item(Idea.SAFE_FLOOR, ("safe-floors/safe-throw", "safe-floors/two-sets-trap")),
        Item(Idea.BUILDING, ("building/hold-the-value", "building/three-card-house")),
        Item(Idea.BREAKING, ("breaking/hold-the-new-value", "breaking/which-house")),
        Item(Idea.FEEDING, ("partners-house/feed-with-two", *only_a_partners)),
    )
