"""A form sent twice is one action, and a form acts only for the learner whose page it is on."""

import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from datetime import timedelta
from pathlib import Path
from threading import Barrier

import pytest
import time_machine
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.utils.timezone import now

from game.engine.set_up import whole_deck
from game.jobs import recovery
from game.play.models import Baazi, Seat
from game.play.stored.point_of_view import Phase
from game.players import sent_forms
from game.players.cookies import COOKIE, LEARNERS
from game.players.models import Device, Player, SentForm
from game.scorepad.models import Pad
from seep_site.resources import TEMPLATES
from tests.helpers.family import Person, family, play_the_deal
from tests.helpers.history import STORED
from tests.helpers.visitor import Form, Visitor, fields_for
from tutorial.tasks.models import Solved

pytestmark = pytest.mark.usefixtures("db")

LEARNERS_PAGE = "/en/account/learners/"
TASK = "/en/lessons/values/first-match/"
TWO = whole_deck("hands=2H,9H/3C,7C floor=4D,5S,KD taken=TS,JS,QS,KS/")
FIRST_POSTS = {
    "a task": (TASK, "#do-take", fields_for("take 5H 5C")),
    "a game": ("/en/play/", "#usual", {}),
    "an invitation": ("/en/play/invite/", "#invite", {"name": "Jeet"}),
    "a pad": ("/en/pad/", ".new-pad button", {}),
    "a learner": (LEARNERS_PAGE, "#add", {"name": "Meher"}),
    "a path": ("/en/", "#want button", {}),
    "a puzzle": ("/en/puzzles/themes/seep/", "main form button", {}),
    "a private link": ("/en/account/", "#new-link", {}),
}


def tokens_in(response):
    return {name: each.value for name, each in response.cookies.items() if "seep_" in name}


def tablet(*names):
    visitor = Visitor()
    for name in names:
        visitor.open(LEARNERS_PAGE).click("#add", name=name)
    return visitor


def test_every_form_that_posts_has_the_fields_and_none_is_in_a_cached_piece():
    for path in TEMPLATES.rglob("*.html"):
        html = path.read_text("utf-8")
        assert html.count('method="post"') == html.count("{% form_fields"), path
        for piece in re.findall(r"{% cache .*?{% endcache", html, re.DOTALL):
            assert "form_fields" not in piece, path


def test_no_page_that_is_kept_for_offline_use_has_a_key(visitor):
    for page in ("rules/", "rules/summary/", "rules/ask/", "offline/"):
        assert sent_forms.KEY_FIELD not in visitor.open(f"/en/{page}").html


@pytest.mark.parametrize(("page", "button", "typed"), FIRST_POSTS.values(), ids=FIRST_POSTS)
def test_a_newcomers_first_form_sent_twice_gives_the_same_cookies(visitor, page, button, typed):
    form = Form(visitor.open(page), button, **typed)
    first, second = form.send_unanswered(), form.send_unanswered()
    assert tokens_in(first)[COOKIE]
    assert tokens_in(first) == tokens_in(second)
    assert second.get("Location") == first.get("Location", first.get("HX-Replace-Url"))
    assert (Player.objects.count(), Device.objects.count()) == (1, 1)
    assert Baazi.objects.count() + Pad.objects.count() <= 1


def test_sitting_down_twice_takes_one_seat_even_by_two_different_buttons():
    guest = Person().open(Person().invite(people=4, seats=4).link)
    first, second = (Form(guest, f"[name=place][value='{n}']", name="Dadi") for n in (2, 1))
    first.send_unanswered()
    assert "You have your seat" in second.send().text("h1")
    assert [seat.label for seat in Seat.objects.filter(player=guest.player)] == ["Dadi"]
    assert Seat.objects.filter(free=True).count() == 2


@pytest.mark.django_db(transaction=True)
def test_two_sendings_at_the_same_moment_make_one_guest():
    form = Form(Person().open(Person().invite().link), "main button", name="Dadi")
    together = Barrier(2)

    def send(_number):
        together.wait()
        try:
            return form.send_unanswered()
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as threads:
        first, second = threads.map(send, range(2))
    assert (tokens_in(first), first["Location"]) == (tokens_in(second), second["Location"])
    assert Player.objects.count() == 2


def test_a_key_opens_nothing_in_another_browser_or_after_two_minutes(visitor):
    form = Form(visitor.open("/en/play/"), "#usual")
    token = tokens_in(form.send_unanswered())[COOKIE]
    stored = str([*SentForm.objects.values(), *Device.objects.values()])
    assert token not in stored
    assert form.fields["form_key"][0] not in stored
    elsewhere = Visitor().open("/en/play/").send(form.fields, htmx=False)
    assert elsewhere.client.cookies[COOKIE].value != token
    with time_machine.travel(now() + sent_forms.KEY_LASTS + timedelta(seconds=1)):
        assert tokens_in(form.send_unanswered())[COOKIE] != token
        recovery.sweep()
        assert SentForm.objects.count() == 1


def test_a_form_whose_first_sending_died_with_its_process_goes_ahead(visitor, monkeypatch):
    monkeypatch.setattr(sent_forms, "LONGEST_WAIT", 0.01)
    form = Form(visitor.open(TASK), "#do-take", **fields_for("take 5H 5C"))
    form.send_unanswered()
    Solved.objects.all().delete()
    SentForm.objects.update(content_digest="", location="")
    assert form.send().player == Solved.objects.get().player


def test_a_move_or_continue_sent_twice_acts_once_and_needs_no_apology():
    host, guest = family(TWO)
    stale = host.form(**fields_for("throw 2H"))
    Form(host, "#do-take", **fields_for("take 9H 4D,5S")).send_twice()
    assert "moved on" not in host.message
    assert "moved on" in host.send(stale).message, "another move from the old page does"
    assert len(host.pov.steps) == 1
    play_the_deal([host, guest])
    assert Form(host, "#do-continue").send_twice().pov.phase is Phase.SCORE_SHEET


def test_choosing_a_partner_twice_does_not_swap_back():
    host = Person().invite(people=4, seats=4)
    Person().join(host.link, "Nani", place=1)
    Form(host.look(), "#partner-1").send_twice()
    assert Seat.objects.get(name="Nani").place == 2


def test_adding_and_deleting_twice_on_a_tablet_each_touch_one_learner():
    visitor = tablet("Arjun").open(LEARNERS_PAGE)
    assert "Meher" in Form(visitor, "#add", name="Meher").send_twice().text(".who")
    assert "ArjunMeher" in visitor.open(LEARNERS_PAGE).text(".banner")
    assert (
        "Everything is deleted" in Form(visitor.open("/en/account/"), "#delete").send_twice().text()
    )
    assert [each.name for each in Player.objects.all()] == ["Arjun"]


def test_delete_on_one_learners_page_never_deletes_another():
    visitor = tablet("One")
    delete = Form(visitor.open("/en/account/"), "#delete")
    visitor.open(LEARNERS_PAGE).click("#add", name="Two")
    assert delete.send().response.status_code == 403
    assert "This page is for One, but Two is playing" in visitor.text(".problem")
    assert Player.objects.count() == 2
    assert visitor.text("#as-owner") == "Yes, delete all of One's data"
    visitor.click("#as-owner")
    assert [each.name for each in Player.objects.all()] == ["Two"]


def test_a_refused_move_is_kept_and_can_be_made_as_its_own_learner():
    visitor = tablet("One")
    move = Form(visitor.open(TASK), "#do-take", **fields_for("take 5H 5C"))
    visitor.open(LEARNERS_PAGE).click("#add", name="Two")
    move.send()
    assert not Solved.objects.exists()
    assert visitor.click("#as-owner").player == Solved.objects.get(player__name="One").player


def test_a_page_from_before_any_learner_does_not_load_a_file_into_one(visitor):
    load = Form(visitor.open("/en/account/"), "#load", file=SimpleUploadedFile("a.json", STORED))
    visitor.open(LEARNERS_PAGE).click("#add", name="Two")
    assert "before Two began to play" in load.send().text(".problem")
    assert not Solved.objects.exists()
    assert "is loaded" in visitor.click("#as-owner", file=SimpleUploadedFile("a", STORED)).text()


def test_a_newcomers_second_tab_is_still_theirs(visitor):
    move = Form(visitor.open(TASK), "#do-take", **fields_for("take 5H 5C"))
    visitor.open("/en/play/").click("#usual")
    assert move.send().player == Solved.objects.get().player == Player.objects.get()


def test_a_form_for_someone_who_is_not_on_this_device_names_nobody_else():
    delete = Form(tablet("Stranger").open("/en/account/"), "#delete")
    visitor = tablet("Two").send(delete.fields | {"switch_learner": 1}, False, to=delete.address)
    assert "no longer on this device. Two is playing now" in visitor.text(".problem")
    assert "Stranger" not in visitor.html
    assert "Stranger" in delete.visitor.html
    assert Player.objects.count() == 2


def test_a_post_that_names_nobody_acts_for_the_current_learner():
    tablet("One", "Two").client.post(TASK, fields_for("take 5H 5C"))
    assert Solved.objects.get().player.name == "Two"


def test_only_a_page_renews_the_cookies_and_only_a_change_of_learner_changes_them():
    client = tablet("One", "Two").client
    held = {name: client.cookies[name].value for name in (COOKIE, LEARNERS)}
    assert tokens_in(client.post("/en/play/")) == {}
    for headers in ({"HX-Request": "true"}, {"Sec-Fetch-Mode": "cors"}):
        assert tokens_in(client.get("/en/", headers=headers)) == {}
    page = client.get("/en/rules/")
    assert tokens_in(page) == held
    assert {page.cookies[name]["max-age"] for name in held} == {400 * 24 * 60 * 60}


def test_a_page_that_arrives_after_a_learner_was_added_does_not_erase_her():
    visitor = tablet("One", "Two")
    late = deepcopy(visitor.client.get("/en/").cookies)
    visitor.open(LEARNERS_PAGE).click("#add", name="Meher")
    visitor.client.cookies.update(late)
    assert "OneTwoMeher" in visitor.open(LEARNERS_PAGE).text(".banner")


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL has no such files")
@pytest.mark.django_db(transaction=True)
def test_a_deleted_name_is_in_none_of_the_databases_files():
    def stored():
        """Read in another process: closing the file here would drop SQLite's locks on it."""
        database = Path(connection.settings_dict["NAME"])
        read = "import sys; [sys.stdout.buffer.write(open(f, 'rb').read()) for f in sys.argv[1:]]"
        files = database.parent.glob(f"{database.name}*")
        return subprocess.check_output([sys.executable, "-c", read, *files])

    visitor = tablet("Zorawar")
    assert b"Zorawar" in stored()
    visitor.open("/en/account/").click("#delete")
    assert b"Zorawar" not in stored()
