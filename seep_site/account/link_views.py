"""The views that create, end and open the private link, which signs in another device."""

from dataclasses import replace

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.cache import patch_cache_control
from django.utils.timezone import now
from django.utils.translation import gettext as _

from game.notices.models import Subscription
from game.players import codes
from game.players.guests import device_of, get_or_create_player, identify, new_device
from game.players.learners import add_learner, learners_on, switch_to
from game.players.limits import CODES, spend_for_network
from game.players.models import Device, OneTimeCode, Player
from game.players.names import same_name
from game.players.requests import Request
from game.players.sent_forms import secret_for
from game.players.sharing import for_another_device, qr_code
from game.table.forms import ActionForm
from game.table.pages import require_get_or_post
from seep_site.account import merge, summary
from seep_site.account.views import account_page, button, done
from tutorial.classes.models import has_card
from tutorial.classes.signing_in import type_card


class LinkForm(ActionForm):
    code = forms.CharField(initial="", strip=False)


@button
def link(request: Request) -> HttpResponse:
    """Handle the link buttons: make a link or a code, end a link, sign out, or open a code."""
    given = LinkForm.read(request.POST)
    action, typed, device = given["action"], given["code"], device_of(request)
    if codes.read_code(typed, codes.CARD_LENGTH):
        return type_card(request)
    if action and has_card(request.player):
        return account_page(request, problem=_("On another device, sign in with your class card."))
    if action == "new":
        return _show_new_link(request)
    if action == "once":
        return _show_short_code(request)
    if code := codes.read_code(typed, codes.SHORT_LENGTH):
        return _use_short_code(request, code)
    if action == "end" and device and device.player:
        return _end_link(device, device.player)
    if action == "leave":
        return _leave(request)
    if code := codes.read_code(typed):
        return _uncached(redirect("account-open", codes.in_groups(code)))
    problem = _("A code has %(short)s or %(long)s letters and digits. Check it, or paste the link.")
    problem %= {"short": codes.SHORT_LENGTH, "long": codes.LENGTH}
    return account_page(request, problem=problem, typed=typed)


def _show_new_link(request: Request) -> HttpResponse:
    """Create a code and show it in the POST's response, to keep it out of the browser's history."""
    player = get_or_create_player(request)
    code = codes.new_code(player, secret_for(request, "private link"))
    context = for_another_device(request, reverse("account-open", args=[code]))
    context |= {"code": code, "qr": qr_code(context["link"]), "player": player}
    context["here"] = reverse("account")
    return _uncached(render(request, "account/link.html", context))


def _show_short_code(request: Request) -> HttpResponse:
    """Show a single-use code, with the steps for putting the site on an iPhone's home screen."""
    code = codes.new_short_code(get_or_create_player(request), secret_for(request, "short code"))
    context = {"code": code, "minutes": codes.SHORT_CODE_MINUTES, "here": reverse("notices")}
    return _uncached(render(request, "account/one_time_code.html", context))


def _use_short_code(request: Request, code: str) -> HttpResponse:
    """Sign the code's owner in. Someone else who is on this device stays a separate learner."""
    spend_for_network(request.META.get("REMOTE_ADDR", ""), CODES)
    guest, owner = request.player, codes.use_short_code(code)
    if owner is None:
        problem = _("That code does not work. It may be mistyped, used already, or too old.")
        return account_page(request, status=404, problem=problem, typed=request.POST["code"])
    is_another = bool(guest and guest.name and not same_name(guest.name, owner.name))
    _sign_in_owner(request, owner, separately=is_another)
    return redirect("notices")


def _uncached(response: HttpResponse) -> HttpResponse:
    patch_cache_control(response, no_store=True)
    return response


def _end_link(device: Device, player: Player) -> HttpResponse:
    """End the link, and remove the devices that joined later than this one.

    An earlier device stays, so that someone who was given the link cannot shut its owner out.
    """
    player.change(link_digest=None)
    OneTimeCode.objects.filter(player=player).delete()
    others = player.devices.exclude(pk=device.pk)
    later = others.filter(since__gte=device.since)
    Subscription.objects.filter(device__in=later).delete()
    later.update(player=None, ended=Device.Ended.REMOVED, since=now())
    return done("ended" if others.exists() else "alone")


def _leave(request: Request) -> HttpResponse:
    """Sign this device out, unless it is the player's only device."""
    device = device_of(request)
    if device and device.player:
        if not device.player.devices.exclude(pk=device.pk).exists():
            return redirect("account")
        device.delete()
    identify(request, replace(request.tokens, current=""))
    return done("left")


def open_link(request: Request, typed: str) -> HttpResponse:
    """Show or handle a private link's page, with a referrer policy that hides the code."""
    response = _link_page(request, typed)
    # The address holds the code, and a proxy may log the referrer of the next request.
    response["Referrer-Policy"] = "strict-origin"
    return response


@require_get_or_post
def _link_page(request: Request, typed: str) -> HttpResponse:
    """Ask whether to join the link's owner, and do so on POST.

    GET must have no effect, because chat apps fetch a link to preview it.
    """
    guest, owner = request.player, codes.owner_of(codes.read_code(typed))
    separately = "separate" in request.POST
    if owner and request.method == "POST" and _sign_in_owner(request, owner, separately):
        return done("joined")
    if owner is None or request.method == "POST":
        problem = _(
            "That code does not work. It may be mistyped, a newer one may have replaced it, or its "
            "device may have joined another."
        )
        return account_page(request, status=404, problem=problem, typed=typed)
    if guest == owner:
        news = _("That is your own private link. Open it on your other device.")
        return account_page(request, news=news)
    context = {
        "preview": summary.preview(guest, owner),
        "guest": guest,
        "owner": owner,
        "two_people": guest and guest.name and not same_name(guest.name, owner.name),
        "only_separately": has_card(guest),
    }
    return render(request, "account/confirm.html", context)


def _sign_in_owner(request: Request, owner: Player, separately: bool) -> bool:
    """Make the link's owner this device's player. Return False if the link has ended meanwhile.

    Any current player is merged into the owner, unless they are to be kept `separately`. A pupil
    with a card always is, because their teacher could otherwise open the owner's progress.
    """
    guest = request.player
    if guest == owner:
        return True
    if guest and not separately and not has_card(guest):
        return merge.join(guest, owner)
    held = next((token for token, each in learners_on(request).items() if each == owner), None)
    if held:
        switch_to(request, held)
    elif guest:
        add_learner(request, "", owner)
    else:
        token, _player = new_device(request, owner)
        identify(request, replace(request.tokens, current=token))
    return True
