from collections.abc import Callable
from functools import wraps

from django.conf import settings
from django.core.files.uploadedfile import UploadedFile
from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.timezone import localdate
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.players import guests
from game.players.guests import known_player, player_for
from game.players.limits import FILES, spend
from game.players.sharing import for_another_device, qr_code
from game.table.pages import reads_and_posts
from seep_site.account import codes, merge, summary
from seep_site.account.export import export_file, file_count
from seep_site.account.reader import BadFileError
from seep_site.account.upload import checked

View = Callable[[HttpRequest], HttpResponseBase]


def button(view: View) -> View:
    """An address that only a form posts to. A reload or a change of language leads back."""

    @reads_and_posts
    @wraps(view)
    def posted_only(request: HttpRequest) -> HttpResponseBase:
        return view(request) if request.method == "POST" else redirect("account")

    return posted_only


@require_safe
def account(request: HttpRequest) -> HttpResponse:
    news = {
        "joined": _("Done. Your progress is now the same on both devices."),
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


def open_link(request: HttpRequest, typed: str) -> HttpResponse:
    response = _link_page(request, typed)
    # The address holds the code, and a proxy may log the referrer of the next request.
    response["Referrer-Policy"] = "strict-origin"
    return response


@reads_and_posts
def _link_page(request: HttpRequest, typed: str) -> HttpResponse:
    """Opening it changes nothing: a chat app's preview will."""
    code, guest = codes.read_code(typed), known_player(request)
    owner = codes.owner_of(code)
    if owner and request.method == "POST":
        if guest is None:
            guests.adopt_device(request, owner)
        if guest in (None, owner) or merge.join(player_for(request), owner):
            return _done("joined")
        owner = None
    if owner is None:
        problem = _(
            "That code opens nothing. It may be mistyped, a newer one may have replaced it, "
            "or its device may have joined another."
        )
        return _page(request, status=404, problem=problem, typed=typed)
    if guest != owner:
        return render(request, "account/confirm.html", {"preview": summary.preview(guest, owner)})
    context = for_another_device(request, request.path)
    context |= {"code": codes.in_groups(code), "qr": qr_code(context["link"])}
    return render(request, "account/link.html", context)


@button
def download(request: HttpRequest) -> FileResponse:
    player = player_for(request)
    spend(player, FILES)
    parts = {str(number): number for number in range(1, file_count(player) + 1)}
    part = parts.get(request.POST.get("part", ""), 1)
    suffix = f"-{part}-of-{len(parts)}" if len(parts) > 1 else ""
    name = f"seep-{localdate()}{suffix}.json"
    return FileResponse(export_file(player, part), as_attachment=True, filename=name)


@button
def load(request: HttpRequest) -> HttpResponse:
    file = request.FILES.get("file")
    if not isinstance(file, UploadedFile):
        return _page(request, status=400, problem=_("Choose a file first."))
    player = player_for(request)
    spend(player, FILES)
    try:
        with checked(file) as records:
            merge.merge(player, records)
    except BadFileError as error:
        problem = " ".join([str(error), _("Nothing was changed.")])
        return _page(request, status=400, problem=problem)
    return _done("loaded")


@button
def delete(request: HttpRequest) -> HttpResponse:
    if player := known_player(request):
        merge.delete(player)
    response = _done("deleted")
    response.delete_cookie(guests.COOKIE, samesite="Lax")
    return response


def _done(what: str) -> HttpResponse:
    return redirect(f"{reverse('account')}?done={what}")


def _page(request: HttpRequest, status: int = 200, **context: object) -> HttpResponse:
    player = known_player(request)
    context |= {
        "here": reverse("account"),
        "counts": summary.counts(player),
        "files": file_count(player) if player else 1,
        "has_link": player and player.link_digest,
        "other_devices": player.devices.count() - 1 if player else 0,
        "largest": settings.LARGEST_UPLOAD,
        "megabytes": settings.LARGEST_UPLOAD // 2**20,
    }
    return render(request, "account/account.html", context, status=status)
