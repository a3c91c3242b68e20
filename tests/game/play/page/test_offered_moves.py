"""Playing with the `move` buttons of a game."""

import pytest

from game.players.models import Player
from tests.helpers.playing import TEMPTING

POSITION = "rules=classic hands=2H,9H,JH/3C,7C,8C floor=4D,5S,KD"
FIVE = ["Take", "Build", "Cement", "Break", "Throw"]


def offered(visitor):
    return [each["value"] for each in visitor.page.select("button[name=move]")]


@pytest.mark.parametrize("htmx", [True, False])
def test_an_offer_plays_its_move_whatever_else_is_ticked(visitor, htmx):
    assert "take 9H 4D,5S" in offered(visitor.sit_down(POSITION))
    assert visitor.buttons == FIVE, "a page without JavaScript needs them"
    visitor.send(visitor.form(move="take 9H 4D,5S", card="2H", floor="KD"), htmx)
    assert visitor.pov.deal.moves[0] == "take 9H 4D,5S"


@pytest.mark.parametrize(
    ("move", "said"),
    [
        ("take 9H 4D", "4 of diamonds is only 4"),
        ("throw 3C", "That card is not in your hand."),
        ("bid 9", "The bid has been made."),
        ("fly 9H", "could not be read"),
        ("take 9H " + "4D," * 400, "could not be read"),
    ],
    ids=lambda value: value[:12],
)
def test_an_illegal_move_is_explained_and_plays_nothing(visitor, move, said):
    visitor.sit_down(POSITION).send(visitor.form(move=move))
    assert said in visitor.message
    assert "3C" not in visitor.address
    assert visitor.pov.steps == ()


def test_a_move_sends_only_the_new_lines_of_the_log(visitor):
    visitor.sit_down(POSITION).click("[value='throw 2H']")
    visitor.click("button[name=move]")
    assert len(visitor.page.select("#log[hx-swap-oob=afterbegin] li")) == 2
    assert len(visitor.open(visitor.address).page.select("#log li")) == 4


def test_a_stale_move_plays_nothing(visitor):
    stale = visitor.sit_down(POSITION).form(move="throw JH")
    played = visitor.click("[value='throw 2H']").pov.deal.moves
    assert "already moved on" in visitor.send(stale).message
    assert visitor.pov.deal.moves == played


def test_a_move_in_an_address_plays_nothing(visitor):
    revision = visitor.sit_down(POSITION).form()["revision"]
    assert visitor.open(f"{visitor.address}?revision={revision}&move=throw+2H").pov.steps == ()


def test_play_anyway_plays_the_move_that_was_warned_against(visitor):
    visitor.sit_down(TEMPTING, warnings=True).click("[value='take 8H 8S']")
    assert visitor.pov.steps == ()
    visitor.change_language("pa").click("#message button", card="2H")
    assert visitor.pov.deal.moves[0] == "take 8H 8S"


def test_the_real_table_and_the_guided_deal_have_only_the_five_buttons(visitor):
    assert offered(visitor.sit_down(POSITION))
    assert (offered(visitor.press("real_table-on")), visitor.buttons) == ([], FIVE)
    Player.objects.update(real_table=False)
    visitor.open("/en/lessons/first-deal/whole-deal/").press("deal").press("bid 11")
    assert (offered(visitor), visitor.buttons) == ([], FIVE)


def test_the_quick_way_is_shown_until_it_has_been_used_once(visitor):
    assert "and then one of its moves" in visitor.sit_down(POSITION).text("#offers")
    assert "and then one of its moves" not in visitor.click("[value='throw 2H']").text("#offers")
    assert visitor.player.knows_quick_way
