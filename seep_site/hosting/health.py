"""The health check endpoint."""

from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from game.jobs.health import jobs_are_stuck


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    """Tell a monitor whether the database can be read and jobs are being done."""
    try:
        if jobs_are_stuck():
            return HttpResponse("jobs are not being done\n", "text/plain", status=503)
    except Error:
        return HttpResponse("database unreachable\n", "text/plain", status=503)
    return HttpResponse("ok\n", "text/plain")
