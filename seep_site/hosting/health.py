"""The health check endpoint."""

from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from game.players.models import Player


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    """Tell a monitor or a load balancer whether this process can read the database."""
    try:
        Player.objects.exists()
    except Error:
        return HttpResponse("database unreachable\n", "text/plain", status=503)
    return HttpResponse("ok\n", "text/plain")
