"""Letting a member back in on a new phone. Only their place and their seats move."""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils.timezone import now
from django.utils.translation import gettext as _

from game.circles.membership import CircleError, acting, check_room_for, lock, seats_in_play, tell
from game.circles.models import Circle, Claim, Member, News
from game.play.seating import handover, seat_requests
from game.play.stored.revisions import change
from game.players.limits import NEW_GAMES, spend
from game.players.models import Player

CLAIM_LASTS = timedelta(days=7)


def open_claims() -> QuerySet[Claim]:
    """Return the claims, in every circle, that are waiting for an answer."""
    claims = Claim.objects.filter(refused=False, made__gt=now() - CLAIM_LASTS)
    return claims.select_related("member").order_by("pk")


@transaction.atomic
def claim(circle: Circle, member_id: int, player: Player) -> None:
    """Record that the player says they are that member, in place of any earlier claim of theirs."""
    present = lock(circle).present
    member = present.filter(pk=member_id).first()
    if member is None:
        raise CircleError(_("That person is no longer in this circle."))
    if not present.filter(player=player).exists():
        check_room_for(player)
        spend(player, NEW_GAMES)
        withdraw(circle, player)
        member.claims.create(player=player)


def withdraw(circle: Circle, player: Player) -> None:
    player.claims.filter(member__circle=circle).delete()


@transaction.atomic
def answer(member: Member, claim_id: int, *, yes: bool) -> None:
    """Grant or refuse a claim. A member may always answer one for their own place.

    Raises CircleError if it has been answered, and SeatingError if its member is at a table now.
    """
    own = acting(member)
    asked = open_claims().filter(pk=claim_id, member__circle=own.circle).first()
    if asked is None:
        raise CircleError(_("Someone has already answered that request."))
    wanted = asked.member
    acting(own, trusted=wanted != own)
    if not yes:
        change(asked, refused=True)
        return
    assert own.player
    for seat in seats_in_play(own.circle, wanted.player_id):
        seat_requests.move_vouched_for(seat, asked.player, own.player)
    wanted.claims.all().delete()
    change(wanted, player=asked.player, previous=None if wanted == own else wanted.player)
    tell(own, News.Kind.LET_IN, wanted)


@transaction.atomic
def take_back(circle: Circle, player: Player) -> None:
    """Return a member's place, and their seats, to the phone that it was moved from."""
    present = lock(circle).present
    member = present.filter(previous=player).first()
    if member is None or present.filter(player=player).exists():
        return
    assert member.player
    for game in circle.games.filter(ended=False, baazi__seats__player=player).distinct():
        seat_requests.withdraw(game.baazi, member.player)
        handover.take_back(game.baazi, player)
    change(member, player=player, previous=None)
    tell(member, News.Kind.TOOK_BACK)
