"""A learner's browser: one connection, its cookies, and what htmx would send."""

import gzip
import json
import re
from dataclasses import dataclass
from html import unescape
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from time import perf_counter, sleep
from typing import Any
from urllib.parse import urlencode
from uuid import UUID

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from game.bots import choose_move
from game.engine.moves import Build
from game.jobs.client import POLL_HEADER
from game.play.models import Baazi
from game.play.stored.point_of_view import Phase, PointOfView
from game.players.models import Player
from game.players.sent_forms import KEY_FIELD, new_key
from game.table.selection import fields_for

# As in poll.js, but in seconds.
USUAL_POLL, BRISK_POLLS, POLL_SLOWING = 1.2, 35, 1.2
LONGEST_WAIT = 300


@dataclass(frozen=True, slots=True)
class Answer:
    seconds: float
    size: int  # on the wire, headers included
    html: str
    location: str


class Learner:
    def __init__(self, port: int, language: str = "pa") -> None:
        self.language, self.cookies = language, SimpleCookie()
        self.connection = HTTPConnection("127.0.0.1", port, timeout=300)
        self.game, self.page = "", ""
        self.player: Player | None = None
        self.get(f"/{language}/play/")  # for its CSRF cookie

    def get(self, address: str, htmx: bool = False) -> Answer:
        return self._send("GET", address, None, {"HX-Request": "true"} if htmx else {})

    def ask_for_news(self, address: str, job: str = "") -> Answer:
        """Send a poll, with the progress of the job that it waits for, if any."""
        headers = {"HX-Request": "true", "HX-Trigger": "poll"}
        return self._send("GET", address, None, headers | ({POLL_HEADER: job} if job else {}))

    def post(self, address: str, htmx: bool = True, **fields: Any) -> Answer:
        token = self.cookies["csrftoken"].value
        form = {"csrfmiddlewaretoken": token, KEY_FIELD: new_key(), **fields}
        headers = {"Content-Type": "application/x-www-form-urlencoded"}
        headers |= {"HX-Request": "true"} if htmx else {}
        return self._send("POST", address, urlencode(form, doseq=True).encode(), headers)

    def load(self, content: bytes) -> Answer:
        token = self.cookies["csrftoken"].value
        form = {"csrfmiddlewaretoken": token, "file": SimpleUploadedFile("seep.json", content)}
        address, kind = f"/{self.language}/account/load/", {"Content-Type": MULTIPART_CONTENT}
        answer = self._send("POST", address, encode_multipart(BOUNDARY, form), kind)
        self.page = self.get(answer.location).html  # empty if the player has just been deleted
        self.wait()
        return answer

    def private_link(self) -> str:
        """Make a new private link, and return its path."""
        page = self.post("/en/account/link/", action="new").html
        return str(re.findall(r"/en/account/link/[\w-]+/", page)[0])

    def sit_down(self, **table: Any) -> None:
        self.game = self.post(f"/{self.language}/play/", htmx=False, **table).location
        self.page = self.get(self.game).html

    @property
    def pov(self) -> PointOfView:
        """The game as this learner sees it, read from the database. Reading it is never timed."""
        baazi_id = UUID(self.game.split("/")[-2])
        self.player = self.player or Baazi.objects.get(pk=baazi_id).player
        return PointOfView.read(self.player, baazi_id)

    def step(self, **table: Any) -> tuple[Phase, Answer]:
        """Press whatever is next. It plays like `beginner`, and overrules any warning."""
        self.wait()
        while (pov := self.pov).baazi.outcome:
            self.sit_down(**table)
        phase = pov.phase
        return phase, self.press(**_form_for(pov))

    def press(self, **fields: Any) -> Answer:
        """Send the game's form, with the hidden fields that its page holds."""
        hidden = dict(re.findall(r'name="(revision|warned)" value="([^"]*)"', self.page))
        answer = self.post(self.game, **hidden, **fields)
        self.page = answer.html
        return answer

    def wait(self) -> None:
        """Poll at poll.js's intervals until the page waits for no job."""
        polls, deadline = 0, perf_counter() + LONGEST_WAIT
        while poll := re.search(r'id="poll".*hx-get="([^"]*)".*"Seep-Job": "([^"]*)".*', self.page):
            if perf_counter() > deadline:
                raise TimeoutError("no worker has finished the job")
            first = int(re.findall(r'data-every="(\d+)"', poll[0])[0]) / 1000
            sleep(min(first * POLL_SLOWING ** max(0, polls - BRISK_POLLS), USUAL_POLL))
            shown = re.search(r"hx-vals='([^']*)'", poll[0])
            address = unescape(poll[1])
            address += "&?"["?" not in address] + urlencode(json.loads(shown[1] if shown else "{}"))
            answer = self.ask_for_news(address, poll[2])
            if answer.location:
                answer = self.get(answer.location)
            self.page = answer.html or self.page
            polls = 0 if answer.html else polls + 1

    def _send(
        self, method: str, address: str, body: bytes | None, headers: dict[str, str]
    ) -> Answer:
        cookies = "; ".join(f"{name}={each.value}" for name, each in self.cookies.items())
        headers |= {"Cookie": cookies, "Accept-Encoding": "gzip"}
        started = perf_counter()
        self.connection.request(method, address, body, headers)
        response = self.connection.getresponse()
        content = response.read()
        seconds = perf_counter() - started
        if response.status >= 400:
            raise ConnectionError(f"{method} {address}: {response.status}")
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        zipped = response.getheader("Content-Encoding") == "gzip"
        html = (gzip.decompress(content) if zipped else content).decode()
        size = len(content) + len(response.headers.as_bytes())
        location = response.getheader("Location") or response.getheader("HX-Redirect", "")
        return Answer(seconds, size, html, location)


def _form_for(pov: PointOfView) -> dict[str, Any]:
    if pov.phase is not Phase.YOUR_TURN:
        return {"action": "continue"}
    move = choose_move("beginner", pov.view, seed=len(pov.steps))
    # Naming a new house's value answers "Which house do you mean?" in advance.
    return fields_for(move) | ({"action": f"build {move.value}"} if isinstance(move, Build) else {})
