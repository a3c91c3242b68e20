"""A pad stores what was entered. Scores are worked out from it, so corrections carry on."""

import uuid

from django.db import models
from django.urls import reverse
from django.utils.timezone import now

from game.players.copies import Copy
from game.players.models import Player

FORMAT = 2  # an entry of format 1 has no typed total, and reads the same
MOST_DEALS = 200


class LivePads(models.Manager["Pad"]):
    def get_queryset(self) -> models.QuerySet["Pad"]:
        return super().get_queryset().filter(deleted=False)


class Pad(Copy):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    player = models.ForeignKey(Player, models.CASCADE, related_name="pads")
    format = models.PositiveSmallIntegerField(default=FORMAT)
    rules = models.TextField()  # in notation, with every switch spelt out
    names = models.JSONField()  # one for each seat, from the pad's keeper on; may be blank
    first_bidder = models.PositiveSmallIntegerField()
    deals = models.JSONField(default=list)  # each an `Entry`
    started = models.DateTimeField(default=now)
    # An emptied row stays, so that an older file cannot bring the pad back.
    deleted = models.BooleanField(default=False)
    # Of the link that only shows it. It is null, not blank, where there is none.
    watch_code = models.CharField(max_length=32, unique=True, null=True)  # noqa: DJ001

    objects = models.Manager()
    live = LivePads()

    def __str__(self) -> str:
        return f"pad {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("pad-sheet", args=[self.pk])
