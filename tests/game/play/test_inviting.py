import pytest
from django.test import Client

from game.play.models import Baazi, Seat
from game.play.point_of_view import Phase
from game.players.models import Player
from tests.helpers.family import Person, family

pytestmark = pytest.mark.usefixtures("db")

TWO = "hands=2H,9H/3C,7C floor=4D,5S,JD"
FOUR = "rules=classic hands=2H,4S/3C,8C/2D,JH/3D,9C floor=KD,QH"


def sitters():
    return [seat.label for seat in Seat.objects.all()]


def test_one_link_and_one_press_seat_a_guest_in_her_own_language():
    host = Person().invite()
    assert host.link.startswith("/play/join/")
    assert host.page.select(".qr")
    assert not host.page.select(".card"), "no card is shown before the game starts"
    guest = Person()
    guest.client.defaults["HTTP_ACCEPT_LANGUAGE"] = "pa-IN"
    assert "Jeet ਨੇ ਤੁਹਾਨੂੰ" in guest.open(host.link).text("h1")
    assert "Jeet invites you" in guest.page.select_one("[property='og:title']")["content"]
    assert (Player.objects.count(), Baazi.objects.get().revision) == (1, 0), (
        "opening changes nothing"
    )
    assert not host.poll()

    guest.send({"name": " ਨਾਨੀ  ਜੀ\u200e"}, htmx=False)
    assert guest.address == f"/pa/play/{Baazi.objects.get().pk}/"
    assert guest.text(".seat b") == "Jeet"
    assert host.poll()
    assert host.open(host.response["HX-Redirect"]).text(".seat b") == "ਨਾਨੀ ਜੀ"


@pytest.mark.parametrize(
    ("table", "seated"),
    [
        ({"people": 2}, ["Jeet", "Beginner bot", "Free seat", "Beginner bot"]),
        ({"people": 3, "partner": "bot"}, ["Jeet", "Free seat", "Club bot", "Free seat"]),
        ({"people": 4}, ["Jeet", "Free seat", "Free seat", "Free seat"]),
    ],
)
def test_the_host_chooses_which_seats_are_kept_and_a_double_tap_makes_one_table(table, seated):
    Person().invite(seats=4, **table).invite(seats=4, **table)
    assert sitters() == seated


def test_bad_input_is_explained_and_kept():
    host = Person().invite(people=3, seats=2)
    assert "more people than seats" in host.text(".problem")
    assert host.page.select_one("[name=name]")["value"] == "Jeet"
    link = host.invite().link
    for name, problem in [(" ", "Type a name first"), ("x" * 21, "20 letters at most")]:
        assert problem in Person().join(link, name).text(".problem")
    assert "no longer works" in Person().open("/en/play/join/0123/").text()
    assert sitters() == ["Jeet", "Free seat"]


def test_two_who_press_for_one_seat_get_one_seat_and_a_clear_word():
    link = Person().invite(people=3, seats=4).link
    first, second, third = (Person().open(link) for _ in range(3))
    first.send({"name": "Nani", "place": 2}, htmx=False)
    assert "just taken that seat" in second.send({"name": "Gopi", "place": 2}, htmx=False).text()
    second.send({"name": "Gopi"}, htmx=False)
    assert "Every seat is taken" in third.send({"name": "Late"}, htmx=False).text()
    assert first.open(link).address.endswith(f"{Baazi.objects.get().pk}/")
    assert sitters() == ["Jeet", "Gopi", "Nani", "Beginner bot"]


def test_the_host_chooses_partners_and_starts_with_a_bot_in_the_free_seat():
    host = Person().invite(people=4, seats=4)
    guest = Person().join(host.link, "Nani")
    assert "Only the person who invited you" in guest.arrange("start").text()
    host.arrange("partner 1").arrange("start")
    assert sitters() == ["Jeet", "Club bot", "Nani", "Beginner bot"]
    assert Phase.YOUR_TURN in (host.pov.phase, guest.pov.phase), "the bots have played"


def test_moving_someone_deals_again_and_is_refused_once_a_person_has_played():
    host, *_guests = family(FOUR, people=4)
    host.play("throw 2H")
    assert "Play has begun" in host.arrange("partner 1").text()
    Baazi.objects.get().deals.update(moves=[])
    host.arrange("partner 1")
    assert sitters() == ["Jeet", "Simran", "Nani", "Gopi"]
    assert host.pov.position.whole_deck


def test_a_lost_phones_seat_is_handed_on_by_a_new_link():
    host, lost = family(TWO)
    old_link = f"/en/play/join/{Baazi.objects.get().invitation}/"
    link = host.play("take 9H 4D,5S").arrange("free 1").link
    assert lost.poll()
    assert lost.response.status_code == 404
    assert "You have no seat at this game" in lost.look().text("h1")
    assert Client().get(old_link).status_code == 404
    assert "waiting for someone to take the free seat" in host.look().message
    assert "Opponent's seat goes to someone else" in host.message
    assert "Free seat" in host.text("#side-title")
    found = Person().join(link, "Nani")
    assert "Opponent has sat down" in host.look().message
    assert found.pov.phase is Phase.YOUR_TURN
    assert [card["value"] for card in found.page.select("[name=card]")] == ["3C", "7C"]


def test_a_seat_handed_to_a_bot_plays_at_once():
    host, _lost = family(TWO)
    host.play("take 9H 4D,5S").arrange("bot 1")
    assert len(host.pov.steps) == 2


def test_a_name_stays_text_everywhere():
    name = '<b>[7H]*x*"&'
    host = Person().invite(name=name)
    pages = [host.html, Person().open(host.link).html]
    assert name in Person().open(host.link).page.select_one("[property='og:title']")["content"]
    guest = Person().join(host.link, name)
    for address in ("/en/", "/en/play/", guest.address, f"{guest.address}seats/"):
        pages.append(guest.open(address).html)
    guest.look().press("give-up")
    pages += [guest.open(f"/en/review/{guest.pov.baazi.pk}/1/?place=0").html]
    pages += [guest.open("/en/play/").html]
    for html in pages:
        assert "&lt;b&gt;[7H]*x*&quot;&amp;" in html
        assert "<b>[7H]" not in html


@pytest.mark.parametrize(
    ("host", "note"),
    [
        ("localhost", "only on this computer"),
        ("192.168.1.5", "same Wi-Fi or network"),
        ("laptop.local", "same Wi-Fi or network"),
        ("seep.example.org", None),
    ],
)
def test_the_lobby_says_how_far_an_invitation_reaches(settings, host, note):
    settings.ALLOWED_HOSTS = [host]
    html = Client().get("/en/play/invite/", headers={"Host": host}).content.decode()
    assert note in html if note else 'class="note"' not in html


def test_going_back_to_mend_a_name_or_the_bot_mends_the_same_table():
    host = Person().invite(seats=4, name="Jet")
    link = host.link
    assert host.invite(seats=4, bot="club").link == link
    assert sitters() == ["Jeet", "Club bot", "Free seat", "Club bot"]
    assert "Type a name first" in host.invite(name="  ").text(".problem")


def test_a_guest_chooses_a_side_and_then_sees_who_has_come():
    link = Person().invite(people=4, seats=4).link
    guest = Person().open(link)
    offers = [" ".join(each.text.split()) for each in guest.page.select("[name=place]")]
    assert offers == ["Sit down Partner: Jeet", "Sit down Opponent: Jeet"]
    Person().join(link, "Gopi", place=1)
    guest.send({"name": "Nani", "place": 1}, htmx=False)
    assert "You have your seat At the table so far: Jeet, Gopi, Nani" in guest.text("main")
    assert not guest.page.select(".share")
