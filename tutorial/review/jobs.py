"""The jobs that judge a deal's moves, while it is played and when its review is opened."""

from django.dispatch import receiver

from game.jobs import client, load
from game.jobs.client import running_job
from game.jobs.models import Job, Priority
from game.jobs.runner import NEXT_STEP
from game.play.models import StoredDeal
from game.play.signals import game_changed, moves_taken_back
from game.play.stored.point_of_view import PointOfView
from game.players.models import Player
from tutorial.review.judging import Review

ROUNDS_AT_A_TIME = 4  # starting a job for each move would slow every move down


def start_judging(player_id: int, deal: StoredDeal, place: int, priority: Priority) -> Job:
    """Queue the job that judges the moves made from one place in a deal, and return it."""
    return client.start(player_id, priority, judge_next_move, player_id, deal.pk, place)


def start_keeping_mistakes(pov: PointOfView) -> None:
    """Queue the job that makes puzzles of the player's mistakes in a finished deal.

    The job's result is kept, which stops it from being run again.
    """
    arguments = (pov.player.pk, pov.deal.pk, pov.own.place)
    client.start(pov.player.pk, Priority.REVIEW, keep_mistakes, *arguments, keeps_answer=True)


def judge_next_move(player_id: int, deal_id: int, place: int) -> object:
    """Judge one move, as a job. Return `NEXT_STEP` to be queued again if more remain."""
    if review := _review(player_id, deal_id, place):
        review.judge_next()
    return NEXT_STEP if review and (review.waiting or review.outdated) else None


def keep_mistakes(player_id: int, deal_id: int, place: int) -> None:
    """Make puzzles of the mistakes that were made from one place in a deal, as a job."""
    if review := _review(player_id, deal_id, place):
        review.keep_mistakes()


def _review(player_id: int, deal_id: int, place: int) -> Review | None:
    """Return the review of that place's moves, or None if the deal has since been deleted."""
    deal = StoredDeal.objects.select_related("baazi").filter(pk=deal_id).first()
    if deal is None:
        return None
    seat = deal.baazi.seats_in(deal.number)[place]
    return Review(PointOfView(deal, seat), Player.objects.get(pk=player_id))


@receiver(game_changed)
def judge_in_the_background(deal: StoredDeal, **_signal: object) -> None:
    """On a quiet site, judge each person's moves every few rounds, so the review is soon ready."""
    baazi, rounds = deal.baazi, len(deal.moves) // len(deal.baazi.places)
    due = deal.score_0 is not None or (rounds and rounds % ROUNDS_AT_A_TIME == 0)
    moved_cards = baazi.moved == baazi.revision
    # A worker that has just played the expert's move is busy by nature, so it does not ask.
    if due and moved_cards and (running_job.get() or load.meter.is_quiet()):
        for seat in baazi.seats_in(deal.number):
            if seat.player_id:
                start_judging(seat.player_id, deal, seat.place, Priority.BACKGROUND)


@receiver(moves_taken_back)
def forget_judgements(deal: StoredDeal, **_signal: object) -> None:
    """Delete the judgements of moves that have been taken back."""
    deal.judged.filter(index__gte=len(deal.moves)).delete()
