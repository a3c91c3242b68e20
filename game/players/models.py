"""The models for players, their devices, their recently sent forms and their rate limits."""

from datetime import datetime

from django.db import models, transaction
from django.utils.timezone import localdate, now
from django.utils.translation import gettext as _

from game.players.timestamps import timestamp_after

LONGEST_NAME = 20


class Path(models.TextChoices):
    """The learning goal that a player has chosen."""

    FROM_NOTHING = "basics"
    FAMILY = "family"
    BETTER = "better"


class Player(models.Model):
    """A visitor who has saved something, and their settings. A `Device` ties them to a browser."""

    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    language = models.CharField(max_length=10, blank=True)  # kept only on a shared device
    warnings = models.BooleanField(default=True)
    counting = models.BooleanField(default=False)
    real_table = models.BooleanField(default=False)  # no aids; overrides the two settings above
    knows_seep = models.BooleanField(default=False)  # a large table with no teaching on it
    knows_quick_way = models.BooleanField(default=False)  # has played an offered move
    # The rules that were last chosen: a preset's name, or FAMILY.
    rule_choice = models.CharField(max_length=10, blank=True)
    seats = models.PositiveSmallIntegerField(default=2)
    family_rules = models.TextField(blank=True)  # in notation, with every switch spelt out
    path = models.CharField(max_length=10, choices=Path, blank=True)
    place = models.CharField(max_length=30, blank=True)  # the step of the path last worked on
    # A timestamp for each setting and each switch of the family rules, of when it was last chosen.
    # A merge uses them to keep the later choice.
    chosen_at = models.JSONField(default=dict)
    # The digest of the private link's code. It is unique, so players with no link have null.
    link_digest = models.CharField(max_length=64, unique=True, null=True)  # noqa: DJ001
    created = models.DateTimeField(auto_now_add=True)
    last_seen = models.DateField(default=localdate)  # the day of the latest POST

    def __str__(self) -> str:
        return f"guest {self.pk}"

    @property
    def label(self) -> str:
        """The name to show for the learner. It may be user input."""
        return self.name or _("the learner with no name")

    def change(self, **fields: object) -> None:
        """Set and save only these fields, so that another request's changes to the rest survive."""
        Player.objects.filter(pk=self.pk).update(**fields)
        vars(self).update(fields)

    @transaction.atomic
    def choose(self, *answered: str, **settings: object) -> None:
        """Change settings, and record the time in `chosen_at`.

        `answered` names the switches in `family_rules` that were just chosen.
        """
        self.lock()
        self.refresh_from_db(fields=["chosen_at"])
        latest = max(map(datetime.fromisoformat, self.chosen_at.values()), default=None)
        names = [*answered, *(name for name in settings if name != "family_rules")]
        stamps = dict.fromkeys(names, timestamp_after(latest).isoformat())
        self.change(**settings, chosen_at=self.chosen_at | stamps)

    def lock(self) -> None:
        """Lock the player's row until the transaction ends.

        Raises Player.DoesNotExist if another request has just deleted or merged the player.
        """
        Player.objects.select_for_update(no_key=True).values("pk").get(pk=self.pk)


class Device(models.Model):
    """One browser's token for a player. A private link gives a player more than one device."""

    class Ended(models.TextChoices):
        """Why a device was signed out. The row is kept so that its user can be told."""

        REMOVED = "removed"
        DELETED = "deleted"
        NEW_CARD = "new-card"  # a teacher replaced the pupil's card
        LEFT_CLASS = "left-class"  # a teacher deleted the pupil

    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="devices")
    # Only a digest is stored, so a copy of the database gives access to nobody's games.
    token_digest = models.CharField(max_length=64, unique=True)
    since = models.DateTimeField(default=now)  # when it joined its player, or ended
    ended = models.CharField(max_length=10, choices=Ended, blank=True)

    def __str__(self) -> str:
        return f"device of guest {self.player_id}"


class SentForm(models.Model):
    """A record of a recently submitted form and its response, used to detect a resubmission."""

    key_digest = models.CharField(max_length=64, primary_key=True)
    salt = models.CharField(max_length=32)
    expires = models.DateTimeField(db_index=True)
    # The remaining fields are filled in when the response is ready.
    content_digest = models.CharField(max_length=64, blank=True)
    location = models.TextField(blank=True)  # an address that shows the outcome
    leaves_page = models.BooleanField(default=False)  # whether that is another page
    token_digest = models.CharField(max_length=64, blank=True)  # the current token afterwards
    listed = models.BooleanField(default=False)  # whether that token was a shared device's learner

    def __str__(self) -> str:
        return f"form {self.key_digest}"


class Usage(models.Model):
    """How much of one rate limit a visitor has used in the window that closes at `ends`."""

    key = models.CharField(max_length=100, primary_key=True)
    ends = models.DateTimeField()
    count = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return self.key


class OneTimeCode(models.Model):
    """A short code that signs a player in once, as in the copy of the site on a home screen."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="+")
    code_digest = models.CharField(max_length=64, unique=True)
    expires = models.DateTimeField()

    def __str__(self) -> str:
        return f"code of guest {self.player_id}"
