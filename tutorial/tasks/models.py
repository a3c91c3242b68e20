"""The stored record of which exercises each player has solved, and on which days."""

from django.db import models
from django.utils.timezone import now

from game.players.models import Player


class Solved(models.Model):
    """A record that a player has solved an exercise."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="solved")
    key = models.CharField(max_length=100)  # "lesson/<lesson>/<task>", "puzzle/…" or "drill/…"
    star = models.BooleanField(default=False)  # solved without help
    at = models.DateTimeField(default=now)  # when it was last solved
    missed = models.BooleanField(default=False)  # whether that took a wrong try or a hint

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "key"], name="solved_once")]

    def __str__(self) -> str:
        return self.key


class LearningDay(models.Model):
    """A record that a player finished an exercise or a deal on some day, for the streak.

    A row is stored for the first of each day, and for the first after a change of time zone.
    """

    player = models.ForeignKey(Player, models.CASCADE, related_name="learning_days")
    at = models.DateTimeField()
    zone = models.CharField(max_length=64)

    class Meta:
        ordering = ["at", "zone"]
        constraints = [models.UniqueConstraint(fields=["player", "at", "zone"], name="day_once")]

    def __str__(self) -> str:
        return f"learnt at {self.at}"


def save_solved(player: Player, key: str, star: bool, *, missed: bool = False) -> None:
    """Store that the player has solved the exercise. A star earned earlier is kept."""
    Solved.objects.bulk_create(
        [Solved(player=player, key=key, star=star, missed=missed)],
        update_conflicts=True,
        unique_fields=["player", "key"],
        update_fields=["at", "missed", "star"] if star else ["at", "missed"],
    )


def save_latest_result(player: Player, key: str, star: bool) -> None:
    """Store that the player has solved the exercise, losing any earlier star unless `star`."""
    player.solved.update_or_create(key=key, defaults={"star": star, "at": now()})


def solved_by(player: Player | None, prefix: str) -> dict[str, bool]:
    """Return the player's solved keys that start with `prefix`, each mapped to its star.

    They are in the order in which they were last solved.
    """
    if player is None:
        return {}
    rows = Solved.objects.filter(player=player.pk, key__startswith=prefix).order_by("at")
    return dict(rows.values_list("key", "star"))
