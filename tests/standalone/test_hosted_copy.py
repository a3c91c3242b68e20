"""Keeping a hosted site on a phone, with a real server that is stopped and started."""

import json
import re
import sqlite3
import subprocess
from contextlib import closing
from urllib.parse import urlsplit

from playwright.sync_api import expect

from benchmarks.copy_in_a_tab import Tab
from tests.helpers.phone import Phone
from tests.helpers.processes import SEEP, environment, serving
from tests.standalone.test_static_copy import FIRST_MOVE, FIRST_TASK, go, is_solved, start_a_deal

IN_STORE = """async (kind) => {
  const { inStore } = await import("/on-phone/store.js");
  return inStore((store) => store.all(kind));
}"""
SYNC = """async () => (await import("/on-phone/sync.js")).sync()"""
HOSTED_WORKER = "navigator.serviceWorker.getRegistration('/').then((each) => each?.active?.state)"
SUM, SUM_MOVE = "en/lessons/sums/first-sum/", "take 8H 3C,5D"


def test_what_is_finished_offline_reaches_its_learner_on_a_second_device(start_browser, tmp_path):
    def rows(query):
        with closing(sqlite3.connect(tmp_path / "data/seep.sqlite3")) as database:
            return database.execute(query).fetchall()

    env = environment(SEEP_DATA_DIR=str(tmp_path / "data"), SEEP_JOB_WORKERS="1")
    subprocess.run([*SEEP, "static"], check=True, env=env)
    where = {"env": env, "text": True}
    with start_browser() as browser:
        page, asked = browser.pages[0], []
        browser.on("request", lambda request: asked.append(request.url))
        with serving([*SEEP, "--no-browser", "--port=0"], where) as (site, _server):
            phone = Phone(page, site).open(site + FIRST_TASK).play(FIRST_MOVE)
            game = phone.open(f"{site}en/play/").click("#usual").page.url
            link = (
                phone.open(f"{site}en/account/").click("#new-link").page.input_value(".share input")
            )
            phone.open(f"{site}en/")
            assert not [url for url in asked if "on-phone" in url], "nobody has asked for it"
            phone.click("a[href$='keep/']")
            expect(page.locator("#keep")).to_have_text(re.compile(r"Download \(1\d MB\)"))
            page.click("#keep")
            tab, copy = Tab(page).wait(), f"{site}on-phone/"
            page.wait_for_function("localStorage['seep-kept']")
            phone.wait_until(lambda: page.evaluate(HOSTED_WORKER) == "activated")
            assert is_solved(tab, copy)
            came_down = page.evaluate("fetch('/en/account/keep/progress/').then((r) => r.json())")
            assert json.loads(came_down["file"])["games"] == []

        assert "stays where it was started" in tab.open(game).text()
        assert tab.open(site + SUM).play(SUM_MOVE).page.url.startswith(copy + SUM)
        start_a_deal(tab, copy, "beginner")
        while tab.play_on():
            pass
        tab.click(".actions > :last-child").click("#usual")  # this game stays in play
        phone.wait_until(lambda: any(each["ids"] for each in page.evaluate(IN_STORE, "up")))
        (waiting,) = page.evaluate(IN_STORE, "up")
        page.goto("about:blank")

        with serving([*SEEP, "--no-browser", f"--port={urlsplit(site).port}"], where):
            cookies = browser.cookies()
            browser.clear_cookies(name="seep_guest")  # somebody else uses the phone first
            phone.open(site + FIRST_TASK).play(FIRST_MOVE).open(f"{site}en/").page.evaluate(SYNC)
            assert rows("SELECT count(*) FROM tasks_solved WHERE key LIKE '%first-sum'") == [(0,)]
            assert page.evaluate(IN_STORE, "up") == [waiting]

            browser.add_cookies(cookies)
            phone.open(f"{site}en/")
            phone.wait_until(lambda: not page.evaluate(IN_STORE, "up"))
            again = "async (up) => (await import('/on-phone/store.js')).inStore((s) => s.put(['up', up.tag], up))"  # noqa: E501
            page.evaluate(again, waiting)
            page.evaluate(SYNC)
            assert not page.evaluate(IN_STORE, "up")
            assert rows("SELECT outcome != '' FROM play_baazi ORDER BY started") == [(0,), (1,)]
            assert rows("SELECT count(*) FROM tasks_solved") == [(3,)]
            with start_browser("laptop") as second:
                laptop = Phone(second.pages[0], site).open(link).click("#join").open(site + SUM)
                expect(laptop.page.locator("#side .done")).to_have_count(1)

            phone.open(f"{site}en/account/").page.click("summary:text('Delete my data')")
            phone.click("#delete").page.evaluate(SYNC)
            assert not is_solved(tab.open(copy), copy)

            phone.open(f"{site}en/account/keep/").page.click("main summary")
            page.click("#remove")
            expect(page.locator("#keep")).to_be_visible()
            assert not [name for name in page.evaluate("caches.keys()") if "seep-" in name]


def test_pupils_on_one_tablet_get_their_own_work_and_leave_the_copy_on_signing_out(
    start_browser, tmp_path
):
    def sign_in(code):
        phone.open(f"{site}en/card/").page.fill("[name=code]", code)
        visit(phone.click("#sign-in").page.url)

    def visit(address):
        """Open a hosted page, and wait for its syncing."""
        phone.open(address).page.evaluate(SYNC.replace(".sync()", ".keepUp()"))

    def names_in_the_copy():
        return tab.open(f"{copy}en/account/learners/").frame.locator("[name=who]")

    env = environment(SEEP_DATA_DIR=str(tmp_path / "data"), SEEP_JOB_WORKERS="1")
    subprocess.run([*SEEP, "static"], check=True, env=env)
    serve = serving([*SEEP, "--no-browser", "--port=0"], {"env": env, "text": True})
    with start_browser() as browser, serve as (site, _server):
        page, copy = browser.pages[0], f"{site}on-phone/"
        phone, tab = Phone(page, site).open(f"{site}en/classes/"), Tab(page)
        for field, text in {"title": "Sunday", "name": "Harjit", "names": "Aman\nSimran"}.items():
            page.fill(f"[name={field}]", text)
        home = phone.click("#make").page.url.split("pupils/")[0]
        aman, simran = phone.click("#cards").page.locator(".pupil-card .code").all_inner_texts()
        browser.clear_cookies()
        phone.open(f"{site}en/card/").page.fill("[name=code]", simran)
        phone.click("#sign-in").open(f"{site}en/account/keep/").page.click("#keep")
        tab.wait().page.wait_for_function("localStorage['seep-kept']")
        sign_in(aman)

        names_in_the_copy()
        tab.click("[name=who]:has-text('Simran')")
        visit(f"{site}en/")
        chosen = names_in_the_copy().and_(tab.frame.locator("[aria-current]"))
        assert chosen.inner_text() == "Aman", "whoever last used the site goes on in the copy"

        browser.route("**/keep/send/**", lambda route: route.abort())
        go(tab, copy + SUM).play(SUM_MOVE)
        phone.wait_until(lambda: "first-sum" in json.dumps(page.evaluate(IN_STORE, "up")))
        phone.open(home).click("#sign-out")
        visit(f"{site}en/")
        assert names_in_the_copy().all_inner_texts() == ["Simran"]

        browser.unroute("**/keep/send/**")
        sign_in(aman)
        with closing(sqlite3.connect(tmp_path / "data/seep.sqlite3")) as database:
            query = "SELECT name FROM tasks_solved JOIN players_player p ON p.id = player_id"
            assert database.execute(query).fetchall() == [("Aman",)]
        assert names_in_the_copy().all_inner_texts() == ["Simran", "Aman"]
