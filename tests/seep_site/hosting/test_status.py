from datetime import timedelta

import pytest
from django.utils.timezone import now

from game.jobs import health
from game.jobs.models import Job, Priority
from game.jobs.recovery import send_heartbeat
from game.players.models import Player
from seep_site.backups.folder import keep_backup
from seep_site.hosting import status


def queue_a_job(priority=Priority.TABLE):
    player = Player.objects.create()
    Job.objects.create(key=priority, player=player, priority=priority, keeps_answer=True)


def test_health_fails_when_a_job_waits_with_no_worker_or_for_far_too_long(client, db, time_machine):
    def code_after(**time):
        time_machine.move_to(now() + timedelta(**time))
        return client.get("/health/").status_code

    queue_a_job(Priority.BACKGROUND)
    assert code_after(hours=1) == 200, "nobody is waiting"
    queue_a_job()
    assert [code_after(seconds=1), code_after(seconds=60)] == [200, 503]
    send_heartbeat()
    assert code_after(seconds=1) == 200, "the worker is only busy"
    time_machine.shift(health.STUCK_AFTER)
    send_heartbeat()
    assert code_after(seconds=1) == 503


@pytest.mark.django_db(transaction=True)
def test_status_names_what_needs_attention(settings, tmp_path, monkeypatch, time_machine):
    def trouble():
        return [each.sentence.split(".")[0] for each in status.findings() if not each.is_well]

    settings.DATA_FOLDER, settings.BACKUP_FOLDER = tmp_path, tmp_path / "backups"
    monkeypatch.setattr(status, "LEAST_FREE", 0)
    assert trouble() == ["The site is not running on this computer", "No job worker is running"]
    monkeypatch.setattr(status, "site_is_running", lambda: True)
    send_heartbeat()
    assert trouble() == []
    settings.PUBLIC_HOST = "seep.example.org"
    assert trouble() == ["There is no backup yet"]
    keep_backup("daily")
    assert trouble() == []

    Player.objects.create(last_seen=now().date() - timedelta(days=8))
    Player.objects.create()
    time_machine.move_to(now() + timedelta(days=3))
    send_heartbeat()
    monkeypatch.setattr(status, "LEAST_FREE", 2**60)
    assert [each[:15] for each in trouble()] == [
        "The last backup",
        "The disk of " + str(tmp_path)[:3],
    ]
    assert any(each.sentence.endswith("7 days: 1") for each in status.findings())
