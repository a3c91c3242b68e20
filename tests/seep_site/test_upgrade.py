"""What release 9f933d4 stored: database 3 and export 2. Never regenerate these files."""

import sqlite3
from contextlib import closing
from urllib.parse import urlsplit

import pytest
from bs4 import BeautifulSoup

from benchmarks.learner import Learner
from tests.helpers.history import RELEASED, download, holds_all_of, load
from tests.helpers.processes import SEEP, environment, serving

EXPORT = (RELEASED / "stored-export-2.json").read_bytes()
LINK = "/en/account/link/4K07-JSW0-11ET-JACF-25RS-QSAC/"


@pytest.fixture(scope="module")
def browser_of(tmp_path_factory):
    """Upgrade the stored database, and return a function that opens it with given cookies."""
    folder = tmp_path_factory.mktemp("upgraded")
    with closing(sqlite3.connect(folder / "seep.sqlite3")) as database:
        database.executescript((RELEASED / "stored-format-3.sql").read_text("utf-8"))
    where = {"env": environment(SEEP_DATA_DIR=str(folder)), "text": True}
    with serving([*SEEP, "--no-browser", "--port", "0"], where) as (site, _):

        def with_cookies(token, learners=""):
            browser = Learner(urlsplit(site).port, "en")
            browser.cookies.load(f"seep_guest={token}; seep_learners={learners}")
            return browser

        yield with_cookies


def select(browser, address, selector):
    return BeautifulSoup(browser.get(address).html, "html.parser").select(selector)


def texts(browser, address, selector):
    return [" ".join(each.get_text().split()) for each in select(browser, address, selector)]


def test_games_with_people_go_on_after_the_upgrade(browser_of):
    jeet, nani = browser_of("format-3"), browser_of("format-3-nani")
    table, _against_a_bot = select(jeet, "/en/", ".tables a")
    assert "Nani · Deal 2" in table.get_text()
    assert len(select(nani, table["href"], ".history li")) == 4
    assert select(nani, f"{table['href']}1/", ".sheet")
    assert "Waiting for the others to sit down" in texts(nani, "/en/play/", ".tables b")
    assert texts(jeet, "/en/play/", ".past bdi") == ["Nani, Gopi"]


def test_learners_pads_and_the_private_link_outlast_the_upgrade(browser_of):
    tablet = browser_of("format-3-meher", "format-3.format-3-meher.format-3-aman")
    assert texts(tablet, "/en/account/learners/", "[name=who]") == ["Jeet", "ਮਿਹਰ", "Aman"]
    assert texts(tablet, "/en/account/", ".standing dd") == ["1", "0", "0", "0"]
    assert "Ahead by 29: ਜੀਤ" in browser_of("format-3-phone").get("/en/pad/").html
    assert select(browser_of("stranger"), LINK, "#join")


def test_the_upgraded_database_has_all_that_its_export_had(browser_of):
    jeet = browser_of("format-3")
    jeet.get("/en/account/")
    assert holds_all_of(jeet.post("/en/account/download/").html, EXPORT)


def test_an_export_of_version_2_opens_whole(visitor):
    assert holds_all_of(download(load(visitor, EXPORT)), EXPORT)


def test_a_learner_is_placed_in_the_lesson_that_they_last_worked_on(browser_of):
    (step,) = select(browser_of("format-3-meher"), "/en/", "#next-step")
    assert step["href"] == "/en/lessons/sums/find-the-sum/"
