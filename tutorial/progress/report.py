"""Summarise a learner's puzzles and games for the progress page, and say what to practise."""

from collections import Counter
from dataclasses import dataclass

from django.db.models import Count, FilteredRelation, Q
from django.urls import reverse
from django.utils.translation import gettext as _

from game.play.levels import OPPONENTS
from game.play.models import games_against_bots
from game.players.models import Path, Player
from tutorial.lessons.paths.place import PathProgress
from tutorial.lessons.paths.plan import Link
from tutorial.plot import Plot, plot
from tutorial.progress.playing import CostlyKind
from tutorial.puzzles.models import FirstTry
from tutorial.puzzles.themes import THEMES, Theme
from tutorial.puzzles.trainer import due_puzzles

ENOUGH_TRIES = 3  # a theme with fewer first tries is not reported
STRONG = 0.7  # the share of right first tries that the trainer aims for
GRAPHED_TRIES = 200


@dataclass(frozen=True, slots=True)
class ThemeResult:
    """How many of a learner's first tries at a theme's puzzles were right."""

    theme: Theme
    right: int
    tries: int

    @property
    def share(self) -> float:
        return self.right / self.tries


def rating_graph(player: Player | None) -> Plot | None:
    """Plot the puzzle rating over the latest first tries, or return None if there are none."""
    tries = FirstTry.objects.filter(player=player).reverse()[:GRAPHED_TRIES]
    latest_first = list(tries.values_list("rating_after", "rating_change"))
    if not latest_first:
        return None
    start = latest_first[-1][0] - latest_first[-1][1]
    ratings = [start, *(after for after, _change in reversed(latest_first))]
    return plot([ratings], step=100 if max(ratings) - min(ratings) < 500 else 200)


def theme_results(player: Player | None) -> list[ThemeResult]:
    """Return the player's result in each theme that they have tried enough, the weakest first."""
    rows = FirstTry.objects.filter(player=player).order_by().values("theme")
    counted = rows.annotate(tries=Count("id"), rights=Count("id", filter=Q(right=True)))
    results = [
        ThemeResult(THEMES[row["theme"]], row["rights"], row["tries"])
        for row in counted.filter(tries__gte=ENOUGH_TRIES)
    ]
    return sorted(results, key=lambda result: result.share)


def bot_results(player: Player | None) -> list[dict[str, object]]:
    """Return how many games the player has won and lost against each level that they have met."""
    own = FilteredRelation("seats", condition=Q(seats__place=0))
    games = games_against_bots(player).filter(seats__place=1).alias(own=own).order_by()
    rows = games.values_list("seats__bot", "winner", "own__helped").annotate(Count("pk"))
    counts = Counter({(level, winner, helped): count for level, winner, helped, count in rows})
    return [
        {
            "name": words.name,
            "won": counts[level, 0, False] + counts[level, 0, True],
            "helped_wins": counts[level, 0, True],
            "lost": counts[level, 1, False] + counts[level, 1, True],
        }
        for level, words in OPPONENTS.items()
        if any(each == level and winner is not None for each, winner, _helped in counts)
    ]


def to_practise(
    path: PathProgress, themes: list[ThemeResult], mistakes: list[CostlyKind]
) -> Link | None:
    """Return the one thing that most needs practice, if anything does.

    In order of preference it is what the path's check found, the costliest kind of mistake in
    games, missed puzzles that are due again, or the weakest theme of puzzles.
    """
    missed = [] if path.check.passed else path.check.missed
    for topic in [each.topic for each in missed] + [each.topic for each in mistakes]:
        address = reverse("lesson", args=[topic.lesson])
        return Link(str(topic.name), address + "?family" * (path.path == Path.FAMILY))
    if due_puzzles(path.player):
        return Link(_("Puzzles that you missed"), reverse("missed"))
    for weakest in themes[:1]:
        if weakest.share < STRONG:
            return Link(str(weakest.theme.title), reverse("theme", args=[weakest.theme.slug]))
    return None
