"""What a teacher and her helpers do to a class's members. Each change locks the class."""

import secrets

from django.db import transaction
from django.db.models import QuerySet
from django.utils.timezone import now
from django.utils.translation import gettext as _

from game.circles import membership
from game.circles.erasing import erase, forget_deleted_rows
from game.circles.membership import CircleError, acting
from game.circles.models import Circle, Member
from game.notices.models import Subscription
from game.play.stored.revisions import change
from game.players import codes
from game.players.limits import NEW_GUESTS, spend_for_network
from game.players.models import Device, Player
from game.players.names import same_name
from tutorial.classes.models import Card
from tutorial.classes.roster import Roster, read_roster


def pupils_of(circle: Circle) -> QuerySet[Member]:
    """Return the members who are neither the teacher nor a helper."""
    return circle.present.filter(Member.IS_PUPIL)


def make_class(player: Player, title: str, name: str) -> Member:
    """Make a class with the player as its teacher, and return her place in it."""
    return membership.found(player, title, name, None).members.get()


@transaction.atomic
def add_pupils(staff: Member, text: str, address: str) -> Roster:
    """Create a pupil with a card for each name in a list. Raises RosterError and OverLimitError.

    `address` is the IP address whose limit on new visitors they count against.
    """
    circle = acting(staff, trusted=True).circle
    roster = read_roster(text, [each.name for each in circle.present])
    for name in roster.names:
        spend_for_network(address, NEW_GUESTS)
        member = circle.members.create(player=Player.objects.create(name=name), name=name)
        Card.objects.create(member=member, **_new_codes())
    return roster


def _new_codes() -> dict[str, str]:
    return {
        "short_code": codes.code_from(secrets.token_bytes(codes.CARD_LENGTH)),
        "long_code": codes.code_from(secrets.token_bytes(codes.LENGTH)),
    }


@transaction.atomic
def replace_card(staff: Member, member_id: int, shown: str) -> None:
    """Give a pupil new codes, if the card still has the `shown` one, and sign them out everywhere.

    Whoever found the lost card may have used it already.
    """
    member = _under(staff, member_id)
    if Card.objects.filter(member=member, short_code=shown).update(**_new_codes()):
        devices = Device.objects.filter(player=member.player_id)
        Subscription.objects.filter(device__in=devices).delete()
        devices.update(player=None, ended=Device.Ended.NEW_CARD, since=now())


@transaction.atomic
def rename(staff: Member, member_id: int, name: str) -> None:
    """Correct a member's name in the class and, for a pupil with a card, on their devices too."""
    member = _under(staff, member_id)
    if any(same_name(each.name, name) for each in member.circle.present if each != member):
        raise CircleError(_("Someone in this class already has that name."))
    change(member, name=name)
    for seat in membership.seats_in_play(member.circle, member.player_id):
        change(seat, name=name)
    if member.player and hasattr(member, "card"):
        member.player.change(name=name)


@transaction.atomic
def set_helper(teacher: Member, member_id: int, *, is_helper: bool) -> None:
    """Make someone who joined by the link a helper, or a pupil again."""
    _require_teacher(teacher)
    member = _under(teacher, member_id)
    if hasattr(member, "card"):
        raise CircleError(_("A helper must join by the class's link."))
    change(member, is_helper=is_helper)


def remove(staff: Member, member_id: int) -> None:
    """Remove a member and their work from the class. A pupil with a card is also deleted."""
    with transaction.atomic():
        member = _under(staff, member_id)
        if member.player and hasattr(member, "card"):
            erase(member.player, Device.Ended.LEFT_CLASS)
        else:
            membership.leave(member)
    forget_deleted_rows()


def delete_class(teacher: Member) -> None:
    """Delete a class, with its work and every pupil who has a card."""
    with transaction.atomic():
        circle = _require_teacher(teacher).circle
        for player in Player.objects.filter(memberships__card__member__circle=circle):
            erase(player, Device.Ended.LEFT_CLASS)
        circle.delete()
    forget_deleted_rows()


def _require_teacher(member: Member) -> Member:
    own = acting(member)
    if not own.is_founder:
        raise CircleError(_("Only the teacher can do that."))
    return own


def _under(staff: Member, member_id: int) -> Member:
    """Lock the class, and return a member whom `staff` may change. A helper may change only pupils.

    Raises CircleError.
    """
    own = acting(staff, trusted=True)
    member = own.circle.present.exclude(is_founder=True).filter(pk=member_id).first()
    if member is None:
        raise CircleError(_("That person is no longer in this class."))
    if member.is_helper:
        _require_teacher(own)
    return member
