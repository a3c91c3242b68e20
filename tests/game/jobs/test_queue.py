"""The queue's order and limits, and what it does after a worker has died."""

from datetime import timedelta

import pytest
from django.db.models import F

from game.jobs import client, queue, recovery, runner
from game.jobs.models import Job, Priority
from game.play.stored.point_of_view import Phase
from game.players.models import Player
from tests.helpers.jobs import run_jobs, run_next_job
from tests.helpers.playing import MID_DEAL, TEMPTING

done = []


def note(name):
    done.append(name)
    return name


def fail():
    raise ZeroDivisionError


@pytest.fixture
def players(db):
    done.clear()
    return [Player.objects.create() for _ in range(2)]


def start(player, name, priority=Priority.TABLE):
    return client.start(player.pk, priority, note, name)


def as_if_running(*jobs):
    Job.objects.filter(key__in=[job.key for job in jobs]).update(state=Job.State.RUNNING)
    queue.huey().flush()


def let_seconds_pass(seconds):
    Job.objects.update(updated=F("updated") - timedelta(seconds=seconds))


def test_someone_who_is_waiting_goes_before_the_background_and_before_a_greedy_visitor(players):
    greedy, other = players
    start(other, "background", Priority.BACKGROUND)
    for number in range(3):
        start(greedy, f"greedy {number}")
    start(other, "hint")
    run_jobs(background=True)
    assert done == ["greedy 0", "greedy 1", "hint", "greedy 2", "background"]


def test_a_background_job_moves_up_when_somebody_waits_for_it_and_runs_once(players):
    start(players[0], "first", Priority.BACKGROUND)
    start(players[1], "second", Priority.BACKGROUND)
    start(players[1], "second", Priority.REVIEW)
    run_jobs(background=True)
    assert done == ["second", "first"]


def test_a_visitor_has_at_most_two_jobs_running(players):
    first, second = (start(players[0], name) for name in "ab")
    as_if_running(first, second)
    start(players[0], "third")
    start(players[1], "another visitor's")
    run_jobs()
    assert done == ["another visitor's"]
    runner.requeue(Job.objects.get(key=first.key))
    run_jobs()
    assert done[1:] == ["a", "third"], "the end of one lets the next start"


def test_only_one_file_is_loaded_at_a_time(players):
    running = start(players[0], "first", Priority.FILE)
    as_if_running(running)
    start(players[1], "second", Priority.FILE)
    run_jobs()
    assert done == []
    Job.objects.filter(key=running.key).delete()
    let_seconds_pass(3)
    recovery.sweep()
    run_jobs()
    assert done == ["second"]


@pytest.mark.parametrize("had_started", [True, False])
def test_a_job_that_a_dead_process_had_is_queued_again(players, had_started):
    job = start(players[0], "lost")
    as_if_running(*[job] * had_started)
    recovery.sweep()
    assert not run_next_job(), "its process may still be alive"
    let_seconds_pass(9)
    recovery.sweep()
    run_jobs()
    assert (done, Job.objects.count()) == (["lost"], 0)


def test_a_heartbeat_keeps_a_long_job_from_being_run_twice(players, monkeypatch):
    job = start(players[0], "long")
    as_if_running(job)
    monkeypatch.setattr(recovery, "keys_running", {job.key})
    let_seconds_pass(9)
    recovery.send_heartbeat()
    recovery.sweep()
    assert not run_next_job()


def test_a_job_that_keeps_killing_its_worker_is_given_up(players):
    job = start(players[0], "deadly")
    for _ in range(recovery.MOST_DEATHS):
        as_if_running(job)
        let_seconds_pass(9)
        recovery.sweep()
    assert Job.objects.get().state == Job.State.FAILED


def test_an_answer_is_worked_out_once_for_everybody_and_expires(players):
    with pytest.raises(client.NotReadyError):
        client.answer(players[0], note, "answer")
    run_jobs()
    assert (client.answer(players[1], note, "answer"), done) == ("answer", ["answer"])
    let_seconds_pass(7 * 3600)
    recovery.sweep()
    assert not Job.objects.exists()


def test_a_failure_is_reported_once_and_then_tried_again(players, caplog):
    for error in (client.NotReadyError, client.JobFailedError, client.NotReadyError):
        with pytest.raises(error):
            client.answer(players[0], fail)
        run_next_job()
    assert "ZeroDivisionError" in caplog.text


def test_a_page_says_that_the_coach_is_thinking_and_then_that_the_site_is_busy(visitor):
    visitor.sit_down(TEMPTING).patient = False
    assert visitor.press("hint", card="KC").message == "The computer is thinking…"
    assert not visitor.poll()
    let_seconds_pass(2)
    assert visitor.poll()
    assert visitor.message == "The site is busy, so this is taking longer. Please wait."
    assert visitor.wait().message.startswith("Look for")
    assert (visitor.picked, visitor.page.select("#poll")) == (["KC"], [])


def test_without_javascript_a_waiting_page_loads_itself_again(visitor):
    visitor.sit_down(TEMPTING).patient = False
    refresh = visitor.press("hint", htmx=False).page.select_one("noscript meta")["content"]
    run_jobs()
    assert visitor.open(refresh.partition("url=")[2]).message.startswith("Look for")


@pytest.mark.parametrize("job_was_started", [True, False])
def test_the_expert_plays_with_every_page_closed(
    visitor, django_capture_on_commit_callbacks, job_was_started
):
    visitor.sit_down(MID_DEAL, bot="expert")
    form = visitor.form(action="take", card="9H", floor=["4D", "5S"])
    with django_capture_on_commit_callbacks(execute=job_was_started):
        assert visitor.client.post(visitor.address, form).status_code == 302
    assert (visitor.pov.baazi.awaited, visitor.pov.baazi.bot_due) == ([1], "expert")
    if not job_was_started:
        recovery.sweep()
    (job,) = Job.objects.all()
    run_jobs(background=True)
    assert (visitor.pov.phase, visitor.pov.baazi.awaited) == (Phase.YOUR_TURN, [0])
    job.save()
    runner.run(job.key)
    assert len(visitor.pov.steps) == 2, "a job that is run again plays nothing"
