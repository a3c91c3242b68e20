import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.helpers.jobs import worker_thread
from tests.helpers.phone import Phone

# The headless shell is first, because it opens a page in about half the time.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
PATIENCE = 60_000  # ms; only a failure waits it out, and a busy laptop must not fail

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def chromium_path():
    path = next(filter(None, map(shutil.which, NAMES)), None)
    if path is None:
        stop = pytest.fail if os.environ.get("SEEP_REQUIRE_BROWSER") else pytest.skip
        stop("the browser tests need Chromium on PATH")
    return path


@pytest.fixture(scope="session")
def chromium(chromium_path):
    with sync_playwright() as playwright:
        # Phones do not round letters to whole pixels, but the headless shell does by default.
        browser = playwright.chromium.launch(
            executable_path=chromium_path, args=["--font-render-hinting=none"]
        )
        yield browser
        browser.close()


@pytest.fixture
def open_phone(chromium, live_server):
    """A small phone, unless told otherwise. Any error in its console fails the test."""
    phones = []

    def open_one(**options):
        options = {
            "viewport": {"width": 360, "height": 510},
            "reduced_motion": "reduce",
            "service_workers": "block",
        } | options
        context = chromium.new_context(base_url=live_server.url, **options)
        context.set_default_timeout(PATIENCE)
        phones.append(Phone(context.new_page(), live_server.url))
        return phones[-1]

    with worker_thread():
        yield open_one
        for phone in phones:
            phone.page.context.close()
    assert [error for phone in phones for error in phone.errors] == []


@pytest.fixture
def phone(open_phone):
    return open_phone()
