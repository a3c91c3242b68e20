"""Check that an exercise's hints, answers and praise follow from what the learner can see."""

import re
from collections.abc import Iterator
from itertools import islice

from game.engine import write_move
from game.engine.cards import Cards
from game.engine.deal import Deal
from game.engine.notation.typed import read_cards
from game.wording.marks import MARK
from tutorial.tasks.content.knowledge import Knowledge
from tutorial.tasks.content.run import Run
from tutorial.tasks.content.task import Inference, Question, Task, Text
from tutorial.tasks.judging.checker import Attempt, all_attempts, attempt, can_meet, right_moves
from tutorial.tasks.judging.other_deals import FEW_UNSEEN, deals_with_each_pair, other_deals

SHUFFLES, MOST_SHUFFLED_DEALS = 600, 90


def hidden_card_faults(task: Task) -> Iterator[str]:
    """Yield each way in which the task depends on, or names, a card that the learner cannot see.

    The start of the task is checked, and so is every later point that right moves can lead to.
    """
    if task.open_hand and any(task.start.later):
        yield "the hands are face up, but the answer could rest on cards that are still to come"
    if not (task.open_hand or task.lists_seen) and any(task.told.start.taken):
        yield "the answer could rest on piles that the page does not show"
    yield from _unseen_cards_named(task, Run(task.start), task.prompt, task.idea)
    for tried in (attempt(task), *all_attempts(task)):
        if tried.outcome == "open":
            yield from _lucky_moves(task, tried)
        elif tried.outcome == "met" and not task.explain:
            yield from _unseen_cards_named(task, tried.run, task.why)


def question_faults(question: Question | Inference) -> Iterator[str]:
    """Yield a fault for each arrangement of the unseen cards that would change the answer."""
    answer = question.quiz().answer
    for other in _possible_deals(question.told, question.seat):
        if isinstance(question, Inference):
            quiz = question.ask(Knowledge(other, question.seat))
        else:
            quiz = question.ask(other.position)
        if quiz.answer != answer:
            yield f"the answer is {answer} only because of a card that is hidden"


def cards_named_in(*sentences: Text) -> Cards:
    """Return the cards that the sentences name, such as `[7H]`, ignoring ranks and houses."""
    codes = (code for sentence in sentences for code in MARK.findall(str(sentence)))
    return read_cards(",".join({code for code in codes if re.fullmatch(".[SHDC]", code)}))


def _lucky_moves(task: Task, tried: Attempt) -> Iterator[str]:
    """Yield a fault for each move that passes here, but fails in a deal that looks the same.

    If there are none, the right moves are exactly those that pass in every such deal. A hint gives
    one of the right moves, so it cannot then depend on a hidden card either.
    """
    run, watched = tried.run, len(task.told.steps)
    sure = right_moves(task, run)
    deals = () if task.open_hand else _possible_deals(_with_the_story(task, run), task.seat)
    for other in deals:
        elsewhere = Run(other.before(watched).position, other.steps[watched:])
        for move in [move for move in sure if not can_meet(task, elsewhere.then(move))]:
            sure.remove(move)
            yield f"{write_move(move)} passes only because of a card that is hidden"


def _possible_deals(so_far: Deal, seat: int) -> Iterator[Deal]:
    """Yield deals that look the same from this seat: all of them, or a sample if there are many."""
    shuffled = other_deals(so_far, SHUFFLES, seat)
    if len(Knowledge(so_far, seat).unseen) <= FEW_UNSEEN:
        yield from shuffled  # with so few unseen cards, this is every possible deal
    else:
        yield from deals_with_each_pair(so_far, seat)
        yield from islice(shuffled, MOST_SHUFFLED_DEALS)


def _unseen_cards_named(task: Task, run: Run, *sentences: Text) -> Iterator[str]:
    hidden = () if task.open_hand else run.view(run.seat).unseen
    for card in cards_named_in(*sentences):
        if card in hidden:
            yield f"its words name {card}, which the learner cannot see"


def _with_the_story(task: Task, run: Run) -> Deal:
    return Deal(task.told.start, task.told.steps + run.steps)
