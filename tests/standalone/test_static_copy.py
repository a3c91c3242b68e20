"""The folder that `seep static` writes, on a plain file server that is then stopped."""

import gzip
import json
import shutil
import sqlite3
from contextlib import closing
from io import BytesIO
from urllib.parse import quote, unquote

import pytest
from playwright.sync_api import expect

from benchmarks.copy_in_a_tab import Tab, file_server
from game.engine import write_move
from seep_site.standalone import build
from tests.helpers.history import download
from tutorial.lessons.course import LESSONS
from tutorial.puzzles.catalogue import all_puzzles
from tutorial.tasks.judging.checker import solution

FOLDER = "our school/seep"
FIRST_TASK, FIRST_MOVE = "en/lessons/values/first-match/", "take 5H 5C"
STORED = """async (text) => {
  const { inStore } = await import(new URL("store.js", document.baseURI));
  const pages = await inStore((store) => store.all("page"));
  return (await new Blob(pages).text()).includes(text);
}"""


@pytest.fixture
def www(built, tmp_path):
    shutil.copytree(built, tmp_path / "www" / FOLDER)
    return tmp_path / "www"


@pytest.fixture
def base(www, start_browser):
    """The copy's address, after one visit to it. Its server has since been stopped."""
    with file_server(www) as port, start_browser() as browser:
        base = f"http://127.0.0.1:{port}/{quote(FOLDER)}/"
        tab = Tab(browser.pages[0]).open(f"{base}pa/lessons/sums/?step=2")
        assert tab.page.url == f"{base}pa/lessons/sums/?step=2", "a link works on a first visit"
        assert "4 + 5 = 9" in tab.text()
    return base


def go(tab, address):
    """Follow a link from within the site, which does not start Python again."""
    return tab.swap(lambda: tab.frame.evaluate("(to) => void location.assign(to)", address))


def start_a_deal(tab, base, bot):
    frame = go(tab, f"{base}en/play/").frame
    frame.check(f"[type=radio][value={bot}]")
    frame.check("[type=radio][value=deal]")
    return tab.click("#chosen")


def moves_in(tab):
    return tab.frame.locator("#log li").count()


def is_solved(tab, base):
    return go(tab, f"{base}{FIRST_TASK}").frame.locator("#side .done").count() == 1


def test_a_lesson_a_deal_and_its_review_with_no_server_after_a_restart(base, start_browser):
    with start_browser() as browser:
        asked = []
        browser.on("request", lambda request: asked.append(request.url))
        tab = Tab(browser.pages[0]).open(f"{base}en/lessons/sums/")
        started = tab.page.evaluate("performance.timeOrigin")
        while "first-sum" not in tab.page.url:
            tab.click(".actions > .button:last-child")
        for task in LESSONS[1].tasks:
            tab.play(write_move(solution(task).steps[0].move)).click(".actions > :last-child")
        assert "Tasks done: 6 of 6. Stars: 6." in tab.text()
        start_a_deal(tab, base, "expert")
        while tab.play_on():
            if moves_in(tab) in (4, 5) and tab.frame.locator("#do-hint").count():
                assert tab.click("#do-hint").frame.locator("#message .hint").count()
        assert tab.click(".actions a:text('Review')").frame.locator("#every-move").count()
        assert tab.page.evaluate("performance.timeOrigin") == started, "Python started once"
        assert {url for url in asked if not url.startswith((base, "blob:"))} == set()


def test_every_kind_of_page_opens_in_each_script_and_links_stay_in_the_copy(base, start_browser):
    pages = ["", "lessons/", "weekend/", "puzzles/daily/", "puzzles/themes/", "drills/", "play/"]
    pages += ["play/daily/", "lab/", "pad/", "rules/", "progress/", "account/", "account/learners/"]
    pages += ["teachers/", "worksheets/sums/?answers", "projector/sums/"]
    links = "[...document.querySelectorAll('a[href], form')].map((a) => a.href ?? a.getAttribute('action') ?? '')"  # noqa: E501
    with start_browser() as browser:
        tab = Tab(browser.pages[0]).open(base)
        for code in ("en", "pa", "pa-arab", "pa-latn"):
            for page in pages:
                frame = go(tab, f"{base}{code}/{page}").frame
                assert frame.get_attribute("html", "lang") == code, page
                assert (
                    frame.evaluate("performance.getEntriesByType('navigation')[0].responseStatus")
                    == 200
                )
                for link in filter(None, frame.evaluate(links)):
                    assert f"/{FOLDER}/" in unquote(link), (page, link)
                    assert not any(f"/{each}/" in link for each in ("circles", "classes", "card"))
        assert "need a Seep site that is online" in go(tab, f"{base}en/play/invite/").text()
        go(tab, f"{base}{FIRST_TASK}").click("#do-hint").frame.click(".bar summary")
        assert tab.click(".language[lang=pa]").page.url.startswith(
            f"{base}pa/lessons/values/first-match/?hint=1"
        )
        puzzle = all_puzzles()["seep-1"]
        go(tab, f"{base}en/puzzles/seep-1/").play(write_move(solution(puzzle.task).steps[0].move))
        assert "seep-1" not in tab.click(".actions > :last-child").page.url


def test_back_forward_and_reload_behave_as_on_a_hosted_site(base, start_browser):
    with start_browser() as browser:
        tab = Tab(browser.pages[0]).open(f"{base}en/")
        page = tab.page
        tab.click(".bar a:text('Lessons')").click("main a[href$='/sums/']")
        tab.click(".actions > .button:last-child")
        assert page.url == f"{base}en/lessons/sums/?step=2"
        assert "Adding up" in page.title()
        page.reload()
        assert "4 + 5 = 9" in tab.wait().text()
        tab.swap(lambda: page.evaluate("history.back()"))
        assert (page.url, tab.frame.url) == (f"{base}en/lessons/",) * 2
        assert tab.swap(lambda: page.evaluate("history.back()")).frame.url == f"{base}en/"
        assert tab.swap(lambda: page.evaluate("history.forward()")).frame.url.endswith("/lessons/")
        tab.frame.evaluate("scrollTo(0, 300)")
        page.wait_for_function("history.state.scrolled === 300")
        page.reload()
        tab.wait().page.wait_for_function("frames[0].scrollY === 300")


def test_a_file_carries_progress_to_and_from_a_hosted_site(base, start_browser, tmp_path, visitor):
    visitor.open("/en/lessons/sums/first-sum/").play("take 8H 3C,5D")
    (tmp_path / "hosted.json").write_bytes(download(visitor))
    with start_browser() as browser:
        tab = Tab(browser.pages[0]).open(base + FIRST_TASK).play(FIRST_MOVE)
        go(tab, f"{base}en/account/").frame.set_input_files("[type=file]", tmp_path / "hosted.json")
        tab.click("#load")
        expect(tab.page.frame_locator("iframe:not(.loading)").locator(".good")).to_contain_text(
            "loaded"
        )
        with tab.page.expect_download() as downloading:
            tab.wait().frame.click("#download")
        content = downloading.value.path().read_bytes()
    assert downloading.value.suggested_filename.endswith(".json")
    assert len(json.loads(content)["solved"]) == 2
    visitor.send({"file": BytesIO(content)}, htmx=False, to="/en/account/load/")
    assert visitor.player.solved.count() == 2


def test_closing_the_tab_loses_no_move_and_a_second_tab_takes_over(base, start_browser):
    with start_browser() as browser:
        tab = start_a_deal(Tab(browser.new_page()).open(base), base, "club")
        while moves_in(tab) < 4:
            assert tab.play_on()
        game, shown = tab.page.url, moves_in(tab)
        tab.page.close()
        first = Tab(browser.new_page()).open(game)
        assert moves_in(first) == shown
        second = Tab(browser.new_page()).open(game)
        expect(first.page.locator("section:visible")).to_contain_text(
            "open in another tab", use_inner_text=True
        )
        while moves_in(second) == shown:
            assert second.play_on()
        later = moves_in(second)
        first.page.click("[data-again]:visible")
        assert moves_in(first.wait()) == later


def test_with_full_storage_a_move_is_not_shown_as_played(base, start_browser):
    with start_browser() as browser:
        tab = Tab(browser.pages[0]).open(base + FIRST_TASK)
        (worker,) = tab.page.workers
        worker.evaluate(
            """() => {
              self.put = IDBObjectStore.prototype.put;
              IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") };
            }"""  # noqa: E501
        )
        tab.frame.click(tab.pick(FIRST_MOVE))
        expect(tab.page.locator("[data-notice=full]:visible")).to_contain_text("storage is full")
        assert not tab.frame.locator("#message .good").count()
        tab.page.click("[data-notice=full]:visible button")
        assert not is_solved(tab, base)
        worker.evaluate("void (IDBObjectStore.prototype.put = self.put)")
        tab.play(FIRST_MOVE).page.reload()
        assert is_solved(tab.wait(), base)


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("delete self.DecompressionStream", "cannot run Seep"),
        (
            "navigator.serviceWorker.register = async () => { throw new DOMException('', 'SecurityError') }",  # noqa: E501
            "does not let Seep save",
        ),
    ],
)
def test_a_browser_that_cannot_run_it_is_told(built, start_browser, script, message):
    with file_server(built) as port, start_browser() as browser:
        browser.add_init_script(script)
        browser.pages[0].goto(f"http://127.0.0.1:{port}/en/")
        expect(browser.pages[0].locator("section:visible")).to_contain_text(
            message, use_inner_text=True
        )


def make_earlier(copy, tmp_path):
    """Turn a copy into a version whose database is one migration behind."""
    pack = copy / "runtime/site.pack.bin"
    listing, _newline, content = gzip.decompress(pack.read_bytes()).partition(b"\n")
    rest = BytesIO(content)
    files = {name: rest.read(size) for name, size in json.loads(listing)}
    (tmp_path / "old.sqlite3").write_bytes(files["empty.sqlite3"])
    with closing(sqlite3.connect(tmp_path / "old.sqlite3")) as database:
        database.executescript(
            "DROP TABLE jobs_heartbeat; DELETE FROM django_migrations WHERE name='0002_heartbeat';"
            "VACUUM"
        )
    files["empty.sqlite3"] = (tmp_path / "old.sqlite3").read_bytes()
    listing = json.dumps([(name, len(each)) for name, each in files.items()]).encode()
    pack.write_bytes(gzip.compress(b"".join([listing, b"\n", *files.values()]), 1))
    for folder in copy.iterdir():  # the ways in, which the worker does not list
        if folder.is_dir() and folder.name not in ("runtime", "static"):
            shutil.rmtree(folder)
    shutil.copy(build.HERE / "browser/service-worker.js", copy)
    (copy / build.ABOUT).unlink()
    build.write_service_worker(copy)


def test_a_new_version_migrates_and_a_cut_download_leaves_the_old(
    built, www, start_browser, tmp_path
):
    update = """async () => {
      const registration = await navigator.serviceWorker.getRegistration();
      await registration.update();
      const worker = registration.installing;
      while (worker?.state === "installing") await new Promise((r) => (worker.onstatechange = r));
      return Boolean(registration.waiting);
    }"""
    make_earlier(www / FOLDER, tmp_path)
    with file_server(www) as port, start_browser() as browser:
        base = f"http://127.0.0.1:{port}/{quote(FOLDER)}/"
        tab = Tab(browser.pages[0]).open(f"{base}?open={FIRST_TASK}").play(FIRST_MOVE)
        whole = (built / "runtime/site.pack.bin").read_bytes()
        (www / FOLDER / "runtime/site.pack.bin").write_bytes(whole[:100_000])
        shutil.copy(built / "service-worker.js", www / FOLDER)
        assert not tab.page.evaluate(update)
        assert is_solved(tab.open(base), base)
        assert not tab.page.evaluate(STORED, "jobs_heartbeat")
        (www / FOLDER / "runtime/site.pack.bin").write_bytes(whole)
        (www / FOLDER / "runtime/pyodide.asm.wasm.bin").unlink()  # it has not changed
        # The browser may still be busy with a try of its own.
        assert any(tab.page.evaluate(update) for _try in range(3))
        assert is_solved(tab.open(base), base)
        assert tab.page.evaluate(STORED, "jobs_heartbeat")
        assert len(tab.page.evaluate("caches.keys()")) == 1
