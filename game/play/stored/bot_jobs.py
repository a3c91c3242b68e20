"""The job that plays a bot's move, whether or not anyone has the game open."""

from uuid import UUID

from django.db import transaction
from django.dispatch import receiver

from game.jobs import client
from game.jobs.models import Job, Priority
from game.jobs.recovery import MOST_PER_SWEEP, sweeping
from game.jobs.thinking import SLOW_LEVELS
from game.play.levels import OPPONENTS
from game.play.models import Baazi, StoredDeal
from game.play.signals import game_changed
from game.play.stored.actions import let_bots_move
from game.play.stored.revisions import finish_change


def start_bots_move(baazi: Baazi, priority: Priority = Priority.TABLE) -> Job:
    """Start the job for the bot move that is now due, unless it exists, and return the job."""
    return client.start(baazi.player_id, priority, play_bots_move, baazi.pk, baazi.moved)


def play_bots_move(baazi_id: UUID, moved: int) -> None:
    """Play for the bot whose turn it is, unless the cards have moved since revision `moved`."""
    unmoved = Baazi.objects.filter(pk=baazi_id, moved=moved)
    if unmoved.exists() and not let_bots_move(baazi_id, in_a_job=True):
        with transaction.atomic():
            if unmoved.select_for_update(no_key=True):
                finish_change(baazi_id)  # `bot_due` was wrong, as after an upgrade, so recompute it


@receiver(game_changed)
def start_slow_bot(deal: StoredDeal, **_signal: object) -> None:
    """Start a job if a change to a game has made it a slow bot's turn."""
    if deal.baazi.bot_due in SLOW_LEVELS:
        start_bots_move(deal.baazi)


@receiver(sweeping)
def start_missing_bot_jobs(**_signal: object) -> None:
    """Start a job for each game that is waiting for a bot, unless one exists.

    This recovers from a process being killed after it stored a move, but before it started the job.
    """
    for baazi in Baazi.objects.filter(bot_due__in=OPPONENTS)[:MOST_PER_SWEEP]:
        start_bots_move(baazi, Priority.BACKGROUND)
