from datetime import date, timedelta

from django.db import models
from django.utils.timezone import localdate, now

from game.players.models import Player

FIRST_RATING = 900
FIRST_DEVIATION = 250
FIRST_PUZZLE_DEVIATION = 100
LONGEST_PLACE = 2000


class Solver(models.Model):
    """A player as the trainer knows them."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="solver")
    rating = models.FloatField(default=FIRST_RATING)
    deviation = models.FloatField(default=FIRST_DEVIATION)  # the rating's standard deviation
    unfinished = models.CharField(max_length=30, blank=True)  # the puzzle last served
    unfinished_place = models.TextField(blank=True)  # the query of its address
    changed = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"solver rated {self.whole_rating}"

    @property
    def whole_rating(self) -> int:
        return round(self.rating)


class FirstTry(models.Model):
    """How a puzzle first went, and when it is to come back."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="first_tries")
    puzzle = models.CharField(max_length=30)
    theme = models.CharField(max_length=30)
    right = models.BooleanField()
    rating_change = models.SmallIntegerField()
    rating_after = models.SmallIntegerField()
    # In database 2 only the order was kept: those are in 2000.
    at = models.DateTimeField(default=now)
    gap = models.PositiveSmallIntegerField(default=0)  # days until it comes back; 0 for never
    scheduled = models.DateTimeField(null=True)  # when that was set

    class Meta:
        ordering = ["at", "puzzle"]
        constraints = [models.UniqueConstraint(fields=["player", "puzzle"], name="one_first_try")]

    def __str__(self) -> str:
        return f"first try at {self.puzzle}"

    @property
    def due(self) -> date | None:
        """By the learner's present time zone."""
        return localdate(self.scheduled) + timedelta(self.gap) if self.gap else None


class SolvingDay(models.Model):
    """The first puzzle solved on a day, or in another time zone. They make up the streak."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="solving_days")
    at = models.DateTimeField()
    zone = models.CharField(max_length=64)

    class Meta:
        ordering = ["at", "zone"]
        constraints = [models.UniqueConstraint(fields=["player", "at", "zone"], name="day_once")]

    def __str__(self) -> str:
        return f"solved at {self.at}"


class OwnPuzzle(models.Model):
    """A mistake from one of the player's games, where a better move can be proved."""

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
    """What first tries on this site have made of a puzzle's first rating."""

    puzzle = models.CharField(max_length=30, primary_key=True)
    rating = models.FloatField()
    deviation = models.FloatField(default=FIRST_PUZZLE_DEVIATION)

    def __str__(self) -> str:
        return f"{self.puzzle} rated {self.rating:.0f}"
