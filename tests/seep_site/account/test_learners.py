import pytest

from game.players.cookies import LEARNERS
from game.players.models import Player
from tests.helpers.family import family
from tests.helpers.visitor import Visitor

PAGE = "/en/account/learners/"


def switch(visitor, name, page=PAGE):
    return visitor.open(page).send({"who": Player.objects.get(name=name).pk}, htmx=False, to=page)


def test_each_learner_has_their_own_progress_and_language(visitor):
    visitor.open("/en/lessons/values/first-match/").play("take 5H 5C")
    assert not visitor.open("/en/").page.select(".who"), "someone alone never sees it"
    visitor.open(PAGE).send({"own_name": "Jeet", "name": "<Gopi>"}, htmx=False)
    assert "<Gopi>" in visitor.text(".who")
    assert "What do you want to do?" in visitor.text()

    assert switch(visitor, "Jeet", PAGE.replace("/en/", "/pa/")).address == "/en/"
    assert "Carry on" in visitor.text()
    visitor.open("/pa/lessons/sums/first-sum/").play("take 8H 3C,5D")
    assert switch(visitor, "<Gopi>").address == "/en/"
    assert switch(visitor, "Jeet").address == "/pa/"


def test_opening_the_list_in_english_changes_nobodys_language(visitor):
    for name in ("Arjun", "Meher"):
        visitor.open(PAGE.replace("/en/", "/pa/")).click("#add", name=name)
    assert [switch(visitor, name).address for name in ("Meher", "Arjun", "Meher")] == ["/pa/"] * 3


@pytest.mark.parametrize("name", ["\u3164", "\u2800 \u200d", "\u0a3f", "\ufe0f\u202e"])
def test_a_name_that_cannot_be_seen_is_refused(visitor, name):
    assert "Type a name first" in visitor.open(PAGE).click("#add", name=name).text(".problem")


@pytest.mark.parametrize(
    ("first", "second"),
    [("\u0a36ਾਮ", "\u0a38\u0a3cਾਮ"), ("Zo\xeb", "zoe\u0308"), ("Jeet", "Je\u3164\u200det")],
)
def test_names_that_look_alike_are_one_name(visitor, first, second):
    visitor.open(PAGE).click("#add", name=first).open(PAGE).click("#add", name=second)
    assert "already has that name" in visitor.text(".problem")


def test_a_name_can_be_corrected_here_and_at_each_table(db):
    host, guest = family()
    guest.open(PAGE).click("#add", name="Gopi")
    switch(guest, "Nani").open("/en/account/").click("#rename", name="gopi")
    assert "already has that name" in guest.text(".problem")
    assert guest.click("#rename", name="Nani ji").text("h1") == "Your data: Nani ji"
    assert host.poll()
    assert host.text(".seat b") == "Nani ji"


def test_a_name_is_needed_and_is_not_given_twice(visitor):
    visitor.open(PAGE).send({"name": "Jeet"}, htmx=False)
    for name, problem in [("", "Type a name first"), (" jeet", "already has that name")]:
        assert problem in visitor.open(PAGE).send({"name": name}, htmx=False).text(".problem")
    assert Player.objects.count() == 1


def test_only_this_devices_learners_can_be_chosen_and_deleting_one_leaves_the_rest(visitor):
    Visitor().open(PAGE).send({"name": "Stranger"}, htmx=False)
    for name in ("Jeet", "Gopi"):
        visitor.open(PAGE).send({"name": name}, htmx=False)
    assert "Gopi" in switch(visitor, "Stranger").open("/en/").text(".who")
    visitor.client.post("/en/account/delete/")
    assert visitor.open("/en/").page.select(".who")
    assert not switch(visitor, "Jeet").page.select(".who")
    visitor.client.cookies[LEARNERS] = "dam aged.é"
    assert "Jeet" in visitor.open(PAGE).text(".banner")


def test_a_page_that_is_another_learners_offers_the_switch_and_comes_back(visitor):
    visitor.open(PAGE).send({"name": "Jeet"}, htmx=False)
    game = visitor.open("/en/play/").send({}, htmx=False).address
    visitor.open(PAGE).send({"name": "Gopi"}, htmx=False)
    offer = visitor.open(game).page.select_one("main [href*=learners]")["href"]
    assert switch(visitor, "Jeet", offer).address == game
    assert switch(visitor, "Gopi", f"{PAGE}?next=//elsewhere.example/").address == "/en/"
