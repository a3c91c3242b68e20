"""The pages on which a learner chooses a learning path, and takes the test to skip a course."""

from django import forms
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.engine.rules import CLASSIC, PUNJABI
from game.players.guests import get_or_create_player
from game.players.house_rules import FAMILY
from game.players.models import Path, Player
from game.players.requests import Request
from game.table.feedback import Button
from game.table.pages import require_get_or_post
from game.table.table import EVERYTHING, Shows
from tutorial.lessons.progress import CourseProgress
from tutorial.lessons.skipping import PLACEMENT_TASKS
from tutorial.tasks.models import save_latest_result
from tutorial.tasks.pages.exercise import show_step, step_for

GAME_FOR_PATH = {Path.FROM_NOTHING: (PUNJABI, 2), Path.FAMILY: (CLASSIC, 4)}


class PathForm(forms.Form):
    path = forms.TypedChoiceField(choices=Path.choices, coerce=Path)


@require_get_or_post
def question(request: Request) -> HttpResponse:
    """Ask which path the learner wants. A POST stores it, and redirects to the next step."""
    form = PathForm(request.POST)
    if not form.is_valid():
        return render(request, "lessons/path.html", {"player": request.player})
    player = get_or_create_player(request)
    _choose_path(player, form.cleaned_data["path"])
    step = CourseProgress(player).step
    return redirect(step.address if step else "play")


@require_safe
def prove(request: Request) -> HttpResponse:
    """Show the introduction to the placement test, or its result."""
    return render(request, "lessons/prove.html", {"course": CourseProgress(request.player)})


@require_get_or_post
def proof(request: Request, number: int) -> HttpResponse:
    """Show one task of the placement test. A wrong answer or a hint counts as a miss."""
    if not 1 <= number <= len(PLACEMENT_TASKS):
        raise Http404
    this, *later = PLACEMENT_TASKS[number - 1 :]
    result = step_for(request, this.task, this.key, EVERYTHING & ~Shows.LEAD, strict=True)
    if result.solved:
        save_latest_result(get_or_create_player(request), this.key, result.star)
    context = {"number": number, "count": len(PLACEMENT_TASKS)}
    onward = Button(_("Next"), href=later[0].address if later else reverse("prove"))
    return show_step(request, result, "lessons/proof.html", context, key=this.key, onward=onward)


def _choose_path(player: Player, path: Path) -> None:
    """Store the learner's path, and any default rules and number of players that go with it.

    The lobby and the score pad start from those defaults. A family's own rules take precedence over
    the path's.
    """
    game = {}
    if path in GAME_FOR_PATH:
        rules, seats = GAME_FOR_PATH[path]
        game = {"rule_choice": FAMILY if player.family_rules else rules.preset, "seats": seats}
    player.choose(path=path.value, **game)
