import json
import re
from dataclasses import replace
from random import Random

import pytest

from game.engine import read_position, write_position
from game.engine.cards import without
from game.engine.set_up import whole_deck
from game.engine.view import view_of
from game.jobs.models import Job
from game.play.models import Baazi, Seat
from game.play.stored.point_of_view import Phase
from tests.helpers.family import Person, family, play_the_deal, sitters
from tests.helpers.history import download, load
from tests.helpers.playing import rate_all_moves_alike

pytestmark = pytest.mark.usefixtures("db")

TWO = whole_deck("hands=2H,9H/3C,7C floor=4D,5S,KD taken=TS,JS,QS,KS/")
FOUR = whole_deck("rules=classic hands=2H,4S/3C,8C/2D,JH/3D,9C floor=KD,QH taken=TS,JS,QS,KS/")
TAKE = "take 9H 4D,5S"


def test_a_move_reaches_the_other_page_and_the_home_page_says_whose_turn(django_assert_num_queries):
    host, guest = family(TWO)
    assert guest.text("h1") == "Jeet's turn"
    assert "not your turn" in guest.play("throw 3C").message
    with django_assert_num_queries(2):  # the player, and the revision
        assert not guest.poll()
    host.play(TAKE)
    assert guest.poll()
    assert guest.page.title.string.startswith("● Your turn")
    assert guest.page.select_one("#round")["data-new"] == "1"
    assert "Your turn Jeet" in guest.open("/en/").text(".tables")
    assert "Nani's turn" in host.open("/en/").text(".tables")


def test_two_presses_for_one_turn_play_one_move():
    host, _guest = family(TWO)
    form = host.form(action="take", card="9H", floor=["4D", "5S"])
    assert "already moved on" in host.send(form).send(form).message
    assert len(host.pov.steps) == 1


def test_a_call_is_read_in_each_language_and_makes_no_move_stale():
    host, guest = family(TWO)
    guest.open(guest.address.replace("/en/", "/pa/"))
    before = host.form(action="take", card="9H", floor=["4D", "5S"])
    assert "could not be read" in host.press("call sat-down").message
    host.press("call well-done")
    assert guest.poll()
    assert "ਸ਼ਾਬਾਸ਼!" in guest.message
    guest.press("call your-turn")
    assert host.poll()
    assert "Opponent: Your turn" in host.message
    assert len(host.send(before).pov.steps) == 1


def test_one_players_continue_holds_nobody_up():
    host, guest = play_the_deal(family(TWO))
    host.press("continue").press("continue")
    assert (host.pov.deal.number, guest.pov.deal.number) == (2, 1)
    assert guest.press("continue").page.select(".sheet"), "though her page was older"
    assert "The next deal has begun" in guest.message
    assert guest.press("continue").pov.deal.number == Baazi.objects.get().deals.count() == 2


def test_bots_play_between_people_without_waiting_for_any_page():
    host, partner = family(FOUR)
    host.play("throw 2H")
    assert partner.pov.phase is Phase.YOUR_TURN


def test_a_take_back_needs_the_other_sides_yes():
    host, right, partner = family(FOUR, people=3)
    host.play("throw 2H").press("take-back")
    assert "Wait for the answer" in host.message
    assert "Nobody is waiting" in partner.look().press("agree").message
    assert "asks to take back 2 of hearts. Do you agree?" in right.look().message
    right.press("refuse")
    assert host.poll()
    assert "said no" in host.message
    assert len(host.pov.steps) == 1
    host.press("take-back")
    assert right.look().press("agree").pov.steps == ()
    assert Seat.objects.get(place=0).helped


def test_a_request_says_when_later_moves_would_go_too():
    host, right, _partner, _left = family(FOUR, people=4)
    host.play("throw 2H")
    right.look().play("throw 3C")
    host.look().press("take-back")
    assert "and every move after it" in right.look().message


def test_your_turn_is_called_only_to_the_one_whose_turn_it_is():
    host, right, partner, _left = family(FOUR, people=4)
    partner.press("call your-turn")
    assert "Partner: Your turn" in host.look().message
    assert "Your turn" not in right.look().message
    assert "Jeet's turn" in right.open("/en/").text(".tables")


def test_playing_on_lets_a_request_lapse():
    host, guest = family(TWO)
    host.play(TAKE).press("take-back")
    assert "Nobody is waiting" in guest.look().play("throw 3C").press("agree").message


def test_the_host_says_who_may_take_hints_and_everyone_sees_one_taken(monkeypatch):
    rate_all_moves_alike(monkeypatch)
    host, guest = family(TWO, hints="nobody")
    assert not host.page.select("#do-hint, #to-lab, #warnings, #counting")
    for action in ("hint", "lab"):
        assert "Hints are off" in host.press(action).message
    assert "You may now ask for hints" in host.arrange("hints-on 0").look().message
    recalled = host.press("hint").address
    assert guest.poll()
    assert "Opponent took a hint." in guest.message
    assert not guest.page.select("#do-hint")
    host.look().play(TAKE)
    guest.look().play("throw 3C")
    unseen = re.sub(r"revision=\d+", f"revision={host.pov.baazi.revision}", recalled)
    assert not host.open(unseen).page.select("#message .hint"), "no hint that nobody is told of"


def test_giving_up_leads_to_one_rematch_for_both():
    host, guest = family(TWO)
    guest.press("give-up")
    assert host.poll()
    assert "You win" in host.message
    again = host.press("rematch").address
    assert guest.poll()
    assert "has dealt a new game" in guest.message
    assert guest.press("rematch").address == again
    assert [seat.label for seat in host.pov.baazi.seats.all()] == ["Jeet", "Nani"]
    assert "You won" in host.open("/en/play/").text()
    assert "You gave up" in guest.open("/en/play/").text()


@pytest.mark.parametrize("way", ["leave", "delete"])
def test_the_host_who_goes_leaves_the_game_whole_with_a_bot_in_the_seat(way):
    host, guest = family(TWO)
    assert "Jeet" in guest.html
    if way == "leave":
        host.press("leave")
    else:
        host.client.post("/en/account/delete/")
    assert guest.poll()
    assert "has left the table" in guest.message
    assert "now decide who sits where" in guest.message
    assert "Jeet" not in guest.html
    assert guest.pov.own.is_host
    assert len(guest.wait().pov.steps) == 1
    guest.client.post("/en/account/delete/")
    assert not Baazi.objects.exists()


def test_joining_two_devices_at_one_table_never_gives_one_player_two_hands():
    host, guest = family(TWO)
    link = host.open("/en/account/").click("#new-link").link
    guest.open(link).send({}, htmx=False)
    assert sitters() == ["Jeet", "Good bot"]
    assert Seat.objects.filter(player=host.player).count() == 1


def test_each_has_their_own_review_and_may_open_the_others(monkeypatch):
    rate_all_moves_alike(monkeypatch)
    host, guest = play_the_deal(family(TWO))
    review = f"/en/review/{host.pov.baazi.pk}/1/"
    assert len(host.open(review).page.select(".every-move .own")) == 2
    guest.patient = False
    assert guest.open(review).page.select("#poll[data-job]")
    assert "“you” means Jeet" in guest.open(f"{review}?place=0").text()
    assert len(guest.page.select(".every-move .own")) == 2
    assert guest.open(f"{review}1/?place=0").page.select(f'a[href="{review}?place=0"]')
    assert Person().open(review).response.status_code == 404


def test_a_file_has_the_game_from_its_own_seat_and_never_overwrites_the_table(monkeypatch):
    rate_all_moves_alike(monkeypatch)
    host, guest = play_the_deal(family(TWO))
    for each in (host, guest):
        each.open(f"/en/review/{host.pov.baazi.pk}/1/").send({})
    host.look().press("give-up")
    scores, files = guest.pov.own.deals, [download(each) for each in (host, guest)]
    assert [json.loads(each)["games"][0]["outcome"] for each in files] == ["given-up", "conceded"]
    for each, file in zip((host, guest), files, strict=True):
        assert "The file is loaded" in load(each, file).text()
    assert Baazi.objects.count() == 1
    elsewhere = load(Person(), files[1])
    assert "You won" in elsewhere.open("/en/play/").text()
    assert elsewhere.player.seats_held.get().deals == scores


@pytest.mark.parametrize(
    ("seats", "viewer"),
    [(2, 0), (2, 1), *(pytest.param(4, each, marks=pytest.mark.long) for each in range(4))],
)
def test_no_response_differs_between_games_that_differ_only_in_hidden_cards(
    seats, viewer, monkeypatch
):
    rate_all_moves_alike(monkeypatch)
    hands = ["2H,9H,KS", "3C,7C,QS", "2D,JH,6S", "3D,9C,8S"][:seats]
    people = family(whole_deck(f"hands={'/'.join(hands)} floor=TD taken=/"), people=seats)
    person, outsider, baazi = people[viewer], Person().open("/en/"), Baazi.objects.get()
    game, start = baazi.get_absolute_url(), read_position(baazi.deals.get().start)
    start = replace(start, later=tuple(start.taken[1][n::9][:2] for n in range(seats)))
    start = replace(start, taken=(start.taken[0], without(start.taken[1], sum(start.later, ()))))
    addresses = [game, f"{game}?since=0&seen=0", f"{game}seats/", f"{game}1/", "/en/", "/en/play/"]
    addresses += [f"/en/play/join/{baazi.invitation}/", f"/en/review/{baazi.pk}/1/"]
    addresses += [f"/en/review/{baazi.pk}/1/1/?place={place}" for place in range(seats)]

    def everything(position):
        answers = []
        for action in ("hint", "lab", "take", "call thanks"):
            baazi.deals.update(
                start=write_position(position, every_switch=True), moves=[], hinted=[]
            )
            Baazi.objects.update(revision=9, moved=9)
            Seat.objects.update(helped=False)
            baazi.events.all().delete()
            Job.objects.all().delete()
            pressed = person.look().press(action, card="7C", floor="TD")
            answers += [pressed.html, pressed.address.partition("?")[2]]
        for reader in (person, outsider):
            answers += [reader.open(address).html for address in addresses]
        return [*answers, download(person)]

    other = view_of(start, viewer).sample_position(Random(1))
    assert other.hands != start.hands
    assert everything(other) == everything(start)
