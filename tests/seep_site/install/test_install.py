"""`seep install` under a scratch root. Every socket here is on loopback."""

import os
import re
import shlex
import shutil
import socket
import ssl
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from copy import copy
from threading import Event

import pytest
import requests
from bs4 import BeautifulSoup

from benchmarks.presses import next_press
from seep_site.command import main
from seep_site.install import checks
from tests.helpers.processes import environment, kill, serving

pytestmark = pytest.mark.skipif(
    not os.environ.get("SEEP_REQUIRE_BROWSER")
    and not all(map(shutil.which, [*checks.PACKAGES, "systemd-analyze"])),
    reason="needs Caddy and systemd's programs",
)

EARLIER_UNIT = """[Service]
ExecStart=/srv/seep/bin/seep --no-browser --workers 2 --port {port}
Environment=SEEP_PUBLIC_URL=https://localhost SEEP_DATA_DIR={data}
Environment="SEEP_SECRET_KEY=50%% secret"
DynamicUser=yes
StateDirectory=seep
"""
OTHER_SITE = "other.localhost {\n    respond hello\n}"
EARLIER_CADDYFILE = f"localhost {{\n    reverse_proxy 127.0.0.1:8000\n}}\n{OTHER_SITE}\n"
LOCAL_ONLY = """{{
    admin off
    local_certs
    skip_install_trust
    default_bind 127.0.0.1
    http_port {http}
    https_port {https}
    storage file_system {storage}
}}
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def install(root, *more, name="localhost"):
    main(["install", name, "--root", str(root), *map(str, more)])


def put(file, text):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)


def files_in(root):
    return {each: each.read_text() for each in root.rglob("*") if each.is_file()}


def test_a_dry_run_prints_every_file_and_command_and_changes_nothing(tmp_path, capsys):
    install(tmp_path, "--dry-run", "--port", port := free_port())
    printed = capsys.readouterr().out
    assert not list(tmp_path.iterdir())
    assert "$ systemctl enable --now seep-daily.timer" in printed
    install(tmp_path, "--port", port, name="https://LocalHost/")
    written = files_in(tmp_path)
    assert len(written) == 8
    assert all(str(file) in printed and text in printed for file, text in written.items())
    install(tmp_path)
    assert files_in(tmp_path) == written


def test_each_problem_is_named_before_anything_is_changed(tmp_path, monkeypatch):
    def refusal(*more, **name):
        with pytest.raises(SystemExit) as stopped:
            install(tmp_path, *more, **name)
        assert files_in(tmp_path) == {caddyfile: mine}
        return str(stopped.value)

    put(caddyfile := tmp_path / "etc/caddy/Caddyfile", mine := "localhost {\n    respond mine\n}\n")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        said = refusal("--port", taken.getsockname()[1])
    assert re.search(r"Port \d+ is taken by .* Choose another", said)
    assert re.search("Caddy cannot add the site .*localhost", said)
    monkeypatch.setattr(checks, "resolves", lambda _name: False)
    monkeypatch.setenv("PATH", "")
    assert re.search("(?s)apt-get install caddy.*does not resolve", refusal())
    for name in ("a b", "a.org/seep", "a.org {", "203.0.113.9", "a.org:8443"):
        assert "name alone" in refusal(name=name)


def test_a_site_that_was_set_up_by_hand_is_adopted_with_its_data_and_settings(tmp_path):
    data, port = tmp_path / "var/lib/seep", free_port()
    unit, caddyfile = tmp_path / "etc/systemd/system/seep.service", tmp_path / "etc/caddy/Caddyfile"
    put(unit, EARLIER_UNIT.format(port=port, data=data))
    put(caddyfile, EARLIER_CADDYFILE)
    put(tmp_path / "var/lib/private/seep/seep.sqlite3", "every game")
    data.symlink_to("private/seep")
    install(tmp_path)
    assert not data.is_symlink()
    assert (data / "seep.sqlite3").read_text() == "every game"
    assert settings_of(tmp_path)["SEEP_SECRET_KEY"] == "50% secret"
    assert (tmp_path / "etc/seep.env").stat().st_mode & 0o777 == 0o600
    assert f"--port {port}" in unit.read_text()
    assert caddyfile.read_text() == f'{OTHER_SITE}\n\nimport "{caddyfile.parent}/seep.caddy"\n'
    verify = ["systemd-analyze", "verify", *unit.parent.iterdir()]
    verified = subprocess.run(verify, capture_output=True, text=True)
    assert (verified.returncode, re.findall(".*seep.*", verified.stderr)) == (0, [])


def settings_of(root):
    return dict(
        each.split("=", 1) for each in shlex.split((root / "etc/seep.env").read_text(), True)
    )


def commands_of(root, unit):
    text = (root / "etc/systemd/system" / unit).read_text()
    return [shlex.split(each) for each in re.findall(r"^ExecStart=(.*)", text, re.MULTILINE)]


class Installed:
    """An installed site, whose units' commands the test runs in place of systemd."""

    def __init__(self, root):
        self.root, self.port, self.https = root, free_port(), free_port()
        options = LOCAL_ONLY.format(http=free_port(), https=self.https, storage=root / "caddy")
        put(root / "etc/caddy/Caddyfile", options)
        install(root, "--port", self.port)
        own = {"SEEP_JOB_WORKERS": "1", "HOME": str(root)}
        self.where = {"env": environment(**settings_of(root), **own), "text": True, "cwd": root}
        self.authority = root / "caddy/pki/authorities/local/root.crt"
        self.address = f"https://localhost:{self.https}"
        self.browser = self.new_browser()

    def new_browser(self):
        browser = requests.Session()
        browser.trust_env, browser.verify = False, str(self.authority)
        browser.headers["Origin"] = self.address
        return browser

    def site(self):
        return serving(commands_of(self.root, "seep.service")[0], self.where)

    @contextmanager
    def caddy(self):
        command = ["caddy", "run", "--config", self.root / "etc/caddy/Caddyfile"]
        with (
            (self.root / "caddy.log").open("w") as log,
            subprocess.Popen(command, stderr=log, **self.where) as caddy,
        ):
            try:
                until(lambda: self.browser.get(self.address).status_code == 502)
                yield
            finally:
                kill(caddy)

    def seep(self, *words):
        """Run the command as the volunteer would, with no settings of their own."""
        command = [self.root / "usr/local/bin/seep", *words]
        return subprocess.run(command, capture_output=True, text=True, env=environment())

    def open(self, address):
        return self.browser.get(self.address + address, timeout=60)

    def send(self, page, fields):
        token = {"csrfmiddlewaretoken": self.browser.cookies["csrftoken"]}
        return self.browser.post(page.url, token | fields, timeout=60)

    def start_a_game(self):
        page = self.send(self.open("/en/play/"), {"bot": "club"})
        page.raise_for_status()
        return page.url.removeprefix(self.address)

    def play_on(self, game):
        """Press through any welcome, bid and warning. Return the game's moves before and after."""
        pages = [self.open(game)]
        for _ in range(5):
            pages.append(self.send(pages[-1], next_press(pages[-1].text)))
        return [BeautifulSoup(pages[n].text, "lxml").select("#log li") for n in (0, -1)]

    @contextmanager
    def stalled_uploads(self, count):
        start = "POST /en/account/load/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 60000\r\n"
        start += f"Cookie: csrftoken={'a' * 32}\r\nOrigin: https://localhost\r\n"
        start += "Content-Type: application/x-www-form-urlencoded\r\n\r\n" + "a" * 9000
        tls = ssl.create_default_context(cafile=self.authority)
        with ExitStack() as uploads:
            for _ in range(count):
                plain = socket.create_connection(("127.0.0.1", self.https))
                upload = uploads.enter_context(tls.wrap_socket(plain, server_hostname="localhost"))
                upload.sendall(start.encode())
            yield


def until(is_true):
    for _ in range(600):
        with suppress(OSError):
            if is_true():
                return
        time.sleep(0.1)
    raise AssertionError("it never happened")


@contextmanager
def busy(site):
    """Meanwhile one new visitor after another starts a game, as fast as the site lets them."""

    def keep_writing():
        other, count = copy(site), 0
        while not enough.is_set():
            other.browser = site.new_browser()
            other.start_a_game()
            count += 1
        return count

    enough = Event()
    with ThreadPoolExecutor() as pool:
        games = pool.submit(keep_writing)
        try:
            yield
        finally:
            enough.set()
    assert games.result() > 1


@pytest.mark.long
def test_a_game_goes_on_through_caddy_after_a_backup_under_load_and_a_restore(tmp_path):
    site = Installed(tmp_path)
    with site.caddy():
        assert "Try again" in site.open("/en/play/join/SECRET/").text
        with site.site():
            with site.stalled_uploads(100):
                game = site.start_a_game()
            _none, played = site.play_on(game)
            assert site.seep("status").returncode == 1, "there is no backup yet"
            with busy(site):
                for command in commands_of(tmp_path, "seep-daily.service"):
                    subprocess.run(command, check=True, **site.where)
            until(lambda: "All is well" in site.seep("status").stdout)
        shutil.rmtree(tmp_path / "var/lib/seep")
        (backup,) = (tmp_path / "var/backups/seep").iterdir()
        assert site.seep("restore", backup).returncode == 0
        with site.site():
            restored, later = site.play_on(game)
            assert len(later) > len(restored) == len(played) > 0
            assert str(backup) in site.seep("status").stdout
    assert "SECRET" not in (tmp_path / "caddy.log").read_text()
