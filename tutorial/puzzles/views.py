"""The puzzle pages: the lists, and the page on which a puzzle is solved."""

from collections.abc import Iterable

from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.players.guests import get_or_create_player
from game.players.requests import Request
from game.table.commands import Do, read_press, request_data
from game.table.feedback import Button
from game.table.pages import go_to, require_get_or_post
from tutorial.puzzles import trainer
from tutorial.puzzles.bands import bands_of
from tutorial.puzzles.catalogue import PUZZLE_SHOWS, SCRIPTED, Puzzle, all_puzzles, puzzles_of
from tutorial.puzzles.models import FirstTry
from tutorial.puzzles.own import find_puzzles, own_puzzles
from tutorial.puzzles.themes import THEMES
from tutorial.tasks.models import save_solved, solved_by
from tutorial.tasks.pages.bookmark import CLASS, PLAN, Bookmark
from tutorial.tasks.pages.exercise import show_step, step_for
from tutorial.tasks.pages.step import Result

# The lists that a puzzle can be reached from, in `?via=`. "Next puzzle" stays within the list.
TRAINER, THEME, MISSED, SERIES, DAILY = "trainer", "theme", "missed", "series", "daily"


@require_get_or_post
def puzzle_home(request: Request) -> HttpResponse:
    """Redirect to the puzzle that the player is to try next. A POST also stores that choice."""
    if request.method == "POST":
        return _next_puzzle(request, TRAINER)
    puzzle, solver = trainer.upcoming(request.player), trainer.solver_of(request.player)
    place = solver.unfinished_place if solver.unfinished == puzzle.id else ""
    return redirect(_address(puzzle.id, place, SERIES if puzzle.script else TRAINER))


@require_safe
def themes(request: Request) -> HttpResponse:
    """List the themes, and the other ways to choose a puzzle."""
    player = request.player
    solved = solved_by(player, "puzzle/")
    daily, path = trainer.daily_puzzle(player), player.path if player else ""
    rows = [
        (theme, sum(each.key in solved for each in puzzles_of(slug)), len(puzzles_of(slug)))
        for slug, theme in THEMES.items()
    ]
    context = {
        "due": len(trainer.due_puzzles(player)),
        "daily_done": daily.key in solved,
        "own": _with_solved_flags(own_puzzles(player), solved),
        # The themes of the learner's path come first.
        "groups": [[row for row in rows if row[0].is_on(path) is on] for on in (True, False)],
    }
    return render(request, "puzzles/themes.html", context)


@require_get_or_post
def theme_page(request: Request, theme: str) -> HttpResponse:
    """Show a theme's puzzles by difficulty. A POST goes to the next puzzle of that theme."""
    if theme not in THEMES:
        raise Http404
    if request.method == "POST":
        return _next_puzzle(request, THEME, theme)
    solved = solved_by(request.player, "puzzle/")
    bands = bands_of(theme, solved)
    context = {
        "theme": THEMES[theme],
        "bands": bands,
        "solved": sum(band.solved for band in bands),
        "count": len(puzzles_of(theme)),
        "via": THEME,
        "starters": _with_solved_flags(_series(theme), solved),
    }
    return render(request, "puzzles/theme.html", context)


@require_get_or_post
def missed(request: Request) -> HttpResponse:
    """List the missed puzzles that are due again. A POST goes to the first of them."""
    if request.method == "POST":
        return _next_puzzle(request, MISSED)
    due = trainer.due_puzzles(request.player)
    return render(
        request, "puzzles/missed.html", {"puzzles": _with_solved_flags(due, {}), "via": MISSED}
    )


@require_safe
def daily(request: Request) -> HttpResponse:
    """Redirect to the player's puzzle of the day."""
    puzzle = trainer.daily_puzzle(request.player)
    return redirect(Bookmark(via=DAILY).address(puzzle.address))


@require_get_or_post
def puzzle_page(request: Request, puzzle_id: str) -> HttpResponse:
    """Show a puzzle, and judge and record any move that was posted."""
    puzzle = next(iter(find_puzzles(request.player, [puzzle_id])), None)
    if puzzle is None:
        raise Http404
    via = request_data(request).get("via") or (SERIES if puzzle.script else TRAINER)
    press = read_press(request)
    if press.posted and press.command is Do.NEXT_PUZZLE:
        return _next_puzzle(request, via, puzzle.theme.slug)
    moment = None
    result = step_for(request, puzzle.task, puzzle.key, PUZZLE_SHOWS)
    if result.solved:
        save_solved(get_or_create_player(request), puzzle.key, result.star)
    if result.judged and _record_try(request, puzzle, result):
        result = result.marked(rated=1)
        if result.solved and result.streak <= 1:  # a longer streak of days is celebrated instead
            moment = trainer.run_moment(get_or_create_player(request))
    context = {
        "puzzle": puzzle,
        "solver": trainer.solver_of(request.player),
        "first_try": FirstTry.objects.filter(player=request.player, puzzle=puzzle.id).first(),
    }
    onward, template = _onward(puzzle, via), "puzzles/puzzle.html"
    return show_step(
        request, result, template, context, key=puzzle.key, onward=onward, moment=moment
    )


def _next_puzzle(request: Request, via: str, theme: str = "") -> HttpResponse:
    """Redirect to the next puzzle of the list that `via` names."""
    player = get_or_create_player(request)
    if via == MISSED:
        due = trainer.due_puzzles(player)
        return go_to(
            request, Bookmark(via=via).address(due[0].address) if due else reverse("missed")
        )
    via = THEME if via in (THEME, SERIES) else TRAINER
    solver = trainer.serve(player, theme if via == THEME else "")
    return go_to(request, _address(solver.unfinished, solver.unfinished_place, via))


def _address(puzzle_id: str, place: str, via: str) -> str:
    """Return the URL of a place in a puzzle, as it is reached from one of the lists."""
    query = QueryDict(place.removeprefix("?"), mutable=True)
    query["via"] = via
    return f"{reverse('puzzle', args=[puzzle_id])}?{query.urlencode()}"


def _record_try(request: Request, puzzle: Puzzle, result: Result) -> bool:
    """Record a judged press with the trainer, and return whether it was rated as a first try."""
    scene, refusal = result.scene, result.refusal
    if refusal and not (puzzle.about_legality and refusal.is_wrong_answer):
        return False
    player, missed = get_or_create_player(request), scene.outcome == "missed"
    rated = False
    if refusal or missed or scene.bookmark.helped:
        rated |= trainer.record_miss(player, puzzle, finished=missed)
    if scene.outcome == "met":
        rated |= trainer.record_solved(player, puzzle)
    trainer.keep_place(player, puzzle, scene.bookmark.address(""))
    return rated


def _onward(puzzle: Puzzle, via: str) -> Button:
    """Return the "Next puzzle" button."""
    if via == PLAN:
        return Button(_("Next"), href=reverse("plan"))
    if via == CLASS:
        return Button(_("Next"), href=reverse("class-work"))
    series = _series(puzzle.theme.slug)
    if via == SERIES and puzzle in series[:-1]:
        return Button(_("Next puzzle"), href=series[series.index(puzzle) + 1].address)
    return Button(_("Next puzzle"), Do.NEXT_PUZZLE)


def _series(theme: str) -> list[Puzzle]:
    """Return the theme's scripted puzzles, in order."""
    return [all_puzzles()[task.slug] for task in SCRIPTED.get(theme, ())]


def _with_solved_flags(
    puzzles: Iterable[Puzzle], solved: dict[str, bool]
) -> list[tuple[Puzzle, bool]]:
    return [(puzzle, puzzle.key in solved) for puzzle in puzzles]
