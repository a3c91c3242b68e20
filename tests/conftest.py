import gc
import os
from collections import Counter
from random import Random

import pytest
from django.utils import translation
from huey import MemoryHuey

from game.jobs import load, queue
from game.play.stored import actions
from tests.helpers.visitor import Visitor
from tutorial.drills import views as drill_views
from tutorial.puzzles import trainer


@pytest.fixture(autouse=True)
def in_english():
    with translation.override("en"):
        yield


@pytest.fixture(params=["en", "pa"])
def language(request, in_english):
    with translation.override(request.param):
        yield request.param


@pytest.fixture(autouse=True)
def seeded_chance(monkeypatch):
    monkeypatch.setattr(actions, "shuffler", Random(7))
    monkeypatch.setattr(trainer, "chooser", Random(0))
    monkeypatch.setattr(drill_views, "chooser", Random(0))


@pytest.fixture(autouse=True)
def queue_in_memory(monkeypatch):
    """Jobs wait until a test runs them: see helpers/jobs.py."""
    huey = queue.with_task(MemoryHuey(results=False))
    monkeypatch.setattr(queue, "huey", lambda: huey)
    monkeypatch.setattr(load.meter, "is_quiet", lambda: True)  # a test keeps its process busy


@pytest.fixture(autouse=True)
def without_copies_of_contexts(monkeypatch):
    """Django's test client copies the context of every template, and no test reads it."""
    monkeypatch.setattr("django.test.client.store_rendered_templates", lambda *_, **__: None)


@pytest.fixture
def visitor(db):
    return Visitor()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark the cases that are left to `-m long`, and the tests that are run again on PostgreSQL."""
    cases = Counter()
    for item in items:
        quick = item.get_closest_marker("long_except_in")
        if quick and item.callspec.params["language"] not in quick.args:
            item.add_marker("long")
        elif sampled := item.get_closest_marker("long_except_every"):
            if cases[item.function] % sampled.args[0]:
                item.add_marker("long")
            cases[item.function] += 1
        uses = set(item.fixturenames)
        if uses & {"db", "transactional_db"} and not uses & {"chromium", "language"}:
            item.add_marker("storage")


def pytest_collection_finish():
    """Collect garbage less often, and never among what the imports made. It saves time."""
    gc.freeze()
    gc.set_threshold(50_000)


def pytest_xdist_auto_num_workers():
    """Use one process more than there are cores, since tests of browsers and servers often wait."""
    return (os.cpu_count() or 1) + 1
