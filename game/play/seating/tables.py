"""Setting up a game between people and arranging its seats. Each change locks the baazi."""

import secrets
from collections.abc import Collection, Sequence
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from game.engine.position import side_of
from game.engine.rules import Rules
from game.play.models import Baazi, Seat, seats_against
from game.play.seating.handover import Change, deal_again, hand_over
from game.play.signals import game_began
from game.play.stored import actions
from game.play.stored.revisions import (
    announce,
    change,
    finish_change,
    locked,
    next_revision,
    refresh_pages,
)
from game.players.limits import NEW_GAMES, spend
from game.players.models import Player
from game.players.names import same_name
from game.players.timestamps import LONG_AGO
from game.table.events import Notice

SPARE_PLACE = 4  # no game has this place, so a swap can park a seat there


class SeatingError(Exception):
    """A seating change cannot be made now. The message is for the visitor."""


def new_invitation() -> str:
    """Return a random 128-bit invitation code. It is in hex, so chat apps keep the link whole."""
    return secrets.token_hex(16)


@transaction.atomic
def open_table(
    host: Player,
    bot: str,
    rules: Rules,
    seats: int,
    purpose: str,
    *,
    kept: Collection[int],
    name: str,
) -> Baazi:
    """Create a game with the `kept` places reserved for people, and return it.

    If the host has a matching game that nobody has joined yet, it is reused.
    """
    host.lock()
    baazi = _untouched_table(host, purpose, rules, seats, kept)
    baazi = baazi or _new_table(host, purpose, rules, seats, gathering=True)
    baazi.seats.all().delete()  # the host may have gone back to change their name or the bot
    rows = seats_against(baazi, bot, seats, name=name)
    for seat in rows:
        seat.free = seat.place in kept
    Seat.objects.bulk_create(rows)
    return baazi


@transaction.atomic
def sit_down(baazi: Baazi, player: Player, name: str, place: int | None) -> None:
    """Give the player a free seat on the same side as `place`, or on either side if it is None.

    A seat that was set up for their name comes first, and one that was set up for another last.
    The last person to sit down starts the game. Raises SeatingError if the name or seat is taken.
    """
    baazi = locked(baazi)
    if baazi.seat_of(player):
        return
    check_name(baazi, name)
    free = [each for each in baazi.places if each.free]
    own = [each for each in free if same_name(each.guest_name, name)]
    on_that_side = [each for each in free if place is None or side_of(place) == each.side]
    seat = min(own or on_that_side, key=lambda each: bool(each.guest_name), default=None)
    if seat is None or baazi.outcome:
        raise SeatingError(_("Someone else has just taken that seat."))
    if own and seat.guest_knows_seep:
        player.choose(knows_seep=True)
    hand_over(seat, player, name, Change.SAT_DOWN)


@transaction.atomic
def prepare_seat(host: Seat, place: int, guest: dict[str, Any]) -> None:
    """Store a guest's name, language and choice of table on a free seat.

    Raises SeatingError if it has been taken, or if the name is someone else's at this table.
    """
    baazi = _lock_for_arranging(host)
    seat = next((each for each in baazi.places if each.place == place and each.free), None)
    if seat is None:
        raise SeatingError(_("Someone else has just taken that seat."))
    names = [each.guest_name if each.free else each.name for each in baazi.places if each != seat]
    if guest["guest_name"] and any(same_name(each, guest["guest_name"]) for each in names):
        raise SeatingError(_("Someone you are playing with already has that name."))
    change(seat, **guest)
    refresh_pages(baazi)


def check_name(baazi: Baazi, name: str) -> None:
    """Raise SeatingError if someone at the table has that name."""
    for seat in baazi.people:
        if same_name(seat.name, name):
            sentence = _(
                "%(name)s already has a seat here. If that is you, press “I am %(name)s”. "
                "If not, type a different name."
            )
            raise SeatingError(sentence % {"name": seat.name})


@transaction.atomic
def start(host: Seat) -> None:
    """Start the game, with bots in the seats that are still free."""
    baazi = _lock_for_arranging(host)
    was_gathering = baazi.gathering
    with next_revision(baazi, gathering=False):
        baazi.seats.update(free=False)
        if was_gathering:
            game_began.send(Baazi, baazi=baazi, waited=True)


@transaction.atomic
def swap(host: Seat, one: int, other: int) -> None:
    """Exchange the holders of two places, and deal again, since they may have seen their cards."""
    baazi = _lock_for_arranging(host)
    if not can_swap(baazi):
        raise SeatingError(_("Play has begun, so nobody can change seats now."))
    with next_revision(baazi):
        for old, new in [(one, SPARE_PLACE), (other, one), (SPARE_PLACE, other)]:
            baazi.seats.filter(place=old).update(place=new)
        deal_again(baazi.deals.get())


def can_swap(baazi: Baazi) -> bool:
    """Return whether seats can still be swapped, which is only until a person has moved."""
    deal, *later = baazi.deals.all()[:2]
    seats = baazi.places
    turns = {0, *range(len(deal.moves) - 1)} if deal.moves else set()  # the bidder moves twice
    people = {(each.place + deal.rotation) % len(seats) for each in seats if each.player_id}
    return not later and not baazi.outcome and not turns & people


@transaction.atomic
def keep_for_a_person(host: Seat, place: int, *, kept: bool) -> None:
    """Reserve a bot's seat for an invited person or, if `kept` is False, return it to the bot."""
    baazi = _lock_for_arranging(host)
    seat = next((each for each in baazi.places if each.place == place and each.bot), None)
    if seat is None or seat.free == kept:
        return
    others_free = any(each.free for each in baazi.places if each != seat)
    begins = baazi.gathering and not (kept or others_free)
    with next_revision(baazi, gathering=baazi.gathering and not begins):
        change(seat, free=kept)
        if begins:
            game_began.send(Baazi, baazi=baazi, waited=True)


@transaction.atomic
def allow_hints(host: Seat, place: int, allowed: bool) -> None:
    """Switch hints on or off for the seat at `place`, and tell its holder."""
    for seat in _lock_for_arranging(host).places:
        if seat.place == place and seat.may_hint != allowed:
            change(seat, may_hint=allowed)
            announce(seat, Notice.HINTS_ON if allowed else Notice.HINTS_OFF)


@transaction.atomic
def rename_player(player: Player, name: str) -> None:
    """Change a player's name, and the name of each seat that has it in a shared game in play.

    Raises SeatingError if someone else in one of those games has the new name.
    """
    seats = player.seats_held.filter(name=player.name, last_deal=None, baazi__outcome="")
    for seat in seats.exclude(baazi__invitation=None).select_related("baazi"):
        _name_seat(seat, name)
    player.change(name=name)


@transaction.atomic
def rename_seat(seat: Seat, name: str) -> None:
    """Change the name on one seat, and the player's own name too if it was the same."""
    assert seat.player
    if seat.player.name == seat.name:
        seat.player.change(name=name)
    _name_seat(seat, name)


def _name_seat(seat: Seat, name: str) -> None:
    if any(same_name(each.name, name) for each in locked(seat.baazi).people if each != seat):
        raise SeatingError(_("Someone you are playing with already has that name."))
    change(seat, name=name)
    refresh_pages(seat.baazi)


@transaction.atomic
def rematch(seat: Seat) -> Baazi:
    """Return the rematch that this game's people are playing, starting one if there is none."""
    assert seat.player
    latest = model = locked(seat.baazi)
    while latest.rematch:
        latest = locked(latest.rematch)
        model = latest if latest.seat_of(seat.player) else model
    if not latest.outcome and latest.people:
        return latest
    start = model.deals.get(number=1).first_position
    again = _new_table(seat.player, model.purpose, start.rules, start.seats, gathering=False)
    if any(each.is_host for each in model.people):
        change(again, player_id=model.player_id)
    Seat.objects.bulk_create(_rematch_seat(each, again) for each in model.places)
    finish_change(again.pk)
    game_began.send(Baazi, baazi=again, after=model)
    change(latest, rematch=again)
    announce(latest.seat_of(seat.player) or seat, Notice.REMATCH)
    return again


@transaction.atomic
def seat_at_once(payer: Player, rules: Rules, purpose: str, seats: Sequence[Seat]) -> Baazi:
    """Start a game in which these unsaved seats, listed by place, need no invitation."""
    baazi = _new_table(payer, purpose, rules, len(seats), gathering=False)
    people = [seat.player_id for seat in seats if seat.player_id]
    if payer.pk not in people:
        change(baazi, player_id=people[0])
    for place, seat in enumerate(seats):
        seat.baazi, seat.place, seat.seen = baazi, place, LONG_AGO
    Seat.objects.bulk_create(seats)
    finish_change(baazi.pk)
    game_began.send(Baazi, baazi=baazi)
    return baazi


def _rematch_seat(seat: Seat, baazi: Baazi) -> Seat:
    """Return an unsaved copy of a seat for a rematch. A bot replaces a person who has gone."""
    if seat.player_id is None:
        bot = seat.bot or seat.baazi.opponent_of(seat)
        return Seat(baazi=baazi, place=seat.place, bot=bot, free=seat.free, may_hint=seat.may_hint)
    kept = ("player_id", "name", "may_hint", "stand_in", "seen")
    personal = {name: getattr(seat, name) for name in kept}
    return Seat(baazi=baazi, place=seat.place, **personal)


def _untouched_table(
    host: Player, purpose: str, rules: Rules, seats: int, kept: Collection[int]
) -> Baazi | None:
    """Return the host's game with these options that is still waiting and unchanged, if any."""
    for waiting in host.baazis.filter(gathering=True, revision=0, purpose=purpose):
        start, free = waiting.deals.get().first_position, waiting.seats.filter(free=True)
        if (start.rules, start.seats, {each.place for each in free}) == (rules, seats, set(kept)):
            return waiting
    return None


def _new_table(payer: Player, purpose: str, rules: Rules, seats: int, gathering: bool) -> Baazi:
    """Create a shared game and its first deal, but no seats. It counts against `payer`'s limit."""
    spend(payer, NEW_GAMES)
    baazi = Baazi.objects.create(
        player=payer, purpose=purpose, shared=True, invitation=new_invitation(), gathering=gathering
    )
    actions.deal_first(baazi, rules, seats)
    return baazi


def may_arrange(baazi: Baazi, seat: Seat) -> bool:
    """Return whether that person may arrange the seats: the host, or anyone if the host is away."""
    hosts = [each for each in baazi.people if each.is_host]
    return seat in baazi.people and all(each == seat or each.away for each in hosts)


def _lock_for_arranging(host: Seat) -> Baazi:
    """Lock and return the seat's game. Raises SeatingError if that person cannot arrange it now."""
    baazi = locked(host.baazi)
    if not may_arrange(baazi, host):
        raise SeatingError(_("The person who invited you is here, and decides the seats."))
    if baazi.outcome:
        raise SeatingError(_("This game is over."))
    return baazi
