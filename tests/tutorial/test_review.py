from game.play.point_of_view import Phase
from tests.helpers.playing import TEMPTING, go_until, reviewed
from tests.helpers.visitor import Visitor
from tutorial.review.models import JudgedMove
from tutorial.tasks.content.positions import whole_deck


def test_a_mistake_is_marked_with_the_better_move_its_worth_and_its_lesson(visitor):
    text = reviewed(visitor, TEMPTING, "take 8H 8S").text()
    assert "Mistake: a seep followed move 1" in text
    assert "any 9 makes a seep, and they have one. It cost about" in text
    assert "Better: Take 2 of diamonds with 2 of clubs." in text
    assert "Lesson: Don't give a seep away" in text
    assert visitor.text(".graph circle + text") == "1"


def test_a_seep_that_could_not_be_helped_is_not_called_a_mistake(visitor):
    position = whole_deck("hands=2H,3H/6C,7C floor=4D taken=JS,QS,KS/ last=1")
    text = reviewed(visitor, position, "throw 2H").text()
    assert "Bad luck: a seep followed move 1" in text
    assert "at the time: 2 of 2" in text


def test_a_move_is_judged_by_what_could_be_known(db):
    costs = []
    for hidden in ("5D,9H later=3H,4H/6H,QD", "5D,6H later=3H,4H/9H,QD"):
        JudgedMove.objects.all().delete()
        reviewed(Visitor(), f"rules=sukki:off hands=2C,8H/{hidden} floor=2D,7C,8S", "take 8H 8S")
        costs.append(JudgedMove.objects.values_list("better", "cost").get(index=0))
    assert costs[0] == costs[1]


def test_stepping_through_shows_both_hands(visitor):
    overview = reviewed(visitor, TEMPTING, "take 8H 8S").address
    visitor.open(f"{overview}1/")
    assert [card["data-place"] for card in visitor.page.select(".opponent .card")] == [
        "4D",
        "6H",
        "9H",
    ]
    assert visitor.marked == ["8S", "8H"]
    assert visitor.open(f"{overview}6/").buttons == ["Back", "Summary"]
    assert visitor.open(f"{overview}7/").response.status_code == 404
    assert Visitor().open(overview).response.status_code == 404


def test_try_it_again_goes_back_to_that_position_and_leaves_the_game_alone(visitor):
    overview = reviewed(visitor, TEMPTING, "take 8H 8S").address
    original = visitor.pov
    visitor.open(f"{overview}3/").press("again", htmx=False)
    assert visitor.pov.position == original.steps[2].before
    assert visitor.pov.own.helped
    assert visitor.text(".tag") == "Practice"
    assert "baazi" not in visitor.text().lower()
    go_until(visitor, Phase.SCORE_SHEET)
    assert visitor.message.startswith("The deal is over. You scored")
    assert visitor.buttons == ["Review", "Back to the review"]
    assert visitor.page.select(".actions a")[-1]["href"] == overview
    assert original.baazi.deals.get().moves == original.deal.moves


def test_try_it_again_sent_twice_starts_one_deal(visitor):
    move = f"{reviewed(visitor, TEMPTING, 'take 8H 8S').address}3/"
    first, second = (visitor.open(move).press("again", htmx=False).address for _ in range(2))
    assert first == second
    assert visitor.open(move.replace("/3/", "/1/")).press("again", htmx=False).address != first


def test_a_practice_deal_loses_no_baazi(visitor):
    overview = reviewed(
        visitor, TEMPTING.replace("last=1", "last=1 lead=-90"), "take 8H 8S"
    ).address
    go_until(visitor.open(f"{overview}3/").press("again", htmx=False), Phase.SCORE_SHEET)
    assert "In a real game, that would lose you the baazi." in visitor.message


def test_a_game_given_up_before_any_move_says_so(visitor):
    baazi = visitor.sit_down().press("give-up").pov.baazi
    assert "You made no move in this deal" in visitor.open(f"/en/review/{baazi.pk}/1/").text()


def test_a_stored_sukki_that_cannot_be_proved_is_not_repeated(visitor):
    reviewed(visitor, TEMPTING, "take 8H 8S")
    JudgedMove.objects.update(sukki=True)
    assert "sukki" not in visitor.open(visitor.address).text()
