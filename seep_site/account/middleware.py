"""The middleware that sets `request.player`, writes the learner's cookies, and checks each form.

A form that is submitted twice acts once, and only for the learner whose page it was on.
"""

from contextlib import suppress
from dataclasses import replace

from django.db import DatabaseError
from django.http import HttpResponse, HttpResponseRedirect
from django.utils.timezone import localdate
from django_htmx.http import HttpResponseClientRedirect

from game.players import cookies, sent_forms
from game.players.cookies import Tokens, digest
from game.players.guests import form_token, identify
from game.players.models import SentForm
from game.players.requests import Request
from game.table.pages import Handler, is_htmx
from seep_site.account.other_learner import refuse_if_for_another
from seep_site.errors import refusal_for
from seep_site.request_queue import stand_aside
from tutorial.tasks.pages import help_taken


class PlayerMiddleware:
    """Middleware that identifies the player before the view, and writes their cookies after it."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: Request) -> HttpResponse:
        request.tokens = Tokens.sent_with(request)
        request.player = request.sent_form = None
        request.form_seed, request.next_form_key = sent_forms.new_key(), sent_forms.new_key()
        response = self.get_response(request)
        if request.method == "POST":
            with suppress(DatabaseError):  # the view has either reported the outage or succeeded
                _record_language(request)
                _record_response(request, response)
            _write_cookies(request, response)
        elif response.status_code == 200 and _is_page_load(request):
            cookies.renew(request, response)
        return response

    def process_view(self, request: Request, *_view_and_arguments: object) -> HttpResponse | None:
        """Find who is playing, and check a posted form. This runs after the CSRF check."""
        try:
            identify(request, request.tokens)
            return _check_form(request) if request.method == "POST" else None
        except DatabaseError as error:  # Django tells other middleware only of a view's errors
            if refusal := refusal_for(request, error):
                return refusal
            raise


def _check_form(request: Request) -> HttpResponse | None:
    """Return the response to a repeated form or another learner's, or None to let the view run."""
    if request.player and request.player.last_seen != localdate():
        request.player.change(last_seen=localdate())
    if request.POST.get(sent_forms.KEY_FIELD):
        record, first = sent_forms.register(request)
        if not first and (answer := _answer_repeat(request, record)):
            return answer
        request.sent_form = record
    return refuse_if_for_another(request)


def _answer_repeat(request: Request, record: SentForm) -> HttpResponse | None:
    """Respond to a resubmitted form with the same cookies and URL as its first submission got.

    Return None if the view must run, because the first submission had different content, such as
    another button, or recorded no URL, as when it was refused.
    """
    stand_aside()
    record = sent_forms.wait_until_answered(record)
    if record.content_digest != sent_forms.content_digest(request):
        return None
    tokens = request.tokens
    candidates = {digest(token): token for token in (*tokens.every, form_token(request))}
    if token := candidates.get(record.token_digest):
        listed = record.listed and token != tokens.current
        identify(request, tokens.switched_to(token) if listed else replace(tokens, current=token))
    if not record.location:
        return None
    if record.leaves_page and is_htmx(request):
        return HttpResponseClientRedirect(record.location)
    return HttpResponseRedirect(record.location)


def _record_response(request: Request, response: HttpResponse) -> None:
    """Store the response's URL and current token in the form's record, for any resubmission."""
    if request.sent_form is None:
        return
    secret = "no-store" in response.get("Cache-Control", "")  # the URL may hold a private code
    elsewhere = response.get("Location") or response.get("HX-Redirect")
    location = elsewhere or response.get("HX-Replace-Url", "")
    SentForm.objects.filter(pk=request.sent_form.pk).update(
        content_digest=sent_forms.content_digest(request),
        location="" if secret else location,
        leaves_page=bool(elsewhere),
        token_digest=request.tokens.current and digest(request.tokens.current),
        listed=request.tokens.current_is_listed,
    )


def _record_language(request: Request) -> None:
    """Remember the language that a shared device's learner plays in.

    The page that switches learner is skipped, because its user may be somebody else.
    """
    route, tokens = request.resolver_match, request.tokens
    if tokens.current_is_listed and route and route.url_name != "learners":
        player = request.player if tokens == Tokens.sent_with(request) else None
        if player and player.language != request.LANGUAGE_CODE:
            player.change(language=request.LANGUAGE_CODE)


def _write_cookies(request: Request, response: HttpResponse) -> None:
    """Set the changed token cookies. If the learner changed, clear the cookie of help taken."""
    before, now = Tokens.sent_with(request), request.tokens
    cookies.write_changes(request, response, now)
    changed_learner = before.current and before.current != now.current
    if changed_learner and help_taken.COOKIE in request.COOKIES:
        response.delete_cookie(help_taken.COOKIE, samesite="Lax")


def _is_page_load(request: Request) -> bool:
    """Return whether the request is a browser navigation, and not a fetch by a script."""
    return not is_htmx(request) and request.headers.get("Sec-Fetch-Mode", "navigate") == "navigate"
