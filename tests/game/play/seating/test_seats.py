"""A seat belongs to a person, and a finished deal keeps its players."""

import pytest

from game.engine.set_up import whole_deck
from game.play.models import Baazi, Seat
from tests.helpers.family import Person, family, let_time_pass, play_the_deal, sitters
from tests.helpers.history import STORED, load
from tests.helpers.playing import rate_all_moves_alike
from tests.helpers.visitor import Form

pytestmark = pytest.mark.usefixtures("db")

TWO = whole_deck("hands=2H,9H/3C,7C floor=4D,5S,KD taken=TS,JS,QS,KS/ lead=7")
FOUR = whole_deck("rules=classic hands=2H,4S/3C,8C/2D,JH/3D,9C floor=KD,QH taken=TS,JS,QS,KS/")


def cards():
    """The deal in play, as it was dealt."""
    return Baazi.objects.latest("started").deals.last().start


def hand_of(person):
    return [card["value"] for card in person.look().page.select("[name=card]")]


def moved_by_the_others(place, *others):
    """Return a new browser, which has got that seat while its holder was away."""
    let_time_pass()
    new = Person().claim(place)
    for each in others:
        each.look().click("#seat-yes")
    return new


def in_the_second_deal():
    people = play_the_deal(family(TWO))
    return [each.press("continue").press("continue") for each in people]


def past_games(person):
    cards = person.open("/en/play/").page.select(".past")
    return [(each.h3.text, each.bdi.text, len(each.select("a"))) for each in cards]


def test_with_its_holders_yes_a_seat_moves_and_keeps_its_cards():
    host, old = family(TWO)
    host.play("take 9H 4D,5S")
    new = Person().open(Baazi.objects.get().invitation_url)
    assert "Every seat is taken." in new.text()
    assert [each.text for each in new.page.select("[id^=claim]")] == ["I am Jeet", "I am Nani"]
    assert "You have asked for Nani's seat" in Form(new, "#claim-1").send_twice().text("h1")
    assert new.look().response.status_code == 404, "asking shows no card"
    assert old.poll()
    assert "Say yes only if it is you" in old.message
    assert "Your seat is now in another browser" in Form(old, "#seat-yes").send_twice().text("h1")
    assert hand_of(new) == ["3C", "7C"]
    assert len(new.pov.steps) == 1
    assert host.poll()
    assert "now plays from another browser" in host.message


def test_the_waiting_page_learns_of_the_answer():
    _host, old = family(TWO)
    new = Person().claim(1)
    poll = new.page.select_one("#poll")["hx-get"]

    def polled():
        return new.client.get(poll, headers={"HX-Request": "true"})

    assert polled().status_code == 204
    old.look().click("#seat-no")
    assert "said no, so the seat has not moved" in polled().text
    new.claim(1)
    old.look().click("#seat-yes")
    assert polled()["HX-Redirect"] == Baazi.objects.get().get_absolute_url()


def test_the_others_cannot_move_a_seat_while_its_holder_is_at_the_table():
    host, guest = family(TWO)
    let_time_pass()
    assert not guest.poll()
    new = Person().claim(1)
    assert "Nani was here a moment ago" in host.look().message
    assert not host.page.select("#seat-yes")
    agree = host.page.select_one("#seat-no")["value"].replace("refuse", "agree")
    assert "Nani was here a moment ago" in host.arrange(agree).text(".problem")
    assert "could not be read" in host.arrange("free 1").text(".problem")
    assert guest.pov.own.place == 1
    host.look()
    let_time_pass()
    new.client.get(new.page.select_one("#poll")["hx-get"], headers={"HX-Request": "true"})
    assert host.poll()
    assert host.page.select("#seat-yes"), "the host is asked once Nani is away"


def test_a_hidden_tab_does_not_keep_its_player_at_the_table():
    _host, guest = family(TWO)
    let_time_pass()
    guest.poll(**{"Seep-Hidden": "1"})
    assert guest.pov.own.away


def test_when_the_others_agree_only_the_seat_moves_and_the_deal_starts_again():
    host, old = family(TWO)
    old.open("/en/lessons/values/first-match/").play("take 5H 5C")
    before = cards()
    host.play("take 9H 4D,5S")
    new = moved_by_the_others(1, host)
    assert cards() != before
    assert (new.pov.own.place, new.pov.steps, new.pov.position.lead) == (1, (), 7)
    assert not new.player.solved.exists()
    assert old.player.solved.exists()
    for each in (host, new):
        assert "started again with new cards" in each.look().message
    play_the_deal([host, new])
    assert "started again with new cards" in host.press("continue").message
    assert "started again with new cards" in host.open(f"{host.address}1/").text(".note")


def test_it_takes_a_person_on_each_side_that_has_one():
    host, _right, partner, left = family(FOUR, people=4)
    new = moved_by_the_others(1, host)
    assert "Someone on the other side must agree too" in partner.look().message
    assert not partner.page.select("#seat-yes")
    assert not new.player.seats_held.exists()
    left.look().click("#seat-yes")
    assert new.pov.own.place == 1


def test_the_old_browser_can_take_the_seat_back_and_never_gets_cards_that_were_seen():
    host, old = family(TWO)
    spy = moved_by_the_others(1, host)
    seen = cards()
    assert "Your seat was passed on" in old.open("/en/").text(".tables")
    Form(old.look(), "#take-back").send_twice()
    assert old.pov.own.place == 1
    assert cards() != seen
    assert not spy.look().page.select("#table, #take-back")
    assert not old.open("/en/").page.select("[href*=join]")
    assert "has taken the seat back" in host.look().message


@pytest.mark.parametrize("way", ["says yes", "leaves"])
def test_someone_who_took_a_seat_over_cannot_pass_on_the_cards_that_they_saw(way):
    host, _old = family(TWO)
    spy = moved_by_the_others(1, host)
    seen = cards()
    if way == "leaves":
        spy.look().click("#leave")
    else:
        Person().claim(1)
        spy.look().click("#seat-yes")
    assert cards() != seen


def test_a_bots_hand_is_not_shown_to_someone_who_sits_down_in_its_seat():
    host, _partner = family(FOUR)
    before = cards()
    spy = Person().join(host.arrange("free 1").link, "Spy")
    seen = cards()
    spy.click("#leave")
    assert len({before, seen, cards()}) == 3


def test_the_host_gets_back_from_another_browser_and_is_host_again():
    _host, guest = family(TWO)
    new = moved_by_the_others(0, guest)
    assert new.pov.own.is_host
    assert sitters() == ["Jeet", "Nani"]


def test_a_host_who_is_alone_at_the_table_gets_back_once_the_old_page_is_closed():
    Person().invite()
    new = Person().claim(0)
    assert not new.page.select("#claim")
    let_time_pass()
    assert "Send this link" in new.open(new.address).click("#claim").text("h1")


def test_the_game_goes_on_when_the_host_disappears():
    host = Person().invite(people=3, seats=4)
    guest = Person().join(host.link, "Nani")
    assert not guest.page.select("#start")
    let_time_pass()
    guest.look().click("#start")
    assert not guest.pov.baazi.gathering


def test_giving_up_and_leaving_each_ask_first():
    waiting = Person().invite()
    for page, buttons in [(waiting.page, ["leave"]), (family(TWO)[0].page, ["leave", "give-up"])]:
        for button in buttons:
            (found,) = page.select(f"[value={button}]")
            assert not found.find_parent("details").has_attr("open")


def test_everyone_is_told_who_gave_up():
    host, right, partner = family(FOUR, people=3)
    partner.click("#give-up")
    assert "You gave up this game" in partner.message
    for each in (host, right):
        assert "Simran gave up" in each.look().message
    endings = [past_games(each)[0][0] for each in (host, right, partner)]
    assert endings == ["Simran gave up", "You won", "You gave up"]


@pytest.mark.parametrize("way", ["leaves", "is moved"])
def test_someone_who_goes_in_the_second_deal_keeps_the_first(way, monkeypatch):
    rate_all_moves_alike(monkeypatch)
    host, guest = in_the_second_deal()
    game = Baazi.objects.get()
    if way == "leaves":
        guest.click("#leave")
    else:
        moved_by_the_others(1, host)
    assert past_games(guest) == [("You played part of this game", "Jeet", 1)]
    assert "Games1" in guest.open("/en/account/").text(".standing")
    guest.open(f"/en/review/{game.pk}/1/").send({})
    assert guest.response.status_code == 200
    assert "Jeet · Nani" in host.open(f"/en/play/{game.pk}/1/").text()
    host.look().press("give-up")
    for later in (f"/en/review/{game.pk}/2/", f"/en/review/{game.pk}/2/1/"):
        assert guest.open(later).response.status_code == 404


def test_someone_who_leaves_and_comes_back_has_the_game_once():
    host, guest = in_the_second_deal()
    guest.click("#leave").look().click("#take-back")
    host.look().press("give-up")
    assert past_games(guest) == [("You won", "Jeet", 2)]


def test_the_last_to_leave_does_not_take_finished_deals_from_anybody():
    people = in_the_second_deal()
    for each in people:
        each.look().click("#leave")
    people[1].open("/en/account/").click("#delete")
    assert past_games(people[0]) == [("You played part of this game", "A former player", 1)]
    people[0].open("/en/account/").click("#delete")
    assert not Baazi.objects.exists()


@pytest.mark.parametrize("deleting", [0, 1])
def test_someone_who_deletes_their_data_becomes_a_former_player(deleting):
    people = play_the_deal(family(TWO, length="deal"))
    gone, other = people[deleting], people[1 - deleting]
    (result, name, _deals), *_ = past_games(other)
    gone.open("/en/account/").click("#delete")
    assert past_games(other) == [(result, "A former player", 1)]
    assert not Seat.objects.filter(name=name).exists()
    assert "Playing rating" not in other.open("/en/progress/").text()
    assert "Playing rating" in load(Person(), STORED).open("/en/progress/").text()
    other.look().press("rematch")
    assert "Good bot" in [each.label for each in other.pov.baazi.places]


def test_play_again_after_leaving_the_rematch_offers_the_seat_back():
    host, guest = family(TWO)
    first = guest.press("give-up").address
    guest.press("rematch").click("#leave")
    guest.open(first).press("rematch").click("#take-back")
    assert guest.pov.baazi == host.pov.baazi


def test_play_again_and_the_first_invitation_lead_past_a_finished_rematch():
    _host, guest = family(TWO)
    first, link = guest.press("give-up").address, Baazi.objects.get().invitation_url
    guest.press("rematch").press("give-up")
    third = guest.open(first).press("rematch").address
    assert third == Baazi.objects.get(outcome="").get_absolute_url()
    assert guest.open(link).address == third


def test_the_game_goes_on_when_both_people_on_one_side_have_gone():
    jeet, *_others = family(FOUR, people=4)
    let_time_pass()
    gone = [seat.place for seat in Seat.objects.all() if seat.side == 1]
    first, second = (Person().claim(place) for place in gone)
    jeet.look().click("#seat-yes")
    jeet.look().click("#seat-yes")
    first.look().click("#seat-yes")
    holders = Seat.objects.filter(last_deal=None, place__in=gone)
    assert [seat.player for seat in holders] == [first.player, second.player]


def test_a_new_name_is_for_games_in_play_and_cannot_be_another_players():
    host, guest = family(TWO)
    problem = guest.open("/en/account/").click("#rename", name="jeet").text(".problem")
    assert problem == "Someone you are playing with already has that name."
    guest.click("#rename", name="Nani ji")
    assert sitters() == ["Jeet", "Nani ji"]
    host.look().click("#give-up")
    guest.open("/en/account/").click("#rename", name="Dadi")
    assert (sitters(), guest.player.name) == (["Jeet", "Nani ji"], "Dadi")
