from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.players.guests import known_player
from game.table.pages import reads_and_posts
from game.table.table import Button
from tutorial.puzzles.catalogue import PUZZLES, THEMES, Puzzle, Theme
from tutorial.tasks.models import solved_by
from tutorial.tasks.page import Frame, exercise_page


@require_safe
def puzzle_list(request: HttpRequest) -> HttpResponse:
    solved = solved_by(known_player(request), "puzzle/")
    themes = [_theme_progress(theme, solved) for theme in THEMES]
    return render(request, "puzzles/list.html", {"themes": themes})


@reads_and_posts
def puzzle_page(request: HttpRequest, puzzle_id: str) -> HttpResponse:
    puzzle = next((each for each in PUZZLES if each.task.slug == puzzle_id), None)
    if puzzle is None:
        raise Http404

    def context() -> dict[str, Any]:
        solved = solved_by(known_player(request), "puzzle/")
        return {"puzzle": puzzle, **_theme_progress(puzzle.theme, solved)}

    frame = Frame(
        key=puzzle.key, template="puzzles/puzzle.html", context=context, onward=_onward(puzzle)
    )
    return exercise_page(request, puzzle.task, frame)


def _theme_progress(theme: Theme, solved: dict[str, bool]) -> dict[str, Any]:
    puzzles = [(each, solved.get(each.key)) for each in PUZZLES if each.theme is theme]
    return {"theme": theme, "puzzles": puzzles}


def _onward(puzzle: Puzzle) -> Button:
    if puzzle.number == len(puzzle.theme.tasks):
        return Button(_("All puzzles"), href=reverse("puzzles"))
    return Button(_("Next puzzle"), href=PUZZLES[PUZZLES.index(puzzle) + 1].address)
