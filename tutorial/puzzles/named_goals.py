"""Build a mined puzzle's task, with all its texts, from a position and the name of a goal."""

from collections.abc import Callable
from functools import lru_cache

from django.utils.functional import lazy
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.bots.exact import SUKKI
from game.engine import legal_moves, read_position
from game.engine.captures import things_taken
from game.engine.moves import Take
from game.engine.position import Position
from game.engine.scoring import sukki_count, tally
from game.engine.sums import group_into_sets
from game.engine.turn import apply
from game.wording.advice import instruct, kind_of_move
from game.wording.marks import added_up, mark, marks
from tutorial.puzzles.hidden_tasks import HIDDEN_GOALS, hidden_task, took_last
from tutorial.puzzles.scripted import prompts
from tutorial.tasks.content import goals
from tutorial.tasks.content.endgames import avoids_sukki, plays_best, worth
from tutorial.tasks.content.run import Run
from tutorial.tasks.content.task import Task
from tutorial.tasks.judging.checker import right_moves

PLAYED_OUT = ("best", "escape")  # the goals that are played to the end of the deal
GOALS: dict[str, Callable[[Position], goals.Goal]] = {
    "legal": lambda start: goals.plays_a_card(),
    "seep": lambda start: goals.seeps(),
    "richest": lambda start: goals.wins_points(capture_points(start)[0]),
    "safe": lambda start: goals.leaves_no_seep(),
    "best": lambda start: plays_best(),
    "escape": lambda start: avoids_sukki(),
}


@lru_cache(maxsize=500)
def task_for(position: str, goal: str, story: str = "") -> Task:
    """Return the task for a position in notation and a goal from `GOALS` or `HIDDEN_GOALS`."""
    if goal in HIDDEN_GOALS:
        return hidden_task(goal, position, story)
    start, played_out = read_position(position), goal in PLAYED_OUT
    task: Task = Task(
        slug=goal,
        position=position,
        goal=GOALS[goal](start),
        turns=len(start.hand) if played_out else 1,
        open_hand=played_out,
        prompt=lazy(_prompt, str)(start, goal),
        idea=lazy(lambda: _idea(task, goal), str)(),
        restate=lambda position: _prompt(position, goal),
        explain=lambda run: _explanation(run, goal),
    )
    return task


def capture_points(position: Position) -> list[int]:
    """Return the distinct numbers of card points that the legal moves win, highest first."""
    return sorted({apply(position, move).points for move in legal_moves(position)}, reverse=True)


def _prompt(start: Position, goal: str) -> str:
    if goal in PLAYED_OUT:
        return f"{_endgame_prompt(start, goal)} {took_last(start)}"
    if goal == "legal" and start.bid:
        return _("You bid %(bid)s. Make the opening move.") % {"bid": start.bid}
    if goal == "richest":
        return _("Score as many points as you can in one move.")
    shared = {"legal": prompts.ANY_MOVE, "seep": prompts.SEEP_NOW, "safe": prompts.SAFE_FLOOR}
    return str(shared[goal])


def _endgame_prompt(start: Position, goal: str) -> str:
    if goal == "escape":
        sentence = _(
            "You need %(line)s points, and have %(count)s. Finish the deal, and escape sukki."
        )
        return sentence % {"count": sukki_count(start, 0), "line": start.rules.sukki}
    if worth(start, 0) == SUKKI:
        sentence = _(
            "The other side needs %(line)s points, and has %(count)s. Make that side sukki."
        )
        return sentence % {"count": sukki_count(start, 1), "line": start.rules.sukki}
    to_come = worth(start, 0) - tally(start, 0).total + tally(start, 1).total
    if to_come == 0:
        return _("Finish the deal. From here, score as much as the other side.")
    if to_come > 0:
        sentence = ngettext(
            "Finish the deal. From here, score %(points)s point more than the other side.",
            "Finish the deal. From here, score %(points)s points more than the other side.",
            to_come,
        )
    else:
        sentence = ngettext(
            "Finish the deal. From here, lose by no more than %(points)s point.",
            "Finish the deal. From here, lose by no more than %(points)s points.",
            -to_come,
        )
    return sentence % {"points": abs(to_come)}


def _idea(task: Task, goal: str) -> str:
    """Return the task's first hint."""
    if goal == "seep":
        total = {"total": sum(thing.value for thing in task.start.things)}
        return (
            _("The floor adds up to %(total)s. With which card can you take it all, in sets?")
            % total
        )
    if goal == "safe":
        return _("Before each move, add up what it would leave on the floor.")
    move = right_moves(task, Run(task.start))[0]
    return kind_of_move(task.start, move)


def _explanation(run: Run, goal: str) -> str:
    """Return the text that is shown once the task is solved."""
    first = run.steps[0]
    start, move = first.before, first.move
    if goal in PLAYED_OUT:
        key = _("The first move mattered most: %(move)s") % {"move": instruct(start, move)}
        return f"{key} {_alternatives(start, goal)}"
    if goal == "safe":
        sentence = _(
            "It leaves %(cards)s. The other side cannot have a card that clears that floor."
        )
        return sentence % {"cards": marks(first.position.things)}
    sentences = []
    if isinstance(move, Take) and len(things_taken(start, move)) > 1:
        sets = group_into_sets(things_taken(start, move), move.card.value)
        spelt = "; ".join(added_up(each) if len(each) > 1 else mark(each[0]) for each in sets)
        sentences.append(_("The sets: %(sets)s.") % {"sets": spelt})
    if start.bid:
        sentences.append(_("The first move had to use the bid of %(bid)s.") % {"bid": start.bid})
    elif goal == "legal":
        sentences.append(_("You could take those cards, so you were not allowed to throw."))
    elif goal == "richest":
        next_best = capture_points(start)[1]
        sentence = ngettext(
            "The next best move scores %(points)s point.",
            "The next best move scores %(points)s points.",
            next_best,
        )
        sentences.append(sentence % {"points": next_best})
    return " ".join(sentences)


def _alternatives(start: Position, goal: str) -> str:
    """Return a sentence that says what a wrong first move would have cost."""
    worths = {worth(apply(start, move).position, 0) for move in legal_moves(start)}
    best = max(worths)
    next_best = max(worths - {best})
    if goal == "escape" or next_best == -SUKKI:
        return _("A wrong first move makes you sukki.")
    if best == SUKKI:
        return _("A wrong first move lets the other side escape sukki.")
    return _("A wrong first move costs %(points)s points or more.") % {"points": best - next_best}
