"""The invitation, and the page on which a host sees to the seats."""

from uuid import UUID

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _

from game.play import actions, seating
from game.play.models import Baazi, Seat
from game.play.news import quiet_unless_changed
from game.play.point_of_view import PointOfView
from game.play.seating import SeatingError
from game.players.forms import NameForm
from game.players.guests import known_player, player_for
from game.players.learners import shares_device
from game.players.sharing import for_another_device, in_any_language, qr_code
from game.table.pages import go_to, reads_and_posts, show

PLACES = {str(place): place for place in range(4)}


@reads_and_posts
def join(request: HttpRequest, code: str) -> HttpResponse:
    """Opening it changes nothing: a chat app's preview will."""
    baazi = Baazi.objects.filter(invitation=code.lower()).first() if code.isalnum() else None
    if baazi is None:
        return render(request, "play/join.html", status=404)
    player, problem = known_player(request), ""
    if player and baazi.seats.filter(player=player).exists():
        return redirect(baazi)
    form = NameForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        player = player_for(request)
        player.change(name=form.cleaned_data["name"])
        try:
            seating.sit_down(baazi, code.lower(), player, PLACES.get(request.POST.get("place", "")))
            return _to_the_table(request, baazi.pk)
        except SeatingError as error:
            problem = str(error)
    seats = baazi.places
    host = next(seat for seat in seats if seat.is_host)
    context = {
        "baazi": baazi,
        "invites": _invites(host),
        "in_every_language": _in_every_language(host),
        "free": [] if baazi.outcome else _on_offer(seats),
        "host": host,
        "shares_device": shares_device(request),
        "name": request.POST.get("name", player.name if player else ""),
        "problem": problem or next(iter(form.errors.get("name", [])), ""),
    }
    return render(request, "play/join.html", context)


@reads_and_posts
@quiet_unless_changed
def seats_page(request: HttpRequest, baazi_id: UUID) -> HttpResponse:
    pov, problem = PointOfView.read(known_player(request), baazi_id), ""
    baazi, here = pov.baazi, reverse("seats", args=[baazi_id])
    if not baazi.shared:
        raise Http404
    if request.method == "POST":
        if request.POST.get("action") == "leave":
            seating.leave(pov.own)
            return go_to(request, reverse("play"))
        try:
            _arrange(pov.own, request.POST.get("action", ""))
            pov = pov.read_again()
            actions.let_bots_move(pov)
        except SeatingError as error:
            problem = str(error)
    waited = baazi.gathering or "gathering" in request.GET
    if waited and not pov.baazi.gathering:
        return go_to(request, baazi.get_absolute_url())
    seats = pov.baazi.places
    context = {
        "baazi": pov.baazi,
        "own": pov.own,
        "rules": pov.deal.first_position.rules,
        "seats": [(seat, pov.role_of(pov.seats.index(seat))) for seat in seats],
        "can_swap": len(seats) > 2 and seating.can_swap(pov.baazi),
        "problem": problem,
        "present": [seat.label for seat in seats if seat.player_id],
    }
    if any(seat.free for seat in seats) and not baazi.outcome and pov.own.is_host:
        path = in_any_language(reverse("join", args=[pov.baazi.invitation]))
        context |= for_another_device(request, path)
        context["qr"] = qr_code(context["link"])
    moved = request.method == "POST" and not problem
    return show(request, "play/seats.html", context, address=here, moved=moved)


def _arrange(host: Seat, action: str) -> None:
    """Raises SeatingError."""
    match action.split():
        case ["start"]:
            seating.start(host)
        case ["partner", place] if place in PLACES and host.baazi.seats.count() > 2:
            if PLACES[place] % 2 != host.side:
                seating.swap(host, PLACES[place], (host.place + 2) % 4)
        case [("free" | "bot") as to, place] if place in PLACES:
            seating.hand_on(host, PLACES[place], to_a_person=to == "free")
        case [("hints-on" | "hints-off") as hints, place] if place in PLACES:
            seating.allow_hints(host, PLACES[place], hints == "hints-on")
        case _:
            raise SeatingError(_("That request could not be read"))


def _to_the_table(request: HttpRequest, baazi_id: UUID) -> HttpResponse:
    pov = PointOfView.read(known_player(request), baazi_id)
    actions.let_bots_move(pov)
    return redirect(pov.baazi)


def _on_offer(seats: list[Seat]) -> list[tuple[Seat, Seat | None]]:
    """A free seat on each side that has one, with whoever is already its partner."""
    one_a_side = {seat.side: seat for seat in reversed(seats) if seat.free}
    taken = {seat.side: seat for seat in seats if not seat.free}
    return [(seat, taken.get(side)) for side, seat in sorted(one_a_side.items())]


def _invites(host: Seat) -> str:
    if not host.name:
        return _("You are invited to play Seep")
    return _("%(name)s invites you to play Seep") % {"name": host.name}


def _in_every_language(host: Seat) -> str:
    """For the link's preview: whoever sends it, nobody knows yet what its reader reads."""
    titles = []
    for code, _name in settings.LANGUAGES:
        with translation.override(code):
            titles.append(_invites(host))
    return " · ".join(titles)
