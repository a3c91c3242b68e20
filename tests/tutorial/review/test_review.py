import pytest

from game.bots.choices import moves_in
from game.coach.advice import Judgement
from game.engine.set_up import whole_deck
from game.jobs.client import running_job
from game.jobs.models import Job
from game.play.stored.point_of_view import Phase
from game.players.limits import THINKING
from tests.helpers.jobs import run_jobs
from tests.helpers.playing import TEMPTING, cards_named, go_until, reviewed, use_up
from tests.helpers.visitor import Visitor
from tutorial.puzzles.models import OwnPuzzle
from tutorial.review.costs import cost_of
from tutorial.review.judging import Review
from tutorial.review.models import JudgedMove


def test_it_opens_with_the_result_and_a_drawn_mistake_and_ends_with_one_thing_to_practise(visitor):
    assert (
        reviewed(visitor, TEMPTING, "take 8H 8S").text(".result")
        == "You lose the deal by 68 points."
    )
    moment = visitor.text(".key-moment.mistake")
    assert "You took 8 of spades with 8 of hearts. +8 Better: Take 2 of diamonds" in moment
    assert "Your move lets any 9 make a seep." in moment
    drawn = [card["data-place"] for card in visitor.page.select(".mistake .small-table .card")]
    assert (drawn, visitor.marked[-2:]) == (["2D", "7C", "8S", "2C", "8H", "KC"], ["2D", "2C"])
    assert "One thing to practise Leaving a safe floor" in visitor.text("#practise")
    assert "A mistake. It cost about 50 points. A seep followed." in visitor.text(".every-move li")
    assert visitor.text(".graph circle + text") == "1"


def test_a_seep_that_could_not_be_helped_is_not_called_a_mistake(visitor):
    position = whole_deck("hands=2H,3H/6C,7C floor=4D taken=JS,QS,KS/ last=1")
    text = reviewed(visitor, position, "throw 2H").text()
    assert "No safe move: a seep followed" in text
    assert "The coach did not find any clear mistakes" in text


def test_only_a_few_moves_are_searched_in_full_and_only_those_are_blamed_or_praised(visitor):
    go_until(visitor.sit_down(bot="club", rules="classic", seats=4), Phase.SCORE_SHEET)
    visitor.open(visitor.page.select_one(".actions a")["href"])
    assert 0 < len(visitor.page.select(".key-moment")) <= 3
    in_full = set(JudgedMove.objects.filter(in_full=True).values_list("index", flat=True))
    assert len(in_full) < JudgedMove.objects.count()
    items = enumerate(visitor.page.select(".every-move li"))
    noted = {index for index, item in items if "mistake." in item.text or "good move" in item.text}
    assert set() < noted <= in_full


def test_a_short_search_that_misjudges_a_move_is_overruled(visitor, monkeypatch):
    def misled(view, _history):
        return {move: 40.0 * (str(move.card) == "8H") for move in moves_in(view)}

    monkeypatch.setattr("tutorial.review.judging.rate_moves_quickly", misled)
    monkeypatch.setattr("game.coach.advice.FIRST_COURSE", ())
    reviewed(visitor, TEMPTING, "take 2C 2D")
    assert JudgedMove.objects.values_list("cost", "in_full").get(index=0) == (0, True)


def test_a_move_is_judged_by_what_could_be_known(db):
    costs = []
    for hidden in ("5D,9H later=3H,4H/6H,QD", "5D,6H later=3H,4H/9H,QD"):
        JudgedMove.objects.all().delete()
        reviewed(Visitor(), f"rules=sukki:off hands=2C,8H/{hidden} floor=2D,7C,8S", "take 8H 8S")
        costs.append(JudgedMove.objects.values_list("better", "cost").get(index=0))
    assert costs[0] == costs[1]


def test_the_replay_is_on_the_labs_board_with_both_hands(visitor):
    overview = reviewed(visitor, TEMPTING, "take 8H 8S").address
    theirs = visitor.open(f"{overview}1/").page.select(".lab .opponent .card")
    assert [card["data-place"] for card in theirs] == ["4D", "6H", "9H"]
    assert visitor.text(".steps-through b") == "0/6"
    assert visitor.page.select_one(".bar a")["href"] == overview
    assert visitor.open(f"{overview}1/?with=lines").text("h1") == "The weaker move"
    assert visitor.open(f"{overview}7/").response.status_code == 404
    for page in ("", "1/", "1/try/"):
        assert Visitor().open(overview + page).response.status_code == 404


def test_try_it_sets_the_position_as_a_puzzle(visitor):
    overview = reviewed(visitor, TEMPTING, "take 8H 8S").address
    visitor.open(visitor.page.select_one(".mistake .button")["href"])
    assert visitor.message == "Find the best move."
    assert not cards_named(visitor) & set(visitor.pov.deal.first_position.hands[1])
    assert "You can't throw yet" in visitor.play("throw KC").message
    assert visitor.play("take 8H 8S").message == (
        "That is the move you made before. Look for a move that leaves no seep."
    )
    assert visitor.play("take 2C 2D").message.startswith("Right!")
    assert visitor.change_language("pa").page.select("#message .good")
    assert visitor.open(f"{overview}2/try/").response.status_code == 404, "not the player's move"


def test_playing_on_goes_back_to_that_position_and_leaves_the_game_alone(visitor):
    overview = reviewed(visitor, TEMPTING, "take 8H 8S").address
    original = visitor.pov
    assert "baazi" in visitor.open(f"/en/play/{original.baazi.pk}/").text().lower()
    visitor.open(f"{overview}3/try/").press("continue", htmx=False)
    assert visitor.pov.position == original.steps[2].before
    assert visitor.pov.own.helped
    assert visitor.text(".tag") == "Practice"
    assert "baazi" not in visitor.text().lower()
    go_until(visitor, Phase.SCORE_SHEET)
    assert visitor.page.select("#message .headline")
    assert visitor.buttons == ["Review", "Back to the review"]
    assert visitor.page.select(".actions a")[-1]["href"] == overview
    assert original.baazi.deals.get().moves == original.deal.moves


def test_playing_on_sent_twice_starts_one_deal(visitor):
    move = f"{reviewed(visitor, TEMPTING, 'take 8H 8S').address}3/try/"
    first, second = (visitor.open(move).press("continue", htmx=False).address for _ in range(2))
    assert first == second
    assert visitor.open(move.replace("/3/", "/1/")).press("continue", htmx=False).address != first


def test_a_practice_deal_loses_no_baazi(visitor):
    overview = reviewed(
        visitor, TEMPTING.replace("last=1", "last=1 lead=-90"), "take 8H 8S"
    ).address
    go_until(visitor.open(f"{overview}3/try/").press("continue", htmx=False), Phase.SCORE_SHEET)
    assert "In a real game, you would lose the baazi." in visitor.message


def test_a_game_given_up_before_any_move_says_so(visitor):
    baazi = visitor.sit_down().press("give-up").pov.baazi
    assert "You made no move in this deal" in visitor.open(f"/en/review/{baazi.pk}/1/").text()


def test_a_stored_sukki_that_cannot_be_proved_is_not_repeated(visitor):
    reviewed(visitor, TEMPTING, "take 8H 8S")
    JudgedMove.objects.update(sukki=True)
    assert "ended up sukki" not in visitor.open(visitor.address).text()
    assert "ended up sukki" in cost_of(Judgement(None, 50, sukki=True))


def test_a_move_that_was_clearly_the_best_is_praised_with_its_reason(visitor):
    text = reviewed(visitor, TEMPTING, "take 2C 2D").text(".key-moment.praised")
    assert "Well played at move 1" in text
    assert "That leaves no seep: the floor totals 15, and no card takes it all." in text


@pytest.mark.parametrize(
    ("cost", "told"),
    [(23, "It cost about 20 points."), (48, "It cost about 50 points."), (240, "very costly")],
)
def test_a_cost_is_rounded(cost, told):
    assert told in cost_of(Judgement(None, cost, sukki=False))


def test_any_move_in_the_list_opens_with_the_coachs_opinion(visitor):
    links = reviewed(visitor, TEMPTING, "take 8H 8S").page.select(".every-move a")
    assert "This is better: Take 2 of diamonds" in visitor.open(links[0]["href"]).message
    assert "That is a seep" in visitor.open(links[1]["href"]).message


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
    run_jobs(background=True)
    assert OwnPuzzle.objects.exists()


def test_a_move_taken_back_while_it_is_being_judged_is_not_stored(visitor):
    pov = visitor.sit_down(TEMPTING).play("take 8H 8S").pov
    visitor.press("take-back").play("take 2C 2D")
    outside = running_job.set(Job())
    Review(pov, pov.player).look()
    running_job.reset(outside)
    assert not JudgedMove.objects.exists()


def test_an_older_review_opens_at_once_and_is_judged_again_in_the_background(visitor):
    reviewed(visitor, TEMPTING, "take 8H 8S")
    JudgedMove.objects.update(expected=None, version=2)
    Job.objects.all().delete()
    use_up(THINKING)
    assert "Better: Take" in visitor.open(visitor.address).text()
    assert visitor.page.select(".graph polyline.theirs")
    run_jobs(background=True)
    assert not JudgedMove.objects.filter(expected=None)


def test_a_needless_seep_in_the_30_point_game_is_a_mistake(visitor):
    position = whole_deck("rules=points:30 hands=3D,7H,7D,7C/3C,4C,9D,9C taken=TD/9S last=1")
    text = reviewed(visitor, position, "throw 3D").text()
    assert "A mistake. It cost about 3 points. A seep followed." in text


def test_moves_that_were_hinted_are_not_counted_or_praised(visitor):
    visitor.sit_down(TEMPTING, bot="club").press("hint").play("take 2C 2D")
    go_until(visitor, Phase.SCORE_SHEET).open(visitor.page.select_one(".actions a")["href"])
    assert "You used a hint for this move." in visitor.text(".every-move li")
    assert "Well played at move 1" not in visitor.text()
    assert "Well played at move 1" in reviewed(Visitor(), TEMPTING, "take 2C 2D").text()
