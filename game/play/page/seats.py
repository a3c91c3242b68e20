"""The page that shows who sits where, and on which the seats are arranged."""

from functools import wraps
from uuid import UUID

from django.http import Http404, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _

from game.play.models import Baazi, Seat
from game.play.page.guests import GuestForm, invitation_path
from game.play.page.polling import GameView, record_presence, skip_unchanged_polls
from game.play.seating import handover, seat_requests, tables
from game.play.seating.tables import SeatingError
from game.play.stored import actions
from game.play.stored.point_of_view import PointOfView
from game.players.forms import NameForm
from game.players.requests import Request
from game.players.sharing import for_another_device, qr_code
from game.table.forms import ActionForm
from game.table.pages import go_to, require_get_or_post, show

PLACES = {str(place): place for place in range(4)}


def redirect_former_players(view: GameView) -> GameView:
    """Decorate a view so that a player who lost their seat gets the invitation instead of a 404.

    The invitation's page says who has the seat now.
    """

    @wraps(view)
    def answer(request: Request, baazi_id: UUID) -> HttpResponse:
        try:
            return view(request, baazi_id)
        except Http404:
            player = request.player
            games = Baazi.objects.filter(pk=baazi_id, seats__player=player).exclude(invitation=None)
            if player and (baazi := games.first()):
                return go_to(request, baazi.invitation_url)
            raise

    return answer


@require_get_or_post
@skip_unchanged_polls
@redirect_former_players
def seats_page(request: Request, baazi_id: UUID) -> HttpResponse:
    """Show the seats of a game between people. Any other game gives a 404."""
    pov = PointOfView.read(request.player, baazi_id)
    if not pov.baazi.invitation:
        raise Http404
    return show_seats(request, pov)


def show_seats(request: Request, pov: PointOfView) -> HttpResponse:
    """Show the seats' page or handle its form. It is also the game's page until the game starts."""
    record_presence(request, pov.own)
    baazi, action, problem = pov.baazi, ActionForm.read(request.POST)["action"], ""
    if action == "leave":
        handover.leave(pov.own)
        return go_to(request, reverse("play"))
    if request.method == "POST":
        try:
            _arrange(request, pov.own, action)
        except SeatingError as error:
            problem = str(error)
        actions.let_bots_move(baazi.pk)
        pov = pov.read_again()
    waited = baazi.gathering or "gathering" in request.GET
    answered = action.startswith(("agree", "refuse")) and not problem
    if (waited or answered) and not pov.baazi.gathering:
        return go_to(request, baazi.get_absolute_url())
    context = _context(request, pov) | {"problem": problem}
    moved = request.method == "POST" and not problem
    here = reverse("seats", args=[baazi.pk])
    return show(request, "play/seats.html", context, address=here, moved=moved)


def _context(request: Request, pov: PointOfView) -> dict[str, object]:
    baazi = pov.baazi
    context = {
        "baazi": baazi,
        "revision": baazi.revision,
        "own": pov.own,
        "rules": pov.deal.first_position.rules,
        "seats": [(seat, pov.role_of(pov.number_of(seat))) for seat in baazi.places],
        "arranges": not baazi.outcome and tables.may_arrange(baazi, pov.own),
        "can_swap": len(baazi.places) > 2 and tables.can_swap(baazi),
        "any_free": any(seat.free for seat in baazi.places),
        "present": [seat.label for seat in baazi.people],
        "seat_question": seat_requests.question_for(pov.own),
    }
    if not baazi.outcome:
        context |= for_another_device(request, invitation_path(baazi))
        context["qr"] = qr_code(context["link"])
        context["guests"] = guests = _guests(request, pov)
        context["guests_with_links"] = [guest for guest in guests if guest["link"]]
        # A guest who was promised one button is not then asked to pass links on.
        context["only_waits"] = baazi.gathering and pov.knows_seep and not pov.own.is_host
    return context


def _guests(request: Request, pov: PointOfView) -> list[dict[str, object]]:
    """Return each free seat with its form's values, and with its own link if it needs one."""
    guests, baazi = [], pov.baazi
    for seat in (each for each in baazi.places if each.free):
        sent = request.POST.get("action") == f"prepare {seat.place}"
        path = invitation_path(baazi, seat)
        needs_link = seat.is_prepared and path != invitation_path(baazi)
        guests.append(
            {
                "seat": seat,
                "role": pov.role_of(pov.number_of(seat)),
                "values": request.POST if sent else seat,
                "sent": sent,
                "link": for_another_device(request, path)["link"] if needs_link else "",
            }
        )
    return guests


def _arrange(request: Request, own: Seat, action: str) -> None:
    """Do what the pressed button asks. Raises SeatingError if that cannot be done."""
    people = [str(seat.place) for seat in own.baazi.people]
    match action.split():
        case ["start"]:
            tables.start(own)
        case ["partner", place] if place in PLACES and len(own.baazi.places) > 2:
            if PLACES[place] % 2 != own.side:
                tables.swap(own, PLACES[place], (own.place + 2) % 4)
        case ["bot", place] if place in people:
            seat_requests.ask_for_a_bot(own, PLACES[place])
        case [("free" | "bot") as to, place] if place in PLACES and place not in people:
            tables.keep_for_a_person(own, PLACES[place], kept=to == "free")
        case [("hints-on" | "hints-off") as hints, place] if place in PLACES:
            tables.allow_hints(own, PLACES[place], hints == "hints-on")
        case [("agree" | "refuse") as said, number] if number.isdecimal() and len(number) < 18:
            seat_requests.answer(own, int(number), yes=said == "agree")
        case ["prepare", place] if place in PLACES:
            guest = GuestForm(request.POST)
            if not guest.is_valid():
                raise SeatingError(next(iter(guest.errors.values()))[0])
            tables.prepare_seat(own, PLACES[place], guest.guest)
        case ["rename"]:
            form = NameForm(request.POST)
            if not form.is_valid():
                raise SeatingError(form.errors["name"][0])
            tables.rename_seat(own, form.cleaned_data["name"])
        case _:
            raise SeatingError(_("That request could not be read"))
