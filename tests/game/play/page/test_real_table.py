from game.engine.cards import DECK, without
from game.engine.notation.typed import read_cards, write_cards
from game.engine.set_up import whole_deck
from game.play.stored.point_of_view import Phase
from tests.helpers.playing import TEMPTING, go_until

HOUSE = whole_deck("hands=9H,KS/3C,7C floor=4D,5S,JD houses=12@1:4S,8S taken=QS/")
AIDS = ".value, .points, .tile, #sum, #offers, .count-aid, #warnings, #counting"


def test_it_takes_every_aid_off_and_puts_them_back(visitor):
    visitor.sit_down(HOUSE).press("counting-on")
    aids = len(visitor.page.select(AIDS))
    visitor.press("real_table-on")
    assert visitor.page.select(AIDS) == []
    assert visitor.text(".scores") == "You Opponent"
    assert visitor.page.select_one("#house-12")["aria-label"] == "A house. On top: 8 of spades"
    assert visitor.text("#inside-12") == "4 of spades 8 of spades"
    assert len(visitor.press("real_table-off").page.select(AIDS)) == aids > 9


def test_no_move_is_told_with_its_points_and_no_pile_can_be_read(visitor):
    visitor.sit_down(HOUSE).play("take 9H 4D,5S")
    assert "+5" in visitor.text()
    assert "queen of spades" in visitor.html
    visitor.press("take-back").press("real_table-on").play("take 9H 4D,5S")
    assert "+5" not in visitor.text()
    assert "queen of spades" not in visitor.html
    assert visitor.moments == []


def test_there_is_no_warning(visitor):
    visitor.sit_down(TEMPTING, warnings=True).press("real_table-on").play("take 8H 8S")
    assert visitor.pov.deal.moves[0] == "take 8H 8S"


def test_the_player_counts_their_pile_before_the_sheet_is_shown(visitor):
    visitor.sit_down(whole_deck("hands=2H/3C floor=KD taken=AH,QS,KS/ last=1"))
    go_until(visitor.press("real_table-on"), Phase.COUNT)
    assert len(visitor.page.select(".spread .card")) == len(visitor.pov.pile)
    for typed, told in [("", "in digits"), ("30", "30 is too many"), ("2", "2 is too few")]:
        assert told in visitor.press("check", number=typed).message
        assert not visitor.page.select(".sheet")
    assert "You counted right: 26 points." in visitor.press("check", number=" ੨੬ ").message
    assert visitor.pov.phase is Phase.SCORE_SHEET


def test_a_count_that_includes_the_points_for_more_cards_is_right(visitor):
    pile = write_cards(without(DECK, read_cards("2H,3C,KD,AH,QS,KS")))
    visitor.sit_down(f"rules=ten:2 hands=2H/3C floor=KD taken={pile}/AH,QS,KS last=1")
    go_until(visitor.press("real_table-on"), Phase.COUNT)
    assert "70 points from your cards, plus 4 more" in visitor.press("check", number="74").message
    assert "74" in visitor.text(".sheet")


def test_the_count_can_be_skipped(visitor):
    go_until(visitor.sit_down(HOUSE).press("real_table-on"), Phase.COUNT).press("continue")
    assert visitor.page.select(".sheet")


def test_the_leftovers_are_told_without_their_points(visitor):
    visitor.sit_down(whole_deck("hands=2H/3C floor=KS taken=QS/ last=0")).press("real_table-on")
    go_until(visitor, Phase.LEFTOVERS)
    assert "you get: 2 of hearts 3 of clubs king of spades." in visitor.message
    assert "point" not in visitor.message
    assert "point" in visitor.press("real_table-off").message


def test_a_deal_that_ended_with_the_aids_on_is_not_counted_later(visitor):
    go_until(visitor.sit_down(HOUSE), Phase.SCORE_SHEET).press("real_table-on")
    assert visitor.pov.phase is Phase.SCORE_SHEET
