"""Working out which seats a game is waiting for."""

from game.engine.deal import Deal
from game.play.models import Seat, StoredDeal
from game.play.stored.point_of_view import PointOfView


def awaited_seats(stored: StoredDeal, deal: Deal) -> list[Seat]:
    """Return the seats that must act next, given that the game's latest deal has reached `deal`."""
    baazi = stored.baazi
    if baazi.outcome or baazi.gathering or not baazi.people:
        return []
    if deal.position.over:
        # Any of them can deal again.
        return [seat for seat in baazi.people if not seat.stand_in] or baazi.people
    paused = [seat for seat in baazi.people if PointOfView(stored, seat).pause_at(deal)]
    place = (deal.position.turn - stored.rotation) % len(baazi.places)
    return paused or [baazi.places[place]]


def bot_among(awaited: list[Seat], deal: Deal) -> str:
    """Return the level of the bot that is to move, or "" if none is."""
    bots = (seat.level for seat in awaited if seat.is_active_bot)
    return "" if deal.position.over else next(bots, "")
