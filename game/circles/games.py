"""Starting a circle's games, and following them into its tally."""

from collections.abc import Sequence
from datetime import timedelta

from django.db import transaction
from django.dispatch import receiver
from django.utils.timezone import now
from django.utils.translation import gettext as _

from game.circles import tally
from game.circles.membership import CircleError, acting, found
from game.circles.models import MOST_CIRCLES, Circle, CircleGame, Member
from game.engine.notation.rules import read_rules
from game.play.models import IN_A_CIRCLE, IN_A_CLASS, Baazi, Seat, StoredDeal
from game.play.seating.tables import seat_at_once
from game.play.signals import game_began, result_stored
from game.play.stored.revisions import change, locked, refresh_pages

SAME_MOMENT = timedelta(minutes=2)  # the same people seated twice within this long get one game


@transaction.atomic
def start_game(
    member: Member, places: Sequence[int | None], bot: str, purpose: str, *, hints: bool
) -> tuple[Baazi, bool]:
    """Seat members by their ids, with a bot at each None. Return the game and whether it is new."""
    own = acting(member)
    circle, people = own.circle, [each for each in places if each]
    members = circle.present.in_bulk(people)
    if len(members) < len(people):
        raise CircleError(_("That person is no longer in this circle."))
    if started := _just_started(circle, {each.player_id for each in members.values()}):
        return started, False
    seats = [
        Seat(player_id=members[each].player_id, name=members[each].name, may_hint=hints)
        if each
        else Seat(bot=bot)
        for each in places
    ]
    assert own.player
    baazi = seat_at_once(own.player, read_rules(circle.rules), purpose, seats)
    link_game(circle, baazi)
    return baazi, True


def _just_started(circle: Circle, players: set[int | None]) -> Baazi | None:
    """Return the game in play, if any, that has just been started for exactly these players."""
    recent = circle.games.filter(ended=False, baazi__started__gt=now() - SAME_MOMENT)
    games = (each.baazi for each in recent.select_related("baazi"))
    return next((game for game in games if {s.player_id for s in game.people} == players), None)


@transaction.atomic
def keep_as_circle(seat: Seat, title: str) -> Circle:
    """Make a circle of a finished game's people, with that game in its tally, unless it has one."""
    baazi = locked(seat.baazi)
    if existing := CircleGame.objects.filter(baazi=baazi).first():
        return existing.circle
    assert seat.player
    circle = found(seat.player, title, seat.label, baazi.deals.all()[0].rules)
    for other in baazi.people:
        assert other.player
        if other != seat and other.player.memberships.count() < MOST_CIRCLES:
            circle.members.create(player=other.player, name=other.label)
    tally.count_game(link_game(circle, baazi))
    refresh_pages(baazi)
    return circle


def link_game(circle: Circle, baazi: Baazi) -> CircleGame:
    """Make a game one of the circle's."""
    change(baazi, occasion=IN_A_CLASS if circle.is_class else IN_A_CIRCLE)
    return circle.games.create(baazi=baazi)


@receiver(game_began)
def follow_a_rematch(baazi: Baazi, after: Baazi | None = None, **_signal: object) -> None:
    """Put the rematch of a circle's game in the same circle."""
    if after and (earlier := CircleGame.objects.filter(baazi=after).first()):
        link_game(earlier.circle, baazi)


@receiver(result_stored)
def count_the_result(deal: StoredDeal, **_signal: object) -> None:
    """Add a result to its circle's tally, in the same transaction, so that none is lost."""
    if deal.baazi.occasion and (game := CircleGame.objects.filter(baazi=deal.baazi_id).first()):
        tally.count_game(game)
