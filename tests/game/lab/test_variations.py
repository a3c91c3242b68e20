import pytest

from game.play.models import Baazi
from tests.helpers.family import family
from tests.helpers.playing import TEMPTING
from tests.helpers.visitor import Visitor


def follow(visitor, label):
    return visitor.open(visitor.page.find("a", string=label)["href"])


def warned(visitor):
    visitor.sit_down(TEMPTING, warnings=True).play("take 8H 8S")
    return visitor.press("show")


def test_a_warning_is_shown_move_by_move_beside_the_better_line_and_counts_as_a_hint(visitor):
    game = warned(visitor).pov
    assert (game.own.helped, game.steps) == (True, ())
    assert visitor.message == "You took 8 of spades with 8 of hearts. +8"
    assert "Seep! +50 This is what makes the difference." in follow(visitor, "Next").message
    assert follow(visitor, "The better move").message.startswith("You took 2 of diamonds")
    while "Next" in visitor.buttons:
        follow(visitor, "Next")
    assert "Leaving a safe floor: the lesson" in visitor.message
    assert not visitor.page.select("#play-on"), "the deal is over"
    assert visitor.open(visitor.page.select_one(".bar a")["href"]).picked == ["2D", "2C"]


def test_playing_on_starts_one_practice_deal_from_that_point(visitor):
    game = warned(visitor).pov
    address = follow(visitor, "Next").address
    for _ in range(2):
        visitor.send({}, htmx=False, to=address)
    assert visitor.pov.deal.moves == ["take 8H 8S", "take 9H 2D,7C"]
    assert (Baazi.objects.count(), game.read_again().steps) == (2, ())


def test_a_line_of_a_deal_in_play_has_imagined_cards_and_says_so(db):
    addresses = set()
    for hidden in ("5D,9H later=3H,4H/6H,QD", "5D,6H later=3H,4H/9H,QD"):
        visitor = Visitor().sit_down(f"rules=sukki:off hands=2C,8H/{hidden} floor=2D,7C,8S")
        visitor.press("hint").press("hint").press("hint").press("show")
        assert "The cards that you could not see are only a guess." in visitor.message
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
    assert "You took 6 of diamonds" in follow(visitor, "The other move").message
    assert "counts as done with help" in visitor.open("/en/puzzles/cementing-5/").message


@pytest.mark.parametrize(
    ("old", "new"),
    [("worse=take", "worse=throw"), ("position=", "x="), ("at=1", "at=x"), ("idea=", "idea=x")],
)
def test_a_damaged_link_is_explained(visitor, old, new):
    visitor.open(warned(visitor).address.replace(old, new))
    assert "Part of this link is missing or changed" in visitor.text()


def test_the_way_back_stays_on_the_site(visitor):
    visitor.open(f"{warned(visitor).address}&back=//elsewhere.example/")
    assert visitor.page.select_one(".bar a")["href"] == "/en/"
