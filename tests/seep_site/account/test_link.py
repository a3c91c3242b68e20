import json

import pytest

from game.players.models import Player, SentForm
from tests.helpers.history import STORED, download, load
from tests.helpers.visitor import Form, Visitor


def post(visitor, **form):
    visitor.address = "/en/account/link/"
    return visitor.send(form, htmx=False)


@pytest.fixture
def link(visitor):
    return post(load(visitor, STORED), action="new").link


def test_the_link_merges_two_devices_but_only_once_confirmed(visitor, link):
    other = Visitor().open("/en/lessons/values/first-match/").press("hint").play("take 5H 5C")
    game = other.open("/en/lessons/sums/first-sum/").play("take 8H 3C,5D").sit_down().address
    before = download(visitor), download(other)
    assert "Bring your progress here?" in other.open(link).text()
    assert (download(visitor), download(other)) == before

    assert "now the same on both devices" in other.send({}, htmx=False).text()
    merged = json.loads(download(other))
    assert {row["key"]: row["star"] for row in merged["solved"]} == {
        "lesson/values/first-match": True,
        "lesson/sums/first-sum": True,
    }
    assert merged["solver"]["rating"] == json.loads(STORED)["solver"]["rating"]
    assert len(merged["games"]) == len(json.loads(STORED)["games"]) + 1
    assert visitor.open(game).response.status_code == 200
    assert Player.objects.count() == 1


def test_a_new_device_needs_no_progress_of_its_own(visitor, link):
    other = Visitor().open(link)
    assert Player.objects.get().devices.count() == 1
    assert download(other.send({}, htmx=False)) == download(visitor)


def test_a_replaced_link_opens_nothing(visitor, link):
    newer = post(visitor, action="new").link
    assert "a newer one may have replaced it" in Visitor().open(link).send({}, htmx=False).text()
    assert Visitor().open(newer).response.status_code == 200
    assert newer.split("/")[-2].replace("-", "") not in Player.objects.get().link_digest


def test_ending_the_link_removes_later_devices_and_tells_them(visitor, link):
    other = Visitor().open(link).click("#join")
    visitor.open("/en/account/").click("#end-link")
    assert other.open(link).response.status_code == 404
    for page in ("", "account/", "progress/", "play/"):
        assert "has removed this one" in other.open(f"/en/{page}").text(".note")
    assert json.loads(download(other))["games"] == []
    assert json.loads(download(visitor))["games"]


def test_a_device_that_joined_later_cannot_shut_the_first_one_out(visitor, link):
    other = Visitor().open("/en/").send({"path": "family"}, to="/en/start/").open(link)
    other.click("#join").click("#end-link")
    assert other.text(".note") == "The link no longer works."
    assert json.loads(download(visitor))["games"]
    assert "Other devices" in visitor.open("/en/account/").text()
    assert "no longer joined" in Form(other, "#leave-link").send_twice().text(".note")
    assert json.loads(download(other))["games"] == []
    assert "Other devices" not in visitor.open("/en/account/").text()


def test_a_device_is_told_when_another_deletes_everything(visitor, link):
    Visitor().open(link).click("#join").click("#delete")
    assert "deleted from another device" in visitor.open("/en/").text(".note")


def test_the_code_is_shown_once_and_is_in_no_address(visitor):
    link = visitor.open("/en/account/").click("#new-link").link
    code = visitor.text(".code")
    assert visitor.address == "/en/account/link/"
    assert "no-store" in visitor.response["Cache-Control"]
    assert not visitor.open(visitor.address).page.select(".code, .qr")
    assert not visitor.open(link).page.select(".code, .qr, .share")
    Visitor().open("/en/account/").click("[name=code]", code=code)
    assert code not in str(SentForm.objects.values())


def test_a_double_tap_shows_a_link_that_works_in_either_reply(visitor):
    form = Form(visitor.open("/en/account/"), "#new-link")
    first = form.send_unanswered()
    assert form.send().text(".code") in first.text
    assert Visitor().open(visitor.link).page.select("#join")


def test_someone_elses_link_names_both_and_can_be_a_separate_learner(visitor, link):
    visitor.open("/en/account/").click("#rename", name="Simran")
    tablet = Visitor().open("/en/account/learners/").click("#add", name="Arjun").open(link)
    assert "This is Simran's private link. Arjun is playing on this device." in tablet.text()
    assert tablet.text("#join") == "Join Arjun and Simran into one learner"
    assert tablet.text("main .button:not(.quiet)") == "Add as a separate learner"
    assert Form(tablet, "#separate").send_twice().text("h1") == "Your data: Simran"
    assert tablet.player == visitor.player
    assert "SimranArjun" in tablet.open("/en/account/learners/").text(".banner")
    assert (Player.objects.count(), visitor.player.devices.count()) == (2, 2)


@pytest.mark.parametrize(
    "typed",
    [
        lambda code: f" {code.lower().replace('-', ' ')}\n",
        lambda code: code.translate(str.maketrans("01-23456789", "Ol\u2013੨੩੪੫੬੭੮੯")),
        lambda code: f"https://seep.example.org/pa/account/link/{code}/?utm=chat",
    ],
)
def test_a_code_as_people_type_it(link, typed):
    assert post(Visitor(), code=typed(link.split("/")[-2])).address == link


def test_a_code_that_is_too_short_is_kept(visitor):
    assert "24 letters and digits" in post(visitor, code='"><b>').text(".problem")
    assert visitor.page.select_one("[name=code]")["value"] == '"><b>'
