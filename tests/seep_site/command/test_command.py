"""The `seep` command, run from a wheel outside the checkout."""

import json
import re
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from html import unescape
from http.client import HTTPConnection
from secrets import token_hex
from time import sleep
from urllib.parse import urlencode, urljoin, urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener
from zipfile import ZipFile

import psutil
import pytest
from hatchling.builders.wheel import WheelBuilder

from benchmarks.learner import Learner
from game.players.sharing import network_addresses
from seep_site.resources import LOCALE
from tests.helpers.history import EARLIER, FULL, RELEASED, holds_all_of, without_ids
from tests.helpers.processes import NEEDS_FORK, SEEP, environment, serving

CHECKOUT = LOCALE.parent


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    (wheel,) = WheelBuilder(str(CHECKOUT)).build(directory=str(folder), versions=["standard"])
    with ZipFile(wheel) as archive:
        archive.extractall(folder)
    return folder


@pytest.fixture
def outside(installed, tmp_path):
    """What a subprocess needs to run the wheel's code, with a data folder of its own."""
    env = environment(SEEP_DATA_DIR=str(tmp_path / "data"))
    return {"cwd": installed, "env": env, "text": True}


@pytest.fixture
def browser():
    return build_opener(ProxyHandler({}), HTTPCookieProcessor())


def read(browser, address, form=None):
    with browser.open(address, form and urlencode(form).encode(), timeout=30) as response:
        return response.url, response.read().decode(errors="replace")


def fields(html):
    return dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', html))


def test_the_site_has_its_punjabi_styles_and_fonts_and_survives_a_restart(outside, browser):
    with serving([*SEEP, "--no-browser", "--port", "0"], outside) as (site, _):
        _, lobby = read(browser, f"{site}pa/play/")
        assert "ਬਾਜ਼ੀ ਖੇਡੋ" in lobby
        address, styles = read(
            browser, urljoin(site, re.search(r'href="(\S+site\.\w+\.css)"', lobby)[1])
        )
        headers = browser.open(Request(address, headers={"Accept-Encoding": "gzip"})).headers
        assert headers["Content-Encoding"] == "gzip"
        assert headers["Cache-Control"] == "max-age=315360000, public, immutable"
        assert all(re.search(r"\.\w{12}\.", name) for name in re.findall('"/static/[^"]+', lobby))
        assert "caches.open" in read(browser, f"{site}worker-pa.js")[1]
        font = re.search(r'url\("(\S+gurmukhi\S+)"\)', styles)[1]
        assert read(browser, urljoin(address, font))[1].startswith("wOF2")
        assert "/pa/puzzles/" in read(browser, f"{site}pa/puzzles/daily/")[0]
        game, welcome = read(browser, f"{site}pa/play/", fields(lobby))
        _, before = read(browser, game, fields(welcome) | {"action": "continue"})
    with serving([*SEEP, "--no-browser", "--port", "0"], outside) as (again, _):
        _, after = read(browser, game.replace(site, again))
    assert fields(after)["revision"] == fields(before)["revision"] != "0"


@pytest.mark.long
def test_a_phone_on_the_network_is_told_an_address_that_the_site_answers_to(outside, browser):
    with serving([*SEEP, "--no-browser", "--port", "0", "--host", "0.0.0.0"], outside) as (
        site,
        server,
    ):
        assert site.startswith("http://127.0.0.1:")
        for address in network_addresses():
            assert f"open http://{address}:" in server.stdout.readline()
            assert "Seep" in read(browser, Request(f"{site}en/", headers={"Host": address}))[1]
        link = read(browser, f"{site}en/lab/?position=hands=2H/3C")[1].partition("readonly")[2]
        assert (
            f"//{network_addresses()[0]}:" in link[:40]
            if network_addresses()
            else ".local:" in link
        )


@pytest.mark.long
def test_runserver_works_in_a_checkout_with_no_database_yet(outside, browser):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = [sys.executable, "manage.py", "runserver", "--noreload", str(port)]
    with serving(command, outside | {"cwd": CHECKOUT, "stderr": subprocess.DEVNULL}) as (site, _):
        assert "Deal the cards" in read(browser, f"{site}en/play/")[1]
        assert "--felt" in read(browser, f"{site}static/css/site.css")[1]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ends a process without a signal")
@pytest.mark.parametrize("workers", ["1", "2"])
@pytest.mark.long_except_every(3)
def test_sigterm_ends_it_quietly_after_the_expert_has_thought(outside, browser, workers):
    command = [*SEEP, "--no-browser", "--port", "0", "--workers", workers]
    env = outside["env"] | {"SEEP_JOB_WORKERS": "1"}
    with serving(command, outside | {"stderr": subprocess.PIPE, "env": env}) as (site, server):
        lab, page = read(browser, f"{site}en/lab/?position=hands=2H,9H/3C,7C")
        _, page = read(browser, lab, fields(page) | {"action": "hint"})
        while refresh := re.search(r'http-equiv="refresh" content="1; url=/([^"]*)"', page):
            sleep(0.1)
            _, page = read(browser, site + unescape(refresh[1]))
        assert "The coach does not look" in page
        assert psutil.Process(server.pid).children()
        server.terminate()
        assert (server.communicate(timeout=60)[1], server.returncode) == ("", 0)


def test_the_version_is_the_wheels_and_needs_no_data_folder(outside, installed, tmp_path):
    done = subprocess.run([*SEEP, "--version"], capture_output=True, **outside)
    name, version = done.stdout.split()
    assert (installed / f"{name}-{version}.dist-info").is_dir()
    assert not (tmp_path / "data").exists()


def test_a_port_in_use_gets_one_clear_line(outside):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = subprocess.run([*SEEP, "--port", str(port)], capture_output=True, **outside)
    assert done.returncode == 1
    assert done.stderr == f"seep: port {port} is in use. Choose another with --port.\n"


@pytest.mark.parametrize("kept", [10, 20_000])
def test_a_damaged_database_points_to_the_backup(outside, tmp_path, kept):
    guest_of("format-2", tmp_path)
    file = tmp_path / "data" / "seep.sqlite3"
    file.write_bytes(file.read_bytes()[:kept])
    done = subprocess.run([*SEEP, "--port", "0"], capture_output=True, **outside)
    assert re.fullmatch(r"seep: the database .* is damaged .* from a backup.*\n", done.stderr)


def test_a_data_folder_that_cannot_be_written_gets_one_clear_line(outside, tmp_path):
    (tmp_path / "data").write_text("not a folder")
    done = subprocess.run([*SEEP, "--port", "0"], capture_output=True, **outside)
    assert done.returncode == 1
    assert re.fullmatch(
        r"seep: cannot write to the data folder .* Set SEEP_DATA_DIR.*\n", done.stderr
    )


def test_the_engine_answers_each_line_at_once_and_needs_no_data_folder(outside, tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    del outside["env"]["PYTHONUNBUFFERED"]
    with subprocess.Popen([*SEEP, "engine"], **pipes, **outside) as engine:
        print('{"position": "hands=2H/3H", "moves": ["take 2H"]}', file=engine.stdin, flush=True)
        assert json.loads(engine.stdout.readline())["refused"] == "nothing-taken"
    assert not (tmp_path / "data").exists()


def guest_of(dump, tmp_path):
    """Never regenerate a dump: it stands for what users have stored."""
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data" / "seep.sqlite3")) as database:
        database.executescript((RELEASED / f"stored-{dump}.sql").read_text("utf-8"))
    guest = build_opener(ProxyHandler({}))
    guest.addheaders = [("Cookie", f"seep_guest={dump}")]
    return guest


def test_a_database_of_format_1_still_opens_whole(outside, tmp_path):
    guest = guest_of("format-1", tmp_path)
    with serving([*SEEP, "--no-browser", "--port", "0"], outside) as (site, _):

        def follow(page, link):
            return read(guest, urljoin(site, re.search(f'href="({link})"', page)[1]))[1]

        lobby, puzzles = (
            read(guest, f"{site}en/{page}/")[1] for page in ("play", "puzzles/themes")
        )
        assert "Tasks done: 1 of 6. Stars: 1." in read(guest, f"{site}en/lessons/")[1]
        assert follow(lobby, r"/en/play/[\w-]+/").count("<li class=") == 9, (
            "the moves of the game in play"
        )
        assert "A better way at move" in follow(lobby, r"/en/review/\S+")
        assert "Finish the deal" in follow(puzzles, r"/en/puzzles/own-\w+/")
        assert "polyline" in read(guest, f"{site}en/progress/")[1]


def test_a_database_with_four_players_pads_and_devices_still_opens_whole(outside, tmp_path):
    guest = guest_of("format-2", tmp_path)
    with serving([*SEEP, "--no-browser", "--port", "0"], outside) as (site, _):
        lobby, pads, account = (
            read(guest, f"{site}en/{at}/")[1] for at in ("play", "pad", "account")
        )
        game = read(guest, urljoin(site, re.search(r'href="(/en/play/[\w-]+/)"', lobby)[1]))[1]
        assert "Partner" in game
        assert "Family rules" in game
        assert "Ahead by 42: ਜੀਤ" in pads
        assert "joined to this one: 1." in account


@pytest.mark.long
def test_a_database_with_every_kind_of_row_opens_whole_and_its_old_files_undo_nothing(
    outside, tmp_path
):
    guest_of("format-2-full", tmp_path)
    # In Jalandhar the last solve was at 5 am on the 23rd, and it is now the 24th.
    then = "import time_machine; time_machine.travel('2026-12-24T10:00Z').start()"
    command = [*SEEP[:2], f"{then}\n{SEEP[2]}", "--no-browser", "--port", "0"]
    with serving(command, outside) as (site, _):
        learner = Learner(urlsplit(site).port, "en")
        learner.cookies.load("seep_guest=format-2-full; seep_zone=Asia/Kolkata")
        assert re.findall(r'(?:streak|rating)">(\d+)', learner.get("/en/progress/").html) == [
            "3",
            "787",
        ]
    outside["env"] |= {"SEEP_JOB_WORKERS": "1"}  # a worker needs the same clock as its server
    with serving([*SEEP, "--no-browser", "--port", "0"], outside) as (site, _):
        learner = Learner(urlsplit(site).port, "en")
        learner.cookies.load("seep_guest=format-2-full; seep_zone=UTC")
        upgraded = learner.post("/en/account/download/").html
        assert holds_all_of(upgraded, FULL)
        for file in (EARLIER, FULL):
            learner.load(file)
            assert "The file is loaded" in learner.page
        same_days = {"days": None}  # the earlier file knows the hour of one; `streak` is compared
        again = without_ids(learner.post("/en/account/download/").html)
        assert again | same_days == without_ids(upgraded) | same_days


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("DATABASE_URL", "mysql://a:secret@b/c", "DATABASE_URL must look like"),
        ("DATABASE_URL", "postgresql://a:secret@b", "DATABASE_URL must look like"),
        ("DATABASE_URL", "secret", "DATABASE_URL must look like"),
        ("SEEP_PUBLIC_URL", "seep.example.org/play", "SEEP_PUBLIC_URL must look like"),
    ],
)
def test_a_setting_that_cannot_be_read_gets_one_clear_line(outside, name, value, cause):
    outside["env"][name] = value
    done = subprocess.run([*SEEP, "--port", "0"], capture_output=True, **outside)
    assert re.fullmatch(f"seep: {cause}.*\n", done.stderr)
    assert "secret" not in done.stderr


@pytest.mark.parametrize("workers", ["1", pytest.param("2", marks=NEEDS_FORK)])
@pytest.mark.long_except_every(3)
def test_hosted_behind_a_proxy(outside, workers):
    outside["env"] |= {
        "SEEP_PUBLIC_URL": "https://seep.example.org",
        "SEEP_SECRET_KEY": token_hex(30),
    }
    check = ["check", "--deploy", "--fail-level=WARNING", "--settings=seep_site.settings"]
    done = subprocess.run([sys.executable, "-m", "django", *check], capture_output=True, **outside)
    assert "no issues (2 silenced)" in done.stdout, done.stderr
    with serving([*SEEP, "--no-browser", "--port", "0", "--workers", workers], outside) as (
        site,
        _,
    ):

        def ask(path, **headers):
            with closing(HTTPConnection(urlsplit(site).netloc)) as connection:
                connection.request("GET", path, headers={"Host": "seep.example.org", **headers})
                return connection.getresponse()

        assert ask("/health/").status == 200
        assert ask("/en/").headers["Location"] == "https://seep.example.org/en/"
        secure = ask("/en/play/", **{"X-Forwarded-Proto": "https"})
        assert secure.headers["Strict-Transport-Security"] == "max-age=31536000"
        assert all("Secure" in cookie for cookie in secure.headers.get_all("Set-Cookie"))


def test_a_first_lesson_is_light_and_fetches_nothing_for_use_offline(outside, browser):
    def on_the_wire(path):
        with browser.open(Request(urljoin(site, path), headers={"Accept-Encoding": "gzip"})) as got:
            return len(got.read()) + len(got.headers.as_bytes())

    pages = ["/pa/lessons/values/", "/pa/lessons/values/first-match/"]
    with serving([*SEEP, "--no-browser", "--port", "0"], outside) as (site, _):
        text = "".join(read(browser, urljoin(site, page))[1] for page in pages)
        sizes, waiting = {}, {*pages, *re.findall(r'(?:src|href)="(/static/[^"?]+)', text)}
        while waiting:
            path = waiting.pop()
            sizes[path] = on_the_wire(path)
            if "/js/" in path and "sound" not in path:  # what that imports waits for a first sound
                imports = re.findall(r'"\./([\w.]+)"', read(browser, urljoin(site, path))[1])
                waiting |= {f"/static/js/{name}" for name in imports} - set(sizes)
        assert "data-worker" in read(browser, urljoin(site, "/pa/rules/"))[1]
    assert "data-worker" not in text
    assert sum(size for path, size in sizes.items() if "woff2" not in path) <= 70_000, sizes
    assert 70_000 < sum(sizes.values()) <= 120_000
