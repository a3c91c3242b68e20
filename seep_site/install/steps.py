"""The steps of `seep install`, which are either printed or carried out."""

import re
import shlex
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from seep_site.install import checks, files
from seep_site.install.files import USER, Site
from seep_site.terminal import gettext, stop

USUAL_PORT = 8000
LONGEST_START = 600  # seconds, since an upgrade first backs up and migrates
SECRETS = re.compile(r"^(DATABASE_URL|SEEP_SECRET_KEY)=.*", re.MULTILINE)


@dataclass(frozen=True)
class Write:
    """A file to write."""

    file: Path
    text: str
    mode: int = 0o644

    def __str__(self) -> str:
        shown = SECRETS.sub(r"\1=…", self.text)
        return f"==> {self.file} ({self.mode:o})\n{shown}"

    def carry_out(self) -> None:
        self.file.parent.mkdir(parents=True, exist_ok=True)
        self.file.touch(mode=self.mode)
        self.file.chmod(self.mode)
        self.file.write_text(self.text, "utf-8")


class Run:
    """A command. One that changes the machine or uses the network is left out of a trial."""

    def __init__(self, *words: object, in_a_trial: bool = False, may_fail: bool = False) -> None:
        self.words, self.in_a_trial, self.may_fail = list(map(str, words)), in_a_trial, may_fail

    def __str__(self) -> str:
        return f"$ {shlex.join(self.words)}"

    def carry_out(self) -> None:
        subprocess.run(self.words, check=not self.may_fail)


def install(name: str, port: int | None, root: Path, *, dry_run: bool) -> None:
    """Check the machine, and then install or upgrade the site. A dry run only prints the steps."""
    name = name.strip().lower().removeprefix("https://").removeprefix("http://").rstrip("/.")
    site = Site(name, port or _earlier_port(Site(name, 0, root)), root.resolve())
    problems = list(checks.problems(site))
    if dry_run:
        print(*starting_steps(site), *finishing_steps(), sep="\n")
    if problems:
        stop("\n".join([gettext("nothing was changed, for these reasons:"), *problems]))
    if dry_run:
        return
    is_a_trial = site.root != Path("/")
    for step in starting_steps(site):
        _take(step, is_a_trial)
    if not (is_a_trial or answers_soon(site.port)):
        stop(gettext("the site did not start. To see why, type: journalctl -u seep"))
    for step in finishing_steps():
        _take(step, is_a_trial)
    if is_a_trial:
        print(gettext("The files are written. No user was added, and nothing was started."))
    else:
        sentence = gettext("Seep is at https://%(name)s/. To check on it, type: seep status")
        print(sentence % {"name": name})


def starting_steps(site: Site) -> Iterator[Write | Run]:
    """Yield the steps up to the start of the site. Each is safe to take again."""
    data, backups = site.folders
    if site.unit.exists():
        yield Run("systemctl", "stop", "seep")
    yield Write(site.users_file, f'u {USER} - "Seep" "{data}"\n')
    yield Run("systemd-sysusers", site.users_file)
    # A unit with DynamicUser keeps its data where only root can reach it, behind a link.
    private = site.root / "var/lib/private" / data.name
    if private.is_dir() and (data.is_symlink() or not data.exists()):
        yield Run("rm", "-f", data, in_a_trial=True)
        yield Run("mv", "-T", private, data, in_a_trial=True)
    yield Run("install", "-d", "-m", "700", data, backups, in_a_trial=True)
    # Without it the site still works, but does not offer "Keep Seep on this phone".
    yield Run("env", f"SEEP_DATA_DIR={data}", files.program(), "static", may_fail=True)
    yield Run("chown", "-R", f"{USER}:", f"{data}/", f"{backups}/")
    yield Write(site.settings_file, files.settings_text(site.settings), 0o600)
    yield Write(site.launcher, files.launcher_text(site), 0o755)
    for name, text in files.unit_texts(site).items():
        yield Write(site.unit.with_name(name), text)
    yield Write(site.own_caddyfile, files.own_caddy_text(site, checks.caddy_version()))
    whole = f"{files.others_caddy_text(site)}\n\n{files.import_line(site)}\n"
    mode = site.caddyfile.stat().st_mode & 0o777 if site.caddyfile.exists() else 0o644
    yield Write(site.caddyfile, whole.lstrip(), mode)
    yield Run("systemctl", "daemon-reload")
    yield Run("systemctl", "enable", "--now", "seep", "caddy")
    yield Run("systemctl", "reload", "caddy")


def finishing_steps() -> Iterator[Run]:
    """Yield the steps that need the site's database, which its first start makes."""
    yield Run("systemctl", "start", "seep-daily.service")
    yield Run("systemctl", "enable", "--now", "seep-daily.timer")


def answers_soon(port: int) -> bool:
    """Wait for the site to answer. Return False if it does not, or if it keeps failing to start."""
    deadline = time.monotonic() + LONGEST_START
    restarts = ["systemctl", "show", "--value", "--property=NRestarts", "seep"]
    while time.monotonic() < deadline:
        site = closing(HTTPConnection("127.0.0.1", port, timeout=10))
        with suppress(OSError, HTTPException), site as connection:
            connection.request("GET", "/health/")
            if connection.getresponse().status == 200:
                return True
        if int(subprocess.run(restarts, capture_output=True, check=False).stdout or 0) > 1:
            break
        time.sleep(1)
    return False


def _take(step: Write | Run, is_a_trial: bool) -> None:
    if is_a_trial and isinstance(step, Run) and not step.in_a_trial:
        return
    first_line = str(step).partition("\n")[0]
    print(first_line, flush=True)
    try:
        step.carry_out()
    except (OSError, subprocess.CalledProcessError) as error:
        sentence = gettext("that step failed (%(cause)s). It is safe to run `seep install` again.")
        stop(sentence % {"cause": error})


def _earlier_port(site: Site) -> int:
    found = re.search(r"^ExecStart=.*--port[ =](\d+)", files.text_of(site.unit), re.MULTILINE)
    return int(found[1]) if found else USUAL_PORT
