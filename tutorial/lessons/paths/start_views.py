"""The question that puts a learner on a path, and the page of the daily plan."""

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect, render

from game.players.guests import get_or_create_player
from game.players.models import Path
from game.players.requests import Request
from game.table.pages import require_get_or_post
from tutorial.lessons.paths.place import PathProgress, choose_path
from tutorial.lessons.paths.plan import DayPlan, has_a_plan, next_link
from tutorial.tasks.streak import streak_of


class PathForm(forms.Form):
    path = forms.TypedChoiceField(choices=Path.choices, coerce=Path)


@require_get_or_post
def question(request: Request) -> HttpResponse:
    """Ask which path the learner wants. A POST stores it, and redirects to its next step."""
    form = PathForm(request.POST)
    if not form.is_valid():
        return render(request, "lessons/start.html", {"player": request.player})
    player = get_or_create_player(request)
    choose_path(player, form.cleaned_data["path"])
    return redirect(next_link(PathProgress(player)).address)


@require_get_or_post
def todays_plan(request: Request) -> HttpResponse:
    """Show today's plan. A POST starts it, and redirects to its first unfinished item."""
    player = request.player
    if player is None or not has_a_plan(player):
        return redirect("home")
    path = PathProgress(player)
    plan = DayPlan(player, path)
    if request.method == "POST":
        plan.start()
        return redirect(plan.next.link.address if plan.next else "plan")
    context = {"plan": plan, "streak": streak_of(player), "step": next_link(path)}
    return render(request, "lessons/plan.html", context)
