"""The files that `seep install` writes, and what it keeps from an earlier set-up."""

import os
import re
import shlex
import sys
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

USER = "seep"
HEADER = "# Written by `seep install`, which replaces it whenever it is run."
MOST_WORKERS = 4  # more processes would only wait for SQLite
LARGEST_BODY = "64MiB"
UNAVAILABLE = "Seep cannot answer just now. Try again. ਸੀਪ ਹਾਲੇ ਜਵਾਬ ਨਹੀਂ ਦੇ ਸਕਦੀ। ਫਿਰ ਕੋਸ਼ਿਸ਼ ਕਰੋ।"


@dataclass(frozen=True)
class Site:
    """One installation. `root` is "/", except in a trial."""

    name: str
    port: int
    root: Path

    @property
    def caddyfile(self) -> Path:
        return self.root / "etc/caddy/Caddyfile"

    @property
    def own_caddyfile(self) -> Path:
        return self.root / "etc/caddy/seep.caddy"

    @property
    def settings_file(self) -> Path:
        return self.root / "etc/seep.env"

    @property
    def launcher(self) -> Path:
        return self.root / "usr/local/bin/seep"

    @property
    def users_file(self) -> Path:
        return self.root / "etc/sysusers.d/seep.conf"

    @property
    def unit(self) -> Path:
        return self.root / "etc/systemd/system/seep.service"

    @property
    def folders(self) -> list[Path]:
        """The data folder, and then the folder for backups."""
        return [Path(self.settings[name]) for name in ("SEEP_DATA_DIR", "SEEP_BACKUP_DIR")]

    @cached_property
    def settings(self) -> dict[str, str]:
        """The site's environment, with whatever an earlier unit or settings file gave it."""
        usual = {
            "SEEP_DATA_DIR": str(self.root / "var/lib/seep"),
            "SEEP_BACKUP_DIR": str(self.root / "var/backups/seep"),
        }
        units = [self.unit, *sorted(self.unit.parent.glob("seep.service.d/*.conf"))]
        unit = "\n".join(map(text_of, units))
        lines = re.findall(r"^Environment=(.*)", unit.replace("%%", "%"), re.MULTILINE)
        files = [*map(Path, re.findall(r"^EnvironmentFile=-?(.*)", unit, re.M)), self.settings_file]
        words = shlex.split("\n".join(lines)) + shlex.split("\n".join(map(text_of, files)), True)
        earlier = dict(word.split("=", 1) for word in words if "=" in word)
        return usual | earlier | {"SEEP_PUBLIC_URL": f"https://{self.name}"}


def text_of(file: Path) -> str:
    """Return a file's text, or "" if there is no such file."""
    return file.read_text("utf-8") if file.exists() else ""


def program() -> Path:
    """Return the `seep` program of the environment that is running."""
    return Path(sys.executable).with_name("seep")


def settings_text(settings: dict[str, str]) -> str:
    """Return the settings in a form that both systemd and a shell read."""
    note = "# Seep's settings. After a change, type: systemctl restart seep"
    return "\n".join([note, *(f"{name}={shlex.quote(v)}" for name, v in settings.items()), ""])


def launcher_text(site: Site) -> str:
    """Return a script that runs `seep` with the site's settings."""
    settings, seep = shlex.quote(str(site.settings_file)), shlex.quote(str(program()))
    return f'#!/bin/sh\n{HEADER}\nset -a\n. {settings}\nexec {seep} "$@"\n'


def unit_texts(site: Site) -> dict[str, str]:
    """Return the text of each systemd unit, by its name."""
    workers = min(os.cpu_count() or 1, MOST_WORKERS)
    shared = f"""\
User={USER}
EnvironmentFile={site.settings_file}
UMask=0077
NoNewPrivileges=yes
PrivateTmp=yes
ProtectSystem=strict
ReadWritePaths={" ".join(f'"{folder}"' for folder in site.folders)}"""
    return {
        "seep.service": f"""{HEADER}
[Unit]
Description=Seep, with its job workers
After=network.target postgresql.service

[Service]
ExecStart="{program()}" --no-browser --port {site.port} --workers {workers}
Restart=always
RestartSec=3
{shared}

[Install]
WantedBy=multi-user.target
""",
        "seep-daily.service": f"""{HEADER}
[Unit]
Description=Back Seep up, and clear its idle guests
After=seep.service

[Service]
Type=oneshot
ExecStart="{program()}" backup
ExecStart="{sys.executable}" -m django clearguests --settings=seep_site.settings
Nice=10
{shared}
""",
        "seep-daily.timer": f"""{HEADER}
[Unit]
Description=Back Seep up every day

[Timer]
OnCalendar=daily
Persistent=yes

[Install]
WantedBy=timers.target
""",
    }


def own_caddy_text(site: Site, caddy_version: tuple[int, ...]) -> str:
    """Return the site's part of Caddy's configuration."""
    buffering = "buffer_requests" if caddy_version < (2, 7) else f"request_buffers {LARGEST_BODY}"
    return f"""{HEADER}
{site.name} {{
	request_body {{
		max_size {LARGEST_BODY}
	}}
	reverse_proxy 127.0.0.1:{site.port} {{
		# Without this, each stalled upload would hold one of the site's threads.
		{buffering}
	}}
	# Caddy logs the address of an error that is not handled, and a link's address is a secret.
	handle_errors {{
		header Content-Type "text/plain; charset=utf-8"
		respond "{UNAVAILABLE}" {{http.error.status_code}}
	}}
}}
"""


def others_caddy_text(site: Site) -> str:
    """Return the Caddyfile without our import, and without a block for the site typed by hand."""
    by_hand = rf"^{re.escape(site.name)}\s*{{\s*reverse_proxy (127\.0\.0\.1|localhost):\d+\s*}}\s*"
    text = re.sub(by_hand, "", text_of(site.caddyfile), flags=re.MULTILINE | re.IGNORECASE)
    return text.replace(import_line(site), "").strip()


def import_line(site: Site) -> str:
    """Return the one line that the site adds to the Caddyfile."""
    return f'import "{site.own_caddyfile}"'
