import re
from urllib.parse import urldefrag, urljoin

import pytest
from django.conf import settings
from django.core.management import call_command
from django.test import Client

from game.players.models import Player
from tests.helpers.exercises import EXERCISES, address_of
from tutorial.puzzles.records import read_records


@pytest.mark.long
def test_every_page_is_reached_by_plain_links_and_is_in_its_language(visitor, language):
    other = "en" if language == "pa" else "pa"
    waiting, seen = [f"/{language}/"], set()
    mined = {f"/{language}/puzzles/{record.id}/" for record in read_records()}
    while waiting:
        if (address := waiting.pop()) in seen:
            continue
        seen.add(address)
        if address in mined:  # too many to open here; test_mined_puzzles opens some of each theme
            continue
        assert visitor.open(address).response.status_code == 200, address
        assert visitor.page.html["lang"] == language
        assert visitor.page.select_one(".language")["href"] == f"/{other}/{visitor.address[4:]}"
        assert not re.search(
            r' style=|<style|<script>|(src|href)="(https?:)?//|%\(|\[.[SHDC]\]', visitor.html
        )
        if language == "pa":
            for taught in visitor.page.select("main [lang=en], main [lang=pa-latn], .code"):
                taught.clear()
            assert not re.search("[a-z]{3}", re.sub("English|Punjabi", "", visitor.text())), address
        for link in visitor.page.select("a[href]:not([hreflang], [rel=nofollow])"):
            waiting.append(
                urldefrag(urljoin(address, link["href"])).url.split("?back=")[0].split("?via=")[0]
            )
    assert {address_of(key, language) for key in EXERCISES} | mined <= seen
    assert not Player.objects.exists(), "a GET writes nothing"


@pytest.mark.parametrize(("browser", "home"), [("pa-IN,en;q=0.8", "/pa/"), ("tlh", "/en/")])
def test_the_first_visit_follows_the_browser_and_offers_each_script(visitor, browser, home):
    assert Client().get("/", headers={"Accept-Language": browser}).url == home
    choices = visitor.open(home).page.select(".hero .languages a")
    assert [choice.get_text() for choice in choices] == [name for _code, name in settings.LANGUAGES]


def test_the_choice_of_language_is_remembered(visitor):
    assert visitor.open("/pa/rules/summary/").open("/").address == "/pa/"
    assert visitor.open("/en/lessons/").open("/").address == "/en/"


def test_the_guest_cookie_lasts_400_days_and_is_renewed_by_a_page(visitor):
    visitor.open("/en/puzzles/seep-1/").play("take 7H 3S,4D")
    cookie = visitor.open("/en/puzzles/seep-2/").response.cookies["seep_guest"]
    assert (cookie["max-age"], cookie["httponly"]) == (400 * 24 * 60 * 60, True)
    assert cookie.value not in Player.objects.get().devices.get().token_digest


def test_a_damaged_guest_cookie_is_replaced(visitor):
    visitor.client.cookies["seep_guest"] = "not; a token"
    cookie = visitor.open("/en/puzzles/seep-1/").press("hint").response.cookies["seep_guest"]
    assert re.fullmatch(r"[0-9a-f]{40}", cookie.value)


def test_the_defaults_are_safe(visitor):
    headers = visitor.open("/en/").response.headers
    assert headers["Content-Security-Policy"].startswith("default-src 'none'")
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert "HX-Request" in headers["Vary"]
    assert (settings.DATA_FOLDER / "secret_key").read_text() == str(settings.SECRET_KEY)


def test_error_pages_are_in_the_visitors_language(db, monkeypatch):
    client = Client(enforce_csrf_checks=True, raise_request_exception=False)
    monkeypatch.setattr("tutorial.progress.views.PathProgress", lambda player: 1 / 0)
    for response, status, words in [
        (client.get("/pa/lessons/none/"), 404, "ਅਜਿਹਾ ਕੋਈ ਪੰਨਾ ਨਹੀਂ"),
        (client.post("/pa/play/"), 403, "ਪੁਰਾਣਾ"),
        (client.get("/pa/", headers={"Host": "elsewhere.test"}), 400, "ਪੜ੍ਹਿਆ ਨਹੀਂ"),
        (client.get("/pa/"), 500, "ਗੜਬੜ"),
    ]:
        assert response.status_code == status
        assert words in response.content.decode()


def test_the_migrations_match_the_models(db, capsys):
    call_command("makemigrations", check=True, dry_run=True)
    assert "No changes" in capsys.readouterr().out
