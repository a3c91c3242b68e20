"""What `seep install` checks before it changes anything."""

import os
import re
import shutil
import socket
import stat
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from seep_site.install import files
from seep_site.install.files import Site
from seep_site.terminal import gettext

PACKAGES = {"caddy": "caddy", "systemctl": "systemd", "ss": "iproute2"}  # by their programs
NAME = re.compile(r"[a-z0-9]([a-z0-9-]*[a-z0-9])?(\.[a-z0-9]([a-z0-9-]*[a-z0-9])?)*")


def problems(site: Site) -> Iterator[str]:
    """Yield a sentence for each thing that would stop the site, which says what to do about it."""
    if not NAME.fullmatch(site.name) or site.name.replace(".", "").isdecimal():
        yield gettext("Give the site's name alone, such as seep.example.org.")
        return
    if missing := [name for program, name in PACKAGES.items() if not shutil.which(program)]:
        sentence = gettext("A package is missing. Type: apt-get install %(packages)s")
        yield sentence % {"packages": " ".join(missing)}
    if not resolves(site.name):
        sentence = gettext(
            "The name %(name)s does not resolve. Where you registered it, add an A record with "
            "this machine's address, and try again in a few minutes."
        )
        yield sentence % {"name": site.name}
    is_a_trial = site.root != Path("/")
    if not is_a_trial:
        yield from _problems_of_this_machine()
    if not missing:
        own = {site.port: "seep" if site.unit.exists() else ""}
        yield from _taken_ports(own if is_a_trial else {80: "caddy", 443: "caddy"} | own)
        yield from _problems_with_caddy(site)


def resolves(name: str) -> bool:
    """Return whether the name has an address."""
    try:
        return bool(socket.getaddrinfo(name, None))
    except (OSError, UnicodeError):
        return False


def caddy_version() -> tuple[int, ...]:
    """Return Caddy's major and minor version, or that of Debian's if it is not installed yet."""
    printed = _output("caddy", "version").stdout if shutil.which("caddy") else ""
    found = re.search(r"(\d+)\.(\d+)", printed)
    return tuple(map(int, found.groups())) if found else (2, 6)


def _problems_of_this_machine() -> Iterator[str]:
    if not hasattr(os, "geteuid") or os.geteuid() != 0:
        yield gettext("Only root can install the site. Put sudo before the command.")
    if not Path("/run/systemd/system").is_dir():
        yield gettext("This machine was not started by systemd. Use an ordinary Debian machine.")
    needed = (Path(sys.prefix), Path(sys.executable).resolve().parent, Path(__file__).parent)
    folders = {folder for each in needed for folder in (each, *each.parents)}
    if closed := sorted(each for each in folders if not each.stat().st_mode & stat.S_IXOTH):
        sentence = gettext(
            "Seep is inside %(folder)s, which the site's user cannot read. Install it in "
            "/srv/seep, as docs/hosting.md shows."
        )
        yield sentence % {"folder": closed[0]}


def _taken_ports(allowed: dict[int, str]) -> Iterator[str]:
    """`allowed` has the program, if any, that may be listening on each port."""
    for port, ours in allowed.items():
        lines = _output("ss", "-Hltnp", f"sport = :{port}").stdout.splitlines()
        holders = {next(iter(re.findall(r'"(.*?)"', line)), "?") for line in lines} - {ours}
        if not holders:
            continue
        if ours == "caddy":
            sentence = gettext("Port %(port)s is taken by %(program)s. Stop that program first.")
        else:
            sentence = gettext("Port %(port)s is taken by %(program)s. Choose another with --port.")
        yield sentence % {"port": port, "program": min(holders)}


def _problems_with_caddy(site: Site) -> Iterator[str]:
    """Ask Caddy to read its configuration as it would be, without starting anything."""
    text = f"{files.others_caddy_text(site)}\n\n{files.own_caddy_text(site, caddy_version())}"
    with TemporaryDirectory() as folder:
        # The Caddyfile may import its neighbours by relative paths.
        for each in site.caddyfile.parent.glob("*"):
            if each not in (site.caddyfile, site.own_caddyfile):
                Path(folder, each.name).symlink_to(each)
        (trial := Path(folder, "Caddyfile")).write_text(text, "utf-8")
        done = _output("caddy", "adapt", "--config", str(trial))
    if done.returncode:
        sentence = gettext("Caddy cannot add the site (%(cause)s). Correct %(file)s first.")
        yield sentence % {"cause": done.stderr.strip().rpartition("\n")[2], "file": site.caddyfile}


def _output(*command: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, capture_output=True, text=True, check=False)
