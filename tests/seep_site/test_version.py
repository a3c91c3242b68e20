"""The version rises by itself, however the source was fetched."""

import os
import runpy
import shutil
import subprocess

import pytest

from seep_site.version import ROOT

pytestmark = pytest.mark.skipif(not shutil.which("git"), reason="needs git")
NEW_YEAR_2031 = 1924992000


def git(folder, *arguments, at="2030-01-01T00:00:00Z"):
    who = ["-c", "user.name=A", "-c", "user.email=a@example.org", "-c", "commit.gpgsign=false"]
    env = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    env["GIT_COMMITTER_DATE"] = at
    return subprocess.check_output(["git", *who, *arguments], cwd=folder, env=env, text=True)


def version_in(folder):
    return runpy.run_path(str(folder / "seep_site" / "version.py"))["source_version"]()


@pytest.fixture
def source(tmp_path):
    if not (ROOT / ".git").exists():
        pytest.skip("an archive's version.py is already filled in")
    folder = tmp_path / "source"
    (folder / "seep_site").mkdir(parents=True)
    for name in (".gitattributes", "pyproject.toml", "seep_site/version.py"):
        shutil.copy(ROOT / name, folder / name)
        os.utime(folder / name, (0, 0))
    git(folder, "init", "-q")
    git(folder, "add", ".")
    git(folder, "commit", "-qm", "First")
    return folder


def test_a_later_commit_has_a_higher_version_in_a_shallow_clone_and_an_archive(source, tmp_path):
    assert version_in(source).startswith("0.2.20300101000000+g")
    git(source, "commit", "-qm", "Second", "--allow-empty", at="2030-01-01T09:00:00+05:30")
    expected = f"0.2.20300101033000+g{git(source, 'rev-parse', 'HEAD')[:7]}"
    git(tmp_path, "clone", "-q", "--depth=1", source.as_uri(), "shallow")
    git(source, "archive", "-o", tmp_path / "archive.zip", "HEAD")
    shutil.unpack_archive(tmp_path / "archive.zip", tmp_path / "archive")
    assert {version_in(tmp_path / name) for name in ("source", "shallow", "archive")} == {expected}


def test_edited_source_and_a_plain_copy_have_the_time_of_their_newest_file(source, tmp_path):
    (source / "seep_site" / "new.py").touch()
    os.utime(source / "seep_site" / "new.py", (NEW_YEAR_2031, NEW_YEAR_2031))
    copy = shutil.copytree(source, tmp_path / "copy", ignore=shutil.ignore_patterns(".git"))
    assert version_in(source) == version_in(copy) == "0.2.20310101000000"
