"""The lobby, which starts a new game and lists the player's current and past games."""

from typing import Any

from django import forms
from django.db.models import Prefetch
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from game.engine.position import SEAT_COUNTS
from game.play.levels import OPPONENTS
from game.play.models import Baazi, Seat, StoredDeal, games_against_bots, seats_at_past_games
from game.play.page.drawn_table import POSITIONS, by_place, drawn_seats
from game.play.page.guests import GuestForm
from game.play.seating import tables
from game.play.seating.handover import seats_to_take_back
from game.play.stored import actions
from game.players.forms import NameField, TableForm
from game.players.learners import own_name_context, player_for_name
from game.players.models import Path, Player
from game.players.names import same_name
from game.players.requests import Request
from game.players.sharing import reach_of
from game.table.forms import LenientForm
from game.table.pages import require_get_or_post

GAMES_PER_PAGE = 6
MOST_IN_PLAY = 20  # the most games in play that are listed
GUEST = "guest"


def _one_of(*choices: str) -> forms.ChoiceField:
    return forms.ChoiceField(choices=[(each, each) for each in choices], required=False)


class NewGameForm(TableForm, GuestForm):
    """The options for a new game, against bots or with invited people."""

    bot = _one_of(*OPPONENTS)
    length = _one_of(*(each.value for each in Baazi.FROM_THE_LOBBY))
    # How many seats are for people, the host's included.
    people = forms.IntegerField(required=False, min_value=1, max_value=max(SEAT_COUNTS))
    partner = _one_of("person", "bot")
    # The drawn table says instead which seats are for guests.
    top, left, right = _one_of(GUEST), _one_of(GUEST), _one_of(GUEST)
    hints = _one_of("everyone", "nobody")
    name = NameField(required=False)

    def clean(self) -> dict[str, Any]:
        given = super().clean()
        guests = sum(bool(given.get(position)) for position in POSITIONS)
        if max(given.get("people") or 1, guests + 1) > given["seats"]:
            self.add_error("people", "too many")
        elif "top" in self.data and not self.errors and not self.kept:
            self.add_error("top", _("Keep at least one seat for a guest."))
        if self.data.get("name") and given.get("name") == "":  # nothing but spaces
            self.add_error("name", self.fields["name"].error_messages["required"])
        if given.get("guest_name") and same_name(given["guest_name"], given.get("name", "")):
            self.add_error("guest_name", _("Your guest needs a different name from yours."))
        return given

    @property
    def problem(self) -> str:
        """The error to show to the visitor, or ""."""
        if "people" in self.errors:
            return _("There are more people than seats. Choose four players, or fewer people.")
        named = (self.errors.get(field) for field in ("name", "guest_name", "top"))
        return next((str(errors[0]) for errors in named if errors), "")

    @property
    def kept(self) -> list[int]:
        """The places to reserve for invited people."""
        chosen = self.cleaned_data
        if "top" in self.data:
            drawn = by_place(chosen | {"bottom": ""}, chosen["seats"])
            return [place for place in (2, 1, 3) if place < len(drawn) and drawn[place]]
        order = [1, 3, 2] if chosen["partner"] == "bot" else [2, 1, 3]
        return [place for place in order if place < chosen["seats"]][: (chosen["people"] or 1) - 1]


class PageForm(LenientForm):
    page = forms.IntegerField(initial=1, min_value=1, max_value=100_000)


@require_get_or_post
def lobby(request: Request, inviting: bool = False) -> HttpResponse:
    """Show the lobby, or the invitation form if `inviting`. A valid POST starts a game."""
    player = request.player
    form = NewGameForm(player, request)
    if form.is_valid():
        return redirect(_start(request, form))
    latest = games_against_bots(player).first()
    first_bot = "club" if player and player.path == Path.BETTER else "beginner"
    bot = latest.opponent_of(latest.places[0]) if latest else first_bot
    context = {
        "form": form,
        "opponents": OPPONENTS,
        "usual": {
            **form.initial,
            "bot": bot,
            "level": OPPONENTS[bot],
            "rule_choice": form.rule_choices[form.initial["rules"]],
            "length": latest.purpose if latest else Baazi.Purpose.BAAZI,
        },
    }
    if inviting or {"people", "top"} & set(request.POST):
        sides = GUEST if form.initial["seats"] == 4 else ""
        usual = {"top": GUEST, "left": sides, "right": sides}
        context["drawn"] = drawn_seats(request.POST if "top" in request.POST else usual)
        context["choices"] = [(GUEST, _("A guest"))]
        context |= {"reach": reach_of(request), "own_name": player.name if player else ""}
        context |= own_name_context(request)
        return render(request, "play/invite.html", context)
    deals = Prefetch("baazi__deals", StoredDeal.objects.defer("redealt", "moves", "hinted"))
    finished = seats_at_past_games(player).select_related("baazi")
    finished = finished.prefetch_related("baazi__seats", deals)
    page = PageForm.read(request.GET)["page"]
    # Fetch one more than a page, to learn if there are older games without counting them all.
    past = list(finished[(page - 1) * GAMES_PER_PAGE : page * GAMES_PER_PAGE + 1])
    context |= {
        "in_play": games_against_bots(player).filter(outcome="")[:MOST_IN_PLAY],
        "tables": shared_tables(player),
        "lost_seats": seats_to_take_back(player),
        "past": past[:GAMES_PER_PAGE],
        "older": page + 1 if len(past) > GAMES_PER_PAGE else None,
    }
    return render(request, "play/lobby.html", context)


def shared_tables(player: Player | None) -> list[Seat]:
    """Return the player's seats in unfinished games with people, those that await them first."""
    if player is None:
        return []
    seats = player.seats_held.filter(baazi__outcome="", baazi__shared=True, last_deal=None)
    latest = (
        seats.select_related("baazi").prefetch_related("baazi__seats").order_by("-baazi__started")
    )
    return sorted(latest[:MOST_IN_PLAY], key=lambda seat: not seat.is_awaited)


def _start(request: Request, form: NewGameForm) -> str:
    """Start the chosen game, and return its address."""
    chosen = form.cleaned_data
    player = player_for_name(request, chosen["name"] if form.kept else "")
    player.choose(rule_choice=chosen["rules"], seats=chosen["seats"])
    bot, length = chosen["bot"] or "beginner", chosen["length"] or Baazi.Purpose.BAAZI
    game = (player, bot, form.chosen_rules, chosen["seats"], length)
    if not form.kept:
        baazi, is_new = actions.start_baazi(*game)
        return baazi.get_absolute_url() + ("" if is_new else "?already")
    baazi = tables.open_table(*game, kept=form.kept, name=chosen["name"] or player.name)
    baazi.seats.update(may_hint=chosen["hints"] != "nobody")
    baazi.seats.filter(place=form.kept[0]).update(**form.guest)
    return baazi.get_absolute_url()
