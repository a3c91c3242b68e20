"""Who sits where at a table of people. Each change to it is made with the baazi locked."""

import secrets
from collections.abc import Collection

from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _

from game.engine.position import side_of
from game.engine.rules import Rules
from game.play import actions
from game.play.models import Baazi, Seat, seats_against
from game.play.revisions import announce, change, locked, next_revision
from game.players.limits import NEW_GAMES, spend
from game.players.models import Player
from game.table.calls import Call

PERSONAL = ("player_id", "bot", "name", "free", "may_hint")  # what goes with a person who is moved


class SeatingError(Exception):
    """What was asked cannot be done now. The message is for the visitor."""


def new_invitation() -> str:
    """128 bits, in characters that no chat app cuts a link at."""
    return secrets.token_hex(16)


@transaction.atomic
def open_table(
    host: Player, bot: str, rules: Rules, seats: int, purpose: str, *, kept: Collection[int]
) -> Baazi:
    """A table with those places kept for people. After a double tap, the same one again."""
    host.lock()
    baazi = _untouched_table(host, purpose, rules, seats, kept)
    baazi = baazi or _new_table(host, purpose, rules, seats, gathering=True)
    baazi.seats.all().delete()  # the host may have gone back to mend their name, or the bot
    rows = seats_against(baazi, bot, seats, name=host.name)
    for seat in rows:
        seat.free = seat.place in kept
    Seat.objects.bulk_create(rows)
    return baazi


@transaction.atomic
def sit_down(baazi: Baazi, code: str, player: Player, place: int | None) -> None:
    """Take a free seat on that place's side, or any. The last to sit down starts the game."""
    baazi = locked(baazi)
    if baazi.seats.filter(player=player).exists():
        return
    free = list(baazi.seats.filter(free=True)) if baazi.invitation == code else []
    seat = next((each for each in free if place is None or side_of(place) == each.side), None)
    if seat is None or baazi.outcome:
        raise SeatingError(_("Someone else has just taken that seat."))
    latest = baazi.deals.count()
    change(seat, player_id=player.pk, bot="", free=False, name=player.name, at_deal=latest)
    call = "" if baazi.gathering else Call.SAT_DOWN
    announce(seat, call, gathering=baazi.gathering and len(free) > 1)


@transaction.atomic
def start(host: Seat) -> None:
    """Bots play the seats that are still free."""
    with next_revision(_hosted_by(host), gathering=False):
        Seat.objects.filter(baazi=host.baazi_id).update(free=False)


@transaction.atomic
def swap(host: Seat, one: int, other: int) -> None:
    """Two change places. The cards are dealt again, since those may have seen theirs."""
    baazi = _hosted_by(host)
    if not can_swap(baazi):
        raise SeatingError(_("Play has begun, so nobody can change seats now."))
    pair = list(baazi.seats.filter(place__in=[one, other]))
    with next_revision(baazi):
        sitters = [{name: getattr(seat, name) for name in PERSONAL} for seat in pair]
        for seat, sitter in zip(pair, reversed(sitters), strict=True):
            change(seat, **sitter)
        first = baazi.deals.get()
        first.delete()
        actions.deal_first(baazi, first.first_position.rules, first.first_position.seats)


def can_swap(baazi: Baazi) -> bool:
    """Until a person has moved."""
    deal, *later = baazi.deals.all()[:2]
    seats = list(baazi.seats.all())
    turns = {0, *range(len(deal.moves) - 1)} if deal.moves else set()  # the bidder moves twice
    people = {(each.place + deal.rotation) % len(seats) for each in seats if each.player_id}
    return not later and not baazi.outcome and not turns & people


@transaction.atomic
def hand_on(host: Seat, place: int, *, to_a_person: bool) -> None:
    """Give a seat to a bot, or keep it for whoever opens a new link. The old link ends."""
    baazi = _hosted_by(host)
    seat = baazi.seats.exclude(player=host.player_id).filter(place=place).first()
    if seat is None or (to_a_person and seat.free):
        return
    others_free = baazi.seats.filter(free=True).exclude(pk=seat.pk).exists()
    gathering = baazi.gathering and (to_a_person or others_free)
    invitation = new_invitation() if seat.player_id or not baazi.gathering else baazi.invitation
    with next_revision(baazi, gathering=gathering, invitation=invitation):
        _vacate(seat, Call.HANDED_ON, free=to_a_person)


@transaction.atomic
def allow_hints(host: Seat, place: int, allowed: bool) -> None:
    for seat in _hosted_by(host).seats.filter(place=place, may_hint=not allowed):
        change(seat, may_hint=allowed)
        announce(seat, Call.HINTS_ON if allowed else Call.HINTS_OFF)


@transaction.atomic
def leave(seat: Seat) -> None:
    """A bot takes the seat, and another person the host's part. The last to leave ends the game."""
    baazi = locked(seat.baazi)
    if not (own := baazi.seats.filter(player=seat.player_id).first()):
        return
    heir = baazi.seats.exclude(player=None).exclude(pk=own.pk).first()
    if heir is None:
        baazi.delete()
        return
    was_host = own.is_host
    with next_revision(baazi, player_id=heir.player_id if was_host else baazi.player_id):
        _vacate(own, Call.LEFT, free=baazi.gathering)
        if was_host:
            announce(heir, Call.HOSTING)


@transaction.atomic
def rename_player(player: Player, name: str) -> None:
    """Change a player's name, at every table where they used the old one too."""
    seats = player.seats_held.filter(name=player.name).exclude(baazi__invitation=None)
    Baazi.objects.filter(seats__in=seats, outcome="").update(revision=F("revision") + 1)
    seats.update(name=name)
    player.change(name=name)


def leave_all(player: Player, *, beside: Player | None = None) -> None:
    """Leave every shared table, or those where that other player also has a seat."""
    seats = Seat.objects.filter(player=player).exclude(baazi__invitation=None)
    for seat in seats.filter(baazi__seats__player=beside) if beside else seats:
        leave(seat)


@transaction.atomic
def rematch(seat: Seat) -> Baazi:
    """The same people in the same seats. Whoever asks second gets the same game."""
    baazi = locked(seat.baazi)
    if baazi.rematch:
        return baazi.rematch
    assert seat.player
    start = baazi.deals.get(number=1).first_position
    again = _new_table(seat.player, baazi.purpose, start.rules, start.seats, gathering=False)
    change(again, player_id=baazi.player_id)
    Seat.objects.bulk_create(
        Seat(baazi=again, place=each.place, **{name: getattr(each, name) for name in PERSONAL})
        for each in baazi.seats.all()
    )
    announce(seat, Call.REMATCH, rematch=again)
    return again


def _untouched_table(
    host: Player, purpose: str, rules: Rules, seats: int, kept: Collection[int]
) -> Baazi | None:
    for waiting in host.baazis.filter(gathering=True, revision=0, purpose=purpose):
        start, free = waiting.deals.get().first_position, waiting.seats.filter(free=True)
        if (start.rules, start.seats, {each.place for each in free}) == (rules, seats, set(kept)):
            return waiting
    return None


def _new_table(payer: Player, purpose: str, rules: Rules, seats: int, gathering: bool) -> Baazi:
    spend(payer, NEW_GAMES)
    baazi = Baazi.objects.create(
        player=payer, purpose=purpose, invitation=new_invitation(), gathering=gathering
    )
    actions.deal_first(baazi, rules, seats)
    return baazi


def _hosted_by(host: Seat) -> Baazi:
    baazi = locked(host.baazi)
    if baazi.player_id != host.player_id:
        raise SeatingError(_("Only the person who invited you can change the seats."))
    if baazi.outcome:
        raise SeatingError(_("This game is over."))
    return baazi


def _vacate(seat: Seat, why: Call, *, free: bool) -> None:
    if seat.player_id:
        announce(seat, why)
    level = seat.bot or seat.baazi.opponent_of(seat)
    change(seat, player_id=None, bot=level, name="", free=free, helped=False, pauses_seen={})
