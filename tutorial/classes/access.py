"""Finding the visitor's place in a class. To anyone else, a class's pages do not exist."""

from uuid import UUID

from django.http import Http404

from game.circles.models import Member
from game.circles.views import member_in
from game.players.requests import Request


def member_of(request: Request, class_id: UUID) -> Member:
    """Return the visitor's place in a class. Raises Http404 for an outsider."""
    return member_in(request, class_id, is_class=True)


def staff_of(request: Request, class_id: UUID) -> Member:
    """Return the place of the teacher or of a helper. Raises Http404 for anyone else."""
    own = member_of(request, class_id)
    if not own.is_trusted:
        raise Http404
    return own
