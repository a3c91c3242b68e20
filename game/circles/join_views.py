"""The page of a circle's link, where someone joins, or asks to be let back in."""

from django.http import HttpResponse
from django.shortcuts import redirect, render

from game.circles import claims, membership
from game.circles.forms import problem_in
from game.circles.membership import CircleError
from game.circles.models import Circle
from game.circles.views import is_id
from game.players.forms import NameForm
from game.players.guests import get_or_create_player
from game.players.learners import own_name_context, player_for_name, shares_device
from game.players.requests import Request
from game.table.forms import ActionForm
from game.table.pages import go_to, is_htmx, require_get_or_post


@require_get_or_post
def join(request: Request, code: str) -> HttpResponse:
    """Show the link's page or handle its form. A member is sent to the circle.

    Opening the link must have no effect, because chat apps fetch a link to preview it.
    """
    circles = Circle.objects.filter(is_class=False)
    circle = circles.filter(code=code.lower()).first() if code.isalnum() else None
    if circle is None:
        return render(request, "circles/join.html", status=404)
    problem = ""
    if request.method == "POST":
        try:
            _act(request, circle)
            return redirect(request.path)
        except CircleError as error:
            problem = str(error)
    player, members = request.player, list(circle.present)
    is_known = player and any(player.pk in (m.player_id, m.previous_id) for m in members)
    if is_known:
        return go_to(request, circle.get_absolute_url())
    own = player.claims.filter(member__circle=circle) if player else claims.open_claims().none()
    waiting = claims.open_claims().filter(pk__in=own).first()
    if waiting and is_htmx(request):
        return HttpResponse(status=204)
    context = own_name_context(request) | {
        "circle": circle,
        "members": members,
        "waiting": waiting,
        "refused": own.filter(refused=True).exists(),
        "problem": problem,
        "name": request.POST.get("name", player.name if player else ""),
        "shares_device": shares_device(request),
    }
    return render(request, "circles/join.html", context)


def _act(request: Request, circle: Circle) -> None:
    """Do what the pressed button asks. Raises CircleError if that cannot be done."""
    match ActionForm.read(request.POST)["action"].split():
        case ["claim", number] if is_id(number):
            name = circle.present.filter(pk=number).values_list("name", flat=True).first()
            claims.claim(circle, int(number), player_for_name(request, name or ""))
        case ["withdraw"]:
            claims.withdraw(circle, get_or_create_player(request))
        case _:
            form = NameForm(request.POST)
            if not form.is_valid():
                raise CircleError(problem_in(form))
            name = form.cleaned_data["name"]
            membership.join(circle, player_for_name(request, name), name)
