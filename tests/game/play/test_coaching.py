import pytest

from game.play.point_of_view import Phase
from game.thinking import pool
from tests.helpers.playing import TEMPTING, go_until
from tutorial.tasks.content.positions import fresh_deal


def test_a_hint_gives_the_idea_then_the_card_then_the_move_and_its_reason(visitor):
    visitor.sit_down("hands=2H,9H,KH/3C,7C,QC floor=4D,5S")
    assert visitor.press("hint", card="KH").message == "There is a seep here."
    assert visitor.picked == ["KH"]
    assert visitor.press("hint").marked == ["9H"]
    assert visitor.press("hint").message.startswith(
        "Take 4 of diamonds 5 of spades with 9 of hearts. That way, you make a seep, for 50 points."
    )
    assert visitor.picked == ["4D", "5S", "9H"]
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
    [(["throw KC"], "ਚੁੱਕ"), (["take 8H 8S"], "ਫਿਰ ਵੀ ਖੇਡੋ"), (["hint", "hint"], "ਆਪਣ")],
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


def test_the_expert_plays_on_after_its_worker_dies(visitor):
    go_until(visitor.sit_down(TEMPTING, bot="expert"), Phase.THEIR_TURN).press("bot")
    for worker in list(pool._pool()._processes.values()):
        worker.kill()
        worker.join()
    assert len(go_until(visitor, Phase.LEFTOVERS).pov.steps) == 6
