"""Finding the deal that a review's address names, and whose moves it is about."""

from dataclasses import dataclass, replace
from typing import Any, Self
from urllib.parse import urlencode
from uuid import UUID

from django.http import Http404

from game.play.stored.point_of_view import PointOfView
from game.players.requests import Request
from game.table.commands import Press


@dataclass(frozen=True, slots=True)
class ReviewedDeal:
    """A finished deal from the visitor's seat, and from the seat that is being reviewed."""

    viewer: PointOfView
    pov: PointOfView

    @classmethod
    def read(cls, request: Request, baazi_id: UUID, number: int) -> Self:
        """Load the deal. Raises Http404 if it is still in play, as a review shows every hand."""
        viewer = PointOfView.read(request.player, baazi_id, number)
        # Someone who came to the table after this deal sees it from the place that they have now.
        seats = [seat for seat in viewer.seats if seat.player_id or seat.place == viewer.own.place]
        wanted = request.GET.get("place", str(viewer.own.place))
        seat = next((seat for seat in seats if str(seat.place) == wanted), None)
        if seat is None or not (viewer.position.over or viewer.baazi.outcome):
            raise Http404
        return cls(viewer, replace(viewer, own=seat))

    @property
    def is_anothers(self) -> bool:
        return self.pov.own != self.viewer.own

    @property
    def query(self) -> str:
        """The query that keeps the review's other pages on the same player's moves."""
        return f"?place={self.pov.own.place}" if self.is_anothers else ""

    @property
    def context(self) -> dict[str, Any]:
        """The template context that says whose moves are being reviewed."""
        return {"reviewed": self.pov.own, "others": self.is_anothers, "query": self.query}

    def index(self, move: int) -> int:
        """Return the index of the move with that number. Raises Http404 if there is none."""
        if not 1 <= move <= len(self.pov.steps):
            raise Http404
        return move - 1

    def own_index(self, move: int) -> int:
        """Return the same as `index`, but only for a move of the player who is being reviewed."""
        if self.pov.steps[self.index(move)].seat != self.pov.seat:
            raise Http404
        return move - 1

    def address_of(self, request: Request, press: Press) -> str:
        """Return the URL at which a GET repeats a press on one of the review's pages."""
        place = {"place": [str(self.pov.own.place)]} if self.is_anothers else {}
        return f"{request.path}?{urlencode(place | press.for_address, doseq=True)}".rstrip("?")
