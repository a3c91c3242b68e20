"""The rules of a baazi, which is a match of one or more deals: its lead and bidder (B1, B2)."""

from dataclasses import dataclass
from random import Random

from game.engine.dealing import NewDeal, new_deal
from game.engine.position import Position, side_of
from game.engine.rules import Rules
from game.engine.scoring import Result, deal_result


@dataclass(frozen=True, slots=True)
class Standing:
    """The state of the baazi after a deal. Seats and sides are numbered as in that deal."""

    result: Result
    lead: int  # side 0's lead, including this deal
    winner: int | None  # the side that has won the baazi, if either has
    next_bidder: int  # a seat number that is not wrapped: take it modulo the number of seats


def standing(position: Position) -> Standing:
    """Return the state of the baazi after a finished deal. Raises ValueError if it is not over."""
    result = deal_result(position)
    if result is None:
        raise ValueError("the deal is still in play")
    return standing_after(position.rules, result, position.lead)


def standing_after(rules: Rules, result: Result, lead_before: int, bidder: int = 0) -> Standing:
    """Return the state of the baazi after a deal with this result.

    `lead_before` is side 0's lead before the deal. `bidder` is the seat that bid, for callers that
    do not number the seats from the bidder.
    """
    lead = lead_before + result.score[0] - result.score[1]
    winner = None
    if result.sukki is not None:
        winner = 1 - result.sukki
    elif abs(lead) >= rules.scoring.winning_lead:
        winner = 0 if lead > 0 else 1
    bids_again = rules.bidder == "leader" and (-lead if side_of(bidder) else lead) >= 0
    return Standing(result, lead, winner, next_bidder=bidder if bids_again else bidder + 1)


def next_deal(finished: Position, random: Random) -> NewDeal:
    """Shuffle and deal the baazi's next deal.

    The next bidder becomes seat 0, so the lead is carried over from their side's point of view.
    """
    after = standing(finished)
    lead = -after.lead if after.next_bidder else after.lead
    return new_deal(finished.rules, finished.seats, random, lead)


def next_seat(finished: Position, seat: int) -> int:
    """Return the seat number that the player in `seat` will have in the next deal."""
    return (seat - standing(finished).next_bidder) % finished.seats
