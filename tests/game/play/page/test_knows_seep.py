"""The "I know Seep" table, and a seat that the host sets up for a guest."""

from urllib.parse import urlsplit

from game.play.stored.point_of_view import Phase
from game.players.models import Player
from tests.helpers.family import Person
from tests.helpers.playing import TEMPTING

TEACHING = ".value, .points, .worth, #sum, #do-hint, .count-aid, .tip, #warnings"
NANI = {"guest_name": "ਨਾਨੀ", "guest_language": "pa", "guest_knows_seep": "on"}


def links(host):
    found = (urlsplit(each["value"]) for each in host.page.select(".share input"))
    return [f"{each.path}?{each.query}".rstrip("?") for each in found]


def test_it_takes_the_teaching_off_the_table_and_puts_it_back(visitor):
    visitor.sit_down(TEMPTING, warnings=True).press("counting-on")
    teaching = len(visitor.page.select(TEACHING))
    assert visitor.click("#knows-seep").page.select(TEACHING) == []
    assert visitor.page.select("#table.large button[name=move]")
    assert len(visitor.click("#knows-seep").page.select(TEACHING)) == teaching > 5


def test_it_gives_no_warning(visitor):
    assert visitor.sit_down(TEMPTING, warnings=True).play("take 8H 8S").pov.steps == ()
    assert visitor.press("knows_seep-on").play("take 8H 8S").pov.steps


def test_choosing_it_on_the_welcome_page_starts_the_game(visitor):
    assert visitor.sit_down(seats=4, rules="classic").pov.phase is Phase.WELCOME
    assert visitor.press("knows_seep-on").pov.phase is Phase.YOUR_TURN


def test_a_guest_can_choose_it_while_sitting_down(db):
    link = Person().invite().link
    guest = Person().open(link).click("main button", name="Nani", knows_seep="on")
    assert guest.page.select("#table.large")


def test_a_prepared_guest_opens_the_link_and_taps_one_button(db):
    host = Person().invite(**NANI)
    assert "Waiting for ਨਾਨੀ" in host.text()
    guest = Person().open(host.link)
    assert guest.address.startswith("/pa/")
    assert len(guest.page.select("main button, main input:not([type=hidden])")) == 1
    assert not Player.objects.filter(name="ਨਾਨੀ").exists(), "opening the link changes nothing"
    assert guest.click("main button").page.select("#table.large")
    assert (guest.player.name, host.player.knows_seep) == ("ਨਾਨੀ", False)


def test_each_of_several_guests_has_a_link_and_gets_their_own_seat(db):
    host = Person().invite(people=4, seats=4, **NANI)
    host.click("#prepare-1", guest_name="<b>Dada", guest_language="pa-arab")
    dadas, nanis, plain = links(host)
    cousin = Person().join(plain, "Gopi")
    assert dadas.startswith("/pa-arab/")
    dada, nani = (Person().open(link).click("main button") for link in (dadas, nanis))
    assert Person().open(dadas).page.select_one("main button")["id"].startswith("claim")
    seats = [seat.name for seat in host.pov.baazi.places]
    assert seats == ["Jeet", "<b>Dada", "ਨਾਨੀ", "Gopi"]
    assert [each.player.knows_seep for each in (cousin, dada, nani)] == [False, False, True]


def test_someone_else_can_take_a_prepared_seat_with_the_usual_table(db):
    link = Person().invite(**NANI).link
    other = Person().open(link)
    other.open(link + other.page.select_one(".invitation .aside a")["href"])
    assert not other.click("main button", name="Gopi").player.knows_seep
    assert other.page.select("#table:not(.large)")


def test_a_guests_name_is_checked_and_what_was_typed_is_kept(db):
    host = Person().invite(guest_name="jeet")
    assert "needs a different name" in host.text(".problem")
    host.invite(people=3, seats=4, **NANI).click("#prepare-1", guest_name="ਨਾਨੀ")
    assert "already has that name" in host.text(".problem")
    host.click("#prepare-1", guest_name="x" * 21)
    assert host.page.select_one("details[open] [name=guest_name]")["value"] == "x" * 21
    guest = Person().join(links(host)[-1], "Gopi")
    assert "decides the seats" in guest.arrange("prepare 2").text(".problem")
