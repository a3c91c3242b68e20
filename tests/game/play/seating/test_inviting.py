import pytest
from django.test import Client

from game.play.models import Baazi, Seat
from game.play.stored.point_of_view import Phase
from game.players.models import Player
from tests.helpers.family import Person, family, sitters
from tests.helpers.visitor import Form

pytestmark = pytest.mark.usefixtures("db")

TWO = "hands=2H,9H/3C,7C floor=4D,5S,JD"
FOUR = "rules=classic hands=2H,4S/3C,8C/2D,JH/3D,9C floor=KD,QH"


def test_one_link_and_one_press_seat_a_guest_in_her_own_language():
    host = Person().invite()
    assert host.link.startswith("/play/join/")
    assert host.page.select(".qr")
    assert not host.page.select(".card"), "no card is shown before the game starts"
    guest = Person()
    guest.client.defaults["HTTP_ACCEPT_LANGUAGE"] = "pa-IN"
    assert "Jeet ਨੇ ਤੁਹਾਨੂੰ" in guest.open(host.link).text("h1")
    assert (Player.objects.count(), Baazi.objects.get().revision) == (1, 0), (
        "opening changes nothing"
    )
    assert not host.poll()

    guest.send({"name": " ਨਾਨੀ  ਜੀ\u200e"}, htmx=False)
    assert guest.address == f"/pa/play/{Baazi.objects.get().pk}/"
    assert guest.text(".seat b") == "Jeet"
    assert host.poll()
    assert host.text(".seat b") == "ਨਾਨੀ ਜੀ"


@pytest.mark.parametrize(
    ("table", "seated"),
    [
        ({"people": 2}, ["Jeet", "Beginner bot", "Free seat", "Beginner bot"]),
        ({"people": 3, "partner": "bot"}, ["Jeet", "Free seat", "Good bot", "Free seat"]),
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
    assert "The person who invited you is here" in guest.arrange("start").text()
    host.arrange("partner 1").arrange("start")
    assert sitters() == ["Jeet", "Good bot", "Nani", "Beginner bot"]
    assert Phase.YOUR_TURN in (host.pov.phase, guest.pov.phase), "the bots have played"


def test_moving_someone_deals_again_and_is_refused_once_a_person_has_played():
    host, *_guests = family(FOUR, people=4)
    host.play("throw 2H")
    assert "Play has begun" in host.arrange("partner 1").text()
    Baazi.objects.get().deals.update(moves=[])
    host.arrange("partner 1")
    assert sitters() == ["Jeet", "Simran", "Nani", "Gopi"]
    assert host.pov.position.whole_deck


def test_a_name_stays_text_everywhere():
    name = '<b>[7H]*x*"&'
    host = Person().invite(name=name)
    pages = [host.html, Person().open(host.link).html]
    assert name in Person().open(host.link).page.select_one("[property='og:title']")["content"]
    guest = Person().join(host.link, f"{name}2")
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
    assert sitters() == ["Jeet", "Good bot", "Free seat", "Good bot"]
    assert "Type a name first" in host.invite(name="  ").text(".problem")


def test_a_guest_chooses_a_side_and_then_sees_who_has_come():
    link = Person().invite(people=4, seats=4).link
    guest = Person().open(link)
    offers = [" ".join(each.text.split()) for each in guest.page.select("[name=place]")]
    assert offers == ["Sit down Partner: Jeet", "Sit down Opponent: Jeet"]
    Person().join(link, "Gopi", place=1)
    guest.send({"name": "Nani", "place": 1}, htmx=False)
    assert "You have your seat At the table so far: Jeet, Gopi, Nani" in guest.text("main")
    assert guest.link == link, "so that nothing depends on the host"


def test_the_preview_is_short_enough_for_a_chat_app_and_has_each_script():
    page = Person().open(Person().invite(name="W" * 20).link).page
    title, about = (
        page.select_one(f"[property='og:{x}']")["content"] for x in ("title", "description")
    )
    assert title == f"{'W' * 20} invites you to play Seep · ਸੀਪ · سیپ"
    assert len(title) <= 60
    assert about.count(" · ") == 2


@pytest.mark.parametrize("end", [")", "/)", "/).", "/।", "/۔", "،", "/”!", "/🙏", "/❤️", "/ "])
def test_a_link_opens_with_the_end_of_its_sentence_attached(end):
    host = Person().invite()
    assert "Jeet invites you" in Person().open(host.link.rstrip("/") + end).text("h1")
    private = host.open("/en/account/").click("#new-link").link
    assert Person().open(private.rstrip("/") + end).page.select("#join")
    assert Person().open(f"/en/puzzles/daily{end}").response.status_code == 200


def test_nobody_sits_down_under_a_name_that_is_at_the_table():
    link = Person().invite(people=4, seats=4).link
    Person().join(link, "Dadi")
    again = Person().join(link, "dadi ")
    assert "press “I am Dadi”" in again.text(".problem")
    assert sitters().count("Free seat") == 2


def test_another_name_on_a_shared_device_is_another_learner():
    link, tablet = Person().invite(people=4, seats=4).link, Person()
    for name in ("Gopi", "Meher"):
        tablet.open("/en/account/learners/").click("#add", name=name)
    assert "Meher is playing on this device" in tablet.open(link).text()
    Form(tablet, "[name=place]", name="Aman").send_twice()
    assert Seat.objects.get(name="Aman").player == tablet.player
    tablet.open("/en/play/invite/").click("#invite", name="gopi")
    assert tablet.player.name == "Gopi"
    names = [each.name for each in Player.objects.order_by("pk")]
    assert names == [
        "Jeet",
        "Gopi",
        "Meher",
        "Aman",
    ]


@pytest.mark.parametrize(("ticked", "name"), [({}, "Meher"), ({"separate": 1}, "Aman")])
def test_another_name_on_ones_own_phone_renames_nobody(ticked, name):
    phone = Person().invite(name="Meher").join(Person().invite().link, "Aman", **ticked)
    assert Seat.objects.get(name="Aman").player == phone.player
    assert phone.player.name == name
    assert Player.objects.filter(name="Meher").exists()


def test_a_name_can_be_corrected_at_the_table():
    host, guest = family(TWO)
    guest.open(f"{guest.address}seats/").click("#rename", name="jeet")
    assert "already has that name" in guest.text(".problem")
    assert guest.click("#rename", name="Naani").player.name == "Naani"
    assert host.poll()
    assert host.text(".seat b") == "Naani"
