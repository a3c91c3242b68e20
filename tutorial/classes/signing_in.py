"""The pages where a pupil signs in with a card, by typing its code or by scanning it."""

from dataclasses import replace

from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.timezone import now
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from game.circles.models import Member
from game.play.stored.revisions import change
from game.players import codes
from game.players.cookies import MOST_LEARNERS, digest
from game.players.guests import identify
from game.players.learners import add_learner, learners_on, shares_device, switch_to
from game.players.limits import counting_wrong_cards
from game.players.models import Device, Player
from game.players.requests import Request
from game.table.pages import require_get_or_post
from tutorial.classes.models import Card, has_card


@require_get_or_post
@never_cache
def type_card(request: Request) -> HttpResponse:
    """Ask for the short code on a card. A POST signs its pupil in."""
    if request.method != "POST":
        return _page(request)
    typed = request.POST.get("code", "")
    if long_code := codes.read_code(typed):  # the QR code's link, pasted
        return _use(request, Card.objects.filter(long_code=long_code).first(), typed)
    if not (code := codes.read_code(typed, codes.CARD_LENGTH)):
        problem = _("The code on a card has %(count)s letters and digits. Check it.")
        return _page(request, typed=typed, problem=problem % {"count": codes.CARD_LENGTH})
    browser = request.COOKIES.get(settings.CSRF_COOKIE_NAME, "")
    try:
        with counting_wrong_cards(request.META.get("REMOTE_ADDR", ""), browser):
            card = Card.objects.get(short_code=code)
    except Card.DoesNotExist:
        return _use(request, None, typed)
    return _use(request, card, typed)


@require_get_or_post
@never_cache
def scan_card(request: Request, code: str) -> HttpResponse:
    """Offer to sign in the pupil whose QR code this is. Tries need no limit, as it is so long."""
    card = Card.objects.filter(long_code=codes.read_code(code)).first()
    if card and request.method != "POST":
        response = _page(request, card=card)
    else:
        response = _use(request, card, "")
    response["Referrer-Policy"] = "strict-origin"  # a proxy may log the next request's referrer
    return response


def _page(request: Request, status: int = 200, **context: object) -> HttpResponse:
    context["shares_device"] = shares_device(request)
    return render(request, "classes/sign_in.html", context, status=status)


def _use(request: Request, card: Card | None, typed: str) -> HttpResponse:
    """Sign the card's pupil in, after a question if that would open a teacher's pages to them."""
    if card is None or card.member.player is None:
        problem = _(
            "That code does not work. Check it, or ask your teacher whether you have a newer card."
        )
        return _page(request, 404, typed=typed, problem=problem)
    learners, pupil = learners_on(request), card.member.player
    places = Member.objects.filter(player__in=learners.values(), circle__is_class=True)
    staff = next((each for each in places.select_related("circle") if each.is_trusted), None)
    if staff and pupil not in learners.values() and "anyway" not in request.POST:
        return _page(request, card=card, typed=typed, staff=staff)
    _add_to_device(request, pupil, learners)
    change(card.member, seen=now())
    language = pupil.language if pupil.language in dict(settings.LANGUAGES) else ""
    return redirect(f"/{language}/" if language else reverse("home"))


def _add_to_device(request: Request, pupil: Player, learners: dict[str, Player]) -> None:
    """Make the pupil the device's player. Whoever was playing stays a separate learner."""
    if held := next((token for token, each in learners.items() if each == pupil), None):
        switch_to(request, held)
        return
    if len(learners) >= MOST_LEARNERS:  # a pupil with a card loses nothing by being signed out
        with_cards = Device.objects.filter(
            token_digest__in=map(digest, learners), player__memberships__card__isnull=False
        )
        if earliest := with_cards.order_by("since").first():
            earliest.delete()
    add_learner(request, "", pupil)


@require_get_or_post
def sign_out(request: Request) -> HttpResponse:
    """Take the pupil who is playing off this device, and ask for the next card."""
    if request.method == "POST" and has_card(request.player):
        Device.objects.filter(token_digest=digest(request.tokens.current)).delete()
        identify(request, replace(request.tokens, current=""))
    return redirect("card")
