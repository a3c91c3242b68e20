"""What a review costs, and how many of the full search's mistakes its staged search finds."""

from random import Random
from statistics import median
from time import perf_counter, process_time, sleep

from benchmarks.learner import Learner
from benchmarks.server import Server
from game.bots import choose_move, rate_moves
from game.coach.advice import judge_move
from game.engine import write_move
from game.engine.deal import Deal
from game.engine.dealing import new_deal
from game.engine.rules import CLASSIC, PUNJABI
from game.jobs.client import running_job
from game.jobs.models import Job
from game.play.models import Baazi
from game.play.stored.actions import start_one_deal
from game.play.stored.point_of_view import PointOfView
from game.players.models import Player
from tutorial.review.judging import Review
from tutorial.review.key_moments import key_moments

DEALS = 24
OPENINGS = 12
SEED = 2026
LARGE_MISTAKE = 10  # points


def report() -> list[str]:
    """Review a `beginner`'s deals against `club` in this process, and search every move in full."""
    player, staged, full, large, found = Player.objects.create(), 0.0, 0.0, 0, 0
    running_job.set(Job())  # so that searches run here, as they would in a worker
    for number in range(DEALS):
        review = Review(_beginners_deal(player, number), player)
        began = process_time()
        review.look()
        while review.to_search:
            review.search(review.to_search[0])
        key_moments(review)
        review.keep_mistakes()
        staged += process_time() - began
        for index, move in review.moves.items():
            view, history = review.known_at(index)
            began = process_time()
            ratings = rate_moves(view, history)
            full += process_time() - began
            if judge_move(view, ratings, move.step.move).cost >= LARGE_MISTAKE:
                large, found = large + 1, found + move.mistake
    running_job.set(None)
    return [
        f"a review takes {staged / DEALS:.2f} s of processor time, puzzles included",
        f"a full search of every move takes {full / DEALS:.2f} s",
        f"it finds {found} of the {large} mistakes of {LARGE_MISTAKE} points or more",
    ]


def _beginners_deal(player: Player, number: int) -> PointOfView:
    rules, seats = ((PUNJABI, 2), (CLASSIC, 4))[number % 2]
    deal = Deal(new_deal(rules, seats, Random(SEED + number)).position)
    while not deal.position.over:
        seat = deal.position.turn
        level = "club" if seat else "beginner"
        deal = deal.then(choose_move(level, deal.view(seat), deal.witnessed(seat), len(deal.steps)))
    moves = [write_move(step.move) for step in deal.steps]
    return PointOfView.at(start_one_deal(player, "club", Baazi.Purpose.DEAL, deal.start, 0, moves))


def seconds_to_open(server: Server) -> list[str]:
    """Time the review of deals that were played too fast for any of it to be done beforehand."""
    learner, waits = Learner(server.port), []
    learner.sit_down()
    for number in range(OPENINGS):
        game = _beginners_deal(learner.pov.player, DEALS + number).baazi.pk
        began = perf_counter()
        while "data-job" in learner.get(f"/en/review/{game}/1/").html:
            sleep(0.1)
        waits.append(perf_counter() - began)
        while Job.objects.filter(state__in=Job.UNFINISHED).exists():
            sleep(0.05)
    return [
        f"its key moments show after {median(waits):.1f} s (median), and {max(waits):.1f} s at most"
    ]
