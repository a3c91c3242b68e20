from types import SimpleNamespace

import pytest

from game.coach.advice import Judgement
from game.coach.reasons import Chances
from game.engine.set_up import whole_deck
from game.jobs.client import running_job
from game.jobs.models import Job
from game.play.stored.point_of_view import Phase
from game.players.limits import THINKING
from tests.helpers.jobs import run_jobs
from tests.helpers.playing import TEMPTING, go_until, reviewed, use_up
from tests.helpers.visitor import Visitor
from tutorial.puzzles.models import OwnPuzzle
from tutorial.review.costs import cost_of
from tutorial.review.judging import Review
from tutorial.review.models import JudgedMove


def test_a_mistake_is_marked_with_the_better_move_its_worth_and_its_lesson(visitor):
    text = reviewed(visitor, TEMPTING, "take 8H 8S").text()
    assert "Mistake: a seep followed move 1" in text
    assert "It cost 50 points. Better: Take 2 of diamonds with 2 of clubs." in text
    assert "any 9 takes them all for a seep, and counting shows that your opponent has one" in text
    assert "One thing to practise. Leaving a safe floor" in text
    assert [each.text for each in visitor.page.select(".results td")] == ["−18", "−50", "−68"]
    assert visitor.text(".graph circle + text") == "1"


def test_a_seep_that_could_not_be_helped_is_not_called_a_mistake(visitor):
    position = whole_deck("hands=2H,3H/6C,7C floor=4D taken=JS,QS,KS/ last=1")
    text = reviewed(visitor, position, "throw 2H").text()
    assert "No safe move: a seep followed move 1" in text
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
    assert "baazi" in visitor.open(f"/en/play/{original.baazi.pk}/").text().lower()
    visitor.open(f"{overview}3/").press("again", htmx=False)
    assert visitor.pov.position == original.steps[2].before
    assert visitor.pov.own.helped
    assert visitor.text(".tag") == "Practice"
    assert "baazi" not in visitor.text().lower()
    go_until(visitor, Phase.SCORE_SHEET)
    assert visitor.page.select("#message .headline")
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
    assert "made sukki" not in visitor.open(visitor.address).text()
    assert "made sukki" in cost_of(Judgement(None, 50, sukki=True), None)


def test_a_move_that_was_clearly_the_best_is_praised_with_its_reason(visitor):
    text = reviewed(visitor, TEMPTING, "take 2C 2D").text()
    assert "Your best moves Move 1 You took 2 of diamonds" in text
    assert "If you take 8 of spades with 8 of hearts" in text


@pytest.mark.parametrize(
    ("cost", "own", "told"),
    [
        (23, (0, 0), "It cost about 20 points."),
        (48, (0.02, 0.04), "It cost about 50 points."),
        (240, (0.1, 0.62), "It raised your chance of sukki from about 1 in 10 to 6 in 10."),
        (240, (0, 0), "It was a very costly move."),
    ],
)
def test_a_sampled_cost_is_rounded_and_a_sukki_is_a_chance(cost, own, told):
    sampled = SimpleNamespace(exact_cost=None, own_sukki=Chances(*own), their_sukki=Chances(0, 0))
    assert cost_of(Judgement(None, cost, sukki=False), sampled) == told


def test_a_bots_move_is_explained_from_its_own_cards_alone(visitor):
    overview = reviewed(visitor, TEMPTING, "take 8H 8S").address
    visitor.open(visitor.open(f"{overview}2/").page.find("a", string="Why?")["href"])
    assert "This is all that the bot could see" in visitor.message
    assert "It is the only move that you can make" in visitor.message
    assert [each["data-place"] for each in visitor.page.select(".hand .card")] == ["4D", "6H", "9H"]
    assert not visitor.page.select(".opponent .card:not(.back)")
    assert Visitor().open(visitor.address).response.status_code == 404
    assert "Better: Take 2 of diamonds" in visitor.open(f"{overview}1/why/").message


@pytest.fixture
def in_the_background(django_capture_on_commit_callbacks, monkeypatch):
    """Return a function that plays a move, runs the jobs that it starts, and returns the costs."""
    monkeypatch.setattr("tutorial.review.jobs.ROUNDS_AT_A_TIME", 1)

    def play(visitor, move):
        with django_capture_on_commit_callbacks(execute=True):
            visitor.play(move)
        run_jobs(background=True)
        return list(JudgedMove.objects.order_by("index").values_list("index", "cost"))

    return play


def test_moves_are_judged_during_the_deal_but_shown_nowhere_and_a_take_back_forgets(
    visitor, in_the_background
):
    assert in_the_background(visitor.sit_down(TEMPTING), "take 8H 8S") == [(0, 50)]
    assert not OwnPuzzle.objects.exists(), "a puzzle would show the other hand"
    saved = visitor.client.post("/en/account/download/").getvalue()
    assert b"take 8H 8S" in saved
    assert b"take 2C 2D" not in saved
    assert JudgedMove.objects.get().better == "take 2C 2D"
    visitor.press("take-back")
    assert not JudgedMove.objects.exists()


def test_a_deal_that_was_judged_in_the_background_still_makes_its_puzzles(
    visitor, in_the_background
):
    in_the_background(visitor.sit_down(TEMPTING), "take 8H 8S")
    visitor.open(visitor.press("give-up").page.select_one(".actions a")["href"])
    run_jobs()
    assert OwnPuzzle.objects.exists()


def test_a_move_taken_back_while_it_is_being_judged_is_not_stored(visitor):
    pov = visitor.sit_down(TEMPTING).play("take 8H 8S").pov
    visitor.press("take-back").play("take 2C 2D")
    outside = running_job.set(Job())
    Review(pov, pov.player).judge_next()
    running_job.reset(outside)
    assert not JudgedMove.objects.exists()


def test_an_older_review_opens_at_once_and_is_judged_again_in_the_background(visitor):
    reviewed(visitor, TEMPTING, "take 8H 8S")
    JudgedMove.objects.update(expected=None, version=2)
    Job.objects.all().delete()
    use_up(THINKING)
    assert "It cost about 50 points. Better: Take" in visitor.open(visitor.address).text()
    assert visitor.page.select(".graph polyline.theirs")
    run_jobs(background=True)
    assert not JudgedMove.objects.filter(expected=None)


def test_a_needless_seep_in_the_30_point_game_is_a_mistake(visitor):
    position = whole_deck("rules=points:30 hands=3D,7H,7D,7C/3C,4C,9D,9C taken=TD/9S last=1")
    text = reviewed(visitor, position, "throw 3D").text()
    assert "Mistake: a seep followed move 1" in text


def test_moves_that_were_hinted_are_not_counted_or_praised(visitor):
    visitor.sit_down(TEMPTING, bot="club").press("hint").play("take 2C 2D")
    go_until(visitor, Phase.SCORE_SHEET).open(visitor.page.select_one(".actions a")["href"])
    assert "of 2.Moves made with a hint, which are not counted: 1." in visitor.text()
    assert "Move 1 You took 2 of diamonds" not in visitor.text()
    assert "Move 1 You took 2 of diamonds" in reviewed(Visitor(), TEMPTING, "take 2C 2D").text()
