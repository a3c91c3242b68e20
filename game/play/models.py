"""The models for games, seats and deals, and common queries on them.

A deal is stored as the cards dealt and the moves played, never as a seed or a pickle. A "place" is
a position at the table that is fixed for the whole game, and a `Seat` records who holds it.
"""

import uuid
from collections.abc import Iterable
from datetime import timedelta
from functools import cached_property
from math import inf

from django.db import models
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.urls import reverse
from django.utils.timezone import now
from django.utils.translation import gettext as _

from game.engine import read_position
from game.engine.deal import Deal
from game.engine.notation.rules import read_rules
from game.engine.position import Position, side_of
from game.engine.rules import Rules
from game.play.levels import OPPONENTS, partner_for
from game.play.stored.replay import replay
from game.players.copies import Copy
from game.players.models import LONGEST_NAME, Player
from game.table.seats import Sitter
from game.wording.seats import Role, role_of

FORMAT = 1
LOST, CONCEDED = "lost", "conceded"
IN_A_CIRCLE, IN_A_CLASS = "circle", "class"  # values of `Baazi.occasion`
STAND_IN = "club"  # the bot that takes a person's place
# A person is away after this long without the game on their screen.
AWAY_AFTER = timedelta(minutes=3)
# Once a game has waited this long for one person's move, the others can let a bot stand in.
OVERDUE_AFTER = timedelta(days=1)


class Baazi(Copy):
    """One game: a baazi of several deals, or a single deal.

    `winner` is a side. The seats in even places are side 0.
    """

    class Outcome(models.TextChoices):
        IN_PLAY = ""
        WON = "won"
        GIVEN_UP = "given-up"
        PLAYED = "played"  # a single deal that was decided only by its score
        LEFT = "left"  # an imported game with people that went on without this player

    class Purpose(models.TextChoices):
        """Why the game was started. Every kind except `BAAZI` ends after its first deal."""

        BAAZI = "baazi"
        DEAL = "deal"  # a single deal from the lobby; the kinds below are practice
        LESSON = "lesson"
        RETRY = "retry"
        LAB = "lab"
        FINISH = "finish"  # the deal without help at the end of a learning path
        DAILY = "daily"

    FROM_THE_LOBBY = (Purpose.BAAZI, Purpose.DEAL)

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    # The host: whoever started the game or has taken it over. Against only bots, they hold place 0.
    player = models.ForeignKey(Player, models.CASCADE, related_name="baazis")
    format = models.PositiveSmallIntegerField(default=FORMAT)
    purpose = models.CharField(max_length=10, choices=Purpose, default=Purpose.BAAZI)
    # What it is part of: a learning path, a daily deal's date and seats, a circle or a class.
    occasion = models.CharField(max_length=30, blank=True)
    outcome = models.CharField(max_length=10, choices=Outcome, blank=True)
    winner = models.PositiveSmallIntegerField(null=True)
    started = models.DateTimeField(default=now)
    moved = models.PositiveIntegerField(default=0)  # the revision that last changed cards or seats
    moved_at = models.DateTimeField(default=now)  # when that was
    awaited = models.JSONField(default=list)  # the places that the game is waiting for
    bot_due = models.CharField(max_length=20, blank=True)  # the level of the bot to move, if any
    shared = models.BooleanField(default=False)  # it is, or was, a game between people
    # The fields below are for games between people. An imported copy has no invitation.
    invitation = models.CharField(max_length=32, null=True)  # noqa: DJ001
    gathering = models.BooleanField(default=False)  # seats are still free, and no card is shown
    taking_back = models.PositiveSmallIntegerField(null=True)  # the place asking for a take-back
    rematch = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")

    class Meta:
        constraints = [
            # If the index held the nulls, SQLite would treat `invitation IS NULL` as a quick
            # lookup, and read every game on the site to find one player's.
            models.UniqueConstraint(
                fields=["invitation"],
                condition=Q(invitation__isnull=False),
                name="one_game_an_invitation",
            )
        ]
        indexes = [
            models.Index(fields=["player", "-started"], name="latest_games_first"),
            models.Index(fields=["player", "outcome", "-started"], name="games_in_play"),
            models.Index(fields=["bot_due"], name="games_awaiting_bots"),
        ]

    def __str__(self) -> str:
        return f"baazi {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("baazi", args=[self.pk])

    @property
    def invitation_url(self) -> str:
        return reverse("join", args=[self.invitation])

    @cached_property
    def seatings(self) -> list["Seat"]:
        """Every seat, past and present, ordered by place. The list is cached on first use."""
        return list(self.seats.all())

    @property
    def places(self) -> list["Seat"]:
        """The current seat at each place, ordered by place."""
        return [seat for seat in self.seatings if seat.last_deal is None]

    @property
    def people(self) -> list["Seat"]:
        """The current seats that are held by a player on this site."""
        return [seat for seat in self.places if seat.player_id]

    def seats_in(self, deal: int) -> list["Seat"]:
        """Return the seat that held each place in the deal with that number."""
        return [seat for seat in self.seatings if seat.plays_in(deal)]

    def seat_of(self, player: Player | None) -> "Seat | None":
        """Return the player's current seat, or None if they have none."""
        return next((seat for seat in self.people if player and seat.player_id == player.pk), None)

    @property
    def carry_on(self) -> str:
        """The text of a link that resumes this game."""
        if self.purpose == self.Purpose.BAAZI:
            return _("Carry on with your baazi")
        if self.purpose == self.Purpose.DAILY:
            return _("Carry on with the daily deal")
        return _("Carry on with your deal")

    def result_for(self, side: int) -> str:
        """Return the outcome from one side's point of view.

        It is `outcome`, except that it is LOST if the other side won by play, and CONCEDED if the
        other side gave up.
        """
        if self.outcome == self.Outcome.GIVEN_UP and self.winner == side:
            return CONCEDED
        return LOST if self.outcome == self.Outcome.WON and self.winner != side else self.outcome

    def opponent_of(self, seat: "Seat") -> str:
        """Return the level of the bot that the seat plays against: see `level_against`."""
        return level_against(seat, self.places)


class Seat(models.Model):
    """One person's or bot's tenure of one place in a game, with their personal state.

    When a place changes hands, this row is closed and another is made, so that finished deals keep
    their players. A row with neither a player nor a bot is a person who is not on this site: they
    have deleted their data, or the game was loaded from a file.
    """

    baazi = models.ForeignKey(Baazi, models.CASCADE, related_name="seats")
    place = models.PositiveSmallIntegerField()  # in the order of play; the same in every deal
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="seats_held")
    bot = models.CharField(max_length=20, blank=True)
    helped = models.BooleanField(default=False)  # by a hint, a take-back or retrying a deal
    pauses_seen = models.JSONField(default=dict)  # lists of `Phase`, by the deal's number
    # The deal that this person is viewing. People leave a score sheet at different times.
    at_deal = models.PositiveIntegerField(default=1)
    continued = models.PositiveIntegerField(default=0)  # the revision of their last Continue
    # The fields below are for games between people.
    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    free = models.BooleanField(default=False)  # reserved for a person, so its bot does not play
    stand_in = models.BooleanField(default=False)  # a bot plays for the person until they return
    may_hint = models.BooleanField(default=True)
    # What the host has filled in for the guest who is to take a free seat. Each is optional.
    guest_name = models.CharField(max_length=LONGEST_NAME, blank=True)
    guest_language = models.CharField(max_length=10, blank=True)
    guest_knows_seep = models.BooleanField(default=False)

    first_deal = models.PositiveIntegerField(default=1)
    # Null while they have the seat. It is less than `first_deal` if they finished no deal in it.
    last_deal = models.PositiveIntegerField(null=True)
    # Whether they took the seat after play began, without the consent of its previous holder.
    took_over = models.BooleanField(default=False)
    displaced = models.BooleanField(default=False)  # the others moved the seat while they were away
    gave_up = models.BooleanField(default=False)
    seen = models.DateTimeField(default=now)  # when the game was last on their screen

    class Meta:
        ordering = ["place", "id"]
        indexes = [
            models.Index(fields=["player"], condition=Q(displaced=True), name="seats_to_take_back")
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["baazi", "place"], condition=Q(last_deal=None), name="one_holder_a_place"
            ),
            models.CheckConstraint(
                condition=Q(player=None) | Q(bot=""), name="seat_is_not_a_player_and_a_bot"
            ),
        ]

    def __str__(self) -> str:
        return f"place {self.place} at baazi {self.baazi_id}"

    @property
    def side(self) -> int:
        return side_of(self.place)

    def plays_in(self, deal: int) -> bool:
        """Return whether this seat held its place in the deal with that number."""
        return self.first_deal <= deal and (self.last_deal is None or deal <= self.last_deal)

    @property
    def away(self) -> bool:
        """Whether the holder has not had the game on their screen for `AWAY_AFTER`."""
        return now() - self.seen >= AWAY_AFTER

    @property
    def is_overdue(self) -> bool:
        """Whether the game has waited `OVERDUE_AFTER` for this person, and for nobody else."""
        return self.baazi.awaited == [self.place] and now() - self.baazi.moved_at >= OVERDUE_AFTER

    @property
    def is_awaited(self) -> bool:
        """Whether the game is waiting for this seat's holder."""
        return self.last_deal is None and self.place in self.baazi.awaited

    def name_of_turn(self, mover: "Seat") -> str:
        """Return the text for `mover`'s turn, as this seat sees it. It may hold user input."""
        if mover.name:
            return _("%(name)s's turn") % {"name": mover.name}
        return {
            Role.RIGHT: _("Right's turn"),
            Role.PARTNER: _("Partner's turn"),
            Role.LEFT: _("Left's turn"),
        }.get(role_of(mover.place, self.place, len(self.baazi.places)), _("Opponent's turn"))

    @property
    def whose_turn(self) -> str:
        """Text that tells this seat's holder whom the game is waiting for."""
        if self.stand_in:
            return _("A bot is playing in your seat")
        if self.is_awaited:
            return _("Your turn")
        awaited = [seat for seat in self.baazi.places if seat.is_awaited]
        return self.name_of_turn(awaited[0]) if awaited else _("Waiting for the others to sit down")

    @property
    def result(self) -> str:
        """How the game ended for this seat's holder: see `Baazi.result_for`."""
        if self.last_deal is not None:
            return Baazi.Outcome.LEFT
        return self.baazi.result_for(self.side)

    @property
    def has_won(self) -> bool:
        return self.last_deal is None and self.baazi.winner == self.side

    @property
    def ending(self) -> str:
        """How the game ended for this seat's holder, in words. It may hold user input."""
        if self.result == Baazi.Outcome.LEFT:
            return _("You played part of this game")
        if self.has_won:
            return _("You won")
        if self.result != Baazi.Outcome.GIVEN_UP:
            return _("A draw") if self.baazi.winner is None else _("You lost")
        who = self.who_gave_up
        if who == self or len(self.baazi.places) == 2 or not self.baazi.shared:
            return _("You gave up")
        return _("%(name)s gave up") % {"name": who.label} if who else _("Your side gave up")

    @property
    def who_gave_up(self) -> "Seat | None":
        """The seat that gave up, or None if nobody did or an old game did not record it."""
        return next((each for each in self.baazi.seatings if each.gave_up), None)

    @property
    def company(self) -> list[str]:
        """The names of the other people now in the game or, once it has ended, who played in it."""
        rows = self.baazi.places
        if self.result:
            played = (each for each in self.baazi.seatings if each.plays_in(each.first_deal))
            rows = [each for each in played if each.first_deal <= (self.last_deal or inf)]
        others = [each for each in rows if not each.bot and each.place != self.place]
        others.sort(key=lambda each: each.place < self.place)  # in playing order from this seat
        return list(dict.fromkeys(each.label for each in others))

    @property
    def opponent(self) -> str:
        """Whom the game is with, as text: the other people, a free seat or a bot's level."""
        others = self.company or [each.label for each in self.baazi.places if each.free][:1]
        return ", ".join(others) or str(OPPONENTS[self.baazi.opponent_of(self)].name)

    @property
    def opponent_face(self) -> str:
        """The name of the portrait that goes with `opponent`."""
        return Sitter().face if self.baazi.shared else self.baazi.opponent_of(self)

    @property
    def is_active_bot(self) -> bool:
        """Whether a bot makes this seat's moves."""
        return self.stand_in or (bool(self.bot) and not self.free)

    @property
    def level(self) -> str:
        """The level of the bot that makes this seat's moves, if `is_active_bot`."""
        return self.bot or STAND_IN

    @property
    def is_prepared(self) -> bool:
        """Whether this is a free seat that the host has set up for a particular guest."""
        return self.free and bool(self.guest_name or self.guest_language or self.guest_knows_seep)

    @property
    def is_host(self) -> bool:
        return self.player_id == self.baazi.player_id

    @property
    def label(self) -> str:
        """The name to show for this seat. It may be user input."""
        if self.free:
            return _("Free seat")
        if self.bot:
            return str(OPPONENTS[self.bot].title)
        if not self.name and self.player_id is None:
            return _("A former player")
        return self.name or _("Player %(number)s") % {"number": self.place + 1}

    @property
    def sitter(self) -> Sitter:
        """How the table shows this seat's holder."""
        if self.stand_in:
            return Sitter(STAND_IN, str(OPPONENTS[STAND_IN].title), self.label)
        if self.is_active_bot:
            return Sitter(self.bot, self.label)
        return Sitter(name=self.label, helped=self.helped and self.baazi.shared)

    @property
    def deals(self) -> list[tuple[int, tuple[int, int] | None]]:
        """The number and scores of each deal that this player was in, their own score first."""
        own = [each for each in self.baazi.seatings if each.player_id == self.player_id]
        return [
            (deal.number, deal.scores_for(seat.side))
            for deal in self.baazi.deals.all()
            for seat in own
            if seat.plays_in(deal.number)
        ]


class Event(models.Model):
    """Something that a seat's holder said or did, which the people at the table are told of."""

    baazi = models.ForeignKey(Baazi, models.CASCADE, related_name="events")
    place = models.PositiveSmallIntegerField()
    kind = models.CharField(max_length=12)  # a `Call` or a `Notice`
    revision = models.PositiveIntegerField()  # the game's revision just after the event

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.kind} at baazi {self.baazi_id}"


class SeatRequest(models.Model):
    """A request to move a person's seat to `player` or, if that is null, for a stand-in bot."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="requests")
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="seat_requests")
    agreed = models.JSONField(default=list)  # the sides on which somebody has said yes
    refused = models.BooleanField(default=False)  # kept so that whoever asked can be told
    made = models.DateTimeField(default=now)

    def __str__(self) -> str:
        return f"request for seat {self.seat_id}"


class StoredDeal(models.Model):
    """One deal of a game, stored as its starting position and its moves."""

    baazi = models.ForeignKey(Baazi, models.CASCADE, related_name="deals")
    number = models.PositiveIntegerField()
    # The engine numbers a deal's seats from its bidder. This is the number that place 0 has.
    rotation = models.PositiveSmallIntegerField()
    start = models.TextField()  # in notation, with every switch spelt out
    redealt = models.JSONField(default=list)  # the bidder's hands that had no bid
    moves = models.JSONField(default=list)  # in notation, including cards that the engine added
    hinted = models.JSONField(default=list)  # the index of each move that had the coach's help
    by_bot = models.JSONField(default=list)  # the index of each move that a bot made for a person
    restarted = models.BooleanField(default=False)  # redealt because a seat changed hands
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

    @property
    def replayed(self) -> Deal:
        """The engine's `Deal`, with all of the stored moves played."""
        return replay(self.start, tuple(self.moves))

    @property
    def rules(self) -> Rules:
        """The deal's rules. It is far quicker than `first_position`, which checks every card."""
        return read_rules(self.start.split()[0].removeprefix("rules="))

    def scores_for(self, side: int) -> tuple[int, int] | None:
        """Return that side's score and then the other's, or None if the deal is not over."""
        if self.score_0 is None or self.score_1 is None:
            return None
        return (self.score_1, self.score_0) if side else (self.score_0, self.score_1)


def level_against(own: Seat, seats: Iterable[Seat]) -> str:
    """Return the level of the first bot on the side opposing `own`, or else `STAND_IN`."""
    return next((seat.bot for seat in seats if seat.bot and seat.side != own.side), STAND_IN)


def seats_played(player: Player | None) -> QuerySet[Seat]:
    """Return the seats that a player has now, and those in which they finished a deal."""
    # A bot's seat has a null player, so filtering by None would match every bot.
    seats = Seat.objects.filter(player=player) if player else Seat.objects.none()
    return seats.filter(Q(last_deal=None) | Q(last_deal__gte=F("first_deal")))


def games_of(player: Player) -> QuerySet[Baazi]:
    """Return every game in which a player has been dealt cards."""
    return Baazi.objects.filter(pk__in=seats_played(player).values("baazi"), gathering=False)


def seats_against(baazi: Baazi, level: str, count: int, **personal: object) -> list[Seat]:
    """Return unsaved seats: the host in place 0, with the `personal` fields, and then the bots."""
    bots = [level, partner_for(level), level][: count - 1]
    return [
        Seat(baazi=baazi, place=0, player_id=baazi.player_id, **personal),
        *(Seat(baazi=baazi, place=place, bot=bot) for place, bot in enumerate(bots, 1)),
    ]


def games_against_bots(player: Player | None) -> QuerySet[Baazi]:
    """Return the player's games from the lobby that have no other person, the latest first."""
    games = player.baazis.all() if player else Baazi.objects.none()
    return games.filter(purpose__in=Baazi.FROM_THE_LOBBY, shared=False).order_by("-started")


def seats_at_past_games(player: Player | None) -> QuerySet[Seat]:
    """Return the player's last seat at each game that is over for them, the latest game first."""
    later = seats_played(player).filter(baazi=OuterRef("baazi"), pk__gt=OuterRef("pk"))
    ended = Q(last_deal=None) & ~Q(baazi__outcome="")
    seats = seats_played(player).filter(ended | (Q(last_deal__isnull=False) & ~Exists(later)))
    return seats.filter(baazi__purpose__in=Baazi.FROM_THE_LOBBY).order_by("-baazi__started")
