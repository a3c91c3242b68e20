"""Someone at the site without a browser, who sends only what the page's form holds."""

import json
import re
from copy import deepcopy
from urllib.parse import parse_qs, urlencode, urlsplit

import lxml.html
from bs4 import BeautifulSoup
from django.test import Client

from game.engine import read_move, read_position, write_position
from game.play.models import Baazi
from game.play.stored.point_of_view import PointOfView
from game.players.cookies import COOKIE, digest
from game.players.models import Player
from game.table import selection
from tests.helpers.engine import deal_by_hand
from tests.helpers.jobs import run_jobs


def fields_for(move):
    return selection.fields_for(read_move(move) if isinstance(move, str) else move)


def without_random_fields(html):
    """Their random letters would now and then spell a card, or a word that a test looks for."""
    return re.sub(r'(name="(?:csrfmiddlewaretoken|form_key|learner)" value=")\w+', r"\1", html)


class Form:
    """A form as a browser would send it when that button is pressed, hidden fields and all."""

    def __init__(self, visitor, button, **typed):
        self.visitor = visitor
        page = BeautifulSoup(visitor.response.text, "lxml")
        pressed = page.select_one(button)
        form = page.find(id=pressed["form"]) if pressed.get("form") else pressed.find_parent("form")
        self.address, self.htmx = form.get("action", visitor.address), form.has_attr("hx-post")
        self.fields = {}
        for each in [*form.select("input[name]"), *[pressed] * pressed.has_attr("name")]:
            if each.get("type") not in ("radio", "checkbox", "file") or each.has_attr("checked"):
                self.fields.setdefault(each["name"], []).append(each.get("value", ""))
        for menu in form.select("select[name]"):
            chosen = menu.select_one("option[selected]") or menu.option
            self.fields[menu["name"]] = [chosen["value"]]
        self.fields |= typed

    def send(self):
        return self.visitor.send(self.fields, self.htmx, to=self.address)

    def send_unanswered(self):
        """The server acts on it, but the browser never gets the reply or its cookies."""
        client = Client(headers={"HX-Request": "true"} if self.htmx else {})
        client.cookies = deepcopy(self.visitor.client.cookies)
        return client.post(self.address, self.fields)

    def send_twice(self):
        self.send_unanswered()
        return self.send()


class Visitor:
    def __init__(self):
        self.client = Client()
        self.patient = True  # it waits for whatever a page says that it is working out

    def open(self, address):
        return self._read(self.client.get(address, follow=True), address)

    def change_language(self, code):
        """As the menu does, once htmx has set the address."""
        return self.open(f"/{code}/{self.address.split('/', 2)[2]}")

    def press(self, action="", htmx=True, **fields):
        return self.send(self.form(action=action, **fields), htmx)

    def click(self, button, **typed):
        return Form(self, button, **typed).send()

    def play(self, move, htmx=True):
        return self.press(htmx=htmx, **fields_for(move))

    def form(self, **fields):
        # Most pages are only pressed on, and lxml alone reads one ten times faster than `page`.
        hidden = lxml.html.fromstring(self.html).xpath("//*[@id='table']/input[@type='hidden']")
        return {each.name: each.value for each in hidden} | fields

    def send(self, form, htmx=True, to=None):
        headers = {"HX-Request": "true"} if htmx else {}
        path = to or self.address.partition("?")[0]
        return self._read(self.client.post(path, form, headers=headers, follow=True), path)

    def poll(self, **headers):
        """Ask for the page again, as poll.js does. Return whether anything has changed."""
        poll = self.page.select_one("#poll")
        address, shown = poll["hx-get"], json.loads(poll.get("hx-vals", "{}"))
        query = f"{address}{'&' if '?' in address else '?'}{urlencode(shown)}".rstrip("?&")
        headers |= {"HX-Request": "true"} | json.loads(poll.get("hx-headers", "{}"))
        response = self.client.get(query, headers=headers, follow=True)
        if response.status_code != 204:
            self._read(response, address)
        return response.status_code != 204

    def wait(self):
        """Let the workers finish, and poll."""
        run_jobs()
        assert self.poll(), "the page's job has not ended"
        return self

    def sit_down(self, position=None, bot="beginner", warnings=False, language="en", **table):
        """Start a baazi, from a given position if there is one."""
        self.open(f"/{language}/play/").send({"bot": bot, **table}, htmx=False)
        Player.objects.update(warnings=warnings)
        if position:
            start = write_position(read_position(position), every_switch=True)
            deal_by_hand(start)
        return self.open(self.address)

    @property
    def player(self):
        return Player.objects.get(devices__token_digest=digest(self.client.cookies[COOKIE].value))

    @property
    def link(self):
        """The link that the page offers to share."""
        return urlsplit(self.page.select_one(".share input")["value"]).path

    @property
    def pov(self):
        return PointOfView.at(Baazi.objects.latest("started"))

    @property
    def page(self):
        self._page = self._page or BeautifulSoup(self.html, "lxml")
        return self._page

    @property
    def message(self):
        return self.text("#message")

    @property
    def buttons(self):
        return [each.get_text() for each in self.page.select(".actions > .button")]

    @property
    def picked(self):
        return [each["value"] for each in self.page.select("#table input[checked]")]

    @property
    def marked(self):
        return [each["data-place"] for each in self.page.select(".marked")]

    @property
    def moments(self):
        found = self.page.find_all(class_="moment")
        return [(each["data-kind"], each.p.string) for each in found]

    def text(self, selector="main"):
        """As a screen reader would say it."""
        part = BeautifulSoup(str(self.page.select_one(selector)), "lxml")
        for chip in part.select(".chip"):
            chip.replace_with(chip["aria-label"])
        return " ".join(part.get_text().split())

    def _read(self, response, address):
        if "HX-Redirect" in response:
            return self.open(response["HX-Redirect"])
        self.response, self._page = response, None
        self.html = without_random_fields(response.text)
        redirected = response.redirect_chain[-1][0] if response.redirect_chain else address
        self.address = response.get("HX-Replace-Url", redirected)
        bots_turn = '<h1 class="waiting"' in self.html
        return self.wait() if self.patient and "data-job=" in self.html and not bots_turn else self


def position_in(address):
    return parse_qs(urlsplit(address).query)["position"][0]
