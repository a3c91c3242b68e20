"""A download and a load keep a game between people as it was, and whose file it is."""

import json

import pytest

from game.engine.set_up import whole_deck
from game.play.models import Baazi
from game.players.models import Player
from tests.helpers.family import Person, family, play_the_deal
from tests.helpers.history import STORED, download, load, without_ids
from tests.helpers.pads import start

pytestmark = pytest.mark.usefixtures("db")

TWO = whole_deck("hands=2H,9H/3C,7C floor=4D,5S,KD taken=TS,JS,QS,KS/ lead=7")
FOUR = whole_deck("rules=classic hands=2H,4S/3C,8C/2D,JH/3D,9C floor=KD,QH taken=TS,JS,QS,KS/")


def in_the_second_deal(position=TWO, people=2):
    everyone = play_the_deal(family(position, people))
    return [each.press("continue").press("continue") for each in everyone]


def past(person):
    return [card.get_text(" ", strip=True) for card in person.open("/en/play/").page(class_="past")]


def deleted(person):
    return person.open("/en/account/").click("#delete")


@pytest.mark.parametrize("who", range(4))
@pytest.mark.long_except_every(3)
def test_a_finished_game_reads_the_same_after_download_delete_and_load(who):
    people = in_the_second_deal(FOUR, 4)
    people[1].look().click("#give-up")
    person = people[who]
    before, content = past(person), download(person)
    assert past(load(deleted(person), content)) == before
    assert without_ids(download(person))["games"] == without_ids(content)["games"]
    for link in person.open("/en/play/").page.select(".past a"):
        assert person.open(link["href"]).response.status_code == 200


def test_a_game_with_people_is_never_rated_as_one_against_a_bot(visitor):
    host, _guest = play_the_deal(family(TWO, length="deal"))
    assert "Playing rating" not in load(Person(), download(host)).open("/en/progress/").text()
    assert "Playing rating" in load(visitor, STORED).open("/en/progress/").text()


def test_a_game_in_play_comes_back_as_its_finished_deals_and_blocks_nothing():
    _host, guest = in_the_second_deal()
    elsewhere = load(Person(), download(guest))
    (game,) = past(elsewhere)
    assert game.startswith("You played part of this game Jeet")
    assert game.count("Review deal") == 1
    assert elsewhere.page.select("#usual"), "the lobby offers a new game"


def test_a_later_file_replaces_the_record_of_a_game_that_went_on():
    host, guest = in_the_second_deal()
    early = download(guest)
    host.look().click("#give-up")
    elsewhere = load(load(load(Person(), early), download(guest)), early)
    assert past(elsewhere) == past(guest)


def test_someone_who_left_downloads_no_card_of_the_later_deals():
    _host, guest = in_the_second_deal()
    guest.look().click("#leave")
    (game,) = json.loads(download(guest))["games"]
    assert (game["outcome"], len(game["deals"])) == ("left", 1)
    assert past(load(Person(), download(guest))) == past(guest)


def test_a_seat_that_changed_hands_keeps_both_of_its_players():
    people = in_the_second_deal(FOUR, 4)
    people[1].look().click("#leave")
    people[0].look().click("#give-up")
    elsewhere = load(Person(), download(people[0]))
    record = Baazi.objects.get(invitation=None)
    assert [record.seats_in(deal)[1].label for deal in (1, 2)] == ["Nani", "Good bot"]
    assert past(elsewhere) == past(people[0])


@pytest.mark.parametrize("file_first", [True, False])
def test_a_file_and_the_private_link_together_give_the_game_once(file_first):
    _host, guest = in_the_second_deal()
    content, link = download(guest), guest.open("/en/account/").click("[value=new]").link
    elsewhere = load(Person(), content) if file_first else Person()
    assert elsewhere.open(link).page.select(".joined b")[2].text == "1"
    elsewhere.click("#join")
    if not file_first:
        load(elsewhere, content)
    assert Baazi.objects.count() == 1
    assert elsewhere.open("/en/").page.select(".tables a")


def test_a_file_brings_its_learners_name_and_is_not_merged_into_someone_else():
    host, guest = family(TWO)
    content = download(guest)
    assert load(Person(), content).player.name == "Nani"
    before = download(host)
    assert "This is Nani's file, and Jeet is playing" in load(host, content).text(".problem")
    assert without_ids(download(host)) == without_ids(before)
    for _ in range(2):
        assert load(host, content, separate="1").player.name == "Nani"
    assert Player.objects.filter(name="Nani").count() == 3, "the guest, and one for each device"


def test_names_in_a_file_are_cleaned_as_typed_ones_are():
    _host, guest = in_the_second_deal()
    export = json.loads(download(start(guest)))
    export["name"] = export["pads"][0]["names"][0] = "Na\u202eni\nJi"
    export["games"][0]["deals"][0]["players"][1]["name"] = "Na\u202eni\nJi"
    again = json.loads(download(load(Person(), export)))
    opponent = again["games"][0]["deals"][0]["players"][1]
    assert again["name"] == again["pads"][0]["names"][0] == opponent["name"] == "Nani Ji"
