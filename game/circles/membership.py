"""Making a circle, joining it and leaving it. Each change locks the circle."""

from django.db import transaction
from django.utils.translation import gettext as _

from game.circles.models import MOST_CIRCLES, MOST_MEMBERS, Circle, Claim, Member, News
from game.engine.notation.rules import write_rules
from game.engine.rules import Rules
from game.play.models import Seat
from game.play.seating import handover
from game.play.seating.tables import new_invitation
from game.play.stored.revisions import change
from game.players.limits import NEW_GAMES, spend
from game.players.models import Player
from game.players.names import same_name

NEWS_KEPT = 30


class CircleError(Exception):
    """A change to a circle cannot be made now. The message is for the visitor."""


def lock(circle: Circle) -> Circle:
    """Return a fresh copy of the circle, with its row locked. Raises CircleError if it is gone."""
    found = Circle.objects.select_for_update(no_key=True).filter(pk=circle.pk).first()
    if found is None:
        raise CircleError(_("That circle has just ended."))
    return found


def acting(member: Member, *, trusted: bool = False) -> Member:
    """Lock the circle, and return the member as they now are.

    Raises CircleError if they have lost their place, or if `trusted` is set and they are not.
    """
    own = lock(member.circle).present.filter(pk=member.pk, player=member.player_id).first()
    if own is None:
        raise CircleError(_("You are no longer in this circle."))
    if trusted and own.circle.is_class and not own.is_trusted:
        raise CircleError(_("Only the teacher or a helper can do that."))
    if trusted and not own.is_trusted:
        raise CircleError(_("Only the founder, or a member of a week or more, can do that."))
    return own


def tell(by: Member, kind: News.Kind, about: Member | None = None) -> None:
    """Store a piece of news for the circle, and forget the oldest."""
    news = News.objects.filter(circle=by.circle_id)
    news.create(circle_id=by.circle_id, kind=kind, by=by, about=about)
    news.filter(pk__in=list(news.order_by("-pk").values_list("pk", flat=True)[NEWS_KEPT:])).delete()


def check_room_for(player: Player) -> None:
    """Raise CircleError if the player is in as many circles as one person may be."""
    if player.memberships.count() >= MOST_CIRCLES:
        sentence = _("One person can be in %(limit)s circles at most. Leave one first.")
        raise CircleError(sentence % {"limit": MOST_CIRCLES})


@transaction.atomic
def found(player: Player, title: str, name: str, rules: Rules | None) -> Circle:
    """Make a circle, with the player as its founder. Raises CircleError and OverLimitError.

    With no `rules` it is a class.
    """
    player.lock()
    check_room_for(player)
    spend(player, NEW_GAMES)
    text = write_rules(rules, every_switch=True) if rules else ""
    circle = Circle.objects.create(
        title=title, code=new_invitation(), rules=text, is_class=not rules
    )
    circle.members.create(player=player, name=name, is_founder=True)
    return circle


@transaction.atomic
def join(circle: Circle, player: Player, name: str) -> None:
    """Add the player, unless they are a member. Raises CircleError if the name is taken."""
    if (latest := lock(circle)).code != circle.code:
        raise CircleError(_("This link no longer works"))
    members = list(latest.present)
    if any(each.player_id == player.pk for each in members):
        return
    if any(same_name(each.name, name) for each in members):
        sentence = _(
            "%(name)s is already in this circle. If that is you, press “I am %(name)s”. "
            "If not, type a different name."
        )
        raise CircleError(sentence % {"name": name})
    if len(members) >= MOST_MEMBERS:
        sentence = _("This circle is full: it can have %(limit)s members at most.")
        raise CircleError(sentence % {"limit": MOST_MEMBERS})
    check_room_for(player)
    player.claims.filter(member__circle=circle).delete()
    player.lost_places.filter(circle=circle).update(previous=None)
    tell(latest.members.create(player=player, name=name), News.Kind.JOINED)


@transaction.atomic
def rename(member: Member, name: str) -> None:
    """Change a member's name in the circle. Raises CircleError if another member has it."""
    own = acting(member)
    if any(same_name(each.name, name) for each in own.circle.present if each != own):
        raise CircleError(_("Someone in this circle already has that name."))
    change(own, name=name)


@transaction.atomic
def set_rules(member: Member, rules: Rules) -> None:
    """Change the rules of the circle's new games."""
    own, text = acting(member), write_rules(rules, every_switch=True)
    if own.circle.rules != text:
        change(own.circle, rules=text)
        tell(own, News.Kind.NEW_RULES)


@transaction.atomic
def replace_link(member: Member, shown: str) -> None:
    """Give the circle a new link, if it still has the `shown` code.

    Requests that came by the old link lapse, and an old phone can no longer take its place back.
    """
    own = acting(member, trusted=True)
    if own.circle.code != shown:
        raise CircleError(_("Someone has just replaced the link. The new one is shown here."))
    change(own.circle, code=new_invitation())
    Claim.objects.filter(member__circle=own.circle).delete()
    own.circle.members.update(previous=None)
    tell(own, News.Kind.NEW_LINK)


@transaction.atomic
def remove(member: Member, other_id: int) -> None:
    """Take another member out of the circle. Their games in play go on."""
    own = acting(member, trusted=True)
    other = own.circle.present.exclude(pk=own.pk).filter(pk=other_id).first()
    if other is None:
        raise CircleError(_("That person is no longer in this circle."))
    tell(own, News.Kind.REMOVED)
    _close(other)


@transaction.atomic
def leave(member: Member) -> None:
    """Take a member out, and delete the circle if they were its last.

    A class's first helper succeeds its teacher. Raises CircleError if there is none.
    """
    own = acting(member)
    if own.circle.is_class and own.is_founder:
        change(_successor(own), is_founder=True, is_helper=False)
    _close(own)
    if not own.circle.present.exists():
        own.circle.delete()


def check_may_leave_all(player: Player) -> None:
    """Raise CircleError if the player's leaving would leave a class with nobody in charge."""
    for teacher in player.memberships.filter(circle__is_class=True, is_founder=True):
        _successor(teacher)


def _successor(teacher: Member) -> Member:
    if helper := teacher.circle.present.filter(is_helper=True).first():
        return helper
    sentence = _("You teach the class “%(title)s”. First delete it, or name a helper to take over.")
    raise CircleError(sentence % {"title": teacher.circle.title})


def leave_all(player: Player) -> None:
    """Take a player who is about to be deleted out of every circle."""
    for member in player.memberships.order_by("circle"):
        leave(member)


def move_memberships(guest: Player, owner: Player) -> None:
    """Give the guest's places to the owner, before the two players are merged.

    In a circle that has both, the place with the higher standing is kept, or else the earlier one.
    """
    for member in guest.memberships.order_by("circle"):
        both = lock(member.circle).present.filter(player__in=[guest, owner])
        second = both.order_by("-is_founder", "-is_helper", "id")[1:]
        for later in second:
            _close(later)
    guest.memberships.update(player=owner)
    guest.lost_places.update(previous=owner)
    owner.lost_places.filter(circle__members__player=owner).update(previous=None)


def seats_in_play(circle: Circle, player_id: int | None) -> list[Seat]:
    """Return the seats that a player holds in the circle's unfinished games."""
    seats = Seat.objects.filter(player=player_id, last_deal=None, baazi__outcome="")
    return list(seats.filter(baazi__in_circle__circle=circle).order_by("baazi"))


def _close(member: Member) -> None:
    if member.circle.is_class:  # nothing is kept about a former pupil
        for seat in seats_in_play(member.circle, member.player_id):
            handover.leave(seat)
        member.delete()
        return
    member.claims.all().delete()
    change(member, player=None, previous=None, name="", is_founder=False)
