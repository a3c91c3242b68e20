from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from django.utils.timezone import now

from game.engine import legal_moves, read_move, read_position, write_move
from game.players.models import Player
from tests.helpers.exercises import of_theme
from tests.helpers.playing import TEMPTING, reviewed
from tests.helpers.visitor import Visitor
from tutorial.puzzles import trainer
from tutorial.puzzles.catalogue import all_puzzles, puzzle_of_the_day, puzzles_of, puzzles_on
from tutorial.puzzles.models import FIRST_RATING, FirstTry, OwnPuzzle, PuzzleRating, Solver
from tutorial.puzzles.own import save_mistake_as_puzzle
from tutorial.puzzles.rating import pick_puzzle
from tutorial.puzzles.records import read_records
from tutorial.tasks.content.run import Run
from tutorial.tasks.judging.checker import right_moves
from tutorial.tasks.models import Solved

TODAY = datetime(2030, 1, 1, 12, tzinfo=UTC)
RIGHT, WRONG = "take 7H 3S,4D", "take 4C 4D"
SEEP_1 = "/en/puzzles/seep-1/"


@pytest.fixture
def player(db):
    return Player.objects.create()


def day(number):
    return TODAY + timedelta(number)


def next_puzzle(visitor, page="/en/puzzles/"):
    return all_puzzles()[visitor.send({}, htmx=False, to=page).address.split("/")[3]]


@pytest.mark.parametrize("skill", [750, 1000, 1250, 1500])
@pytest.mark.long_except_every(3)
def test_a_learner_of_fixed_skill_comes_to_solve_60_to_80_percent(player, skill):
    random, results = Random(skill), []
    for _ in range(190):
        puzzle = all_puzzles()[trainer.serve(player).unfinished]
        results.append(random.random() < 1 / (1 + 10 ** ((puzzle.rating - skill) / 400)))
        if results[-1]:
            trainer.record_solved(player, puzzle)
        else:
            trainer.record_miss(player, puzzle, finished=True)
    assert 0.6 <= sum(results[40:]) / 150 <= 0.8


@pytest.mark.parametrize(
    ("presses", "right"),
    [
        ([RIGHT, WRONG], True),
        ([WRONG, RIGHT], False),
        (["hint", RIGHT], False),
        (["throw 4C", RIGHT], True),
    ],
)
def test_only_the_first_try_moves_the_rating(visitor, presses, right):
    for press in presses:
        visitor.open(SEEP_1)
        visitor.press(press) if press == "hint" else visitor.play(press)
    first = FirstTry.objects.get()
    assert first.right == right == (Solver.objects.get().rating > FIRST_RATING)
    assert round(Solver.objects.get().rating) == first.rating_after


def test_a_refused_move_is_a_wrong_answer_where_the_point_is_legality(visitor):
    visitor.open("/en/puzzles/forced-1/").press("take", card="7C")
    assert not FirstTry.objects.exists()
    visitor.play("throw 4H")
    assert not FirstTry.objects.get().right


def test_a_missed_puzzle_comes_back_after_a_day_and_then_at_growing_gaps(player, time_machine):
    time_machine.move_to(day(0))
    missed = all_puzzles()["seep-1"]
    trainer.record_miss(player, missed, finished=True)
    trainer.record_solved(player, missed)
    came_back = []
    for number in range(60):
        time_machine.move_to(day(number))
        puzzle = all_puzzles()[trainer.serve(player).unfinished]
        came_back += [number] * (puzzle is missed)
        trainer.record_solved(player, puzzle)
    assert came_back == [1, 4, 11, 32]


def test_an_unfinished_puzzle_is_served_again_at_its_place(visitor):
    puzzle = next_puzzle(visitor, "/en/puzzles/themes/endgame/")
    assert puzzle.theme.slug == "endgame"
    (record,) = (each for each in of_theme("endgame") if each.id == puzzle.id)
    before = visitor.play(record.answers[0]).message
    assert next_puzzle(visitor) is puzzle
    assert visitor.message == before


def test_the_chosen_theme_holds_for_the_next_puzzle(visitor):
    first = next_puzzle(visitor, "/en/puzzles/themes/opening/")
    visitor.play(write_move(legal_moves(read_position(first.position))[0])).press(
        "next", htmx=False
    )
    second = all_puzzles()[visitor.address.split("/")[3]]
    assert (second is first, second.theme.slug) == (False, "opening")


def follow_next(visitor):
    if link := visitor.page.select_one(".actions a:last-child"):
        return visitor.open(link["href"]).address
    return visitor.press("next", htmx=False).address


def test_next_stays_in_the_list_that_the_puzzle_was_opened_from(visitor):
    def solve(address):
        puzzle = all_puzzles()[visitor.open(address).address.split("/")[3].partition("?")[0]]
        return visitor.play(right_moves(puzzle.task, Run(puzzle.task.start))[0])

    def theme_of(address):
        return all_puzzles()[address.split("/")[3]].theme.slug

    pip = visitor.open("/en/puzzles/themes/opening/").page.select_one(".pips a")["href"]
    assert theme_of(follow_next(solve(pip))) == "opening"
    assert follow_next(solve(SEEP_1)) == "/en/puzzles/seep-2/"
    daily = visitor.open("/en/puzzles/themes/seep/").page.select(".pips a")[-1]["href"]
    assert follow_next(solve(daily.partition("?")[0])).endswith("?via=trainer"), "no old theme"
    assert follow_next(solve(f"{SEEP_1}?via=trainer")).endswith("?via=trainer")


def test_the_puzzles_that_were_missed_are_listed_and_served_in_turn(visitor, time_machine):
    visitor.open(SEEP_1).play(WRONG).open("/en/puzzles/seep-2/").press("hint")
    time_machine.move_to(now() + timedelta(1))
    visitor.client.cookies.pop("seep_helped")
    visitor.open(visitor.open("/en/progress/").page.select_one("#practise")["href"])
    assert len(visitor.page.select(".pips a")) == 2
    visitor.send({}, htmx=False).play(RIGHT)
    assert visitor.text(".count b") == str(Solver.objects.get().whole_rating), "no old loss"
    assert follow_next(visitor) == "/en/puzzles/seep-2/?via=missed"


@pytest.mark.parametrize("htmx", [True, False])
def test_a_change_of_rating_is_shown_once(visitor, htmx):
    assert visitor.open(SEEP_1).play(RIGHT, htmx).text(".count b") == "973 +73"
    visitor.open(visitor.page.select_one(".actions a")["href"])
    assert visitor.play(RIGHT, htmx).text(".count b") == "973"


def test_opening_a_puzzle_in_the_lab_counts_as_a_hint(visitor):
    visitor.open(visitor.open(SEEP_1).page.select_one("a[rel=nofollow]")["href"])
    assert "counts as taking a hint" in visitor.message
    assert "this try counts as done with help" in visitor.press("hint").open(SEEP_1).message
    visitor.play(RIGHT)
    assert (FirstTry.objects.get().right, Solved.objects.get().star) == (False, False)
    assert "with help" not in visitor.open(SEEP_1).message


def test_the_puzzle_of_the_day_is_the_same_for_newcomers_and_changes_daily(visitor):
    assert (
        visitor.open("/pa/puzzles/daily/").address == Visitor().open("/pa/puzzles/daily/").address
    )
    assert len({puzzle_of_the_day(day(number).date()).id for number in range(7)}) > 5


def test_a_provable_mistake_becomes_the_players_own_puzzle(visitor):
    reviewed(visitor, TEMPTING, "take 8H 8S")
    address = f"/en/puzzles/{OwnPuzzle.objects.get().puzzle}/"
    assert visitor.send({}, htmx=False, to="/en/puzzles/").address.startswith(address)
    assert visitor.play("take 8H 8S").page.select("#message .bad")
    assert Visitor().open(address).response.status_code == 404


@pytest.mark.parametrize(
    ("position", "mistake", "better", "goal"),
    [
        ("hands=4H,9H/2C,3C floor=4D,5S", "take 4H 4D", "take 9H 4D,5S", "seep"),
        ("hands=2C,8H/3C,4C floor=2D,7C,8S", "take 8H 8S", "take 2C 2D", "safe"),
        ("hands=2C,8H/3C,4C floor=2D,8S,QD,KD", "take 2C 2D", "take 8H 8S", "richest"),
        (
            "hands=4H,9H/2C,3C floor=AH,AD,2H,2D,3H,4D,5S",
            "take 4H AH,AD,2H,4D",
            "take 9H AH,AD,2H,2D,3H,4D,5S",
            None,
        ),
        ("hands=2C,8H/3C,4C floor=QD,KD", "throw 2C", "throw 8H", None),
    ],
)
def test_a_first_hand_mistake_is_kept_only_if_a_goal_proves_it(
    player, position, mistake, better, goal
):
    save_mistake_as_puzzle(
        player, read_position(f"{position} later=JH/JD"), read_move(mistake), read_move(better)
    )
    assert OwnPuzzle.objects.values_list("goal", flat=True).first() == goal


def test_the_progress_page(visitor):
    assert "Lesson 1: Values and matching" in visitor.open("/en/progress/").text()
    for number, move in enumerate([WRONG, "take 5D 5S", "take 7D AH,2S,3C,4D,5H,6S"], 1):
        visitor.open(f"/en/puzzles/seep-{number}/").play(move)
    visitor.sit_down(bot="club").press("give-up")
    text = visitor.open("/en/progress/").text()
    assert "Themes to practise Seep1/3" in text
    assert "Good player01" in text
    assert len(visitor.page.select_one("polyline")["points"].split()) == 4


def test_a_puzzle_is_chosen_by_the_rating_that_tries_have_given_it():
    puzzles = puzzles_on("")
    assert abs(pick_puzzle(1000, puzzles, {}, bool, Random(0)).rating - 850) < 20
    moved = {each.id: 850 if each.rating > 1500 else 2000 for each in puzzles}
    assert pick_puzzle(1000, puzzles, moved, bool, Random(0)).rating > 1500


def test_a_puzzles_rating_finds_its_true_difficulty_from_first_tries(db):
    puzzle, random = puzzles_of("opening")[0], Random(0)
    for _ in range(150):
        solver = Solver.objects.create(player=Player.objects.create(), rating=1200, deviation=60)
        right = random.random() < 0.5
        trainer.record_solved(solver.player, puzzle) if right else trainer.record_miss(
            solver.player, puzzle, finished=True
        )
    settled = PuzzleRating.objects.get().rating
    assert puzzle.rating < 700
    assert abs(settled - 1200) < 100
    trainer.record_miss(solver.player, puzzle, finished=True)
    assert PuzzleRating.objects.get().rating == settled, "only a first try counts"


@pytest.mark.parametrize("rating", [600, 900, 1200, 1500])
def test_the_puzzle_of_the_day_suits_the_rating_that_the_day_began_with(
    player, time_machine, rating
):
    time_machine.move_to(day(0))
    player.first_tries.create(puzzle="x", right=True, rating_change=0, rating_after=rating)
    for number in range(1, 20):
        time_machine.move_to(day(number))
        daily = trainer.daily_puzzle(player)
        assert abs(daily.rating - max(rating, 750)) < 250
        assert not daily.about_legality
    trainer.record_miss(player, daily, finished=True)
    assert trainer.daily_puzzle(player) is daily


def test_each_path_is_served_the_puzzles_that_its_lessons_prepare_for():
    def games(path):
        return {(each.theme.seats, bool(each.theme.hidden_goals)) for each in puzzles_on(path)}

    assert games("") == games("basics") == {(2, False)}
    assert games("family") == {(2, False), (4, False), (4, True)}
    assert len(games("better")) == 4


def test_a_mistake_at_a_table_of_four_becomes_a_puzzle(player):
    record = next(each for each in read_records() if each.theme == "feeding")
    position, better = read_position(record.position), read_move(record.answers[0])
    mistake = next(move for move in legal_moves(position) if write_move(move) not in record.answers)
    save_mistake_as_puzzle(player, position, mistake, better)
    assert player.own_puzzles.get().theme == "feeding"


def test_a_theme_shows_each_band_of_difficulty_and_where_to_go_on(visitor):
    def bands():
        page = visitor.open("/en/puzzles/themes/seep/").page
        return [
            (
                band.h2.get_text().strip(),
                int(band.meter["value"]) if band.meter else 0,
                band.a["href"],
            )
            for band in page.select(".band")
        ]

    before = bands()
    assert [(name, solved) for name, solved, _next in before] == [
        ("Easy", 0),
        ("Medium", 0),
        ("Hard", 0),
    ]
    easiest = puzzles_of("seep")[0]
    assert before[0][2] == f"{easiest.address}?via=theme"
    visitor.open(before[0][2]).play(right_moves(easiest.task, Run(easiest.task.start))[0])
    assert bands() == [("Easy", 1, f"{puzzles_of('seep')[1].address}?via=theme"), *before[1:]]


def test_puzzles_opens_on_the_same_puzzle_until_it_is_tried_and_stores_nothing(visitor):
    assert visitor.open("/en/puzzles/").address.startswith(SEEP_1)
    assert not Player.objects.exists()
    assert visitor.page.select_one("#themes")["href"] == "/en/puzzles/themes/"
    second = visitor.play(RIGHT).open("/en/puzzles/").address
    assert second == visitor.open("/en/puzzles/").address
    assert not second.startswith(SEEP_1)


def test_the_family_path_gets_no_puzzle_with_other_rules(visitor):
    visitor.send({"path": "family"}, htmx=False, to="/en/start/")
    assert not visitor.open("/en/puzzles/daily/").page.select(".at-odds")
    for _ in range(5):
        puzzle = all_puzzles()[visitor.open("/en/puzzles/").address.split("/")[3]]
        assert not visitor.page.select(".at-odds")
        trainer.record_miss(visitor.player, puzzle, finished=True)
