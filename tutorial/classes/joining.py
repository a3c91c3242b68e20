"""Joining a class by its link, with one's own progress. The teacher or a helper must agree."""

from django.db import transaction
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from game.circles import claims, membership
from game.circles.forms import problem_in
from game.circles.membership import CircleError, acting, check_room_for, lock
from game.circles.models import Circle, Member
from game.play.stored.revisions import change
from game.players.forms import NameForm
from game.players.learners import own_name_context, player_for_name, shares_device
from game.players.limits import NEW_GAMES, spend
from game.players.models import Player
from game.players.names import same_name
from game.players.requests import Request
from game.table.pages import go_to, is_htmx, require_get_or_post
from tutorial.classes.models import MOST_IN_A_CLASS, JoinRequest, has_card
from tutorial.classes.roster import class_is_full


@require_get_or_post
def join(request: Request, code: str) -> HttpResponse:
    """Say what the teacher will see, and take a request to join. It names nobody in the class."""
    classes = Circle.objects.filter(is_class=True)
    circle = classes.filter(code=code.lower()).first() if code.isalnum() else None
    if circle is None:
        return render(request, "circles/join.html", status=404)
    form = NameForm(request.POST if "name" in request.POST else None)
    problem = problem_in(form)
    if "withdraw" in request.POST:
        circle.join_requests.filter(player=request.player).delete()
        return redirect(request.path)
    if form.is_valid():
        name = form.cleaned_data["name"]
        try:
            _ask(circle, player_for_name(request, name), name)
            return redirect(request.path)
        except CircleError as error:
            problem = str(error)
    player = request.player
    if player and circle.members.filter(Q(player=player) | Q(previous=player)).exists():
        return go_to(request, circle.get_absolute_url())
    asked = circle.join_requests.filter(player=player).first() if player else None
    if asked and not asked.refused and is_htmx(request):
        return HttpResponse(status=204)
    context = own_name_context(request) | {
        "circle": circle,
        "waiting": asked and not asked.refused,
        "refused": asked and asked.refused,
        "problem": problem,
        "name": request.POST.get("name", player.name if player else ""),
        "shares_device": shares_device(request),
    }
    return render(request, "classes/join.html", context)


@transaction.atomic
def _ask(circle: Circle, player: Player, name: str) -> None:
    """Store a request, in place of any earlier one of the player's. Raises CircleError."""
    latest = lock(circle)
    if latest.present.filter(player=player).exists():
        return
    if has_card(player):  # the other class's teacher could otherwise sign in to this one
        sentence = _(
            "%(name)s has a card for another class. Type another name, to join separately."
        )
        raise CircleError(sentence % {"name": player.name})
    if latest.join_requests.filter(refused=False).count() >= MOST_IN_A_CLASS:
        raise CircleError(_("Too many people are waiting to join. Tell the teacher."))
    check_room_for(player)
    spend(player, NEW_GAMES)
    latest.join_requests.update_or_create(player=player, defaults={"name": name, "refused": False})


def namesake(asked: JoinRequest, members: list[Member]) -> Member | None:
    """Return the member who already has the name in a request, if any."""
    return next((each for each in members if same_name(each.name, asked.name)), None)


@transaction.atomic
def answer(staff: Member, request_id: int, *, yes: bool, as_member: int = 0) -> Member | None:
    """Refuse a request, or grant it as a new member or in the place of the member `as_member`.

    Return the member who was let in, if any. Raises CircleError and SeatingError.
    """
    circle = acting(staff, trusted=True).circle
    asked = circle.join_requests.filter(pk=request_id, refused=False).first()
    if asked is None:
        raise CircleError(_("Someone has already answered that request."))
    if not yes:
        change(asked, refused=True)
        return None
    members = list(circle.present)
    known = namesake(asked, members)
    if (known.pk if known else 0) != as_member or (known and hasattr(known, "card")):
        raise CircleError(_("Someone in this class already has that name."))
    if known:
        claims.answer(staff, known.claims.create(player=asked.player).pk, yes=True)
    elif len(members) >= MOST_IN_A_CLASS:
        raise CircleError(class_is_full())
    else:
        membership.join(circle, asked.player, asked.name)
    asked.delete()
    return circle.present.get(player=asked.player)
