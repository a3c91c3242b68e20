from urllib.parse import urlencode

import pytest

from game.play.models import Baazi
from tests.helpers.family import family
from tests.helpers.playing import TEMPTING
from tests.helpers.visitor import Form, Visitor, position_in


def follow(visitor, label):
    return visitor.open(visitor.page.find("a", string=label)["href"])


def step(visitor, way="later"):
    return visitor.open(visitor.page.select_one(f"#{way}")["href"])


def warned(visitor):
    visitor.sit_down(TEMPTING, warnings=True).play("take 8H 8S")
    return visitor.press("show")


def board(visitor, **fields):
    return visitor.open(f"/en/lab/?{urlencode({'position': TEMPTING, **fields})}")


def test_a_warning_is_shown_move_by_move_beside_the_better_line_and_counts_as_a_hint(visitor):
    game = warned(visitor).pov
    assert (game.own.helped, game.steps) == (True, ())
    assert visitor.message.startswith("You took 8 of spades with 8 of hearts. +8")
    assert "Seep! +50" in step(visitor).message
    assert follow(visitor, "The better move").message.startswith("You took 2 of diamonds")
    while visitor.page.select("#later"):
        step(visitor)
    assert visitor.page.select(".sheet")
    assert visitor.open(visitor.page.select_one(".bar a")["href"]).picked == ["2D", "2C"]


def test_a_shared_link_to_two_lines_opens_them_on_the_board(visitor):
    lines = {"better": "take 2C 2D", "worse": "take 8H 8S", "line": "worse", "at": 1, "imagined": 1}
    visitor.open(f"/en/lab/lines/?{urlencode({'position': TEMPTING, **lines})}")
    assert "You took 8 of spades with 8 of hearts" in visitor.message
    assert "only a guess" in visitor.text()
    assert "You took 2 of diamonds" in follow(visitor, "The better move").message


def test_any_seat_can_be_played_and_the_line_that_was_left_can_be_had_again(visitor):
    board(visitor, moves="take 2C 2D;throw 4D", at=1)
    assert not visitor.page.select(".hand input")
    follow(visitor, "Play for this seat: Opponent")
    assert visitor.play("throw 8H").message.startswith("Not allowed. That card is not in your hand")
    follow(visitor.play("throw 6H"), "Play it, and go on")
    assert visitor.text(".steps-through b") == "2/2"
    assert (
        Visitor()
        .open(visitor.page.select_one(".share input")["value"])
        .message.startswith("Opponent threw 6 of hearts")
    )
    assert "4 of diamonds" in follow(visitor, "Back to the first moves").message
    assert step(step(visitor, "earlier"), "earlier").text(".steps-through b") == "0/2"
    assert not visitor.page.select("#earlier")


def test_the_coach_judges_the_next_move_of_the_line_for_whoever_makes_it(visitor):
    board(visitor, moves="take 8H 8S;take 9H 2D,7C").press("hint")
    assert "A mistake: Take 8 of spades with 8 of hearts. This is better: Take 2" in visitor.message
    assert "The coach would play the same move." in step(visitor).press("hint").message
    assert [each["value"] for each in visitor.page.select(".hand input")] == ["4D", "6H", "9H"]


def test_playing_on_and_editing_start_from_the_move_that_is_showing(visitor):
    game = warned(visitor).pov
    editor = step(visitor).page.find("a", string="Set up")["href"]
    assert "bonus=0/50" in position_in(editor)
    play_on = Form(visitor, "[value='play club']")
    play_on.send_twice()
    assert visitor.pov.deal.moves == ["take 8H 8S", "take 9H 2D,7C"]
    assert (Baazi.objects.count(), game.read_again().steps) == (2, ())


def test_a_line_of_a_deal_in_play_has_imagined_cards_and_says_so(db):
    addresses = set()
    for hidden in ("5D,9H later=3H,4H/6H,QD", "5D,6H later=3H,4H/9H,QD"):
        visitor = Visitor().sit_down(f"rules=sukki:off hands=2C,8H/{hidden} floor=2D,7C,8S")
        visitor.press("hint").press("hint").press("show")
        assert "The cards you could not see are only a guess." in visitor.message
        addresses.add(visitor.address.partition("&back=")[0])
    assert len(addresses) == 1


def test_among_people_it_needs_hints_to_be_allowed_and_everyone_is_told(db):
    host, guest = family(TEMPTING, hints="nobody")
    assert "Hints are off" in host.press("show").message
    host.arrange("hints-on 0").look().press("show")
    assert "took a hint" in guest.look().message


def test_a_failed_puzzle_shows_its_solution_and_the_next_try_counts_as_helped(visitor):
    visitor.open("/en/puzzles/cementing-5/").play("take 6C 6D")
    follow(visitor, "Show me")
    assert "The better move" in visitor.text("h1")
    assert "You took 6 of diamonds" in follow(visitor, "The weaker move").message
    assert "counts as done with help" in visitor.open("/en/puzzles/cementing-5/").message


@pytest.mark.parametrize(
    ("old", "new"),
    [("moves=take", "moves=throw"), ("other=take", "other=x"), ("8S%3B", "8S%3Bthrow+KS%3B")],
)
def test_a_damaged_link_is_explained(visitor, old, new):
    visitor.open(warned(visitor).address.replace(old, new))
    assert "Part of this link is missing or changed" in visitor.text()


def test_the_way_back_stays_on_the_site(visitor):
    visitor.open(f"{warned(visitor).address}&back=//elsewhere.example/")
    assert visitor.page.select_one(".bar a")["href"] == "/en/"
