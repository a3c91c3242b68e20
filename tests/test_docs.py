import doctest
import re
from pathlib import Path

import pytest
from django.utils.text import slugify

from tutorial.lessons.examples import example_pages
from tutorial.tasks.judging.fairness import scripted_faults

ROOT = Path(__file__).parent.parent


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_the_python_example_runs():
    results = doctest.testfile(str(ROOT / "docs/notation.md"), False, encoding="utf-8")
    assert results.attempted > 0
    assert results.failed == 0


def test_the_sample_lesson_is_fair():
    names = {}
    exec(re.search(r"```python\n(.*?)```", read("docs/lessons.md"), re.DOTALL)[1], names)
    assert len(list(example_pages(names["LESSON"].example))) == 2
    assert list(scripted_faults(names["LESSON"].tasks[0])) == []


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(r"^python3 .*pytest$", read("README.md"), re.MULTILINE)
    assert command in read(".ci/run").splitlines()


PAGES = ["README.md", "CONTRIBUTING.md", "CHANGELOG.md"]
PAGES += [f"docs/{each.name}" for each in sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", PAGES)
def test_every_link_and_every_path_in_a_page_exists(page):
    links = re.findall(r"\]\(([^)#]*)#?([^)]*)\)", read(page))
    for name, anchor in links:
        target = (ROOT / page).parent / name if name else ROOT / page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", read(target), re.MULTILINE)
            assert anchor in map(slugify, headings), f"{name}#{anchor}"
    folders = "game|tutorial|seep_site|templates|tests|locale|benchmarks"
    paths = re.findall(rf"`((?:{folders})/[\w/.-]*)`", read(page))
    assert [each for each in paths if not (ROOT / each).exists()] == []
