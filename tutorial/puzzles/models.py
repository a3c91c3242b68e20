from django.db import models

from game.players.models import Player

FIRST_RATING = 900
FIRST_DOUBT = 250


class Solver(models.Model):
    """A player as the trainer knows them."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="solver")
    rating = models.FloatField(default=FIRST_RATING)
    doubt = models.FloatField(default=FIRST_DOUBT)  # the rating's standard deviation
    theme = models.CharField(max_length=30, blank=True)  # chosen for "Next puzzle"
    unfinished = models.CharField(max_length=30, blank=True)  # the puzzle last served
    unfinished_place = models.TextField(blank=True)  # the query of its address
    streak = models.PositiveIntegerField(default=0)
    last_solved_on = models.DateField(null=True)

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
    due = models.DateField(null=True)
    gap = models.PositiveSmallIntegerField(default=0)  # in days, to `due`

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["player", "puzzle"], name="one_first_try")]

    def __str__(self) -> str:
        return f"first try at {self.puzzle}"


class OwnPuzzle(models.Model):
    """A mistake from one of the player's games, where a better move can be proved."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="own_puzzles")
    puzzle = models.CharField(max_length=30)
    theme = models.CharField(max_length=30)
    position = models.TextField()  # in notation, with every switch spelt out
    goal = models.CharField(max_length=20)
    rating = models.SmallIntegerField()

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["player", "puzzle"], name="own_puzzle_once")]

    def __str__(self) -> str:
        return self.puzzle
