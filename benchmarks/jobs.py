"""What the job queue adds to a hint and to the expert's move, and the memory of all processes."""

from collections.abc import Callable
from statistics import median, quantiles
from time import perf_counter, sleep

from benchmarks.learner import Learner
from benchmarks.server import Server
from game.bots import rate_moves
from game.coach.advice import best_move
from game.coach.reasons import reason_for
from game.engine.deal import Deal
from game.jobs import thinking
from game.jobs.models import Job
from game.play.stored.point_of_view import Phase, PointOfView
from game.table.hints import COACHS_STEPS


def report(server: Server) -> list[str]:
    """Play a deal against the expert with a hint at every turn, and time each wait."""
    Job.objects.all().delete()  # what an earlier measurement left to be judged
    learner, megabytes = Learner(server.port), 0.0
    added: dict[str, list[float]] = {"a hint": [], "the expert's move": []}
    learner.sit_down(bot="expert", length="deal")
    learner.wait()
    while not (pov := learner.pov).position.over:
        if pov.phase is Phase.YOUR_TURN:
            added["a hint"].append(_added_to_hint(learner, pov))
        added["the expert's move"] += _added_to_reply(learner)
        megabytes = max(megabytes, sum(server.megabytes()))
    return [
        *(
            f"the queue adds to {name}: median {1000 * median(found):.0f} ms, "
            f"p90 {1000 * quantiles(found, n=10)[-1]:.0f} ms, of {len(found)}"
            for name, found in added.items()
        ),
        f"{len(server.megabytes())} processes hold {megabytes:.0f} MB together, at the most",
    ]


def _added_to_hint(learner: Learner, pov: PointOfView) -> float:
    """Return the time from asking for a whole hint to seeing it, less the time to work it out."""
    view, history = pov.view, pov.witnessed

    def work_out() -> None:
        ratings = rate_moves(view, history, thinking.SEED, thinking.budget(view, history))
        reason_for(view, best_move(view, ratings), ratings)

    def ask() -> None:
        learner.press(action="hint", hint=COACHS_STEPS - 1)
        learner.wait()

    _wait_until_idle(learner)
    return _seconds(ask) - _seconds(work_out)


def _added_to_reply(learner: Learner) -> list[float]:
    """Press what is next. If the expert replies, return the wait less the time to work it out."""
    _wait_until_idle(learner)
    before = len(learner.pov.steps)
    learner.step()
    if 'name="warned" value=""' not in learner.page:
        learner.step()  # overrule the warning
    waited, pov = _seconds(learner.wait), learner.pov
    _wait_until_idle(learner)
    replies = [n for n in range(before, len(pov.steps)) if pov.steps[n].seat != pov.seat]
    if len(replies) != 1:
        return []
    faced = Deal(pov.steps[0].before).play(step.move for step in pov.steps[: replies[0]])
    seat, seed = faced.position.turn, 100 * pov.deal.number + replies[0]
    view, history = faced.view(seat), faced.witnessed(seat)
    return [waited - _seconds(lambda: thinking.bot_move("expert", view, history, seed))]


def _seconds(work: Callable[[], object]) -> float:
    started = perf_counter()
    work()
    return perf_counter() - started


def _wait_until_idle(learner: Learner) -> None:
    while Job.objects.filter(state__in=Job.UNFINISHED).exists():
        sleep(0.05)
    learner.connection.close()  # the server may have dropped it meanwhile
