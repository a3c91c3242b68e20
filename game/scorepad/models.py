"""A pad stores what was entered. Scores are worked out from it, so corrections carry on."""

import uuid

from django.db import models
from django.urls import reverse
from django.utils.timezone import now

from game.players.models import Player

FORMAT = 1
LONGEST_NAME = 20
MOST_DEALS = 200


class Pad(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    player = models.ForeignKey(Player, models.CASCADE, related_name="pads")
    format = models.PositiveSmallIntegerField(default=FORMAT)
    rules = models.TextField()  # in notation, with every switch spelt out
    names = models.JSONField()  # one for each seat, from the pad's keeper on; may be blank
    first_bidder = models.PositiveSmallIntegerField()
    deals = models.JSONField(default=list)  # each an `Entry`
    revision = models.PositiveIntegerField(default=0)  # rises on every write
    started = models.DateTimeField(default=now)

    def __str__(self) -> str:
        return f"pad {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("pad-sheet", args=[self.pk])
