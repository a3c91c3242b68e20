"""These tests fetch Pyodide and its libraries, so plain `pytest` leaves them out."""

import shutil
import subprocess
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.helpers.processes import SEEP, environment

PATIENCE = 120_000  # ms

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")
    subprocess.run([*SEEP, "static", folder], check=True, env=environment())
    return folder


@pytest.fixture
def start_browser(tmp_path):
    """Start Chromium on a profile that lasts for the test. An error in a page fails the test."""
    errors = []

    @contextmanager
    def start(profile="phone"):
        with tools.chromium.launch_persistent_context(
            tmp_path / profile,
            executable_path=shutil.which("chromium-headless-shell") or shutil.which("chromium"),
            viewport={"width": 360, "height": 640},
            reduced_motion="reduce",
        ) as browser:
            browser.set_default_timeout(PATIENCE)
            browser.on("weberror", lambda error: errors.append(error.error))
            browser.on(
                "console", lambda note: "Traceback" in note.text and errors.append(note.text)
            )
            yield browser

    with sync_playwright() as tools:
        yield start
    assert errors == []
