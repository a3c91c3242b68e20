"""Moving a seat to another person or to a bot.

Finished deals keep their players. The deal in play is restarted if the move would let anyone see a
hand that is not theirs.
"""

from enum import Enum, auto

from django.db import transaction
from django.db.models import QuerySet

from game.engine.dealing import new_deal
from game.play.models import Baazi, Seat, SeatRequest, StoredDeal
from game.play.signals import game_began
from game.play.stored import actions
from game.play.stored.revisions import add_deal, add_event, change, locked, next_revision
from game.players.models import Player
from game.table.events import Notice


class Change(Enum):
    """Why a seat changes hands."""

    SAT_DOWN = auto()  # someone took a free seat
    LEFT = auto()
    HOLDER_AGREED = auto()
    OTHERS_AGREED = auto()  # while its holder was away
    TAKEN_BACK = auto()


def hand_over(seat: Seat, player: Player | None, name: str, why: Change) -> None:
    """Give a seat to that player, or to a bot if that is None, and tell the other players.

    The caller must have locked the baazi.
    """
    baazi, deal = seat.baazi, seat.baazi.deals.latest("number")
    in_play = deal.score_0 is None
    first_deal = deal.number if in_play else deal.number + 1
    restart = in_play and not baazi.gathering and _would_show_cards(seat, player, why, deal)
    new = Seat(
        baazi=baazi,
        place=seat.place,
        player=player,
        name=name,
        bot="" if player else baazi.opponent_of(seat),
        free=baazi.gathering and not player,
        may_hint=seat.may_hint,
        helped=seat.helped and why is Change.HOLDER_AGREED,
        at_deal=deal.number,
        first_deal=first_deal,
        took_over=restart or not (baazi.gathering or why is Change.HOLDER_AGREED or not player),
    )
    with next_revision(baazi):
        _close(seat, first_deal - 1, displaced=why is Change.OTHERS_AGREED)
        if player:
            baazi.seats.filter(player=player).update(displaced=False)
            player.seat_requests.filter(seat__baazi=baazi).delete()
        if why is Change.TAKEN_BACK:  # whoever held it in between may not take it back
            baazi.seats.filter(place=seat.place).update(displaced=False)
        new.save()
        if restart:
            deal_again(deal)
        if not baazi.gathering:
            add_event(new, _notice_for(why, player))
        elif not baazi.seats.filter(free=True).exists():
            change(baazi, gathering=False)  # the last person to sit down starts the game
            game_began.send(Baazi, baazi=baazi, waited=True)
        _ensure_host(baazi, new)


def _would_show_cards(seat: Seat, player: Player | None, why: Change, deal: StoredDeal) -> bool:
    """Return whether playing on would let somebody know a hand that is not theirs."""
    if seat.took_over and seat.first_deal == deal.number and seat.player_id:
        return True  # the holder may have taken the seat only to look, and now be handing it back
    if player is None or why is Change.HOLDER_AGREED:
        return False
    return not (seat.bot and _last_person_in(seat).player_id == player.pk)


def _last_person_in(seat: Seat) -> Seat:
    """Return the latest seat that a person held at the same place, or `seat` if there is none."""
    rows = [each for each in seat.baazi.seatings if each.place == seat.place and not each.bot]
    return rows[-1] if rows else seat


def _close(seat: Seat, last_deal: int, *, displaced: bool) -> None:
    """End a holder's tenure of a seat, and delete any requests for it.

    The row is kept if it has a finished deal, or if it is a person's and they may come back.
    """
    SeatRequest.objects.filter(seat=seat).delete()
    played = last_deal >= seat.first_deal
    if played or displaced or (seat.player_id and not seat.baazi.gathering):
        change(seat, last_deal=last_deal, displaced=displaced, free=False)
    else:
        Seat.objects.filter(pk=seat.pk).delete()


def _notice_for(why: Change, player: Player | None) -> Notice:
    if player is None:
        return Notice.LEFT
    notices = {Change.SAT_DOWN: Notice.SAT_DOWN, Change.TAKEN_BACK: Notice.CAME_BACK}
    return notices.get(why, Notice.CHANGED_BROWSER)


def _ensure_host(baazi: Baazi, new: Seat) -> None:
    """If the host has lost their seat, make the new holder the host, or else the first person."""
    people = list(baazi.seats.filter(last_deal=None).exclude(player=None))
    if people and not any(each.is_host for each in people):
        host = new if new.player_id else people[0]
        change(baazi, player_id=host.player_id)
        if host != new:
            add_event(host, Notice.HOSTING)


def deal_again(deal: StoredDeal) -> None:
    """Replace a deal with a newly shuffled one that has the same bidder and the same lead."""
    start, baazi = deal.first_position, deal.baazi
    dealt = new_deal(start.rules, start.seats, actions.shuffler, start.lead)
    StoredDeal.objects.filter(pk=deal.pk).delete()
    add_deal(baazi, deal.number, deal.rotation, dealt, restarted=not baazi.gathering)


@transaction.atomic
def leave(seat: Seat) -> None:
    """Give a person's seat to a bot, unless the game is over.

    The game is deleted instead if it has no other person, nobody who may return and no finished
    deal.
    """
    baazi = locked(seat.baazi)
    own = next((each for each in baazi.people if each == seat), None)
    if own is None or baazi.outcome:
        return
    someone_may_return = any(each.displaced and each.player_id for each in baazi.seatings)
    if baazi.people == [own] and not someone_may_return and not _has_a_finished_deal(baazi):
        baazi.delete()
    else:
        hand_over(own, None, "", Change.LEFT)


def _has_a_finished_deal(baazi: Baazi) -> bool:
    return baazi.deals.exclude(score_0=None).exists()


def seat_to_take_back(baazi: Baazi, player: Player | None) -> Seat | None:
    """Return the player's earlier seat, if they may have it again without asking anybody.

    They may if the others moved it while they were away, or if only a bot has had it since.
    """
    if player is None or baazi.outcome or baazi.seat_of(player):
        return None
    holders = {each.place: each for each in baazi.places}
    for old in reversed([each for each in baazi.seatings if each.player_id == player.pk]):
        if old.displaced or (holders[old.place].bot and _last_person_in(old) == old):
            return old
    return None


def seats_to_take_back(player: Player | None) -> QuerySet[Seat]:
    """Return the seats that were moved while the player was away, in games still in play."""
    seats = player.seats_held.all() if player else Seat.objects.none()
    return seats.filter(displaced=True, baazi__outcome="").select_related("baazi")


@transaction.atomic
def take_back(baazi: Baazi, player: Player) -> None:
    """Return a player's earlier seat to them, if `seat_to_take_back` allows it."""
    baazi = locked(baazi)
    if old := seat_to_take_back(baazi, player):
        seat = next(each for each in baazi.places if each.place == old.place)
        hand_over(seat, player, old.name, Change.TAKEN_BACK)


def forget(player: Player) -> None:
    """Remove a player who is about to be deleted from shared games, which the others keep."""
    for seat in _seats_at_tables(player).filter(last_deal=None, baazi__outcome=""):
        leave(seat)
    _seats_at_tables(player).update(player=None, name="", displaced=False)
    for baazi in player.baazis.exclude(invitation=None):
        if heir := baazi.seats.exclude(player=None).last():
            change(baazi, player_id=heir.player_id)


def leave_duplicate_seats(guest: Player, owner: Player) -> None:
    """Take `guest` out of each game where `owner` also sits, before the two players are merged."""
    owners_games = owner.seats_held.filter(last_deal=None).values("baazi")
    second_seats = _seats_at_tables(guest).filter(last_deal=None, baazi__in=owners_games)
    for seat in list(second_seats):
        leave(seat)
    shared_by_both = owner.seats_held.values("baazi")
    # Deals that both played keep the guest's name, but the merged player holds only one place.
    for seat in _seats_at_tables(guest).filter(baazi__in=shared_by_both):
        if not seat.baazi.seats.filter(player=owner, place=seat.place).exists():
            change(seat, player_id=None, displaced=False)
    guest.seats_held.filter(baazi__in=owners_games).update(displaced=False)
    guests_games = guest.seats_held.filter(last_deal=None).values("baazi")
    owner.seats_held.filter(baazi__in=guests_games).update(displaced=False)


def _seats_at_tables(player: Player) -> QuerySet[Seat]:
    """Return the player's seats, past and present, in games that have an invitation."""
    return player.seats_held.exclude(baazi__invitation=None)
