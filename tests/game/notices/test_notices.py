import json
from datetime import UTC, datetime

import pytest

from game.notices import push
from game.notices.models import Notice, Subscription
from tests.helpers.circles import circle_of, start_game
from tests.helpers.family import Person, family
from tests.helpers.history import download
from tests.helpers.push import push_service

pytestmark = pytest.mark.django_db(transaction=True)  # notices follow a commit

TWO = "rules=classic hands=2H,3H,KH/2C,6C,QC floor=7D,8S,JD"
TURN = "Nani, it is your turn"


@pytest.fixture
def service():
    with push_service() as running:
        yield running


@pytest.fixture(autouse=True)
def clock(time_machine):
    time_machine.move_to(datetime(2030, 1, 7, 12, tzinfo=UTC).timestamp())
    return time_machine


@pytest.fixture
def table(service, clock):
    """A game in which Nani has notices, and has not looked for an hour. It is Jeet's turn."""
    jeet, nani = family(TWO)
    inbox = service.subscribe(nani)
    clock.shift(3600)
    return jeet.look(), nani, inbox


def test_a_notice_says_whose_turn_in_their_language_and_opens_the_table(service, table):
    jeet, nani, inbox = table
    service.subscribe(nani, "pa", inbox)
    game = jeet.play("throw 3H").pov.baazi.pk
    assert not service.paths, "a move never waits for a push service"
    service.new_inbox().titles()
    assert inbox.messages == [
        {
            "title": "Nani, ਤੁਹਾਡੀ ਵਾਰੀ ਹੈ",
            "body": "Jeet ਨਾਲ ਸੀਪ",
            "lang": "pa",
            "tag": game.hex,
            "url": f"/pa/play/{game}/?for=1",
        }
    ]
    assert (inbox.headers[0]["Topic"], inbox.headers[0]["TTL"]) == (game.hex, "259200")
    assert nani.open(inbox.messages[0]["url"]).page.select("[data-your-turn]")
    jeet.look().press("call your-turn")
    assert len(inbox.titles()) == 1, "only a move makes a notice"


@pytest.mark.parametrize(("looks", "titles"), [("visible", []), ("hidden", [TURN]), ("", [TURN])])
def test_nobody_is_told_who_is_looking_at_the_table(table, clock, looks, titles):
    jeet, nani, inbox = table
    nani.look()
    jeet.play("throw 3H")
    clock.shift(1)
    assert inbox.titles() == [], "her page has a moment to show the move"
    if looks:
        nani.poll(**{"Seep-Hidden": "1"} if looks == "hidden" else {})
    clock.shift(10)
    assert inbox.titles() == titles


def test_someone_whose_bots_reply_at_once_is_not_told_of_their_own_move(service, clock):
    jeet, nani = family(TWO)
    inbox = service.subscribe(jeet)
    nani.click("#stand-in")
    jeet.look().play("throw 3H")
    clock.shift(60)
    assert inbox.titles() == []


def test_the_start_of_an_awaited_game_and_a_new_seat_are_told(service, clock):
    host = Person().invite(people=2, seats=2)
    inbox = service.subscribe(host)
    guest = Person().open(host.link)
    own = service.subscribe(guest)
    guest.send({"name": "Nani"}, htmx=False)
    clock.shift(10)
    is_first = host.pov.own.is_awaited
    assert inbox.titles() == [
        "Jeet, it is your turn" if is_first else "Jeet, your game has started"
    ]
    assert own.titles() == [], "she is at the table"

    jeet, nani, simran = circle_of(3)
    inboxes = [service.subscribe(each) for each in (jeet, nani, simran)]
    start_game(jeet, 4, right=nani, top=simran)
    clock.shift(10)
    told = [each.titles() for each in inboxes]
    for person, titles in zip((nani, simran), told[1:], strict=True):
        own = person.pov.own
        news = "it is your turn" if own.is_awaited else "you have a seat at a new game"
        assert titles == [f"{own.name}, {news}"]
    assert told[0] == []


@pytest.mark.parametrize(("away_for", "at_once"), [(3600, []), (600, [TURN])])
def test_a_notice_at_night_waits_for_the_morning_unless_they_have_just_played(
    service, table, clock, away_for, at_once
):
    jeet, nani, inbox = table
    nani.client.cookies["seep_zone"] = "Asia/Kolkata"
    service.subscribe(nani, inbox=inbox)
    clock.move_to(datetime(2030, 1, 7, 18, tzinfo=UTC).timestamp())  # 23:30 there
    nani.look()
    clock.shift(away_for)
    jeet.look().play("throw 3H")
    assert inbox.titles() == at_once
    clock.move_to(datetime(2030, 1, 8, 2, 29, tzinfo=UTC).timestamp())
    assert inbox.titles() == []
    clock.shift(120)
    assert at_once + inbox.titles() == [TURN]


def test_a_held_notice_is_dropped_if_the_turn_has_been_taken(table, clock):
    jeet, nani, inbox = table
    clock.shift(10 * 3600)
    jeet.look().play("throw 3H")
    assert inbox.titles() == []
    nani.look().play("throw 2C")
    clock.shift(12 * 3600)
    assert inbox.titles() == []
    assert not Notice.objects.exists()


@pytest.mark.parametrize(
    ("answer", "later", "subscriptions"),
    [(429, [TURN], 1), (503, [TURN], 1), (404, [], 0), (410, [], 0), (403, [], 1), (307, [], 1)],
)
def test_a_busy_service_is_tried_again_a_gone_one_dropped_and_no_redirect_followed(
    service, table, clock, answer, later, subscriptions
):
    jeet, _nani, inbox = table
    inbox.answers = [answer]
    jeet.play("throw 3H")
    assert inbox.titles() == inbox.titles() == []
    clock.shift(31)
    assert inbox.titles() == later
    assert set(service.paths) == {"/0"}
    assert (Subscription.objects.count(), Notice.objects.count()) == (subscriptions, 0)


@pytest.mark.parametrize(
    ("endpoint", "is_known"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b-c_d", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAA=", True),
        ("https://web.push.apple.com/QG", True),
        ("https://wns2-pn1p.notify.windows.com/w/?token=BQ%2b", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.example.test/a", False),
        ("https://fcm.googleapis.com@example.test/a", False),
        ("https://example.test\\.push.apple.com/a", False),
        ("https://example.test/.push.apple.com/a", False),
        ("https://web.push.apple.com/a\n", False),
    ],
)
def test_only_the_known_services_are_accepted(endpoint, is_known):
    assert push.is_known_service(endpoint) is is_known  # which sends nothing


def test_a_bad_subscription_is_refused_and_a_good_one_can_be_turned_off(service):
    person, fields = Person(), service.new_inbox().fields
    for change in ({"endpoint": "https://example.test/"}, {"p256dh": "AAAA"}, {"auth": "é"}):
        reply = person.client.post("/en/notices/", {"action": "on", **fields, **change})
        assert reply.status_code == 400
    keys = {person.client.post("/en/notices/", {"action": "key"}).text for _ in range(2)}
    assert list(map(len, keys)) == [87]
    service.subscribe(person)
    assert (
        person.open("/en/notices/").click("[data-turn=off]").page.select("[data-turn=off][hidden]")
    )
    assert not Subscription.objects.exists()


def test_on_a_shared_tablet_a_notice_names_its_learner_and_asks_who_is_playing(table):
    jeet, tablet, inbox = table
    tablet.open("/en/account/learners/").click("#add", name="Meher")
    game = jeet.play("throw 3H").address
    assert inbox.titles() == [TURN]
    assert tablet.open(f"{game}?for=1").click("[name=who]").address == game
    assert tablet.page.select("[data-your-turn]")


def test_a_download_lists_subscriptions_without_their_secrets_and_deleting_ends_them(
    service, table
):
    _jeet, nani, inbox = table
    content = download(nani)
    assert [each["zone"] for each in json.loads(content)["subscriptions"]] == ["UTC"]
    assert not any(secret.encode() in content for secret in inbox.fields.values())
    service.subscribe(
        Person().open(nani.open("/en/account/").click("#new-link").link).click("#join")
    )
    nani.send({}, htmx=False, to="/en/account/delete/")
    assert not Subscription.objects.exists()


def test_the_one_who_waits_can_nudge_and_is_offered_notices_only_after_a_move(table):
    jeet, nani, _inbox = table
    assert not nani.look().page.select("#notify-me")
    assert jeet.play("throw 3H").page.select("#notify-me")
    link = f"http://testserver/play/{jeet.pov.baazi.pk}/"
    assert jeet.text(".waiting-tools textarea") == f"{TURN} in our game of Seep. {link}"


def test_a_short_code_carries_a_person_to_the_home_screen_once(table, clock):
    _jeet, nani, _inbox = table

    def new_code():
        return nani.open("/en/notices/").click("#one-time-code").text(".code")

    def typed(code):
        return Person().open("/en/").click(".on-home-screen button", code=code)

    code = new_code()
    assert typed(f" {code.lower()} ").player == nani.player
    assert "used already" in typed(code).text(".problem")
    code = new_code()
    clock.shift(16 * 60)
    assert "too old" in typed(code).text(".problem")
