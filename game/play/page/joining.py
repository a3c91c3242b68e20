"""The invitation's page, where a guest sits down, or gets their seat back in another browser."""

from django import forms
from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.translation import gettext as _

from game.play.models import AWAY_AFTER, Baazi, Seat
from game.play.page.guests import invited_seat
from game.play.page.seats import PLACES
from game.play.seating import handover, seat_requests, tables
from game.play.seating.tables import SeatingError
from game.play.stored import actions
from game.play.stored.revisions import refresh_pages
from game.players.forms import NameForm
from game.players.guests import get_or_create_player
from game.players.learners import own_name_context, player_for_name, shares_device
from game.players.models import Player
from game.players.requests import Request
from game.table.forms import ActionForm
from game.table.pages import go_to, is_htmx, require_get_or_post


class JoinForm(ActionForm):
    place = forms.IntegerField(min_value=0, max_value=3)  # chooses the side
    knows_seep = forms.BooleanField(initial=False, required=False)


@require_get_or_post
def join(request: Request, code: str) -> HttpResponse:
    """Show the invitation's page or handle its form. A player with a seat is sent to the game.

    Opening the link must have no effect, because chat apps fetch a link to preview it.
    """
    baazi = Baazi.objects.filter(invitation=code.lower()).first() if code.isalnum() else None
    if baazi is None:
        return render(request, "play/join.html", status=404)
    while baazi.rematch:  # an old invitation leads to the latest rematch
        baazi = baazi.rematch
    problem = ""
    if request.method == "POST" and not baazi.seat_of(request.player):
        try:
            _act(request, baazi)
        except SeatingError as error:
            problem = str(error)
        baazi = Baazi.objects.get(pk=baazi.pk)
    player = request.player
    if baazi.seat_of(player):
        if request.method == "POST":
            actions.let_bots_move(baazi.pk)
        return go_to(request, baazi.get_absolute_url())
    if request.method == "POST" and not problem:
        return redirect(request.path)
    context = _context(request, baazi, player) | {"problem": problem}
    if is_htmx(request) and request.GET.get("waiting") == context["waiting"]:
        return HttpResponse(status=204)
    if is_htmx(request) and context["wanted"]:
        refresh_pages(baazi)  # the seat's holder is now away, so the others can be asked
    return render(request, "play/join.html", context)


def _act(request: Request, baazi: Baazi) -> None:
    """Do what the pressed button asks. Raises SeatingError if that cannot be done."""
    given = JoinForm.read(request.POST)
    match given["action"].split():
        case ["claim", place] if place in PLACES:
            seat = next((each for each in baazi.people if each.place == PLACES[place]), None)
            player = player_for_name(request, seat.name if seat else "")
            seat_requests.ask_for(baazi, PLACES[place], player)
        case ["withdraw"]:
            seat_requests.withdraw(baazi, get_or_create_player(request))
        case ["take-back"]:
            handover.take_back(baazi, get_or_create_player(request))
        case _:
            form = NameForm(request.POST)
            if not form.is_valid():
                raise SeatingError(form.errors["name"][0])
            name = form.cleaned_data["name"]
            player = player_for_name(request, name)
            tables.sit_down(baazi, player, name, given["place"])
            if given["knows_seep"]:
                player.choose(knows_seep=True)


def _context(request: Request, baazi: Baazi, player: Player | None) -> dict[str, object]:
    host = next((seat for seat in baazi.people if seat.is_host), None)
    old_seat = handover.seat_to_take_back(baazi, player)
    waiting = player and seat_requests.open_requests(baazi).filter(player=player).first()
    asked = player.seat_requests.filter(seat__baazi=baazi) if player else None
    wanted = waiting.seat if waiting and not baazi.outcome else None
    invites = _invitation_heading(host)
    typed = NameForm(request.POST or None, initial={"name": player.name if player else ""})
    # After a refusal the whole form is shown, since the large button would be refused again.
    guest = None if request.POST or baazi.outcome else invited_seat(baazi, request.GET.get("guest"))
    return own_name_context(request) | {
        "guest": guest,
        # A guest's own link still leads here after they have sat down, as on a new phone.
        "returning": not guest and request.GET.get("guest", "").isdecimal(),
        "expected": [seat for seat in baazi.places if seat.free and seat.guest_name],
        "knows_seep": "knows_seep" in request.POST or bool(guest and guest.guest_knows_seep),
        "baazi": baazi,
        "invites": invites,
        "preview_title": " · ".join([invites, *_in_other_scripts("Seep")]),
        "preview_about": " · ".join(_in_other_scripts("You are invited to play Seep")),
        "free": [] if baazi.outcome else _free_seats(baazi.places),
        "host": host,
        "old_seat": old_seat,
        "moved_away": not baazi.outcome and _gave_seat_away(baazi, player),
        "wanted": wanted,
        "alone": wanted and baazi.people == [wanted],
        "waiting": f"{wanted.pk}-{wanted.away}" if wanted else "",
        "refused": asked is not None and asked.filter(refused=True).exists(),
        "minutes": AWAY_AFTER.seconds // 60,
        "shares_device": shares_device(request),
        "name": typed["name"].value() or "",
    }


def _gave_seat_away(baazi: Baazi, player: Player | None) -> bool:
    """Return whether a seat that the player had is now held under the same name."""
    own = [each for each in baazi.seatings if player and each.player_id == player.pk]
    return any(
        (old.place, old.name) == (new.place, new.name) for old in own for new in baazi.people
    )


def _free_seats(seats: list[Seat]) -> list[tuple[Seat, Seat | None]]:
    """Return a free seat on each side that has one, with whoever is already its partner."""
    one_a_side = {seat.side: seat for seat in reversed(seats) if seat.free}
    taken = {seat.side: seat for seat in seats if not seat.free}
    return [(seat, taken.get(side)) for side, seat in sorted(one_a_side.items())]


def _invitation_heading(host: Seat | None) -> str:
    """Return the invitation's heading, which names the host if they have a name."""
    if host is None or not host.name:
        return _("You are invited to play Seep")
    return _("%(name)s invites you to play Seep") % {"name": host.name}


def _in_other_scripts(english: str) -> list[str]:
    """Return a text's distinct translations in the site's languages other than the active one.

    They are for the link's preview, whose reader may read any of the scripts.
    """
    texts = []
    for code, _name in settings.LANGUAGES:
        with translation.override(code):
            texts.append(translation.gettext(english))
    return [each for each in dict.fromkeys(texts) if each != translation.gettext(english)]
