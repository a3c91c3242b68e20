"""Find which of a learner's rule settings would change an exercise."""

from dataclasses import replace
from functools import lru_cache

from game.coach.rulings import differences
from game.engine.cards import KING
from game.engine.deal import Deal, RefusedMoveError
from game.engine.moves import Move
from game.engine.rules import Rules, Setting
from tutorial.tasks.content.knowledge import Knowledge
from tutorial.tasks.content.quiz import TypeNumber
from tutorial.tasks.content.run import Run
from tutorial.tasks.content.task import Exercise, Inference, Question, Task
from tutorial.tasks.judging.checker import attempt, right_moves

MOST_CARDS_TO_SOLVE = 8  # in all the hands together
BETWEEN_DEALS_OR_OPENING = ("bidder", "opening", "openthrow", "firstseep")


@lru_cache(maxsize=1000)
def settings_that_matter(
    exercise: Exercise, rules: Rules, moves: tuple[Move, ...] = ()
) -> tuple[Setting, ...]:
    """Return the settings of `rules` that would change the exercise, up to the learner's `moves`.

    A setting matters if it changes what can be played, which answers are right, or what the learner
    can work out about the hidden hands. A long endgame would take seconds to solve again under each
    setting, so there every setting that can still come into play is returned.
    """
    played = exercise.start.rules
    run = attempt(exercise, moves).run if isinstance(exercise, Task) else Run(exercise.start)
    earlier = settings_that_matter(exercise, rules, moves[:-1]) if moves else ()
    found = {*earlier, *differences(run.position, rules)}
    others = [each for each in rules.in_force if each not in (*played.settings, *found)]
    if _is_slow_to_solve(exercise, run):
        found.update(setting for setting in others if setting[0] not in BETWEEN_DEALS_OR_OPENING)
    elif others and (usual := _answers(exercise, run, played)) != _answers(
        exercise, run, played.changed(*others)
    ):
        # Harmless settings are kept while the next is tried, in case two matter only together.
        for setting in others:
            if _answers(exercise, run, played.changed(setting)) == usual:
                played = played.changed(setting)
            else:
                found.add(setting)
    return tuple(setting for setting in rules.in_force if setting in found)


def _is_slow_to_solve(exercise: Exercise, run: Run) -> bool:
    if not (isinstance(exercise, Task) and exercise.goal.outlook):
        return False
    # With three hidden hands, it would have to be solved for every way that their cards could lie.
    many_deals = run.start.seats > 2 and not exercise.open_hand
    return many_deals or sum(map(len, run.position.hands)) > MOST_CARDS_TO_SOLVE


def _answers(exercise: Exercise, run: Run, rules: Rules) -> object:
    """Return the right answers at this point under those rules, and what they may rest on.

    Returns None if the exercise cannot be played that far, or has no answer, under those rules.
    """
    told = exercise.told
    try:
        deal = Deal(replace(told.start, rules=rules)).play(
            step.move for step in (*told.steps, *run.steps)
        )
    except RefusedMoveError:
        return None
    known = Knowledge(deal, exercise.seat)
    if isinstance(exercise, Question | Inference):
        return _answer_to(exercise, known)
    assert isinstance(exercise, Task)
    watched = len(told.steps)
    right = set(right_moves(exercise, Run(deal.before(watched).position, deal.steps[watched:])))
    return right, _hidden_hands(known) if _needs_the_hidden_hands(exercise) else None


def _answer_to(question: Question | Inference, known: Knowledge) -> str | None:
    """Return the question's answer in a form to compare, or None if it has no answer."""
    try:
        if isinstance(question, Inference):
            quiz = question.ask(known)
        else:
            quiz = question.ask(known.story.position)
    except ValueError:
        return None
    # Two ways of scoring can reach the same total by chance, so compare the whole sum.
    return quiz.working if isinstance(quiz, TypeNumber) else quiz.answer


def _needs_the_hidden_hands(task: Task) -> bool:
    return not task.open_hand and (task.lists_seen or task.turns > 1 or task.goal.after_replies)


def _hidden_hands(known: Knowledge) -> object:
    """Return, for each value, who must hold one and who may."""
    seats = [seat for seat in range(known.view.seats) if seat != known.seat]
    return [
        (known.holders(value), [seat for seat in seats if known.may_hold(seat, value)])
        for value in range(1, KING + 1)
    ]
