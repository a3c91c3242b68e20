from datetime import datetime

from django.db import models, transaction
from django.utils.timezone import localdate, now
from django.utils.translation import gettext as _

from game.players.timestamps import moment_after

LONGEST_NAME = 20


class Path(models.TextChoices):
    """What a learner has said that they want."""

    FROM_NOTHING = "basics"
    FAMILY = "family"
    BETTER = "better"


class Player(models.Model):
    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    language = models.CharField(max_length=10, blank=True)  # kept only on a shared device
    warnings = models.BooleanField(default=True)
    counting = models.BooleanField(default=False)
    real_table = models.BooleanField(default=False)  # no aids, whatever the two above say
    # What the last game was started with: a preset's name, or FAMILY.
    rule_choice = models.CharField(max_length=10, blank=True)
    seats = models.PositiveSmallIntegerField(default=2)
    family_rules = models.TextField(blank=True)  # in notation, with every switch spelt out
    path = models.CharField(max_length=10, choices=Path, blank=True)
    # When each setting, and each family answer by its switch, was last chosen. Merging needs it.
    chosen_at = models.JSONField(default=dict)
    # Of the private code. It is null, not blank, for the many players who have none.
    link_digest = models.CharField(max_length=64, unique=True, null=True)  # noqa: DJ001
    created = models.DateTimeField(auto_now_add=True)
    last_seen = models.DateField(default=localdate)  # the day of the latest POST

    def __str__(self) -> str:
        return f"guest {self.pk}"

    @property
    def label(self) -> str:
        """What to call the learner on a page. It may be a visitor's own text."""
        return self.name or _("the learner with no name")

    def change(self, **fields: object) -> None:
        """Saves only these, so that another tab's changes stand."""
        Player.objects.filter(pk=self.pk).update(**fields)
        vars(self).update(fields)

    @transaction.atomic
    def choose(self, *answered: str, **settings: object) -> None:
        """Change settings, noting when. `answered` names what is new in `family_rules`."""
        self.lock()
        self.refresh_from_db(fields=["chosen_at"])
        latest = max(map(datetime.fromisoformat, self.chosen_at.values()), default=None)
        names = [*answered, *(name for name in settings if name != "family_rules")]
        stamps = dict.fromkeys(names, moment_after(latest).isoformat())
        self.change(**settings, chosen_at=self.chosen_at | stamps)

    def lock(self) -> None:
        """Until the transaction ends, the player's other requests wait here.

        Raises Player.DoesNotExist if one of them has just deleted it, or joined it to another.
        """
        Player.objects.select_for_update(no_key=True).values("pk").get(pk=self.pk)


class Device(models.Model):
    """One browser's cookie. A private link gives a player more than one."""

    class Ended(models.TextChoices):
        """What another device did to this one. The row is kept so that its browser can be told."""

        REMOVED = "removed"
        DELETED = "deleted"

    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="devices")
    # Only a digest is kept, so a copy of the database opens nobody's games.
    token_digest = models.CharField(max_length=64, unique=True)
    since = models.DateTimeField(default=now)  # when it joined its player, or ended
    ended = models.CharField(max_length=10, choices=Ended, blank=True)

    def __str__(self) -> str:
        return f"device of guest {self.player_id}"


class SentForm(models.Model):
    """A form that was sent a moment ago, and how it was answered. See sent_forms.py."""

    key_digest = models.CharField(max_length=64, primary_key=True)
    salt = models.CharField(max_length=32)
    expires = models.DateTimeField(db_index=True)
    # The rest are filled in with the answer.
    content_digest = models.CharField(max_length=64, blank=True)
    location = models.TextField(blank=True)  # an address that shows the outcome
    leaves_page = models.BooleanField(default=False)  # whether that is another page
    token_digest = models.CharField(max_length=64, blank=True)  # of whoever was playing afterwards
    listed = models.BooleanField(default=False)  # whether they were a shared device's learner

    def __str__(self) -> str:
        return f"form {self.key_digest}"


class Usage(models.Model):
    """How much of one limit a visitor has used, until `ends`."""

    key = models.CharField(max_length=100, primary_key=True)
    ends = models.DateTimeField()
    count = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return self.key
