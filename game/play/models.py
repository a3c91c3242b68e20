"""A baazi is stored as what was dealt and what was played, never as a seed or a pickle."""

import uuid
from functools import cached_property

from django.db import models
from django.urls import reverse
from django.utils.timezone import now

from game.engine import read_position
from game.engine.position import Position
from game.play.levels import OPPONENTS
from game.players.copies import Copy
from game.players.models import Player

FORMAT = 1


class Baazi(Copy):
    class Outcome(models.TextChoices):
        IN_PLAY = ""
        WON = "won"
        LOST = "lost"
        GIVEN_UP = "given-up"
        PLAYED = "played"  # a single deal that settled no baazi

    class Purpose(models.TextChoices):
        """All but a baazi proper end with their first deal."""

        BAAZI = "baazi"
        LESSON = "lesson"
        RETRY = "retry"
        LAB = "lab"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    player = models.ForeignKey(Player, models.CASCADE, related_name="baazis")
    format = models.PositiveSmallIntegerField(default=FORMAT)
    bot = models.CharField(max_length=20)
    purpose = models.CharField(max_length=10, choices=Purpose, default=Purpose.BAAZI)
    helped = models.BooleanField(default=False)  # by a hint or a take-back
    outcome = models.CharField(max_length=10, choices=Outcome, blank=True)
    started = models.DateTimeField(default=now)

    def __str__(self) -> str:
        return f"baazi {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("baazi", args=[self.pk])

    @property
    def opponent(self) -> str:
        return str(OPPONENTS[self.bot][0])


class Deal(models.Model):
    baazi = models.ForeignKey(Baazi, models.CASCADE, related_name="deals")
    number = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField()  # the player's
    start = models.TextField()  # in notation, with every switch spelt out
    redealt = models.JSONField(default=list)  # the bidder's hands that had no bid
    moves = models.JSONField(default=list)  # in notation, completed
    pauses_seen = models.JSONField(default=list)
    own_score = models.PositiveIntegerField(null=True)
    their_score = models.PositiveIntegerField(null=True)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["baazi", "number"], name="one_deal_a_number")
        ]

    def __str__(self) -> str:
        return f"deal {self.number} of baazi {self.baazi_id}"

    @cached_property
    def first_position(self) -> Position:
        return read_position(self.start)
