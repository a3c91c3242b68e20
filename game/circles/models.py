"""The models for circles, their members, their games and their tallies."""

import uuid
from datetime import timedelta

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.timezone import now
from django.utils.translation import gettext as _

from game.play.models import Baazi
from game.players.models import LONGEST_NAME, Player

LONGEST_TITLE = 40
MOST_MEMBERS = 200
MOST_CIRCLES = 20  # for one person
# A link can be forwarded, so a new member must wait this long before they can decide who is in.
TRUSTED_AFTER = timedelta(days=7)


class Circle(models.Model):
    """A named group of people. Every change to it is made with its row locked."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    title = models.CharField(max_length=LONGEST_TITLE)
    code = models.CharField(max_length=32, unique=True)  # the secret in its link
    rules = models.TextField()  # in notation, with every switch spelt out; a class has none
    is_class = models.BooleanField(default=False)  # if so, its founder is its teacher

    def __str__(self) -> str:
        return f"circle {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("class" if self.is_class else "circle", args=[self.pk])

    @property
    def present(self) -> models.QuerySet["Member"]:
        """The members who have not left, in the order in which they joined."""
        return self.members.exclude(player=None)


class Member(models.Model):
    """One person's place in a circle. The row outlasts their leaving, for the tally's sake."""

    circle = models.ForeignKey(Circle, models.CASCADE, related_name="members")
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="memberships")
    # Who had this place before another member moved it to a new phone. They can take it back.
    previous = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="lost_places")
    name = models.CharField(max_length=LONGEST_NAME, blank=True)  # blank once they have left
    is_founder = models.BooleanField(default=False)
    joined = models.DateTimeField(default=now)
    # These two are for a class.
    is_helper = models.BooleanField(default=False)
    seen = models.DateTimeField(null=True)  # when they last signed in by card, or did its work

    IS_PUPIL = Q(circle__is_class=True, is_founder=False, is_helper=False)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["circle", "player"], name="member_once")]

    def __str__(self) -> str:
        return f"member {self.pk}"

    @property
    def label(self) -> str:
        """The name to show. It may be user input."""
        return self.name or _("A former member")

    @property
    def is_trusted(self) -> bool:
        """Whether they may let someone back in, remove someone, or replace the link."""
        if self.circle.is_class:
            return self.is_founder or self.is_helper
        return self.is_founder or now() - self.joined >= TRUSTED_AFTER


class Claim(models.Model):
    """A request from `player`, who says that they are `member` on a new phone."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="claims")
    player = models.ForeignKey(Player, models.CASCADE, related_name="claims")
    refused = models.BooleanField(default=False)  # kept so that whoever asked can be told
    made = models.DateTimeField(default=now)

    def __str__(self) -> str:
        return f"claim to be member {self.member_id}"


class News(models.Model):
    """Something that one member has done, which the others are told of."""

    class Kind(models.TextChoices):
        JOINED = "joined"
        LET_IN = "let-in"
        TOOK_BACK = "took-back"
        REMOVED = "removed"
        NEW_LINK = "new-link"
        NEW_RULES = "new-rules"

    circle = models.ForeignKey(Circle, models.CASCADE, related_name="news")
    kind = models.CharField(max_length=10, choices=Kind)
    by = models.ForeignKey(Member, models.CASCADE, related_name="+")
    about = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+")
    at = models.DateTimeField(default=now)

    def __str__(self) -> str:
        return f"{self.kind} in circle {self.circle_id}"

    @property
    def sentence(self) -> str:
        """The news in words. It has names in it, so never pass it to `rich`."""
        sentences: dict[str, str] = {
            self.Kind.JOINED: _("%(who)s has joined."),
            self.Kind.LET_IN: _("%(who)s let %(name)s back in, on a new phone."),
            self.Kind.TOOK_BACK: _("%(who)s is back on the old phone."),
            self.Kind.REMOVED: _("%(who)s removed a member."),
            self.Kind.NEW_LINK: _("%(who)s replaced the link."),
            self.Kind.NEW_RULES: _("%(who)s changed the rules."),
        }
        return sentences[self.kind] % {"who": self.by.label, "name": (self.about or self.by).label}


class CircleGame(models.Model):
    """A game that counts towards a circle's tally, and how much of it has been counted."""

    circle = models.ForeignKey(Circle, models.CASCADE, related_name="games")
    baazi = models.OneToOneField(Baazi, models.CASCADE, related_name="in_circle")
    deals_counted = models.PositiveIntegerField(default=0)
    ended = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(fields=["circle"], condition=Q(ended=False), name="circle_games_in_play")
        ]

    def __str__(self) -> str:
        return f"baazi {self.baazi_id} in circle {self.circle_id}"


class CirclePad(models.Model):
    """What one score pad has added to a circle's tally, so that it can be taken out again."""

    circle = models.ForeignKey(Circle, models.CASCADE, related_name="pads")
    pad_started = models.DateTimeField()  # which identifies a pad, and every copy of it
    counts = models.JSONField()  # a list of `tally.Row`

    class Meta:
        constraints = [models.UniqueConstraint(fields=["circle", "pad_started"], name="pad_once")]

    def __str__(self) -> str:
        return f"pad in circle {self.circle_id}"


class Tally(models.Model):
    """The running totals of a pair of partners, or of one person if `one` and `other` are the same.

    They are kept as games end, so that the circle's page costs the same after any number of games.
    """

    circle = models.ForeignKey(Circle, models.CASCADE, related_name="tallies")
    one = models.ForeignKey(Member, models.CASCADE, related_name="+")
    other = models.ForeignKey(Member, models.CASCADE, related_name="+")
    is_pair = models.BooleanField()
    baazis = models.IntegerField(default=0)
    baazis_won = models.IntegerField(default=0)
    deals = models.IntegerField(default=0)
    deals_won = models.IntegerField(default=0)
    seeps = models.IntegerField(default=0)

    class Meta:
        ordering = ["-baazis_won", "-deals_won", "-seeps", "id"]
        constraints = [models.UniqueConstraint(fields=["one", "other"], name="one_tally_a_pair")]
        indexes = [
            models.Index(
                fields=["circle", "is_pair", "-baazis_won", "-deals_won", "-seeps", "id"],
                name="best_tallies_first",
            )
        ]

    def __str__(self) -> str:
        return f"tally of members {self.one_id} and {self.other_id}"
