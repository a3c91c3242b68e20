import pytest

from game.engine import read_position
from game.engine.set_up import whole_deck
from game.play.stored import actions
from game.play.stored.point_of_view import Phase
from tests.helpers.playing import cards_named, go_on, go_until

FEED = "rules=classic hands=2H,4S/3C,8C/2D,JH/3D,9C floor=7D,QH,KD houses=11@2:5C,6D"


@pytest.mark.parametrize(
    ("bot", "waits"), [("club", []), ("expert", ["Right's turn", "Partner's turn", "Left's turn"])]
)
def test_each_bots_move_is_shown_in_turn_and_can_be_read_again(visitor, bot, waits):
    visitor.sit_down(FEED, bot=bot).play("cement 11 4S 7D")
    turns = []
    while visitor.page.select("#poll"):
        turns.append(visitor.text("h1"))
        visitor.wait()
    assert turns == waits
    movers = [each["data-mover"] for each in visitor.page.find_all(attrs={"data-mover": True})]
    assert movers == ["you", "right", "partner", "left"]
    assert visitor.page.select_one("#round")["data-new"] == ("1" if waits else "4")
    assert len(visitor.page.select(".seat .said")) == 3
    told = [each.get_text() for each in visitor.page.select("#message .move")]
    names = ["You ", "Opponent on your right ", "Partner ", "Opponent on your left "]
    assert all(text.startswith(name) for text, name in zip(told, names, strict=True))
    assert len(visitor.open(visitor.address).page.select(".history li")) == 4


def test_a_house_names_its_owner(visitor):
    house = visitor.sit_down(FEED).page.select_one(".house.yours input")
    assert house["aria-label"] == "11-house, partner's, kachcha"


def test_the_hint_feeds_the_partner(visitor):
    assert "partner's house" in visitor.sit_down(FEED).press("hint").message
    assert "7 of diamonds. Feed your partner's house" in visitor.press("hint").message


def test_a_warning_and_a_take_back(visitor):
    position = "hands=2C,8H/6H,9H/3C,QC/5C,QD floor=2D,7C,8S taken=TS,JS,QS/ last=1"
    visitor.sit_down(whole_deck(f"rules=classic {position}"), warnings=True).play("take 8H 8S")
    assert "Any 9 would give the other side a seep" in visitor.message
    go_until(visitor.play("take 8H 8S"), Phase.YOUR_TURN).press("take-back")
    assert visitor.pov.deal.moves == []


def test_no_bot_and_no_page_is_given_another_seats_cards(visitor, monkeypatch):
    real, levels, asked = actions.bot_move, set(), []

    def watched(level, view, history, seed):
        asked.append((seed % 100, view))
        assert all(seen.view.seat == view.seat for seen in history)
        levels.add((visitor.pov.role_of(view.seat), level))
        return real(level, view, history, seed)

    monkeypatch.setattr(actions, "bot_move", watched)
    visitor.sit_down(rules="classic", seats=4)
    while (pov := visitor.pov).phase is not Phase.LEFTOVERS:
        assert not cards_named(visitor) & set(pov.view.unseen)
        go_on(visitor)
    for index, view in asked:
        position = pov.steps[index].before
        others = {card for hand in position.hands for card in hand} - set(position.hand)
        assert view.seat == position.turn
        assert others <= set(view.unseen)
    assert levels == {("right", "beginner"), ("partner", "club"), ("left", "beginner")}


def test_the_review_shows_all_four_hands_and_judges_only_the_players_moves(visitor):
    baazi = go_until(visitor.sit_down(whole_deck(FEED)), Phase.SCORE_SHEET).pov.baazi
    assert len(visitor.open(f"/en/review/{baazi.pk}/1/").page.select(".every-move .own")) == 2
    assert {move.index for move in baazi.deals.get().judged.all()} == {0, 4}
    visitor.open(f"/en/review/{baazi.pk}/1/1/")
    assert visitor.text(".seat.partner") == "Partner 2 of diamonds jack of hearts"


@pytest.mark.parametrize(("lead", "seat", "bidder"), [(30, 0, "You"), (-30, 3, "Right opponent")])
def test_the_leading_side_keeps_the_bid(visitor, lead, seat, bidder):
    position = f"rules=classic hands=2H/3C/5C/6C floor=KD taken=JS,QS,KS,TS,4S/ lead={lead}"
    go_until(visitor.sit_down(whole_deck(position)), Phase.SCORE_SHEET)
    assert f"Next to bid: {bidder}." in visitor.message
    pov = visitor.press("continue").pov
    assert (pov.seat, read_position(pov.deal.start).seats) == (seat, 4)
