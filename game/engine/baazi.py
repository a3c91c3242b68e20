"""B1 and B2: from one deal to the next."""

from dataclasses import dataclass
from random import Random

from game.engine.dealing import NewDeal, new_deal
from game.engine.position import Position, side_of
from game.engine.rules import Rules
from game.engine.scoring import Result, deal_result


@dataclass(frozen=True, slots=True)
class Standing:
    """The baazi after a deal, in that deal's seats and sides."""

    result: Result
    lead: int  # side 0's
    winner: int | None
    next_bidder: int  # counted on round the table, so it may be one past the last seat


def standing(position: Position) -> Standing:
    result = deal_result(position)
    if result is None:
        raise ValueError("the deal is still in play")
    return standing_after(position.rules, result, position.lead)


def standing_after(rules: Rules, result: Result, lead_before: int, bidder: int = 0) -> Standing:
    """`bidder` is the seat that bid this deal, where the seats are not numbered from it."""
    lead = lead_before + result.score[0] - result.score[1]
    winner = None
    if result.sukki is not None:
        winner = 1 - result.sukki
    elif abs(lead) >= rules.scoring.winning_lead:
        winner = 0 if lead > 0 else 1
    bids_again = rules.bidder == "leader" and (-lead if side_of(bidder) else lead) >= 0
    return Standing(result, lead, winner, next_bidder=bidder if bids_again else bidder + 1)


def next_deal(finished: Position, random: Random) -> NewDeal:
    """The next bidder becomes seat 0, so the lead is told from their side."""
    after = standing(finished)
    lead = -after.lead if after.next_bidder else after.lead
    return new_deal(finished.rules, finished.seats, random, lead)


def next_seat(finished: Position, seat: int) -> int:
    """The number that the player in `seat` has in the next deal."""
    return (seat - standing(finished).next_bidder) % finished.seats
