"""A baazi is stored as what was dealt and what was played, never as a seed or a pickle."""

import uuid
from collections.abc import Iterable
from functools import cached_property

from django.db import models
from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils.timezone import now
from django.utils.translation import gettext as _

from game.engine import read_position
from game.engine.position import Position, side_of
from game.play.levels import OPPONENTS, partner_for
from game.players.copies import Copy
from game.players.models import LONGEST_NAME, Player
from game.table.seats import Sitter

FORMAT = 1
LOST, CONCEDED = "lost", "conceded"
STAND_IN = "club"  # the bot that takes a person's place


class Baazi(Copy):
    """One game. `winner` is a side: the seats in even places are side 0."""

    class Outcome(models.TextChoices):
        IN_PLAY = ""
        WON = "won"
        GIVEN_UP = "given-up"
        PLAYED = "played"  # a single deal that settled no baazi

    class Purpose(models.TextChoices):
        """All but a baazi proper end with their first deal."""

        BAAZI = "baazi"
        DEAL = "deal"  # chosen in the lobby, as a baazi is. The rest are practice
        LESSON = "lesson"
        RETRY = "retry"
        LAB = "lab"

    FROM_THE_LOBBY = (Purpose.BAAZI, Purpose.DEAL)

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    # Who started it, or has been left in charge. With only bots beside them they hold place 0.
    player = models.ForeignKey(Player, models.CASCADE, related_name="baazis")
    format = models.PositiveSmallIntegerField(default=FORMAT)
    purpose = models.CharField(max_length=10, choices=Purpose, default=Purpose.BAAZI)
    outcome = models.CharField(max_length=10, choices=Outcome, blank=True)
    winner = models.PositiveSmallIntegerField(null=True)
    started = models.DateTimeField(default=now)
    # The rest are for a game between people. The code is null, not blank, for all the others.
    invitation = models.CharField(max_length=32, unique=True, null=True)  # noqa: DJ001
    gathering = models.BooleanField(default=False)  # seats are still free, and no card is shown
    moved = models.PositiveIntegerField(default=0)  # the revision that last changed the cards
    taking_back = models.PositiveSmallIntegerField(null=True)  # the place that has asked to
    rematch = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")

    def __str__(self) -> str:
        return f"baazi {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("baazi", args=[self.pk])

    @property
    def shared(self) -> bool:
        return self.invitation is not None

    @cached_property
    def places(self) -> list["Seat"]:
        """The seats as they were when first asked for. A writer reads `seats` afresh."""
        return list(self.seats.all())

    def accepts(self, revision: int | None) -> bool:
        """Whether a form drawn at that revision shows the cards as they now lie."""
        earliest = self.moved if self.shared else self.revision
        return revision is not None and earliest <= revision <= self.revision

    @property
    def carry_on(self) -> str:
        """The words of a link to it, while it is in play."""
        if self.purpose == self.Purpose.BAAZI:
            return _("Carry on with your baazi")
        return _("Carry on with your deal")

    def result_for(self, side: int) -> str:
        """The outcome, but `lost` if the other side won by play, and `conceded` if it gave up."""
        if self.outcome == self.Outcome.GIVEN_UP and self.winner == side:
            return CONCEDED
        return LOST if self.outcome == self.Outcome.WON and self.winner != side else self.outcome

    def opponent_of(self, seat: "Seat") -> str:
        return level_against(seat, self.places)


class Seat(models.Model):
    """One place at a baazi, held by a player or a bot, with what is personal to them."""

    baazi = models.ForeignKey(Baazi, models.CASCADE, related_name="seats")
    place = models.PositiveSmallIntegerField()  # in the order of play; the same in every deal
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="seats_held")
    bot = models.CharField(max_length=20, blank=True)
    helped = models.BooleanField(default=False)  # by a hint or a take-back
    pauses_seen = models.JSONField(default=dict)  # lists of `Phase`, by the deal's number
    # The rest are for a game between people.
    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    free = models.BooleanField(default=False)  # kept for a person, so its bot does not play
    may_hint = models.BooleanField(default=True)
    at_deal = models.PositiveIntegerField(default=1)  # each leaves a score sheet in their own time
    call = models.CharField(max_length=10, blank=True)  # the latest, a `Call`
    called = models.PositiveIntegerField(default=0)  # the revision that it made

    class Meta:
        ordering = ["place"]
        constraints = [
            models.UniqueConstraint(fields=["baazi", "place"], name="one_seat_a_place"),
            models.CheckConstraint(
                condition=Q(player=None) ^ Q(bot=""), name="seat_has_a_player_or_a_bot"
            ),
        ]

    def __str__(self) -> str:
        return f"place {self.place} at baazi {self.baazi_id}"

    @property
    def side(self) -> int:
        return side_of(self.place)

    @property
    def result(self) -> str:
        return self.baazi.result_for(self.side)

    @property
    def company(self) -> list[str]:
        """The names of the other people at the table."""
        return [each.label for each in self.baazi.places if each.player_id and each != self]

    @property
    def opponent(self) -> str:
        others = self.company or [each.label for each in self.baazi.places if each.free][:1]
        return ", ".join(others) or str(OPPONENTS[self.baazi.opponent_of(self)].name)

    @property
    def opponent_face(self) -> str:
        return Sitter().face if self.baazi.shared else self.baazi.opponent_of(self)

    @property
    def plays_itself(self) -> bool:
        return bool(self.bot) and not self.free

    @property
    def is_host(self) -> bool:
        return self.player_id == self.baazi.player_id

    @property
    def label(self) -> str:
        """It may be a visitor's own text."""
        if self.free:
            return _("Free seat")
        if self.bot:
            return str(OPPONENTS[self.bot].title)
        return self.name or _("Player %(number)s") % {"number": self.place + 1}

    @property
    def sitter(self) -> Sitter:
        if self.plays_itself:
            return Sitter(self.bot, self.label)
        return Sitter(name=self.label, helped=self.helped and self.baazi.shared)

    @property
    def deals(self) -> list[tuple[int, tuple[int, int] | None]]:
        """Each deal's number and scores, with this seat's side first."""
        return [(deal.number, deal.scores_for(self.side)) for deal in self.baazi.deals.all()]


class StoredDeal(models.Model):
    baazi = models.ForeignKey(Baazi, models.CASCADE, related_name="deals")
    number = models.PositiveIntegerField()
    # The engine numbers a deal's seats from its bidder. This is the number that place 0 has.
    rotation = models.PositiveSmallIntegerField()
    start = models.TextField()  # in notation, with every switch spelt out
    redealt = models.JSONField(default=list)  # the bidder's hands that had no bid
    moves = models.JSONField(default=list)  # in notation, completed
    score_0 = models.PositiveIntegerField(null=True)  # by side, once the deal is over
    score_1 = models.PositiveIntegerField(null=True)

    class Meta:
        db_table = "play_deal"
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["baazi", "number"], name="one_deal_a_number")
        ]

    def __str__(self) -> str:
        return f"deal {self.number} of baazi {self.baazi_id}"

    @cached_property
    def first_position(self) -> Position:
        return read_position(self.start)

    def scores_for(self, side: int) -> tuple[int, int] | None:
        if self.score_0 is None or self.score_1 is None:
            return None
        return (self.score_1, self.score_0) if side else (self.score_0, self.score_1)


def level_against(own: Seat, seats: Iterable[Seat]) -> str:
    """The level of the bot on the other side, or of one that could stand in for its people."""
    return next((seat.bot for seat in seats if seat.bot and seat.side != own.side), STAND_IN)


def games_of(player: Player) -> QuerySet[Baazi]:
    """Every game in which they have been dealt cards."""
    return Baazi.objects.filter(seats__player=player, gathering=False)


def seats_against(baazi: Baazi, level: str, count: int, **personal: object) -> list[Seat]:
    """Unsaved: the baazi's player in the first place, and bots in the rest."""
    bots = [level, partner_for(level), level][: count - 1]
    return [
        Seat(baazi=baazi, place=0, player_id=baazi.player_id, **personal),
        *(Seat(baazi=baazi, place=place, bot=bot) for place, bot in enumerate(bots, 1)),
    ]


def seats_at_games(player: Player | None) -> QuerySet[Seat]:
    """The latest first, and no practice deal. A bot's seat has no player, and is nobody's."""
    seats = Seat.objects.filter(player=player, bot="", baazi__purpose__in=Baazi.FROM_THE_LOBBY)
    return seats.order_by("-baazi__started")
