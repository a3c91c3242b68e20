import json

import pytest

from game.players.models import Player
from tests.helpers.history import STORED, download, load
from tests.helpers.visitor import Visitor


def post(visitor, **form):
    visitor.address = "/en/account/link/"
    return visitor.send(form, htmx=False)


@pytest.fixture
def link(visitor):
    return post(load(visitor, STORED), action="new").address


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
    newer = post(visitor, action="new").address
    assert "a newer one may have replaced it" in Visitor().open(link).send({}, htmx=False).text()
    assert Visitor().open(newer).response.status_code == 200
    assert newer.split("/")[-2].replace("-", "") not in Player.objects.get().link_digest


def test_ending_the_link_shuts_other_devices_out(visitor, link):
    other = Visitor().open(link).send({}, htmx=False)
    post(visitor, action="end")
    assert other.open(link).response.status_code == 404
    assert json.loads(download(other))["games"] == []
    assert json.loads(download(visitor))["games"]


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
