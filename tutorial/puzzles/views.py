from collections.abc import Iterable
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.timezone import localdate
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.engine.moves import Take
from game.players.guests import known_player, player_for
from game.table.intent import Objection
from game.table.pages import go_to, reads_and_posts
from game.table.table import EVERYTHING, Button, Shows
from tutorial.puzzles import trainer
from tutorial.puzzles.catalogue import SCRIPTED, Puzzle, all_puzzles, puzzle_of_the_day, puzzles_of
from tutorial.puzzles.models import FirstTry
from tutorial.puzzles.own import find_puzzle, own_puzzles
from tutorial.puzzles.themes import THEMES
from tutorial.tasks.models import solved_by
from tutorial.tasks.page import Frame, exercise_page
from tutorial.tasks.scene import Scene


@reads_and_posts
def puzzle_home(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _next_puzzle(request, theme="")
    player = known_player(request)
    solver, solved = trainer.solver_of(player), solved_by(player, "puzzle/")
    daily = puzzle_of_the_day(localdate())
    context = {
        "solver": solver,
        "streak": trainer.streak_on(solver, localdate()),
        "daily": daily,
        "daily_done": daily.key in solved,
        "own": _with_marks(own_puzzles(player), solved),
        "starters": [(THEMES[slug], _with_marks(_series(slug), solved)) for slug in SCRIPTED],
        "themes": THEMES.values(),
    }
    return render(request, "puzzles/list.html", context)


@reads_and_posts
def theme_page(request: HttpRequest, theme: str) -> HttpResponse:
    if theme not in THEMES:
        raise Http404
    if request.method == "POST":
        return _next_puzzle(request, theme)
    solved = solved_by(known_player(request), "puzzle/")
    context = {"theme": THEMES[theme], "puzzles": _with_marks(puzzles_of(theme), solved)}
    return render(request, "puzzles/theme.html", context)


@require_safe
def daily(request: HttpRequest) -> HttpResponse:
    return redirect(puzzle_of_the_day(localdate()).address)


@reads_and_posts
def puzzle_page(request: HttpRequest, puzzle_id: str) -> HttpResponse:
    puzzle = find_puzzle(known_player(request), puzzle_id)
    if puzzle is None:
        raise Http404
    if request.POST.get("action") == "next":
        return _next_puzzle(request)

    def context() -> dict[str, Any]:
        player = known_player(request)
        return {
            "puzzle": puzzle,
            "solver": trainer.solver_of(player),
            "first_try": FirstTry.objects.filter(player=player, puzzle=puzzle.id).first(),
        }

    frame = Frame(
        key=puzzle.key,
        template="puzzles/puzzle.html",
        context=context,
        onward=_onward(puzzle),
        shows=EVERYTHING & ~Shows.LEAD,
        watch=lambda scene, objection: _watch(request, puzzle, scene, objection),
    )
    return exercise_page(request, puzzle.task, frame)


def _next_puzzle(request: HttpRequest, theme: str | None = None) -> HttpResponse:
    solver = trainer.serve(player_for(request), localdate(), theme)
    return go_to(request, reverse("puzzle", args=[solver.unfinished]) + solver.unfinished_place)


def _watch(request: HttpRequest, puzzle: Puzzle, scene: Scene, objection: Objection | None) -> None:
    if objection and not (puzzle.about_legality and _is_an_answer(objection)):
        return
    player, today, missed = player_for(request), localdate(), scene.outcome == "missed"
    if objection or missed or scene.place.helped:
        trainer.record_miss(player, puzzle, today, finished=missed)
    if scene.outcome == "met":
        trainer.record_solved(player, puzzle, today)
    trainer.keep_place(player, puzzle, scene.place.address(""))


def _is_an_answer(objection: Objection) -> bool:
    """Pressing Take before picking anything is a slip of the finger, not a wrong answer."""
    move = objection.move
    return move is not None and not (isinstance(move, Take) and not move.loose + move.houses)


def _onward(puzzle: Puzzle) -> Button:
    series = _series(puzzle.theme.slug)
    if puzzle in series[:-1]:
        return Button(_("Next puzzle"), href=series[series.index(puzzle) + 1].address)
    return Button(_("Next puzzle"), "next")


def _series(theme: str) -> list[Puzzle]:
    return [all_puzzles()[task.slug] for task in SCRIPTED.get(theme, ())]


def _with_marks(puzzles: Iterable[Puzzle], solved: dict[str, bool]) -> list[tuple[Puzzle, bool]]:
    return [(puzzle, puzzle.key in solved) for puzzle in puzzles]
