from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import URLPattern, get_resolver
from django.utils.text import compress_string
from django.utils.timezone import localdate, now

from benchmarks import growth
from game.play.models import Baazi
from game.play.stored.point_of_view import Phase
from game.players import limits
from game.players.models import Player, Usage
from tests.helpers.pads import BIG, enter, start
from tests.helpers.playing import MID_DEAL, go_on, use_up
from tests.helpers.visitor import Visitor

LAB = "/en/lab/?position=hands=2H,9H/3C,7C+floor=4D"


@pytest.mark.parametrize(
    ("address", "form"),
    [
        ("/en/play/", {}),
        ("/en/pad/", {"bidder": 0}),
        ("/en/lab/", {"position": "hands=2H/3C", "action": "play club"}),
        ("/en/lessons/first-deal/whole-deal/", {"action": "deal"}),
    ],
)
def test_new_games_are_limited_for_a_while(visitor, address, form):
    visitor.sit_down().press("give-up")
    use_up(limits.NEW_GAMES)
    assert visitor.open(address).send(form, htmx=False).response.status_code == 429
    assert "60 games and score pads in 60 minutes" in visitor.text()
    assert "Minutes to wait: 5." in visitor.text()
    assert 290 < int(visitor.response["Retry-After"]) <= 300
    assert Baazi.objects.count() == 1
    assert Visitor().open(address).send(form, htmx=False).response.status_code == 200
    Usage.objects.update(ends=now())
    assert visitor.open(address).send(form, htmx=False).response.status_code == 200


def test_hints_are_limited_but_the_expert_and_the_review_are_not(visitor):
    game = visitor.sit_down(MID_DEAL, bot="expert").address
    use_up(limits.THINKING, less=1)
    assert visitor.press("hint").response.status_code == 200
    assert visitor.press("hint").response.status_code == 200, "a known answer is free"
    assert len(visitor.open(game).play("take 9H 4D,5S").wait().pov.steps) == 2
    assert visitor.press("hint").html.startswith("The computer may think 600 times")
    assert visitor.open(LAB).press("hint").response.status_code == 429
    review = f"/en/review/{visitor.open(game).press('give-up').pov.baazi.pk}/1/"
    assert "You used a hint for this move." in visitor.open(review).text()


def test_new_guests_are_limited_for_each_network(db):
    def status(address):
        return Client(REMOTE_ADDR=address).post("/en/puzzles/").status_code

    assert status("2001:db8::1") == 302
    Usage.objects.update(count=limits.NEW_GUESTS.most)
    assert (status("2001:db8::2"), status("2001:db8:1::1")) == (429, 302)
    assert not Usage.objects.filter(key__contains="2001")


def test_a_request_or_a_file_that_is_too_large(visitor, language):
    visitor.open(f"/{language}/lab/").send({"position": "x" * 70_000}, htmx=False)
    assert (visitor.response.status_code, "64 KB" in visitor.text()) == (413, True)
    file = SimpleUploadedFile("seep.json", b" " * 2**25)
    response = visitor.client.post(f"/{language}/account/load/", {"file": file})
    assert (response.status_code, "32 MB" in response.text) == (413, True)
    assert f'<html lang="{language}"' in response.text


def views(patterns):
    for each in patterns:
        yield from [each.callback] if isinstance(each, URLPattern) else views(each.url_patterns)


def test_every_write_needs_the_csrf_token(db):
    assert not [view for view in views(get_resolver().url_patterns) if hasattr(view, "csrf_exempt")]
    for page in ("account/delete", "account/load", "pad", "lab", "rules/family", "puzzles"):
        assert Client(enforce_csrf_checks=True).post(f"/en/{page}/").status_code == 403


def test_a_wrong_method_gets_a_page(visitor):
    assert "ਇੰਝ ਨਹੀਂ ਵਰਤਿਆ" in visitor.open("/pa/lessons/").send({}, htmx=False).text()
    assert visitor.response.status_code == 405


def test_queries_do_not_grow_with_the_baazi_or_the_site(visitor):
    def queries():
        visitor.send({}, to="/en/puzzles/")
        Player.objects.filter(baazis=baazi).get().solver.delete()
        baazi.deals.filter(score_0=None).update(moves=[])
        visitor.open(baazi.get_absolute_url())
        with CaptureQueriesContext(connection) as made:
            visitor.play("take 9H 4D,5S")
            visitor.open("/en/lessons/values/first-match/").play("take 5H 5C")
            visitor.send({}, to="/en/puzzles/")
        return len(made)

    pov = visitor.sit_down(MID_DEAL).pov
    baazi = pov.baazi
    queries()  # the first task of a day, and of a lesson, stores a little more
    few = queries()
    growth.lengthen(pov, 30)
    growth.add_players(20, pov.deal)
    assert queries() == few <= 38


def test_only_idle_guests_with_no_progress_are_cleared_out(visitor, capsys):
    Visitor().open("/en/puzzles/seep-1/").play("take 7H 3S,4D")
    Visitor().sit_down(MID_DEAL).play("take 9H 4D,5S")
    Visitor().open("/en/rules/family/").send({"preset": "classic"})
    enter(start(Visitor()), 1, BIG)
    visitor.sit_down()
    Visitor().open("/en/account/learners/").click("#add", name="Meher")
    Visitor().open("/en/account/").click("#new-link")
    kept = set(Player.objects.all())
    Visitor().sit_down()
    Visitor().send({}, to="/en/puzzles/")
    Player.objects.update(last_seen=localdate() - timedelta(91))
    visitor.press("warnings-on")
    call_command("clearguests", dry_run=True)
    assert capsys.readouterr().out == "Idle guests with no progress: 2\n"
    assert Player.objects.count() == len(kept) + 2
    call_command("clearguests")
    assert set(Player.objects.all()) == kept


def test_a_move_is_at_most_6_kb_on_the_wire(visitor):
    """For four, in Punjabi, with the counting aid, to the end of a deal: the most there is."""
    visitor.sit_down(language="pa", bot="club", rules="classic", seats=4).press("counting-on")
    while visitor.pov.phase is not Phase.SCORE_SHEET:
        response = go_on(visitor).response
        assert len(compress_string(response.content)) + len(response.serialize_headers()) < 5900
