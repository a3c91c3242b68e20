import json
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils.timezone import now

from game.circles import membership
from game.circles.models import Circle, Member
from game.players.models import Player
from tests.helpers.circles import ask_back_in, at_circle, circle_of, id_of, start_game
from tests.helpers.family import Person, let_time_pass
from tests.helpers.history import download, load
from tests.helpers.visitor import Form

pytestmark = pytest.mark.django_db


@pytest.fixture
def a_week_later(time_machine):
    return lambda: time_machine.move_to(now() + timedelta(days=7, minutes=1))


def names(person):
    return [each.get_text() for each in at_circle(person).page.select("#members li")]


def test_a_script_makes_a_circle_and_joins_it_with_the_documented_fields():
    founder = Person().send({"title": "Gills", "name": "Jeet"}, htmx=False, to="/en/circles/")
    link = founder.link
    assert link.startswith("/circles/join/")
    guest = Person().open(f"{link})")
    assert Player.objects.count() == 1, "opening the link changes nothing"
    assert guest.send({"name": "ਨਾਨੀ"}, htmx=False).address == founder.address
    assert names(founder) == ["Jeet", "ਨਾਨੀ"]
    assert founder.open("/en/").page.select_one(f"a[href='{guest.address}']")
    assert guest.open(link).address == at_circle(founder).address


def test_an_outsider_sees_nothing_and_can_do_nothing():
    jeet, nani = circle_of(2)
    game = start_game(jeet, top=nani).pov.baazi.pk
    outsider = Person().open("/en/puzzles/seep-1/").press("hint")
    for visitor in (Person(), outsider):
        for page in ("", "settings/", "new/", f"watch/{game}/"):
            assert at_circle(visitor, page).response.status_code == 404
            assert "Gill" not in visitor.html
        assert visitor.open(f"/en/circles/game/{game}/").response.status_code == 404
        at_circle(visitor, "settings/").send({"action": f"remove {id_of(nani)}"}, htmx=False)
    assert names(jeet) == ["Jeet", "Nani"]


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        ({"title": " \u3164 ", "name": "Jeet"}, "Type a name for the circle"),
        ({"title": "x" * 41, "name": "Jeet"}, "40 letters at most"),
        ({"title": "Gills", "name": ""}, "Type a name first"),
        ({"title": "a\x00", "name": "Jeet"}, "Null"),
    ],
)
def test_a_bad_form_is_explained_and_makes_nothing(fields, problem):
    assert problem in Person().send(fields, htmx=False, to="/en/circles/").text(".problem")
    assert not Circle.objects.exists()


def test_names_and_titles_stay_text():
    (founder,) = circle_of(1, title="<i>*[7H]*")
    guest = Person().open(founder.link).click("#join", name="<b>[KS]%(x)s")
    start_game(founder, top=guest)
    for page in (at_circle(founder), at_circle(guest, "new/"), Person().open(founder.link)):
        assert "&lt;b&gt;[KS]%(x)s" in page.html
        assert "<i>*" not in page.html
        assert not page.page.select(".chip")


def test_the_same_form_twice_makes_one_circle_and_one_member():
    founder = Form(Person().open("/en/circles/"), "#make", title="G", name="Jeet").send_twice()
    Form(Person().open(founder.link), "#join", name="Nani").send_twice()
    assert names(founder) == ["Jeet", "Nani"]
    again = Person().open(founder.link).click("#join", name=" nani ")
    assert "press “I am nani”" in again.text(".problem")


def test_the_limits_are_stated(monkeypatch):
    monkeypatch.setattr(membership, "MOST_MEMBERS", 2)
    monkeypatch.setattr(membership, "MOST_CIRCLES", 1)
    jeet, _nani = circle_of(2)
    assert "2 members at most" in Person().open(jeet.link).click("#join", name="Gopi").text()
    assert "1 circles at most" in jeet.open("/en/circles/").click("#make", title="Two").text()


def test_only_the_founder_and_members_of_a_week_decide_who_is_in(a_week_later):
    jeet, nani, simran = circle_of(3)
    link, claim = jeet.link, ask_back_in(simran).player.claims.get().pk
    code = link.split("/")[-2]
    for action in (
        f"let-in {claim}",
        f"refuse {claim}",
        f"remove {id_of(jeet)}",
        f"new-link {code}",
    ):
        assert "Only the founder" in at_circle(nani).send({"action": action}, htmx=False).text()
    a_week_later()
    at_circle(nani, "settings/").click(f"[value='remove {id_of(simran)}']")
    stale = Form(at_circle(jeet, "settings/"), "#new-link")
    at_circle(nani, "settings/").click("#new-link")
    assert "just replaced the link" in stale.send().text(".problem")
    assert Person().open(link).response.status_code == 404
    assert at_circle(simran).response.status_code == 404
    assert Person().open(at_circle(jeet).link).page.select("#join")
    assert "Nani removed a member" in jeet.text("#news")


def test_a_member_let_back_in_gets_their_place_and_seat_and_no_progress():
    jeet, old, simran = circle_of(3)
    old.open("/en/lessons/values/first-match/").play("take 5H 5C")
    start_game(jeet, top=old)
    before, member = old.look().pov.deal.start, id_of(old)
    new = ask_back_in(old)
    assert at_circle(new).response.status_code == 404
    assert "asks to be let back in" in jeet.open("/en/").text()
    assert "here a moment ago" in at_circle(jeet).click("[value^=let-in]").text(".problem")
    let_time_pass()
    at_circle(jeet).click("[value^=let-in]")
    assert (id_of(new), new.pov.own.name, new.pov.deal.restarted) == (member, "Nani", True)
    assert new.pov.deal.start != before
    assert not new.player.solved.exists()
    assert "Jeet let Nani back in" in at_circle(simran).text("#news")
    assert "Gill" not in at_circle(old).text()
    old.click("#take-back")
    assert (id_of(old), old.pov.own.name) == (member, "Nani")
    assert at_circle(new).response.status_code == 404


def test_a_member_who_says_yes_on_the_old_phone_keeps_their_cards():
    jeet, old = circle_of(2)
    start = start_game(jeet, top=old).pov.deal.start
    new = ask_back_in(old)
    assert at_circle(old).click("[value^=let-in]").address == "/en/circles/"
    assert new.pov.deal.start == start


def test_a_seat_at_a_table_of_four_moves_only_when_each_side_has_agreed():
    jeet, nani, simran, gopi = circle_of(4)
    start_game(jeet, 4, right=nani, top=simran, left=gopi)
    new = ask_back_in(nani)
    let_time_pass()
    at_circle(jeet).click("[value^=let-in]")
    assert "Your seat has not moved yet" in at_circle(new).text("#games")
    gopi.look().click("#seat-yes")
    assert (new.pov.own.place, new.pov.deal.restarted) == (1, True)


def test_two_answers_to_one_request_give_one_result(a_week_later):
    jeet, nani, simran = circle_of(3)
    a_week_later()
    new = ask_back_in(simran)
    late = Form(at_circle(nani), "[value^=let-in]")
    at_circle(jeet).click("[value^=refuse]")
    assert "already answered" in late.send().text(".problem")
    assert "A member said no" in new.open(new.address).text(".problem")


def test_the_circle_outlasts_its_founder_and_ends_with_its_last_member():
    jeet, nani = circle_of(2)
    at_circle(jeet, "settings/").click("#leave")
    assert names(nani) == ["Nani"]
    nani.send({}, htmx=False, to="/en/account/delete/")
    assert (Circle.objects.count(), Member.objects.count()) == (0, 0)


def test_a_download_describes_the_circle_without_its_link_and_deleting_removes_the_name():
    jeet, nani = circle_of(2)
    content = download(nani)
    (described,) = json.loads(content)["circles"]
    assert (described["title"], described["name"]) == ("Gill family", "Nani")
    assert Circle.objects.get().code.encode() not in content
    nani.send({}, htmx=False, to="/en/account/delete/")
    assert "Nani" not in at_circle(jeet).html
    assert at_circle(load(Person(), content)).response.status_code == 404


def test_joining_two_devices_keeps_the_earlier_place():
    jeet, second = circle_of(2)
    member, link = id_of(jeet), second.open("/en/account/").click("#new-link").link
    jeet.open(link).click("#join")
    assert (id_of(second), names(jeet)) == (member, ["Jeet"])


def test_a_larger_circle_takes_no_more_queries():
    def queries():
        with CaptureQueriesContext(connection) as made:
            at_circle(jeet)
        return len(made)

    jeet, nani = circle_of(2)
    few = queries()
    for name in "ABC":
        start_game(nani, top=Person().open(jeet.link).click("#join", name=name))
    assert queries() == few
