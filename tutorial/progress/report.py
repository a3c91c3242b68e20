"""Summarise a learner's puzzles and games for the progress page, and suggest what to do next."""

from collections import Counter
from dataclasses import dataclass

from django.db.models import Count, FilteredRelation, Q
from django.urls import reverse
from django.utils.translation import gettext as _

from game.play.levels import OPPONENTS
from game.play.models import games_against_bots
from game.play.stored.actions import baazi_in_play
from game.players.models import Player
from tutorial.lessons.progress import CourseProgress, NextStep
from tutorial.plot import Plot, plot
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
    """Return how many games the player has won and lost against each level."""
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
    ]


def next_step(player: Player | None, course: CourseProgress) -> NextStep:
    """Return the one thing to suggest next.

    In order of preference it is the game in play, puzzles that are due again, the next step of the
    course, a weak theme, or a new game.
    """
    if baazi := baazi_in_play(player):
        return NextStep(baazi.carry_on, baazi.get_absolute_url())
    if due_puzzles(player):
        return NextStep(_("Try the puzzles that you missed"), reverse("missed"))
    if step := course.step:
        return step
    for weakest in theme_results(player)[:1]:
        if weakest.share < STRONG:
            label = _("Practise: %(theme)s") % {"theme": weakest.theme.title}
            return NextStep(label, reverse("theme", args=[weakest.theme.slug]))
    return NextStep(_("Play a baazi"), reverse("play"))
