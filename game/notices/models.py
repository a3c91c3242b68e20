"""The rows for push subscriptions, for notices that are yet to be sent, and for the site's key."""

from django.db import models
from django.utils.timezone import now

from game.play.models import Seat
from game.players.models import Device

LONGEST_ENDPOINT = 2000


class Subscription(models.Model):
    """Where to send one device's notices. They stop when the device is signed out."""

    device = models.OneToOneField(Device, models.CASCADE, related_name="subscription")
    endpoint = models.CharField(max_length=LONGEST_ENDPOINT)
    p256dh = models.CharField(max_length=100)  # the browser's public key
    auth = models.CharField(max_length=30)  # the browser's secret
    language = models.CharField(max_length=10)
    zone = models.CharField(max_length=64)
    contact = models.CharField(max_length=300)  # how the push service can reach the site's host
    created = models.DateTimeField(default=now)

    def __str__(self) -> str:
        return f"subscription of device {self.device_id}"


class Notice(models.Model):
    """A notice that has not been sent yet. A later one about the same seat replaces it."""

    class Kind(models.TextChoices):
        TURN = "turn"
        DEAL_OVER = "deal-over"
        STARTED = "started"
        SEATED = "seated"

    subscription = models.ForeignKey(Subscription, models.CASCADE, related_name="notices")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=10, choices=Kind)
    made = models.DateTimeField()  # when the game changed
    due = models.DateTimeField(db_index=True)
    tries = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["subscription", "seat"], name="one_notice_a_seat")
        ]

    def __str__(self) -> str:
        return f"{self.kind} notice for seat {self.seat_id}"


class SigningKey(models.Model):
    """The site's one VAPID key. Every subscription is bound to it.

    It is in the database so that workers on other computers have it, and so that a backup does.
    """

    pem = models.TextField()

    def __str__(self) -> str:
        return "the key that signs notices"
