"""The score pad's database model."""

import uuid

from django.db import models
from django.urls import reverse
from django.utils.timezone import now

from game.players.copies import Copy
from game.players.models import Player

FORMAT = 2  # format 1 had no typed totals, and is read in the same way
MOST_DEALS = 200


class LivePads(models.Manager["Pad"]):
    """A manager that leaves out deleted pads."""

    def get_queryset(self) -> models.QuerySet["Pad"]:
        return super().get_queryset().filter(deleted=False)


class Pad(Copy):
    """The record of one baazi that is played with real cards.

    It stores only what was entered. Scores are computed on reading, so a correction to one deal
    carries through to the later ones.
    """

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    player = models.ForeignKey(Player, models.CASCADE, related_name="pads")
    format = models.PositiveSmallIntegerField(default=FORMAT)
    rules = models.TextField()  # in notation, with every switch spelt out
    names = models.JSONField()  # one for each seat, starting with the pad's owner; may be blank
    first_bidder = models.PositiveSmallIntegerField()
    deals = models.JSONField(default=list)  # a list of `Entry` objects, as dicts
    started = models.DateTimeField(default=now)
    # A deleted pad keeps its row, so that importing an older export file cannot restore it.
    deleted = models.BooleanField(default=False)
    # The secret in the read-only link. Without a link it is null, because blanks are not unique.
    watch_code = models.CharField(max_length=32, unique=True, null=True)  # noqa: DJ001

    objects = models.Manager()
    live = LivePads()

    def __str__(self) -> str:
        return f"pad {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("pad-sheet", args=[self.pk])
