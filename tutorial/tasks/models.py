from datetime import datetime

from django.db import models
from django.utils.timezone import now

from game.players.models import Player


class Solved(models.Model):
    """One exercise that one player has met."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="solved")
    key = models.CharField(max_length=100)  # "lesson/<lesson>/<task>", "puzzle/…" or "drill/…"
    star = models.BooleanField(default=False)  # met, at least once, without a hint
    at = models.DateTimeField(default=now)  # the latest time

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "key"], name="solved_once")]

    def __str__(self) -> str:
        return self.key


def save_solved(player: Player, key: str, star: bool) -> None:
    Solved.objects.bulk_create(
        [Solved(player=player, key=key, star=star)],
        update_conflicts=True,
        unique_fields=["player", "key"],
        update_fields=["at", "star"] if star else ["at"],
    )


def save_latest_result(player: Player, key: str, star: bool) -> None:
    """Save it as solved, and take away an earlier star if this try did not earn one."""
    player.solved.update_or_create(key=key, defaults={"star": star, "at": now()})


def solved_by(player: Player | None, prefix: str, since: datetime | None = None) -> dict[str, bool]:
    """Key to star, the latest last."""
    if player is None:
        return {}
    rows = player.solved.filter(key__startswith=prefix).order_by("at")
    return dict((rows.filter(at__gte=since) if since else rows).values_list("key", "star"))
