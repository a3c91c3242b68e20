"""Merging loses nothing: its properties, over seeded learners, and the cases that once failed."""

import os
from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from django.core.management import call_command

from game.jobs.models import FilePart
from game.play.models import Baazi
from game.players import limits
from game.players.models import Player
from seep_site.account import export, pacing, upload
from tests.helpers.history import EARLIER, FULL, download, holds_all_of
from tests.helpers.learner import Learner
from tests.helpers.playing import rate_all_moves_alike

SEEDS = range(3 * int(os.environ.get("SEEP_FUZZ", "1")))


@pytest.fixture
def learner(db, time_machine, monkeypatch, request):
    rate_all_moves_alike(monkeypatch)
    monkeypatch.setattr("seep_site.account.views.FILES", limits.THINKING)
    monkeypatch.setattr(pacing, "DEALS_PER_BATCH", 2)
    monkeypatch.setattr(pacing, "sleep", lambda _seconds: None)
    time_machine.move_to(datetime(2030, 1, 1, tzinfo=UTC))
    random = Random(request.node.name)
    return lambda *files: Learner(random, time_machine, *files)


@pytest.fixture(params=SEEDS)
def two_devices(learner):
    """They began from one file, and each went its own way."""
    one = learner().live(10)
    other = learner(one.file())
    for _ in range(3):
        one.live(3), other.live(3)
    return one, other


@pytest.mark.long_except_every(3)
def test_either_order_gives_the_same_learner_and_a_repeat_adds_nothing(two_devices, learner):
    files = [device.file() for device in two_devices]
    both = learner(*files)
    together = both.state()
    assert learner(*reversed(files)).state() == together
    assert both.load(*files, both.file()).state() == together

    one, other = two_devices
    promised = one.join(other)
    assert other.state() == together, "a link merges as a file does"
    counts = other.visitor.open("/en/account/").page.select(".standing dd")
    page = other.visitor.open("/en/progress/").page
    counts += [page.select_one("#rating"), page.select_one("#streak")]
    assert [int(each.get_text()) if each else 0 for each in counts] == promised


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.long_except_every(3)
def test_an_older_file_never_undoes_a_later_change(learner, seed):
    one = learner()
    files = [one.live(4).file() for _ in range(7)]
    latest = one.state()
    assert one.load(*files).state() == latest
    Random(seed).shuffle(files)
    assert learner(*files).state() == latest, "and whatever the site writes, it loads"


def test_a_join_works_the_rating_and_the_streak_out_from_both(learner, time_machine):
    phone, laptop, alone = learner(), learner(), learner()
    right = {"action": "take", "card": "7H", "floor": ["3S", "4D"]}
    for number in range(2, 8):
        for device in (laptop, alone):
            device.post(f"puzzles/seep-{number}/", action="hint")
    for day in range(5):
        time_machine.shift(timedelta(1))
        for device in (phone if day != 2 else laptop, alone):
            device.post("puzzles/seep-1/", **right)
    phone.post("rules/family/ten/", answer=2)
    laptop.post("rules/family/forced/", answer="hand")
    assert "ten of diamonds is worth 2" in phone.visitor.open(laptop.link()).text(".points")
    # A join goes by the puzzles' first ratings, which these tries have moved a little.
    assert phone.join(laptop)[-2:] == [pytest.approx(alone.player.solver.rating, abs=15), 5]
    assert {"ten:2", "forced:hand"} <= set(phone.player.family_rules.split(","))


def test_files_of_version_1_hold_all_that_they_did(learner):
    for file in (EARLIER, FULL):
        assert holds_all_of(learner(file).file(), file)


def test_a_move_to_another_database_doubles_nothing(learner, tmp_path):
    one = learner().live(12)
    file, before = one.file(), one.state()
    call_command("dumpdata", output=tmp_path / "seep.json", verbosity=0)
    call_command("loaddata", tmp_path / "seep.json", verbosity=0)
    after = one.load(file).state()
    assert [len(after[kind]) for kind in after if isinstance(after[kind], list)] == [
        len(before[kind]) for kind in before if isinstance(before[kind], list)
    ]


@pytest.mark.long
def test_too_many_games_for_one_file_come_in_parts_that_each_load(learner, monkeypatch):
    one = learner().live(20)
    whole = one.state()
    monkeypatch.setattr(export, "DEALS_PER_FILE", 8)
    buttons = one.visitor.open("/en/account/").page.select("[name=part]")
    parts = [download(one.visitor, part=each["value"]) for each in buttons]
    monkeypatch.setattr(export, "DEALS_PER_FILE", 5000)
    assert len(parts) > 1
    assert learner(*parts).state() == whole


def test_a_long_file_is_stored_in_parts_which_are_deleted_once_it_is_loaded(learner, monkeypatch):
    monkeypatch.setattr(upload, "MB", 1000)
    assert holds_all_of(learner(EARLIER).file(), EARLIER)
    assert not FilePart.objects.exists()


def test_a_load_that_is_overtaken_by_a_delete_leaves_nothing(learner, monkeypatch):
    one = learner()
    monkeypatch.setattr(pacing, "sleep", lambda _seconds: Player.objects.all().delete())
    with pytest.raises(AssertionError):
        one.load(FULL)
    assert (one.visitor.address, Baazi.objects.count()) == ("/en/account/", 0)


def test_a_private_link_is_never_a_referrer_and_says_if_only_this_computer_can_open_it(
    learner, settings, monkeypatch
):
    one = learner()

    def shown():
        form, host = {"action": "new"}, {"Host": "localhost:8000"}
        return one.visitor.client.post("/en/account/link/", form, headers=host).text

    assert one.visitor.open(one.link()).response["Referrer-Policy"] == "strict-origin"
    assert "opens only on this computer" in shown()
    settings.NETWORK_NAME = "laptop.local"
    monkeypatch.setattr("game.players.sharing.network_addresses", lambda: ["192.168.1.5"])
    assert 'value="http://192.168.1.5:8000/en/account/link/' in shown()
