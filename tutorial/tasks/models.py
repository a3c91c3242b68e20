from django.db import models

from game.players.models import Player


class Solved(models.Model):
    """One exercise that one player has met."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="solved")
    key = models.CharField(max_length=100)  # "lesson/<lesson>/<task>" or "puzzle/<id>"
    star = models.BooleanField(default=False)  # met, at least once, without a hint
    at = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "key"], name="solved_once")]

    def __str__(self) -> str:
        return self.key


def save_solved(player: Player, key: str, *, star: bool) -> None:
    Solved.objects.update_or_create(player=player, key=key, defaults={"star": True} if star else {})


def solved_by(player: Player | None, prefix: str) -> dict[str, bool]:
    """Key to star, the latest last."""
    if player is None:
        return {}
    return dict(
        player.solved.filter(key__startswith=prefix).order_by("at").values_list("key", "star")
    )
