from random import Random

import pytest

from game.engine import read_move, write_position
from game.engine.dealing import new_deal
from game.engine.rules import CLASSIC
from game.engine.set_up import fresh_deal
from game.jobs import thinking
from tests.helpers.playing import TEMPTING, go_on, rate_all_moves_alike


def test_a_hint_says_what_to_look_for_and_then_gives_the_move_and_its_reason(visitor):
    visitor.sit_down("hands=2H,9H,KH/3C,7C,QC floor=4D,5S")
    assert visitor.press("hint", card="KH").message == "There is a seep here."
    assert visitor.picked == ["KH"]
    assert visitor.press("hint").message.startswith(
        "Take 4 of diamonds 5 of spades with 9 of hearts. "
        "That is a seep. Always look for one first."
    )
    assert visitor.picked == ["4D", "5S", "9H"]
    assert visitor.page.select_one("#message small a")["href"] == "/en/lessons/seep/"
    assert visitor.pov.own.helped


def test_a_warning_can_be_overruled(visitor):
    visitor.sit_down(TEMPTING, warnings=True).play("take 8H 8S")
    assert "any 9 makes a seep, and the other side has one. Play anyway" in visitor.message
    assert (visitor.pov.deal.moves, visitor.picked) == ([], ["8S", "8H"])
    assert visitor.play("take 8H 8S").pov.deal.moves[0] == "take 8H 8S"
    assert not visitor.pov.own.helped


def test_warnings_can_be_turned_off(visitor):
    visitor.sit_down(TEMPTING, warnings=True).press("warnings-off").play("take 8H 8S")
    assert visitor.pov.deal.moves[0] == "take 8H 8S"


def test_a_take_back_undoes_the_move_and_the_reply(visitor):
    before = visitor.sit_down(TEMPTING).text(".floor"), visitor.text(".hand")
    assert "no move to take back" in visitor.press("take-back").message
    visitor.play("take 8H 8S").press("take-back")
    assert (visitor.text(".floor"), visitor.text(".hand")) == before
    assert visitor.message == "Your move is taken back. This game now counts as played with help."
    assert (visitor.pov.own.helped, visitor.pov.baazi.revision) == (True, 2)


def test_a_take_back_after_the_second_hand_says_so_and_counts_as_help(visitor):
    visitor.sit_down("hands=2H/3C later=6H/7C floor=KD").play("throw 2H")
    assert "already seen your second hand" in visitor.press("take-back").message
    assert visitor.pov.own.helped


@pytest.mark.parametrize(
    ("presses", "said"),
    [(["throw KC"], "ਚੁੱਕ"), (["take 8H 8S"], "ਫਿਰ ਵੀ ਖੇਡੋ"), (["hint", "hint"], "ਸੀਪ")],
)
def test_a_refusal_a_warning_and_a_hint_outlast_a_change_of_language(visitor, presses, said):
    visitor.sit_down(TEMPTING, warnings=True)
    for press in presses:
        visitor.press(press) if press == "hint" else visitor.play(press)
    before = visitor.picked, visitor.marked
    assert said in visitor.change_language("pa").message
    assert (visitor.picked, visitor.marked) == before


@pytest.mark.parametrize("query", ["action=hint", "action=take&card=2C&floor=2D"])
def test_an_address_neither_plays_nor_gives_a_hint_that_was_not_taken(visitor, query):
    visitor.open(f"{visitor.sit_down(TEMPTING).address}?revision=0&{query}")
    assert (visitor.message, visitor.pov.deal.moves) == ("", [])


def test_a_bid_cannot_be_taken_back_once_the_floor_is_seen(visitor):
    visitor.sit_down(fresh_deal("3C,7H,9D,JH", "2D,4S,QD,KD")).press("bid 9").press("take-back")
    assert visitor.pov.deal.moves == ["bid 9"]


def test_the_counting_aid_is_off_until_asked_for(visitor):
    assert not visitor.sit_down("hands=2H,9H/AH,9S floor=KD").page.select(".count-aid")
    visitor.press("counting-on")
    counts = [each.get_text() for each in visitor.page.select(".count-aid dd")]
    assert "".join(counts) == "1000000010000"
    assert visitor.text(".count-aid p").endswith("ace of hearts 9 of spades")


def prefer_the_ace(*_question):
    return {read_move("throw AH"): 60, read_move("throw JH"): 0}


def test_the_move_that_a_hint_gave_is_not_warned_of_after_a_wrong_press(visitor, monkeypatch):
    """The short search that a warning uses can disagree with the hint's."""
    position = "rules=sukki:off hands=AH,JH/KC,KD floor=QD later=9D/9C"
    risky = read_move("throw AH")
    rate_all_moves_alike(monkeypatch)
    monkeypatch.setattr(thinking, "rate_moves", prefer_the_ace)
    assert "a seep" in visitor.sit_down(position, warnings=True).play(risky).message
    for _ in range(3):
        visitor.press("hint")
    assert visitor.message.startswith("Throw ace of hearts")
    assert visitor.press("take", card="AH").play(risky).pov.deal.moves[0] == "throw AH"


@pytest.mark.parametrize(("hand", "warned"), [("6H,5H,4H", False), ("6H,5H,KH", True)])
def test_a_throw_onto_an_empty_floor_is_warned_of_only_if_another_is_safe(visitor, hand, warned):
    position = f"rules=sukki:off hands={hand}/6C,6D,2C later=8H,8D/5C,4C"
    visitor.sit_down(position, warnings=True).play("throw 6H")
    assert ("a seep" in visitor.message) == warned


@pytest.mark.parametrize(
    ("hand", "hint"),
    [("2C,5H,5D,KH", "You have only one move."), ("2C,KC,KH,9D", "Look at your cards from 9")],
)
def test_the_first_hint_for_a_bid_fits_the_hand(visitor, hand, hint):
    assert visitor.sit_down(fresh_deal(hand, "2D,4S,QD,KD")).press("hint").message.startswith(hint)


def test_taking_back_the_opening_move_says_that_the_rest_of_the_hand_was_seen(visitor):
    start = write_position(new_deal(CLASSIC, 2, Random(1)).position)
    visitor.sit_down(start)
    while len(visitor.pov.steps) < 2:
        go_on(visitor)
    assert "already seen the rest of your hand" in visitor.press("take-back").message
