"""Recording what pupils do with the work that their class has been set, and nothing else."""

from django.db import transaction
from django.dispatch import receiver
from django.utils.timezone import now

from game.circles.models import Member
from game.play.models import Baazi, StoredDeal
from game.play.signals import game_changed
from game.players.models import Player
from tutorial.classes.models import AssignedTask, Work
from tutorial.tasks.pages.step import Result
from tutorial.tasks.signals import exercise_judged, guided_deal_played
from tutorial.teaching.exercises import exercise_for
from tutorial.teaching.tries import write_try

MOST_MISSES = 99
MOST_WRONG_TRIES = 10  # different ones that are kept, for each pupil and task


@receiver(exercise_judged)
def record_a_press(player: Player, key: str, result: Result, **_signal: object) -> None:
    """Record a move, an answer or a hint."""
    for member_id, task_id in _set_for(player, key):
        hinted = bool(result.scene.bookmark.helped)
        with transaction.atomic():
            work = _record(member_id, task_id, done=result.solved, hinted=hinted)
            if work and result.is_wrong:
                _record_miss(work, key, result)


@receiver(guided_deal_played)
def record_a_guided_deal(player: Player, key: str, helped: bool, **_signal: object) -> None:
    """Record that the deal in a lesson has been played to its end."""
    for member_id, task_id in _set_for(player, key):
        with transaction.atomic():
            _record(member_id, task_id, done=True, hinted=helped)


@receiver(game_changed)
def record_a_deal(deal: StoredDeal, **_signal: object) -> None:
    """Record the score of a deal that was set, once it has been played to its end."""
    baazi = deal.baazi
    if baazi.purpose != Baazi.Purpose.DEAL or baazi.shared or not (scores := deal.scores_for(0)):
        return
    for member_id, task_id in Work.objects.filter(baazi=baazi).values_list("member", "task"):
        with transaction.atomic():
            if work := _record(member_id, task_id, done=True, hinted=baazi.places[0].helped):
                work.score = "–".join(map(str, scores))
                work.save()


def _set_for(player: Player, key: str) -> list[tuple[int, int]]:
    """Return the member's and the task's ids, for each class that has set the player this task."""
    places = player.memberships.filter(Member.IS_PUPIL, circle__assignments__tasks__key=key)
    return list(places.values_list("pk", "circle__assignments__tasks"))


def _record(member_id: int, task_id: int, *, done: bool, hinted: bool) -> Work | None:
    """Update and return a pupil's work. Return None if it was already done, or has been deleted."""
    # The update locks the member, so two of their requests are recorded one after the other.
    is_member = Member.objects.filter(pk=member_id).update(seen=now())
    if not (is_member and AssignedTask.objects.filter(pk=task_id).exists()):
        return None
    work, _is_new = Work.objects.get_or_create(member_id=member_id, task_id=task_id)
    if work.state in Work.FINISHED:
        return None
    work.state = Work.state_for(done=done, hinted=hinted or work.state in Work.HINTED)
    work.save()
    return work


def _record_miss(work: Work, key: str, result: Result) -> None:
    work.misses = min(work.misses + 1, MOST_MISSES)
    work.save()
    # The family path sets some tasks at another table, where the same move may mean something else.
    is_as_set = result.exercise.start == exercise_for(key).task.start
    if is_as_set and work.wrong_tries.count() < MOST_WRONG_TRIES:
        work.wrong_tries.get_or_create(query=write_try(result))
