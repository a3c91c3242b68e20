"""Storing a notice when a game has news for someone, and starting the job that sends it."""

from collections.abc import Sequence
from datetime import timedelta

from django.dispatch import receiver
from django.utils.timezone import now

from game.jobs import client
from game.jobs.models import Priority
from game.jobs.recovery import sweeping
from game.notices.models import Notice, Subscription
from game.notices.sending import send_due_notices
from game.play.models import Baazi, Seat, StoredDeal
from game.play.page.polling import SEEN_EVERY
from game.play.signals import game_began, game_changed

# Someone who was at the table this lately may still be there. Their notice waits long enough for
# their page to show the moves and report that they have been seen.
LATELY = 3 * SEEN_EVERY
WAIT_FOR_THE_PAGE = timedelta(seconds=8)


@receiver(game_changed)
def tell_whose_turn(deal: StoredDeal, **_signal: object) -> None:
    """Queue a notice for each person that a move has left the game waiting for."""
    baazi = deal.baazi
    if baazi.invitation and baazi.moved == baazi.revision:
        kind = Notice.Kind.TURN if deal.score_0 is None else Notice.Kind.DEAL_OVER
        if _queue(baazi, [seat for seat in baazi.people if seat.is_awaited], kind):
            start_sending()


@receiver(game_began)
def tell_of_a_new_game(baazi: Baazi, waited: bool = False, **_signal: object) -> None:
    """Queue a notice for everyone in a game that has just begun."""
    people = baazi.seats.filter(last_deal=None).exclude(player=None)
    _queue(baazi, list(people), Notice.Kind.STARTED if waited else Notice.Kind.SEATED)
    # An open page then records at once that it is being looked at, which cancels the notice.
    long_enough_ago = now() - SEEN_EVERY
    people.filter(seen__gt=long_enough_ago).update(seen=long_enough_ago)


@receiver(sweeping)
def start_sending(**_signal: object) -> None:
    """Start the job that sends notices, if any is due.

    There is one such job at a time, so a slow push service can hold up only one worker.
    """
    due = Notice.objects.filter(due__lte=now()).exclude(seat__player=None)
    if player_id := due.values_list("seat__player", flat=True).first():
        client.start(player_id, Priority.REVIEW, send_due_notices)


def _queue(baazi: Baazi, seats: Sequence[Seat], kind: str) -> bool:
    """Store a notice for each subscription of these seats' people. Return whether there was one."""
    by_player = {seat.player_id: seat for seat in seats if not seat.stand_in}
    found = Subscription.objects.filter(device__player__in=by_player)
    notices = [
        Notice(
            subscription_id=pk,
            seat=(seat := by_player[player_id]),
            kind=kind,
            made=baazi.moved_at,
            due=now() + WAIT_FOR_THE_PAGE * (now() - seat.seen < LATELY),
        )
        for pk, player_id in found.values_list("pk", "device__player")
    ]
    Notice.objects.bulk_create(
        notices,
        update_conflicts=True,
        unique_fields=["subscription", "seat"],
        update_fields=["kind", "made", "due", "tries"],
    )
    return bool(notices)
