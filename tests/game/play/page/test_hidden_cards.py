from random import Random

import pytest

from game.engine import write_position
from game.engine.cards import DECK
from game.engine.notation.typed import read_cards
from game.engine.set_up import fresh_deal
from game.play.stored.point_of_view import Phase
from tests.helpers.playing import cards_named, go_on


@pytest.mark.parametrize("seat", [0, pytest.param(1, marks=pytest.mark.long)])
def test_no_page_or_fragment_of_a_deal_names_a_hidden_card(visitor, seat):
    visitor.sit_down(fresh_deal("3C,7H,9D,JH", "2D,4S,QD,KD")).pov.baazi.deals.update(rotation=seat)
    visitor.open(visitor.address)
    while (pov := visitor.pov).phase is not Phase.LEFTOVERS:
        known = set(DECK) - set(pov.view.unseen)
        assert cards_named(visitor) == known, "the fragment"
        assert cards_named(visitor.open(visitor.address)) == known, "a reload"
        probe = str(min(pov.view.unseen, default=""))
        assert cards_named(visitor.press("take", card=probe, floor=probe)) == known, "a refusal"
        go_on(visitor)
    assert len(visitor.pov.steps) == 49


def test_hints_do_not_change_when_the_hidden_cards_are_dealt_anew(visitor):
    def hints():
        visitor.open(visitor.pov.baazi.get_absolute_url())
        return [visitor.press("hint").text() for _ in range(3)]

    visitor.sit_down(fresh_deal("3C,7H,9D,JH", "2D,4S,QD,KD"))
    before = hints()
    other = visitor.pov.view.sample_position(Random(1))
    assert other.floor != read_cards("2D,4S,QD,KD")
    visitor.pov.baazi.deals.update(start=write_position(other))
    assert hints() == before


def test_a_deal_in_play_cannot_be_reviewed(visitor):
    baazi = go_on(visitor.sit_down("hands=2H,9H/3C,7C floor=4D,5S,JD")).pov.baazi
    review = f"/en/review/{baazi.pk}/1/"
    assert visitor.open(f"{review}1/").response.status_code == 404
    for address in (review, f"{review}1/try/"):
        assert visitor.open(address).response.status_code == 404
        assert visitor.send({}).response.status_code == 404
