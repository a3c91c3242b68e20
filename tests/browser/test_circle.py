"""A circle in real browsers, with notices that pass through a push service on loopback."""

import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from game.engine import legal_moves
from game.engine.baazi import standing
from game.notices.models import Subscription
from game.notices.queueing import start_sending
from game.play.models import Baazi
from game.play.stored.point_of_view import Phase, PointOfView
from game.players.models import Player
from tests.helpers.family import let_time_pass
from tests.helpers.processes import sharing_the_database
from tests.helpers.push import push_service, send_at_any_hour

PEOPLE = {"Jeet": "en", "ਨਾਨੀ ਜੀ": "pa", "سمرن": "pa-arab"}

# The real `subscribe` would contact the browser's own push service.
SUBSCRIBE = """(({ endpoint, ...keys }) => {
  const subscription = { endpoint, toJSON: () => ({ endpoint, keys }) };
  PushManager.prototype.subscribe = async () => ((localStorage.subscribed = "yes"), subscription);
  PushManager.prototype.getSubscription = async () => localStorage.subscribed && subscription;
  const get = () => localStorage.permission ?? "default";
  Object.defineProperty(Notification, "permission", { get });
  Notification.requestPermission = async () => (localStorage.permission = "granted");
})(%s)"""
# The headless shell has nowhere to show a notice.
RECORD = """() => {
  self.shown = new Promise((resolve) => {
    registration.showNotification = async (title, options) => resolve({ title, ...options });
  });
}"""


class Member:
    """Someone with a browser, whose page can be closed and then opened from a notice."""

    def __init__(self, open_phone, service, name):
        self.name, self.inbox = name, service.new_inbox()
        self.phone = open_phone(viewport={"width": 360, "height": 640}, service_workers="allow")
        self.context = self.phone.page.context
        self.context.add_init_script(SUBSCRIBE % json.dumps(self.inbox.fields))

    @property
    def pov(self):
        return PointOfView.read(Player.objects.get(name=self.name), Baazi.objects.get().pk)

    def turn_notices_on(self):
        page = self.phone.page
        assert page.evaluate("Notification.permission") == "default", "a page asked as it loaded"
        page.click("[data-turn=on]")
        expect(page.locator("[data-turn=off]")).to_be_visible()

    def leave(self):
        self.phone.page.goto("about:blank")

    def play_and_leave(self, table):
        self.phone.open(table)
        while (pov := self.pov).phase is Phase.YOUR_TURN:
            self.phone.play_quickly(legal_moves(pov.position)[0])
        self.leave()
        let_time_pass(1)

    def has_a_push(self):
        if not self.inbox.messages:
            start_sending()  # as a worker's sweep would
        return self.inbox.messages

    def next_notice(self):
        """Wait for a push, give it to the service worker, and return the notice that it shows."""
        site = self.phone.site
        self.phone.wait_until(self.has_a_push)
        (message,), self.inbox.messages = self.inbox.messages, []
        tools, ids = self.context.new_cdp_session(self.phone.page), []
        tools.on(
            "ServiceWorker.workerRegistrationUpdated", lambda e: ids.extend(e["registrations"])
        )
        tools.send("ServiceWorker.enable")
        self.phone.wait_until(lambda: ids and self.context.service_workers)
        tools.send("ServiceWorker.startWorker", {"scopeURL": f"{site}/"})
        worker = self.context.service_workers[-1]
        worker.evaluate(RECORD)
        push = {"origin": site, "registrationId": ids[-1]["registrationId"]}
        tools.send("ServiceWorker.deliverPushMessage", push | {"data": json.dumps(message)})
        shown = worker.evaluate("self.shown")
        tools.detach()
        return shown


def form_a_circle(members):
    founder, *others = (each.phone for each in members)
    founder.open("/en/circles/").page.fill("[name=title]", "Gill <b>family</b>")
    founder.page.fill("[name=name]", members[0].name)
    link = urlsplit(founder.click("#make").page.input_value(".share input")).path
    for member, phone in zip(members[1:], others, strict=True):
        phone.open(f"/{PEOPLE[member.name]}{link}")
        phone.page.fill("[name=name]", member.name)
        phone.click("#join")
    return link


def play_a_deal_from_notices(members):
    while not members[0].pov.position.over:
        (mover,) = (each for each in members if each.pov.phase is Phase.YOUR_TURN)
        notice = mover.next_notice()
        assert mover.name in notice["title"]
        assert (notice["lang"], notice["tag"]) == (PEOPLE[mover.name], mover.pov.baazi.pk.hex)
        mover.play_and_leave(notice["data"]["url"])


def expected_tally(pov):
    """The rows for Jeet and Nani, who are partners, and for Simran, who has a bot."""
    result, steps = standing(pov.position).result, pov.steps
    winner = int(result.score[1] > result.score[0]) if result.sukki is None else 1 - result.sukki

    def row(label, *places):
        seats = [(pov.seat + place) % 4 for place in places]
        seeps = sum(bool(step.bonus) for step in steps if step.seat in seats)
        return f"{label} 0/0 {int(seats[0] % 2 == winner)}/1 {seeps}"

    jeet, nani, simran = PEOPLE
    return [row(jeet, 0), row(nani, 2), row(simran, 1), row(f"{jeet} + {nani}", 0, 2)]


def start_a_deal(members, circle):
    """The founder seats the others, whose pages are closed. Whoever bids has been told already."""
    founder, *others = members
    for member in others:
        member.leave()
    page = founder.phone.open(circle).click("#new-game").page
    for member in others:
        page.get_by_role("button", name=member.name).click()
    page.check("[name=length][value=deal]")
    founder.phone.click("#deal")
    tables = {member: member.next_notice()["data"]["url"] for member in others} | {
        founder: page.url
    }
    founder.leave()
    (first,) = (each for each in members if each.pov.phase is Phase.YOUR_TURN)
    first.play_and_leave(tables[first])


@pytest.mark.long
def test_three_play_a_deal_from_notices_and_one_is_let_back_in_on_a_new_server(
    open_phone, tmp_path, monkeypatch
):
    send_at_any_hour(monkeypatch)
    with push_service() as service:
        members = jeet, _nani, simran = [Member(open_phone, service, name) for name in PEOPLE]
        link, circle = form_a_circle(members), urlsplit(jeet.phone.page.url).path
        for member in members:
            member.turn_notices_on()
        assert Subscription.objects.count() == 3
        Player.objects.update(warnings=False)
        start_a_deal(members, circle)
        play_a_deal_from_notices(members)
    with sharing_the_database(tmp_path) as (port, _server):
        site = f"http://localhost:{port}"
        new_phone = open_phone().open(f"{site}/en{link}")
        new_phone.swap(new_phone.page.get_by_role("button", name=simran.name).click)
        jeet.phone.open(site + circle).click(".asked .button:not(.quiet)")
        expect(new_phone.page.locator("#members")).to_be_visible()
        expect(new_phone.page.locator("h1")).to_have_text("Gill <b>family</b>")
        rows = new_phone.page.locator("#tally tr:has(td)").all_inner_texts()
        assert sorted(" ".join(row.split()) for row in rows) == sorted(expected_tally(jeet.pov))
        new_phone.page.close()
        jeet.leave()
