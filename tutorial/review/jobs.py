"""The jobs that judge a deal's moves, while it is played and when its review is opened."""

from django.dispatch import receiver

from game.jobs import client, load
from game.jobs.client import running_job
from game.jobs.models import Job, Priority
from game.play.models import StoredDeal
from game.play.signals import game_changed, moves_taken_back
from game.play.stored.point_of_view import PointOfView
from game.players.models import Player
from tutorial.review.judging import Review

ROUNDS_AT_A_TIME = 4  # starting a job for each move would slow every move down


def start_judging(review: Review, priority: Priority) -> Job | None:
    """Queue the jobs that a review needs next, and return one of them to wait for, if any.

    The full searches are split between two jobs, so that two workers can share them. A job for
    each search would spend a sixth of the time on starting and ending jobs.
    """
    player_id, pov = review.asker.pk, review.pov
    whose = (player_id, pov.deal.pk, pov.own.place)
    if review.not_looked_at or review.outdated:
        return client.start(player_id, priority, look_at_moves, *whose)
    halves = [half for half in (0, 1) if _to_search(review, half)]
    jobs = [client.start(player_id, priority, search_moves, *whose, half) for half in halves]
    return jobs[-1] if jobs else None


def start_keeping_mistakes(pov: PointOfView) -> None:
    """Queue the job that makes puzzles of the player's mistakes in a finished deal.

    The job's result is kept, which stops it from being run again.
    """
    arguments = (pov.player.pk, pov.deal.pk, pov.own.place)
    client.start(pov.player.pk, Priority.BACKGROUND, keep_mistakes, *arguments, keeps_answer=True)


def look_at_moves(player_id: int, deal_id: int, place: int) -> None:
    """Give the moves that were made from one place the short search, as a job."""
    if review := _review(player_id, deal_id, place):
        review.look()
        _carry_on(review)


def search_moves(player_id: int, deal_id: int, place: int, half: int) -> None:
    """Give the full search to the moves in one half of a review that need it, as a job."""
    if review := _review(player_id, deal_id, place):
        while (indexes := _to_search(review, half)) and review.search(indexes[0]):
            pass
        _carry_on(review)


def _to_search(review: Review, half: int) -> list[int]:
    """Return the moves that need the full search among the player's even (0) or odd (1) ones."""
    return [index for index in review.to_search if index in review.own[half::2]]


def _carry_on(review: Review) -> None:
    """Queue what is still needed, as urgently as the job that is running."""
    job = running_job.get()
    start_judging(review, Priority(job.priority) if job else Priority.BACKGROUND)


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
                whose = (seat.player_id, deal.pk, seat.place)
                client.start(seat.player_id, Priority.BACKGROUND, look_at_moves, *whose)


@receiver(moves_taken_back)
def forget_judgements(deal: StoredDeal, **_signal: object) -> None:
    """Delete the judgements of moves that have been taken back."""
    deal.judged.filter(index__gte=len(deal.moves)).delete()
