import pytest

from game.engine.set_up import whole_deck
from game.play.models import Baazi
from game.play.stored.actions import higher_side
from game.play.stored.point_of_view import Phase
from tests.helpers.playing import go_until

LAST_CARDS = "hands=2H/3C floor=KD last=1"


def tap_the_usual_game(visitor):
    fields = visitor.open("/en/play/").page.select("form.banner input")
    return visitor.send({each["name"]: each["value"] for each in fields}, htmx=False).pov


def test_one_tap_starts_the_game_that_the_lobby_names(visitor):
    assert "a baazi Beginner botTwo playersTwo-player rules" in visitor.open("/en/play/").text(
        ".banner"
    )
    assert tap_the_usual_game(visitor).is_baazi
    visitor.press("give-up").sit_down(bot="club", seats=4, rules="classic", length="deal")
    visitor.press("give-up").open("/en/play/")
    assert "one deal Good botFour playersClassic" in visitor.text(".banner")
    pov = tap_the_usual_game(visitor)
    table = pov.baazi.purpose, pov.own.opponent, pov.view.seats, pov.view.rules.preset
    assert (*table, pov.baazi.outcome) == ("deal", "Good player", 4, "classic", "")


@pytest.mark.parametrize(
    ("pile", "verdict"),
    [
        ("9S,TS,JS,QS,KS", "You win the deal by 10 points!"),
        ("QS,KS", "You lose the deal by 50 points."),
        ("4S,TS,JS,QS,KS", "It is a draw: 50 points each."),
        ("KS", "You lose the deal. You are sukki."),
        ("5S,6S,7S,8S,9S,TS,JS,QS,KS", "You win the deal! The other side is sukki."),
    ],
)
def test_one_deal_ends_with_its_own_verdict(visitor, pile, verdict):
    visitor.sit_down(whole_deck(f"{LAST_CARDS} taken={pile}/"), length="deal")
    purpose = visitor.pov.baazi.purpose
    assert "Practice" not in visitor.text()
    Baazi.objects.update(purpose=Baazi.Purpose.RETRY)
    assert "Practice" in visitor.open(visitor.address).text()
    Baazi.objects.update(purpose=purpose)
    visitor.open(visitor.address)
    assert bool(go_until(visitor, Phase.LEFTOVERS).moments) == ("You win" in verdict)
    assert verdict in go_until(visitor, Phase.SCORE_SHEET).message
    assert ("Sukki if under 21" in visitor.text(".sheet")) == ("sukki" in verdict)
    assert visitor.buttons == ["Review", "Play again"]


@pytest.mark.parametrize(
    ("scores", "ending"), [((60, 40), "You won"), ((40, 60), "You lost"), ((50, 50), "A draw")]
)
def test_past_games_says_who_won_a_single_deal(visitor, scores, ending):
    visitor.sit_down(length="deal")
    Baazi.objects.update(outcome="played", winner=higher_side(scores))
    assert visitor.open("/en/play/").text(".past h3") == ending


def test_one_deal_waits_on_the_home_page_and_counts_for_its_winner(visitor):
    game = visitor.sit_down(whole_deck(f"{LAST_CARDS} taken=KS/"), length="deal").address
    assert "Carry on with your deal" in visitor.open("/en/").text()
    go_until(visitor.open(game), Phase.SCORE_SHEET)
    assert Baazi.objects.get().outcome
    assert "Review deal 1" in visitor.open("/en/play/").text()
    assert "Beginner01" in visitor.open("/en/progress/").text(".results")
