"""Real workers, which are killed in the middle of a job."""

import subprocess
from time import monotonic, sleep

import psutil
import pytest

from benchmarks.learner import Learner
from game.engine import read_position, write_position
from game.engine.dealing import new_deal
from game.engine.rules import CLASSIC
from game.jobs.models import Job
from game.play.models import Baazi
from game.play.stored import actions
from game.play.stored.point_of_view import Phase
from game.players.models import Player
from tests.helpers.engine import deal_by_hand
from tests.helpers.playing import MID_DEAL
from tests.helpers.processes import SEEP, environment, kill, sharing_the_database, this_database


def wait_until(condition):
    deadline = monotonic() + 90  # only a failure waits it out
    while not (result := condition()):
        assert monotonic() < deadline
        sleep(0.01)
    return result


def three_experts_to_move(port):
    """Start a game in which the experts bid and then play a round, and leave its page."""
    learner = Learner(port, "en")
    learner.sit_down(bot="expert", seats=4)
    deal_by_hand(write_position(new_deal(CLASSIC, 4, actions.shuffler).position), rotation=3)
    return learner


def played_the_round(learner):
    """Wait for the player's turn, and check that each expert moved once after the bid."""
    wait_until(lambda: learner.pov.phase is Phase.YOUR_TURN)
    return [step.seat for step in learner.pov.steps] == [0, 0, 1, 2]


def thinking():
    return Job.objects.filter(state=Job.State.RUNNING).exists()


@pytest.mark.long
def test_a_worker_that_is_killed_in_mid_thought_is_replaced(transactional_db, tmp_path):
    with sharing_the_database(tmp_path, job_workers=1) as (port, server):
        learner = three_experts_to_move(port)
        wait_until(thinking)
        (worker,) = psutil.Process(server.pid).children()
        worker.kill()
        assert played_the_round(learner)


@pytest.mark.long
def test_workers_end_with_a_killed_server_and_the_next_one_plays_on(transactional_db, tmp_path):
    with sharing_the_database(tmp_path, job_workers=1) as (port, server):
        learner = three_experts_to_move(port)
        wait_until(thinking)
        (worker,) = psutil.Process(server.pid).children()
        server.kill()
        wait_until(lambda: not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE)
    with sharing_the_database(tmp_path, job_workers=1):
        assert played_the_round(learner)


@pytest.mark.long
def test_seep_worker_runs_the_jobs_of_a_site_that_has_no_workers(transactional_db, tmp_path):
    env = environment(SEEP_DATA_DIR=str(tmp_path), DATABASE_URL=this_database())
    with subprocess.Popen([*SEEP, "worker"], env=env, stdout=subprocess.PIPE, text=True) as worker:
        try:
            assert "running jobs" in worker.stdout.readline()
            player = Player.objects.create()
            actions.start_one_deal(player, "expert", "lab", read_position(MID_DEAL), seat=1)
            wait_until(lambda: Baazi.objects.get().awaited == [0])
        finally:
            kill(worker)
