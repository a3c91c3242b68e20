"""Seating a class's pupils at tables, for one deal each."""

from collections.abc import Collection
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from game.circles.games import link_game
from game.circles.membership import CircleError, acting
from game.circles.models import Circle, Member
from game.play.models import Baazi, Seat
from game.play.seating.tables import seat_at_once
from game.play.stored import actions
from tutorial.classes.assignments import OPPONENT, rules_for
from tutorial.classes.pupils import pupils_of

PRESENT_FOR = timedelta(hours=2)  # after signing in or working, a pupil is taken to be in the room


def games_in_play(circle: Circle) -> QuerySet[Baazi]:
    return Baazi.objects.filter(in_circle__circle=circle, outcome="")


def not_seated(circle: Circle) -> QuerySet[Member]:
    """Return the pupils who are not at one of the class's tables."""
    seats = Seat.objects.filter(baazi__in=games_in_play(circle), last_deal=None)
    return pupils_of(circle).exclude(player__in=seats.exclude(player=None).values("player"))


@transaction.atomic
def seat_pupils(staff: Member, present: Collection[int], seats: int) -> list[Baazi]:
    """Seat those of these members who have no table, at random, with bots in the gaps.

    Raises CircleError if there is nobody to seat.
    """
    circle = acting(staff, trusted=True).circle
    pupils, rules = list(not_seated(circle).filter(pk__in=present)), rules_for(circle, seats)
    if not pupils:
        raise CircleError(_("Tick at least one pupil who is not at a table."))
    actions.shuffler.shuffle(pupils)
    games = []
    for start in range(0, len(pupils), seats):
        table = pupils[start : start + seats]
        places = [Seat(player=each.player, name=each.name, may_hint=True) for each in table]
        places += [Seat(bot=OPPONENT) for _gap in range(seats - len(table))]
        host = table[0].player  # the teacher's own limit on new games would not cover a class
        assert host
        games.append(seat_at_once(host, rules, Baazi.Purpose.DEAL, places))
        link_game(circle, games[-1])
    return games


@transaction.atomic
def clear_tables(staff: Member) -> None:
    """Delete the class's unfinished games, so that its pupils can be seated again."""
    games_in_play(acting(staff, trusted=True).circle).delete()
