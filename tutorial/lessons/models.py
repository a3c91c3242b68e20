"""The stored plan for a learner's day."""

from django.db import models
from django.utils.timezone import now

from game.players.models import Player


class Plan(models.Model):
    """The latest daily plan that a player has started. It is stored so that it stays the same."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="plan")
    started = models.DateTimeField(default=now)
    recall = models.CharField(max_length=100, blank=True)  # the key of a task or a puzzle
    steps = models.JSONField(default=list)  # the slugs of the path's next steps
    puzzle = models.CharField(max_length=100)  # its key

    def __str__(self) -> str:
        return f"plan of {self.started}"
