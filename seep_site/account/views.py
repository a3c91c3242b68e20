"""The page "Your data": the learner's name, the export file, and deleting."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from tempfile import TemporaryFile

from django import forms
from django.conf import settings
from django.core.files.uploadedfile import UploadedFile
from django.http import FileResponse, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.timezone import localdate
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.circles.membership import CircleError
from game.jobs.client import NotReadyError, answer_of, polled_for_jobs
from game.jobs.models import Job, Priority
from game.play.page.naming import rename_from_form
from game.players.guests import device_of, get_or_create_player, identify
from game.players.learners import add_learner, learners_on, switch_to
from game.players.limits import FILES, spend
from game.players.models import Player
from game.players.names import same_name
from game.players.requests import Request
from game.table.forms import LenientForm
from game.table.pages import go_to, is_htmx, require_get_or_post
from seep_site.account import merge, summary, upload
from seep_site.account.export import export_file, file_count
from seep_site.account.parts import BadFileError
from tutorial.classes.models import has_card

View = Callable[[Request], HttpResponseBase]

NOT_IN_A_FILE_NAME = re.compile(r'[-\s/\\:*?"<>|.%]+')


class DownloadForm(LenientForm):
    part = forms.IntegerField(initial=1, min_value=1)


class LoadForm(LenientForm):
    separate = forms.BooleanField(initial=False)


def button(view: View) -> View:
    """Decorate a view that only a form posts to, so that a GET redirects to the account page.

    A GET happens when the visitor reloads the page or changes language.
    """

    @require_get_or_post
    @wraps(view)
    def posted_only(request: Request) -> HttpResponseBase:
        return view(request) if request.method == "POST" else redirect("account")

    return posted_only


@require_safe
def account(request: Request) -> HttpResponse:
    """Show the account page, with the confirmation that `?done=` names."""
    news = {
        "joined": _("Done. Your progress is now the same on both devices."),
        "loaded": _("The file is loaded, and added to what was here."),
        "deleted": _("Everything is deleted."),
        "ended": _("The link no longer works."),
        "alone": _("The link no longer works, and no other device is joined to this one."),
        "left": _("This device is no longer joined. Your progress is safe on your other device."),
        "named": _("The name is saved."),
    }
    return account_page(request, news=news.get(request.GET.get("done", "")))


@button
def rename(request: Request) -> HttpResponse:
    """Change the player's name, unless someone on the device or in one of their games has it."""
    if problem := rename_from_form(request, get_or_create_player(request)):
        return account_page(request, problem=problem, typed_name=request.POST.get("name", ""))
    return done("named")


@button
def download(request: Request) -> FileResponse:
    """Send the player's export file, or the requested part of it."""
    player = get_or_create_player(request)
    spend(player, FILES)
    parts = file_count(player)
    part = min(DownloadForm.read(request.POST)["part"], parts)
    suffix = f"-{part}-of-{parts}" if parts > 1 else ""
    whose = NOT_IN_A_FILE_NAME.sub("-", f"seep-{player.name}-{localdate()}")
    name = f"{whose}{suffix}.json"
    return FileResponse(export_file(player, part), as_attachment=True, filename=name)


@button
def load(request: Request) -> HttpResponse:
    """Accept an uploaded export file, start the job that loads it, and redirect to its progress."""
    file = request.FILES.get("file")
    if not isinstance(file, UploadedFile):
        return account_page(request, status=400, problem=_("Choose a file first."))
    separate = LoadForm.read(request.POST)["separate"] and request.player is not None
    spend(get_or_create_player(request), FILES)
    try:
        with TemporaryFile() as utf8:
            upload.copy_as_utf8(file, utf8)
            player = _learner_for_file(request, upload.name_in(utf8), separate)
            job = upload.start_loading(player, utf8)
    except BadFileError as error:
        problem = " ".join([str(error), _("Nothing was changed.")])
        return account_page(request, status=400, problem=problem)
    return redirect("account-loading", job.key)


@require_safe
@polled_for_jobs
def loading(request: Request, key: str) -> HttpResponse:
    """Show that a file is still being loaded or, once the job has ended, its result."""
    job = Job.objects.filter(key=key, player=request.player, priority=Priority.FILE).first()
    if job is None:
        return go_to(request, reverse("account"))
    try:
        problem = answer_of(job)
    except NotReadyError:
        return render(request, "account/loading.html", {"job": job, "here": request.path})
    if not problem:
        return go_to(request, f"{reverse('account')}?done=loaded")
    if is_htmx(request):  # a full page load is needed for the account page's scripts
        return go_to(request, request.path)
    problem = " ".join([str(problem), _("Nothing was loaded.")])
    return account_page(request, status=400, problem=problem)


def _learner_for_file(request: Request, name: str, separate: bool) -> Player:
    """Return the learner to load a file into, given the name in it, switching learner if needed.

    Raises BadFileError if the current player has another name and `separate` is not set. No file
    goes into a pupil with a card, because their teacher could then open it.
    """
    present = get_or_create_player(request)
    separate |= has_card(present)
    for token, learner in learners_on(request).items():
        is_named = name and same_name(name, learner.name) and not has_card(learner)
        if is_named and (separate or not present.name):
            switch_to(request, token)
            return learner
    if separate:
        return add_learner(request, name)
    if name and present.name and not same_name(name, present.name):
        sentence = _(
            "This is %(name)s's file, and %(present)s is playing on this device. Choose the file "
            "again, and press “Add as a separate learner”. If both names are yours, first change "
            "your name here to %(name)s."
        )
        raise BadFileError(sentence % {"name": name, "present": present.name})
    return present


@button
def delete(request: Request) -> HttpResponse:
    """Delete the current player and all of their data, and sign this device out."""
    if has_card(request.player):  # on a shared tablet, a classmate could be the one asking
        return account_page(request, problem=_("To have your data deleted, ask your teacher."))
    device = device_of(request)
    if device and device.player:
        try:
            merge.delete(device.player, asked_by=device)
        except CircleError as error:
            return account_page(request, problem=f"{error} {_('Nothing was changed.')}")
    identify(request, replace(request.tokens, current=""))
    return done("deleted")


def done(what: str) -> HttpResponse:
    """Redirect to the account page, which then shows the confirmation named by `what`."""
    return redirect(f"{reverse('account')}?done={what}")


def account_page(request: Request, status: int = 200, **context: object) -> HttpResponse:
    """Render the account page, with any extra context, such as a `problem` to report."""
    player, device = request.player, device_of(request)
    others = list(player.devices.exclude(pk=device.pk)) if player and device else []
    context |= {
        "player": player,
        "here": reverse("account"),
        "counts": summary.counts(player),
        "files": file_count(player) if player else 1,
        "has_card": has_card(player),
        "has_link": player and player.link_digest,
        "other_devices": len(others),
        "later_devices": sum(each.since >= device.since for each in others) if device else 0,
        "largest": settings.LARGEST_UPLOAD,
        "megabytes": settings.LARGEST_UPLOAD // 2**20,
    }
    return render(request, "account/account.html", context, status=status)
