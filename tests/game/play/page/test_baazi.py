from random import Random

import pytest

from game.engine.dealing import new_deal
from game.engine.rules import PUNJABI
from game.engine.set_up import fresh_deal, whole_deck
from game.play.models import Baazi, StoredDeal
from game.play.stored import actions
from game.play.stored.point_of_view import Phase, PointOfView
from game.play.stored.replay import replay
from game.play.stored.revisions import ConflictError
from game.players.models import Player
from tests.helpers.jobs import run_jobs
from tests.helpers.playing import MID_DEAL, go_on, go_until
from tests.helpers.visitor import Visitor, fields_for

LAST_CARDS = "hands=2H/3C floor=KS houses=9@1:4C,5S last=0 taken=9S,JS,QS,TD/"


def test_a_first_deal_explains_each_stage_as_it_comes(visitor):
    assert "sukki" in visitor.sit_down().message
    visitor.sit_down(fresh_deal("3C,7H,9D,JH", "2D,4S,QD,KD"))
    assert visitor.buttons == ["9", "10", "11", "12", "13"]
    assert "To bid 13 you need a king" in visitor.press("bid 13").message
    assert "Start with your bid: build a house of 11" in visitor.press("bid 11").message
    assert visitor.buttons == ["Take", "Build", "Cement", "Break", "Throw"]
    assert "Second hand" in go_until(visitor, Phase.SECOND_HAND).message
    assert visitor.buttons == ["Continue"]


def test_a_redeal_shows_the_cards_and_waits(visitor, monkeypatch):
    dealt = next(deal for seed in range(99) if (deal := new_deal(PUNJABI, 2, Random(seed))).redealt)
    monkeypatch.setattr(actions, "new_deal", lambda *_: dealt)
    visitor.sit_down().press("continue")
    assert "dealt again" in visitor.message
    assert len(visitor.page.select("#message .chip")) == 4 * len(dealt.redealt)
    assert visitor.buttons == ["Continue"]


def test_the_end_of_a_deal_shows_who_got_what_and_why(visitor):
    go_until(visitor.sit_down(whole_deck(f"{LAST_CARDS} lead=20")), Phase.LEFTOVERS)
    assert "You took cards last, so the loose cards are yours" in visitor.message
    assert "Opponent owns the 9-house, and gets it" in visitor.message
    visitor.press("continue")
    rows = [row.get_text(" ", strip=True) for row in visitor.page.select(".sheet tbody tr")]
    assert rows == [
        "Spades 45 46",
        "Other aces 0 3",
        "Ten of diamonds 6 0",
        "Seeps 0 0",
        "Total 51 49",
    ]
    assert visitor.message.startswith("You win the deal by 2 points! You lead by 22.")
    visitor.press("continue")
    assert (visitor.pov.deal.number, visitor.pov.seat) == (2, 1)
    assert "you led the baazi by 22" in visitor.text("#score-parts")
    again = visitor.page.select_one(".side .contents a")["href"]
    assert "Total5149" in visitor.open(again).text(".sheet"), "the sheet can be opened again"
    assert visitor.open(again.replace("/1/", "/2/")).response.status_code == 404
    assert Visitor().open(again).response.status_code == 404


@pytest.mark.parametrize(
    ("position", "outcome", "verdict"),
    [
        (f"{LAST_CARDS} lead=98", "won", "You win the baazi, 100 points ahead!"),
        (f"{LAST_CARDS} lead=-52 bonus=0/50", "lost", "Your opponent wins the baazi, 100 points"),
        ("hands=2H/3C floor=KS last=1 taken=QS/ lead=99 bonus=150/0", "lost", "You are sukki"),
    ],
)
def test_how_a_baazi_ends(visitor, position, outcome, verdict):
    go_until(visitor.sit_down(whole_deck(position)), Phase.SCORE_SHEET)
    assert verdict in visitor.message
    assert visitor.pov.own.result == outcome
    assert "This baazi is over." in visitor.press("continue").message
    assert StoredDeal.objects.count() == 1


def test_a_refusal_keeps_the_selection_marks_the_cards_and_links_to_its_rule(visitor):
    visitor.sit_down(MID_DEAL).play("throw 2H")
    assert visitor.picked == ["2H"]
    assert visitor.marked == ["4D", "5S", "9H"]
    assert visitor.page.select_one("#message .rule")["href"].endswith("#T1")
    assert visitor.pov.baazi.revision == 0


def test_a_doubled_move_plays_one_card(visitor):
    form = visitor.sit_down(MID_DEAL).form(**fields_for("take 9H 4D,5S"))
    assert "already moved on" in visitor.send(form).send(form).message
    assert visitor.pov.deal.moves == ["take 9H 4D,5S", "throw 3C"]


def test_two_requests_that_read_the_same_revision_write_once(visitor):
    visitor.sit_down(MID_DEAL, bot="expert").play("take 9H 4D,5S")
    first, second = visitor.pov, visitor.pov
    actions.advance(first.deal, in_a_job=True)
    with pytest.raises(ConflictError):
        actions.advance(second.deal, in_a_job=True)
    assert len(visitor.pov.deal.moves) == 2


@pytest.mark.parametrize(
    "form",
    [{"revision": ""}, {"revision": "-1"}, {"action": "bot"}, {"card": "<script>"}, {"card": "3C"}],
)
def test_a_bad_request_gets_a_message_and_changes_nothing(visitor, form):
    visitor.sit_down(MID_DEAL).press(**fields_for("take 9H 4D,5S") | form)
    assert visitor.page.select("#message .bad")
    assert len(visitor.page.select(".hand .card")) == 3
    assert (visitor.pov.baazi.revision, visitor.pov.deal.moves) == (0, [])


def test_the_player_cannot_move_for_the_bot(visitor):
    visitor.sit_down(MID_DEAL, bot="expert").play("take 9H 4D,5S").play("throw 3C")
    assert "it is not your turn" in visitor.message
    assert len(visitor.pov.deal.moves) == 1


def test_a_game_is_rebuilt_from_what_is_stored(visitor):
    before = go_on(go_on(visitor.sit_down(MID_DEAL), htmx=False), htmx=False).text()
    replay.cache_clear()
    assert visitor.open(visitor.address).text() == before


def test_a_deal_is_stored_with_every_switch_spelt_out(visitor):
    assert visitor.sit_down().pov.deal.start.startswith(
        "rules=punjabi,forced:hand,take:most,sums:yes,cement:free,keep:no,limit:2,"
        "opening:twelve,firstseep:50,ten:6,sukki:21,bidder:alternate"
    )


def test_a_guest_opens_only_their_own_games(visitor):
    address = visitor.sit_down(MID_DEAL).address
    form = visitor.form(action="give-up")
    for stranger in (Visitor(), Visitor().sit_down()):
        assert stranger.open(address).response.status_code == 404
        assert stranger.send(form).response.status_code == 404
    assert not Baazi.objects.exclude(outcome="")


def test_starting_twice_starts_once_and_giving_up_allows_another(visitor):
    first = visitor.sit_down(bot="club").address
    assert "a new one was not started" not in visitor.message
    assert visitor.sit_down().address == f"{first}?already"
    assert "a new one was not started" in visitor.message
    assert "You gave up" in visitor.press("give-up").message
    assert visitor.sit_down().address != first
    assert "You gave up Good player" in visitor.open("/en/play/").text()


def test_an_unknown_bot_starts_nothing(visitor):
    assert "Choose one of these" in visitor.open("/en/play/").send({"bot": "x"}, htmx=False).text()
    assert not Player.objects.exists()


def test_a_cement_without_the_value_is_pointed_out(visitor):
    house = "floor=7D,KD houses=12@1:4C,8S"
    note = "without keeping a card of that value. Most families do not allow"
    assert note in visitor.sit_down(f"hands=2H,5H/3C,QC {house}").play("cement 12 5H 7D").message
    visitor.press("give-up")
    assert (
        note not in visitor.sit_down(f"hands=5H,QH/3C,QC {house}").play("cement 12 5H 7D").message
    )


def test_without_javascript_the_experts_turn_loads_itself_again(visitor):
    visitor.sit_down(MID_DEAL, bot="expert").play("take 9H 4D,5S", htmx=False)
    refresh = visitor.page.select_one("noscript meta")["content"]
    run_jobs()
    assert visitor.open(refresh.partition("url=")[2]).text("h1") == "Your turn"


def test_only_someone_with_a_seat_finds_a_game_and_it_is_told_from_that_seat(visitor):
    game = visitor.sit_down(MID_DEAL).address
    guest = Visitor().send({}, htmx=False, to="/en/puzzles/")
    assert guest.open(game).response.status_code == 404
    visitor.pov.baazi.seats.filter(place=1).update(bot="", player=Player.objects.latest("pk"))
    assert visitor.open(game).play("take 9H 4D,5S").text("h1") == "Opponent's turn"
    assert len(visitor.pov.steps) == 1, "nobody moves for a person"
    other = PointOfView.read(Player.objects.latest("pk"), visitor.pov.baazi.pk)
    assert list(map(str, other.view.hand)) == ["3C", "7C", "QC"]
