"""What the standalone copy shows in place of a page that needs other people or a server."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language_from_path

from game.players.cookies import COOKIE
from game.table.pages import Handler, at_language
from seep_site.standalone import HOSTED_TOKEN

ONLINE_PACKAGES = ("game.circles", "game.notices", "tutorial.classes", "seep_site.standalone")
ONLINE_PAGES = ("invite", "join", "pad-share", "pad-watch", "account-link", "account-open")


class OnlyThisDevice:
    """Middleware that says where to find such a page, or a game that was started elsewhere."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        # Django's own redirect goes round in a circle if the folder's name has to be escaped.
        if not get_language_from_path(request.path_info):
            return redirect(at_language(request.LANGUAGE_CODE, request.get_full_path_info()[1:]))
        request.home_site = settings.HOME_SITE  # type: ignore[attr-defined,misc]
        request.is_synced = request.COOKIES.get(COOKIE, "").startswith(HOSTED_TOKEN)  # type: ignore[attr-defined]
        response, route = self.get_response(request), request.resolver_match
        if response.status_code == 404 and route and {"baazi_id", "pad_id"} & set(route.kwargs):
            return render(request, "standalone/elsewhere.html", {"is_a_game": True}, status=404)
        return response

    def process_view(
        self, request: HttpRequest, view: Callable[..., object], *_arguments: object
    ) -> HttpResponse | None:
        name = request.resolver_match and request.resolver_match.url_name
        if name in ONLINE_PAGES or view.__module__.startswith(ONLINE_PACKAGES):
            return render(request, "standalone/elsewhere.html")
        return None
