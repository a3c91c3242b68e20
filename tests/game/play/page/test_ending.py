"""The end of a deal says who won first, and a won baazi can be sent on."""

import pytest

from game.engine.set_up import whole_deck
from game.play.stored.point_of_view import Phase
from tests.helpers.family import family
from tests.helpers.playing import go_until
from tests.helpers.visitor import Visitor

ENDING = "hands=2H/3C floor=KD last=0 taken=KS,QS,JS,TS,9S,6S/ "  # the other side has the rest


def end(visitor, more=""):
    return go_until(visitor.sit_down(whole_deck(ENDING + more)), Phase.LEFTOVERS)


@pytest.mark.parametrize(
    ("more", "headline"),
    [
        ("", "You win the deal by 22 points!"),
        ("bonus=0/50", "You lose the deal by 28 points."),
        ("lead=78", "You win the baazi, 100 points ahead!"),
    ],
)
def test_the_result_comes_before_the_sum(visitor, more, headline):
    assert end(visitor, more).text(".headline") == headline
    assert (visitor.page.select(".sheet"), visitor.buttons) == ([], ["See the score"])
    assert visitor.press("continue").text(".headline") == headline
    assert visitor.page.select(".talk + .sheet")


def test_the_real_table_keeps_the_result_until_the_pile_is_counted(visitor):
    visitor.sit_down(whole_deck(f"{ENDING} lead=78")).press("real_table-on")
    for phase in (Phase.LEFTOVERS, Phase.COUNT):
        assert (go_until(visitor, phase).page.select(".headline"), visitor.moments) == ([], [])
    assert visitor.press("continue").moments == [("win", "You win the baazi.")]


def test_a_won_baazi_is_sent_in_the_senders_language_with_no_link(visitor):
    address = end(visitor, "lead=78").press("continue").page.select_one("[href$='/win/']")["href"]
    assert visitor.open(address).text("textarea") == (
        "♠ Seep: I won the baazi! The lead was 100 points. Played against: Beginner bot"
    )
    assert "ਮੈਂ ਬਾਜ਼ੀ ਜਿੱਤ ਲਈ" in visitor.change_language("pa").text("textarea")
    assert Visitor().open(address).response.status_code == 404


@pytest.mark.parametrize("more", ["", "lead=-80 bonus=0/50"])
def test_nothing_else_can_be_sent(visitor, more):
    assert "Share" not in end(visitor, more).press("continue").buttons
    assert visitor.open(f"{visitor.address}1/win/").response.status_code == 404


def test_a_familys_win_names_the_winners_and_anyone_can_send_it(db):
    host, guest = family(whole_deck(f"{ENDING} lead=78"), name="<i>Jeet")
    game = host.pov.baazi.get_absolute_url()
    host.open(game).play("throw 2H")
    assert guest.open(game).play("throw 3C").text(".winners") == "Won by: <i>Jeet"
    assert "Share" in guest.press("continue").buttons
    words = guest.open(f"{game}1/win/").text("textarea")
    assert words.startswith("♠ Seep: <i>Jeet won the baazi!")
    assert host.pov.baazi.invitation not in guest.html
