"""The stored state of the puzzle trainer: ratings, tries and players' own puzzles."""

from datetime import date, timedelta

from django.db import models
from django.utils.timezone import localdate, now

from game.players.models import Player

FIRST_RATING = 900
FIRST_DEVIATION = 250
FIRST_PUZZLE_DEVIATION = 100
LONGEST_PLACE = 2000  # characters in `Solver.unfinished_place`


class Solver(models.Model):
    """A player's puzzle rating, and the puzzle that they are in the middle of."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="solver")
    rating = models.FloatField(default=FIRST_RATING)
    deviation = models.FloatField(default=FIRST_DEVIATION)  # the rating's standard deviation
    unfinished = models.CharField(max_length=30, blank=True)  # the puzzle last served
    unfinished_place = models.TextField(blank=True)  # that puzzle's bookmark, as a query string
    changed = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"solver rated {self.whole_rating}"

    @property
    def whole_rating(self) -> int:
        return round(self.rating)


class FirstTry(models.Model):
    """The result of a player's first try at a puzzle, and when it is due to be repeated."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="first_tries")
    puzzle = models.CharField(max_length=30)
    theme = models.CharField(max_length=30)
    right = models.BooleanField()
    rating_change = models.SmallIntegerField()
    rating_after = models.SmallIntegerField()
    # Rows migrated from format 2 had no timestamp, so they have made-up ones in the year 2000.
    at = models.DateTimeField(default=now)
    gap = models.PositiveSmallIntegerField(default=0)  # days until it comes back; 0 for never
    scheduled = models.DateTimeField(null=True)  # when `gap` was set

    class Meta:
        ordering = ["at", "puzzle"]
        constraints = [models.UniqueConstraint(fields=["player", "puzzle"], name="one_first_try")]

    def __str__(self) -> str:
        return f"first try at {self.puzzle}"

    @property
    def due(self) -> date | None:
        """The day on which to repeat the puzzle, in the active time zone, or None for never."""
        return localdate(self.scheduled) + timedelta(self.gap) if self.gap else None


class OwnPuzzle(models.Model):
    """A puzzle made from a mistake in one of the player's games, with a proved better move."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="own_puzzles")
    puzzle = models.CharField(max_length=30)
    theme = models.CharField(max_length=30)
    position = models.TextField()  # in notation, with every switch spelt out
    goal = models.CharField(max_length=20)
    rating = models.SmallIntegerField()

    class Meta:
        ordering = ["rating", "puzzle"]
        constraints = [models.UniqueConstraint(fields=["player", "puzzle"], name="own_puzzle_once")]

    def __str__(self) -> str:
        return self.puzzle


class PuzzleRating(models.Model):
    """A puzzle's current rating: its initial one, updated by each first try on this site."""

    puzzle = models.CharField(max_length=30, primary_key=True)
    rating = models.FloatField()
    deviation = models.FloatField(default=FIRST_PUZZLE_DEVIATION)

    def __str__(self) -> str:
        return f"{self.puzzle} rated {self.rating:.0f}"
