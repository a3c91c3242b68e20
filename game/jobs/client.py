"""Starting a job, and reading its answer. A request never waits: its page polls instead."""

import pickle
from collections.abc import Callable
from contextvars import ContextVar
from functools import wraps
from hashlib import sha256
from typing import Any, TypeVar, cast

from django.http import HttpRequest, HttpResponse

from game.jobs.models import Job, Priority
from game.jobs.queue import enqueue
from game.players.limits import THINKING, spend
from game.players.models import Player

T = TypeVar("T")
View = TypeVar("View", bound=Callable[..., HttpResponse])

POLL_HEADER = "Seep-Job"  # a page that polls sends the `Job.progress` that it shows

running_job: ContextVar[Job | None] = ContextVar("running_job", default=None)


class NotReadyError(Exception):
    """The job has not finished. The page should say so, and poll for the answer."""

    def __init__(self, job: Job) -> None:
        self.job = job


class JobFailedError(Exception):
    """The job raised an exception, which its worker logged, or its workers kept dying."""


def start(
    player_id: int,
    priority: Priority,
    function: Callable[..., object],
    *arguments: object,
    keeps_answer: bool = False,
) -> Job:
    """Queue a call of the function, unless a job for the same call exists, and return the job.

    An unfinished job's priority is raised if it is lower than `priority`. The function must be safe
    to repeat. It can return `runner.NEXT_STEP` to be queued again.
    """
    key = _key_for(function, arguments)
    job = _find(key)
    if job is None:
        fields = {"player_id": player_id, "priority": priority, "keeps_answer": keeps_answer}
        call = pickle.dumps((function, arguments))
        job, created = Job.objects.get_or_create(key=key, defaults={"call": call, **fields})
        if created:
            enqueue(job)
    elif job.priority < priority and job.state in Job.UNFINISHED:
        job.priority = priority
        Job.objects.filter(key=key).update(priority=priority)
        enqueue(job)  # if it is now queued twice, only one of the two entries runs it
    return job


def answer(player: Player, function: Callable[..., T], *arguments: object) -> T:
    """Return the cached result of `function(*arguments)`, which must be deterministic.

    If there is none yet, start a job for it and raise NotReadyError. Starting a job counts against
    the player's rate limit, and can raise OverLimitError. Inside a job, compute the result at once.
    """
    key = _key_for(function, arguments)
    job = _find(key)
    if running_job.get() and (job is None or job.state != Job.State.DONE):
        result = function(*arguments)
        done = {"state": Job.State.DONE, "answer": pickle.dumps(result), "call": b""}
        new = {"player": player, "priority": Priority.BACKGROUND, "keeps_answer": True}
        Job.objects.update_or_create(key=key, defaults=done, create_defaults=done | new)
        return result
    if job is None:
        spend(player, THINKING)
        job = start(player.pk, Priority.TABLE, function, *arguments, keeps_answer=True)
    return cast(T, answer_of(job))


def answer_of(job: Job) -> object:
    """Return a job's answer. Raises NotReadyError if it is unfinished, or JobFailedError."""
    if job.state == Job.State.FAILED:
        job.delete()  # the next request for this answer then starts a new job
        raise JobFailedError
    if job.answer is None:
        raise NotReadyError(job)
    return pickle.loads(job.answer)


def polled_job_changed(request: HttpRequest) -> bool:
    """Return whether the request polls for a job that has ended, or whose progress has changed."""
    shown = request.headers.get(POLL_HEADER)
    if shown is None:
        return False
    job = _find(shown.partition(".")[0]) if shown.isascii() and shown.isprintable() else None
    return job is None or job.state not in Job.UNFINISHED or job.progress != shown


def polled_for_jobs(view: View) -> View:
    """Decorate a view so that a poll for an unchanged job gets a 204 without running the view."""

    @wraps(view)
    def polled(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if POLL_HEADER in request.headers and not polled_job_changed(request):
            return HttpResponse(status=204)
        return view(request, *args, **kwargs)

    return cast(View, polled)


def _find(key: str) -> Job | None:
    return next(iter(Job.objects.defer("call").filter(key=key)), None)


def _key_for(function: Callable[..., object], arguments: tuple[object, ...]) -> str:
    """Return a digest of the function's name and arguments, to use as the job's primary key."""
    call = f"{function.__module__}.{function.__name__}{arguments!r}"
    return sha256(call.encode()).hexdigest()[:32]
