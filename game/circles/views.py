"""The list of a person's circles, a circle's own page, and its settings."""

from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from game.circles import claims, membership
from game.circles.forms import NewCircleForm, problem_in
from game.circles.membership import CircleError
from game.circles.models import Member
from game.circles.overview import circles_of, overview
from game.engine.notation.rules import read_rules
from game.engine.rules import CLASSIC
from game.play.seating.tables import SeatingError
from game.players.forms import NameForm
from game.players.house_rules import own_rules, rule_choices
from game.players.learners import own_name_context, player_for_name
from game.players.requests import Request
from game.players.sharing import for_another_device, reach_of, without_language_prefix
from game.table.forms import ActionForm
from game.table.pages import require_get_or_post


def member_in(request: Request, circle_id: UUID, *, is_class: bool | None = False) -> Member:
    """Return the visitor's place in a circle, in a class, or with None in either.

    Raises Http404 for an outsider.
    """
    places = Member.objects.filter(circle=circle_id).select_related("circle")
    own = places.filter(player=request.player).first() if request.player else None
    if own is None or is_class not in (None, own.circle.is_class):
        raise Http404
    return own


def is_id(text: str) -> bool:
    """Return whether part of a button's action could be a row's id."""
    return text.isascii() and text.isdecimal() and len(text) < 18


@require_get_or_post
def circles(request: Request) -> HttpResponse:
    """List the visitor's circles. A valid POST makes a new one, and redirects to it."""
    form = NewCircleForm(request.POST if request.method == "POST" else None)
    problem = problem_in(form)
    if form.is_valid():
        title, name = form.cleaned_data["title"], form.cleaned_data["name"]
        player = player_for_name(request, name)
        try:
            return redirect(membership.found(player, title, name, own_rules(player) or CLASSIC))
        except CircleError as error:
            problem = str(error)
    context = own_name_context(request) | {
        "player": request.player,
        "circles": circles_of(request.player),
        "title": request.POST.get("title", ""),
        "name": request.POST.get("name", request.player.name if request.player else ""),
        "problem": problem,
        "reach": reach_of(request),
    }
    return render(request, "circles/list.html", context)


@require_get_or_post
def circle_page(request: Request, circle_id: UUID) -> HttpResponse:
    """Show a circle to a member, and take their answer to someone who asks to be let back in."""
    player = request.player
    if player and (lost := player.lost_places.filter(circle=circle_id).first()):
        if request.method != "POST":
            return render(request, "circles/moved.html", {"member": lost})
        claims.take_back(lost.circle, player)
        return redirect(lost.circle)
    own, problem = member_in(request, circle_id), ""
    if request.method == "POST":
        try:
            return _act(request, own) or redirect(request.path)
        except (CircleError, SeatingError) as error:
            own, problem = member_in(request, circle_id), str(error)
    context = overview(own) | _link_of(request, own)
    return render(request, "circles/circle.html", context | {"own": own, "problem": problem})


@require_get_or_post
def settings_page(request: Request, circle_id: UUID) -> HttpResponse:
    """Show or change a circle's rules, link and members, and the member's own name."""
    own, problem = member_in(request, circle_id), ""
    if request.method == "POST":
        try:
            return _act(request, own) or redirect(own.circle)
        except (CircleError, SeatingError) as error:
            own, problem = member_in(request, circle_id), str(error)
    context = _link_of(request, own) | {
        "own": own,
        "problem": problem,
        "rules": read_rules(own.circle.rules),
        "rule_choices": rule_choices(request.player),
        "others": own.circle.present.exclude(pk=own.pk),
    }
    return render(request, "circles/settings.html", context)


def _link_of(request: Request, own: Member) -> dict[str, object]:
    path = reverse("circle-join", args=[own.circle.code])
    return for_another_device(request, without_language_prefix(path))


def _act(request: Request, own: Member) -> HttpResponse | None:
    """Do what the pressed button asks. Return a redirect if that has ended the membership."""
    choices = rule_choices(request.player)
    match ActionForm.read(request.POST)["action"].split():
        case [("let-in" | "refuse") as said, number] if is_id(number):
            claims.answer(own, int(number), yes=said == "let-in")
        case ["remove", number] if is_id(number):
            membership.remove(own, int(number))
        case ["new-link", shown]:
            membership.replace_link(own, shown)
        case ["rules", key] if key in choices:
            membership.set_rules(own, choices[key].rules)
        case ["rename"]:
            form = NameForm(request.POST)
            if not form.is_valid():
                raise CircleError(problem_in(form))
            membership.rename(own, form.cleaned_data["name"])
        case ["leave"]:
            membership.leave(own)
        case _:
            raise CircleError(_("That request could not be read"))
    is_in = Member.objects.filter(pk=own.pk, player=request.player).exists()
    return None if is_in else redirect("circles")
