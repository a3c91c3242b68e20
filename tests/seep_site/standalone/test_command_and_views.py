"""What of the standalone copy needs no Pyodide. tests/standalone has the rest."""

import json
from io import BytesIO

import pytest

from seep_site.standalone.build import write_copy
from tests.helpers.classes import Teacher, sign_in
from tests.helpers.history import do_some_of_everything, download
from tests.helpers.jobs import run_jobs
from tests.helpers.visitor import Visitor

KEEP = "/en/account/keep/"


def test_a_folder_with_other_files_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(SystemExit, match="has other files in it"):
        write_copy(tmp_path)


@pytest.mark.parametrize(
    ("npm", "message"),
    [(None, "needs npm. Install"), ("echo no route to the registry >&2; exit 1", "no route to")],
)
def test_a_failed_download_says_why_and_writes_nothing(tmp_path, monkeypatch, npm, message):
    monkeypatch.setenv("PATH", str(tmp_path))
    if npm:
        (tmp_path / "npm").write_text(f"#!/bin/sh\n{npm}\n")
        (tmp_path / "npm").chmod(0o755)
    with pytest.raises(SystemExit, match=message):
        write_copy(tmp_path / "copy")
    assert not (tmp_path / "copy").exists()


def test_the_copy_is_offered_with_its_size_only_if_there_is_one(visitor, settings, tmp_path):
    assert "Keep Seep" not in visitor.open("/en/").html
    assert visitor.open(KEEP).response.status_code == 404
    (tmp_path / "on-phone").mkdir()
    (tmp_path / "on-phone/seep.json").write_text('{"size": 12200000}')
    settings.WHITENOISE_ROOT = tmp_path
    assert "Keep Seep" in visitor.open("/en/").html
    assert visitor.open(KEEP).text("#keep") == "Download (13 MB)"


def test_only_progress_comes_down_and_only_when_it_has_changed(visitor):
    assert visitor.client.get(f"{KEEP}progress/").json()["tag"] == ""
    do_some_of_everything(visitor)
    answer = visitor.client.get(f"{KEEP}progress/").json()
    export = json.loads(answer["file"])
    assert export["solved"]
    assert export["games"] == export["pads"] == []
    assert "file" not in visitor.client.get(f"{KEEP}progress/?have={answer['digest']}").json()


def test_what_goes_up_reaches_only_its_learner_and_a_bad_file_is_not_called_merged(visitor):
    def send(sender, content):
        answer = sender.client.post(address, {"file": BytesIO(content)})
        run_jobs()
        return answer.status_code == 200 and sender.client.get(address, answer.json()).json()

    content = download(do_some_of_everything(Visitor())) + b" " * 100_000
    visitor.open("/en/lessons/sums/first-sum/").play("take 8H 3C,5D")
    owner = visitor.player
    address = f"{KEEP}send/{visitor.client.get(f'{KEEP}progress/').json()['tag']}/"
    assert not send(Visitor(), content)
    visitor.open("/en/account/learners/").click("#add", name="Noor", own_name="Aman")
    assert send(visitor, content[:200]) == {"merged": False}
    assert send(visitor, content) == send(visitor, content) == {"merged": True}
    assert owner.baazis.count() == len(json.loads(content)["games"]) > 0
    assert not visitor.player.solved.exists()


def test_a_learner_keeps_one_tag_through_signing_out_and_in_and_through_a_private_link(db):
    def ask(device, *known):
        answer = device.client.get(f"{KEEP}progress/", {"known": known}).json()
        return answer["tag"], answer["gone"]

    teacher = Teacher()
    tablet = sign_in("Aman")
    aman, _ = ask(tablet)
    tablet.open(teacher.home).click("#sign-out")
    assert ask(tablet, aman) == ("", [aman])
    simran, gone = ask(sign_in("Simran", tablet), aman)
    assert (simran != aman, gone) == (True, [aman])
    assert ask(sign_in("Aman", tablet), simran, aman) == (aman, [])

    phone, laptop = (do_some_of_everything(Visitor()) for _ in range(2))
    tag, _ = ask(phone)
    phone.open(laptop.open("/en/account/").click("#new-link").link).click("#join")
    assert phone.player == laptop.player
    assert ask(phone, tag) == (tag, [])
