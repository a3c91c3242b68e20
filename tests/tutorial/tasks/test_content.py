"""Every lesson, task and puzzle. A test's name says which one is at fault."""

import re
from dataclasses import replace
from itertools import combinations, product

import pytest
from django.http import QueryDict

from game.engine import legal_moves
from game.engine.cards import DECK
from game.table.feedback import Feedback
from game.table.table import CARD_VERBS, EVERYTHING, Shows
from tests.helpers.engine import try_form
from tests.helpers.exercises import EXERCISES, keys_of
from tutorial.lessons.course import LESSONS, taught_by
from tutorial.lessons.examples import example_pages
from tutorial.lessons.lesson import Course
from tutorial.puzzles.catalogue import SCRIPTED, all_puzzles
from tutorial.puzzles.themes import THEMES
from tutorial.tasks.content import goals
from tutorial.tasks.content.run import Run
from tutorial.tasks.content.task import GuidedDeal, Inference, Question, Task, Trap
from tutorial.tasks.judging.checker import right_moves
from tutorial.tasks.judging.fairness import scripted_faults
from tutorial.tasks.judging.hidden_cards import cards_named_in

each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.slug)


@pytest.mark.parametrize("key", keys_of(Task))
def test_a_task_can_be_met_by_its_hints_fails_its_trap_and_is_fair(key):
    assert sorted(set(scripted_faults(*EXERCISES[key]))) == []


@pytest.mark.parametrize("key", keys_of(Question | Inference))
def test_a_question_has_an_answer_that_its_trap_is_not(key):
    question, _ = EXERCISES[key]
    quiz = question.quiz()
    assert quiz.read(quiz.answer) == quiz.answer
    assert quiz.clue
    assert question.trap is None or quiz.read(question.trap.mistake) != quiz.answer


@pytest.mark.parametrize("key", EXERCISES)
def test_the_words_fit_the_position(key):
    exercise, _ = EXERCISES[key]
    said = [exercise.prompt, exercise.idea, exercise.why, exercise.trap and exercise.trap.note]
    assert set(cards_named_in(*said)) <= set(exercise.start.cards)
    for left, right in re.findall(r"(\d+(?: \+ \d+)+) = (\d+)", " ".join(map(str, said))):
        assert sum(map(int, left.split(" + "))) == int(right)
    if re.search("sukki|baazi", str(exercise.prompt)):
        assert set(exercise.start.cards) == set(DECK)


@each_lesson
def test_a_lesson_has_an_example_that_the_engine_plays(lesson):
    for page in example_pages(lesson.example):
        assert len(page.marked) == len(list(filter(None, page.step.mark.split(",")))), page.step
        assert set(cards_named_in(page.step.say)) <= set(page.position.cards)


@each_lesson
def test_a_lesson_has_the_usual_shape(lesson):
    assert 4 <= len(lesson.tasks) <= 7 or isinstance(lesson.tasks[0], GuidedDeal)
    assert len(lesson.recap) == 3
    assert lesson.puzzles in ["", *THEMES]


def test_the_course_and_the_puzzles_are_all_there():
    tasks = sum(len(lesson.tasks) for lesson in LESSONS)
    assert len(LESSONS) >= 18
    assert taught_by(LESSONS[-1]) == EVERYTHING
    assert tasks >= 90
    guided = [EXERCISES[key][0].start.seats for key in keys_of(GuidedDeal)]
    assert guided == [2, 4], "a stored game says which one it is of only by its seats"
    assert {each.course for each in LESSONS} == set(Course)
    assert [len(tasks) for tasks in SCRIPTED.values()] == [10, 10, 10]
    assert len(EXERCISES) == tasks + 30, "two exercises share a key"
    assert not any(key.endswith("/recap") for key in EXERCISES), "that address is taken"


@pytest.mark.parametrize("key", [key for key in EXERCISES if key.startswith("puzzle/")])
def test_a_guess_at_a_scripted_puzzle_usually_fails(key):
    puzzle = all_puzzles()[key.removeprefix("puzzle/")]
    right = right_moves(puzzle.task, Run(puzzle.task.start))
    assert puzzle.about_legality or 2 * len(right) < len(legal_moves(puzzle.task.start))


@pytest.mark.parametrize("theme", SCRIPTED)
def test_a_themes_easy_puzzles_need_only_its_lesson(theme):
    (lesson,) = (lesson for lesson in LESSONS if lesson.slug == THEMES[theme].lesson)
    for task in SCRIPTED[theme][:3]:
        for move in legal_moves(task.start):
            assert Shows[type(move).__name__.upper()] in taught_by(lesson), task.slug


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"goal": goals.takes("KD")}, "does not meet the goal"),
        ({"trap": Trap("take 5H 5C", "")}, "the trap meets the goal"),
        ({"position": "hands=5H,9H/2C,3C floor=4D,5C,KD"}, "not yet taught"),
        ({"position": "hands=5H/KC floor=5C,KD"}, "a seep is possible"),
        ({"position": "hands=5H,6H/2C,3C floor=5C,6D,KD"}, "no reply punishes it"),
        ({"position": "hands=KH/9C floor=4S,QD houses=9@1:4C,5C"}, "not legal under classic"),
        (
            {"position": "hands=5H,6H/2C,3C floor=5C,6D", "goal": goals.leaves_no_seep()},
            "the opponent cannot make",
        ),
    ],
)
def test_an_unfair_task_would_be_caught(change, fault):
    task = replace(LESSONS[0].tasks[0], **change)
    assert any(fault in found for found in scripted_faults(task, Shows.TAKE))


@pytest.mark.parametrize(
    "key", [key for key in keys_of(Task) if Shows.BREAK not in EXERCISES[key][1]]
)
def test_no_refusal_speaks_of_a_move_that_is_not_yet_taught(key):
    task, taught = EXERCISES[key]
    untaught = {"Break": "H5"} | ({} if Shows.CEMENT in taught else {"Cement": "H4"})
    things = [f"floor={card}" for card in task.start.floor]
    things += [f"house={house.value}" for house in task.start.houses]
    verbs = [verb for verb in CARD_VERBS if Shows[verb.upper()] in taught]
    picks = [each for count in range(3) for each in combinations(things, count)]
    for verb, card, picked in product(verbs, task.start.hand, picks):
        form = QueryDict("&".join([f"action={verb}", f"card={card}", *picked]))
        if isinstance(refused := try_form(task.start, form, taught), Feedback):
            assert refused.lines[0].rule not in untaught.values(), form
            assert not re.search("|".join(untaught), refused.lines[0].text, re.IGNORECASE), form
