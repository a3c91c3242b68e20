"""Tasks with the other hands hidden, whose answer follows from what has been seen."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from django.utils.functional import lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from game.engine.captures import clearing_values
from game.engine.position import Position
from game.wording.advice import instruct
from game.wording.marks import marks, rank_mark
from tutorial.tasks.content import bids, hidden_goals
from tutorial.tasks.content.endgames import plays_best
from tutorial.tasks.content.goals import Goal
from tutorial.tasks.content.inferences import why_not_held
from tutorial.tasks.content.knowledge import Knowledge
from tutorial.tasks.content.run import Run
from tutorial.tasks.content.task import Task, Text, Trap, tell


@dataclass(frozen=True, slots=True)
class HiddenGoal:
    """A goal that depends on hidden cards, with the texts that its tasks show."""

    goal: Goal
    prompt: Text
    idea: Text
    explain: Callable[[Knowledge, Run], str]
    played_out: bool = False  # the learner plays to the end of the deal, not just one move


def _why_the_floor_is_safe(known: Knowledge, run: Run) -> str:
    told = [
        _("A %(rank)s would clear that floor.") % {"rank": rank_mark(value)}
        + f" {why_not_held(known, 1, value)}"
        for value in clearing_values(run.position)
    ]
    if not told:
        return _("No single card can clear that floor.")
    return " ".join([*told, _("So the next player cannot make a seep.")])


def _why_the_house_is_safe(known: Knowledge, run: Run) -> str:
    house = hidden_goals.pakka_house_made(run)
    assert house is not None
    reasons = (why_not_held(known, seat, house.value) for seat in range(1, run.start.seats, 2))
    return " ".join([*dict.fromkeys(reasons), _("So no opponent can take that house.")])


def _why_it_was_best(known: Knowledge, run: Run) -> str:
    sentence = _("The cards still out were: %(cards)s.") % {"cards": marks(known.unseen)}
    first = {"move": instruct(run.start, run.steps[0].move)}
    return f"{sentence} " + _("The first move mattered most: %(move)s") % first


def _bid_goal(prompt: Text, idea: Text, *, pakka: bool) -> HiddenGoal:
    goal = bids.bids_for_a_house(pakka=pakka)
    return HiddenGoal(
        goal, prompt, idea, lambda known, run: bids.describe_chances(run, pakka=pakka)
    )


HIDDEN_GOALS = {
    "counted": HiddenGoal(
        hidden_goals.next_player_cannot_seep(),
        gettext_lazy("Make sure the next player cannot make a seep."),
        gettext_lazy(
            "For each move, find the card that would clear the floor. Where is that card?"
        ),
        _why_the_floor_is_safe,
    ),
    "safe-house": HiddenGoal(
        hidden_goals.fills_a_safe_house(),
        gettext_lazy("Put a card into a pakka house that no opponent can take."),
        gettext_lazy("For each house you could make, count the cards of its value."),
        _why_the_house_is_safe,
    ),
    "deduced": HiddenGoal(
        plays_best(),
        gettext_lazy("Find which cards you have not seen. Finish the deal with the best score."),
        gettext_lazy("Open *Seen so far*. There are four cards of each value: which are missing?"),
        _why_it_was_best,
        played_out=True,
    ),
    "house-bid": _bid_goal(
        gettext_lazy("Choose the bid with the best chance of opening with a house."),
        gettext_lazy("Which of your cards could you build with? Count the ways for each bid."),
        pakka=False,
    ),
    "pakka-bid": _bid_goal(
        gettext_lazy("Choose the bid with the best chance of opening with a pakka house."),
        gettext_lazy("A pakka house needs two sets. Can a card of yours be one set by itself?"),
        pakka=True,
    ),
}
BIDS = ("house-bid", "pakka-bid")


def hidden_task(
    goal: str, position: str, story: str = "", *, slug: str = "", trap: Trap | None = None
) -> Task:
    """Return the task of meeting a goal from `HIDDEN_GOALS`, after the story's moves.

    The slug defaults to the goal's name. A lesson passes its own.
    """
    named = HIDDEN_GOALS[goal]
    start = tell(position, story).position
    prompt = partial(_with_the_last_taker, named.prompt) if named.played_out else None
    task: Task = Task(
        slug=slug or goal,
        position=position,
        story=story,
        lists_seen=goal not in BIDS,
        goal=named.goal,
        turns=len(start.hand) if named.played_out else 1,
        house_rule=start.rules.preset == "classic",
        prompt=lazy(prompt, str)(start) if prompt else named.prompt,
        restate=prompt,
        idea=named.idea,
        explain=lambda run: named.explain(task.known, run),
        trap=trap,
    )
    return task


def took_last(position: Position) -> str:
    """Return a sentence that says which side captured last.

    That side gets the loose cards at the end of the deal, and the table does not show it.
    """
    if position.last is None:
        return _("Nobody has taken any cards yet.")
    if position.seats == 2:
        return (
            _("You were the last to take cards.")
            if position.last == 0
            else _("Your opponent took cards last.")
        )
    return (
        _("Your side took cards last.")
        if position.last == 0
        else _("The other side took cards last.")
    )


def _with_the_last_taker(prompt: Text, position: Position) -> str:
    return f"{prompt} {took_last(position)}"
