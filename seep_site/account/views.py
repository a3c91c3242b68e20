from collections.abc import Callable
from functools import wraps

import segno
from django.conf import settings
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.safestring import mark_safe
from django.utils.timezone import localdate
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.players import guests
from game.players.guests import known_player, player_for
from game.players.limits import FILES, spend
from game.players.models import Player
from game.table.pages import reads_and_posts
from seep_site.account import codes
from seep_site.account.export import export_file
from seep_site.account.merge import join, merge
from seep_site.account.reader import BadFileError, read_export

View = Callable[[HttpRequest], HttpResponse]


def button(view: View) -> View:
    """An address that only a form posts to. A reload or a change of language leads back."""

    @reads_and_posts
    @wraps(view)
    def posted_only(request: HttpRequest) -> HttpResponse:
        return view(request) if request.method == "POST" else redirect("account")

    return posted_only


@require_safe
def account(request: HttpRequest) -> HttpResponse:
    news = {
        "joined": _("Done. This device and the other now share one progress."),
        "loaded": _("The file is loaded, and added to what was here."),
        "deleted": _("Everything is deleted."),
        "alone": _("The link no longer works, and no other device is joined to this one."),
    }
    return _page(request, news=news.get(request.GET.get("done", "")))


@button
def link(request: HttpRequest) -> HttpResponse:
    action = request.POST.get("action")
    if action == "new":
        return redirect("account-open", codes.new_code(player_for(request)))
    if action == "end" and (player := known_player(request)):
        player.change(link_digest=None)
        player.devices.exclude(token_digest=guests.device_digest(request)).delete()
        return _done("alone")
    typed = request.POST.get("code", "")
    if code := codes.read_code(typed):
        return redirect("account-open", codes.in_groups(code))
    problem = _("A code has %(length)s letters and digits. Check it, or paste the whole link.")
    return _page(request, problem=problem % {"length": codes.LENGTH}, typed=typed)


@reads_and_posts
def open_link(request: HttpRequest, typed: str) -> HttpResponse:
    """Opening it changes nothing: a chat app's preview will."""
    code, guest = codes.read_code(typed), known_player(request)
    owner = codes.owner_of(code)
    if owner is None:
        problem = _("That code opens nothing. It may be mistyped, or a newer one has replaced it.")
        return _page(request, status=404, problem=problem, typed=typed)
    if request.method == "POST":
        if guest is None:
            guests.adopt_device(request, owner)
        elif guest != owner:
            join(guest, owner)
        return _done("joined")
    if guest != owner:
        return render(
            request, "account/confirm.html", {"theirs": _counts(owner), "own": _counts(guest)}
        )
    address = request.build_absolute_uri(request.path)
    drawing = segno.make(address).svg_inline(omitsize=True, light="#fff", svgclass="qr")
    context = {"link": address, "code": codes.in_groups(code), "qr": mark_safe(drawing)}
    return render(request, "account/link.html", context)


@button
def download(request: HttpRequest) -> HttpResponse:
    player = player_for(request)
    spend(player, FILES)
    name = content_disposition_header(True, f"seep-{localdate()}.json")
    return HttpResponse(
        export_file(player), "application/json", headers={"Content-Disposition": name}
    )


@button
def load(request: HttpRequest) -> HttpResponse:
    file = request.FILES.get("file")
    if not isinstance(file, UploadedFile):
        return _page(request, status=400, problem=_("Choose a file first."))
    player = player_for(request)
    spend(player, FILES)
    try:
        merge(player, read_export(file.read()))
    except BadFileError as error:
        problem = " ".join([str(error), _("Nothing was changed.")])
        return _page(request, status=400, problem=problem)
    return _done("loaded")


@button
def delete(request: HttpRequest) -> HttpResponse:
    if player := known_player(request):
        player.delete()
    response = _done("deleted")
    response.delete_cookie(guests.COOKIE, samesite="Lax")
    return response


def _done(what: str) -> HttpResponse:
    return redirect(f"{reverse('account')}?done={what}")


def _page(request: HttpRequest, status: int = 200, **context: object) -> HttpResponse:
    player = known_player(request)
    context |= {
        "here": reverse("account"),
        "counts": _counts(player),
        "has_link": player and player.link_digest,
        "other_devices": player.devices.count() - 1 if player else 0,
        "largest": settings.LARGEST_UPLOAD,
        "megabytes": settings.LARGEST_UPLOAD // 2**20,
    }
    return render(request, "account/account.html", context, status=status)


def _counts(player: Player | None) -> dict[str, int]:
    names = (_("Lesson tasks"), _("Puzzles"), _("Games"), _("Score pads"))
    if player is None:
        return dict.fromkeys(names, 0)
    solved = (player.solved.filter(key__startswith=kind).count() for kind in ("lesson/", "puzzle/"))
    return dict(
        zip(
            names,
            (*solved, player.baazis.count(), player.pads.filter(deleted=False).count()),
            strict=True,
        )
    )
