"""Starting a game against bots, and the writes of play. seating.py has those of a shared table."""

from collections.abc import Sequence
from contextlib import suppress
from random import SystemRandom
from typing import NamedTuple

from django.db import transaction

from game.engine import write_move, write_position
from game.engine.baazi import next_deal, next_seat, standing
from game.engine.deal import Deal
from game.engine.dealing import NewDeal, new_deal
from game.engine.moves import Move
from game.engine.position import Position, side_of
from game.engine.rules import Rules
from game.engine.turn import Played
from game.play.models import Baazi, Seat, games_against_bots, seats_against
from game.play.stored.point_of_view import Phase, PointOfView
from game.play.stored.revisions import StaleError, add_deal, announce, change, locked, next_revision
from game.players.limits import NEW_GAMES, spend
from game.players.models import Player
from game.table.calls import Call
from game.thinking import service

shuffler = SystemRandom()


@transaction.atomic
def start_baazi(
    player: Player, bot: str, rules: Rules, seats: int, purpose: str = Baazi.Purpose.BAAZI
) -> tuple[Baazi, bool]:
    """Start a baazi or a single deal, unless one is in play. Return it, and whether it is new."""
    player.lock()
    if in_play := baazi_in_play(player):
        return in_play, False
    spend(player, NEW_GAMES)
    baazi = Baazi.objects.create(player=player, purpose=purpose)
    Seat.objects.bulk_create(seats_against(baazi, bot, seats))
    deal_first(baazi, rules, seats)
    return baazi, True


def deal_first(baazi: Baazi, rules: Rules, seats: int) -> None:
    add_deal(baazi, 1, shuffler.randrange(seats), new_deal(rules, seats, shuffler))


@transaction.atomic
def start_one_deal(
    player: Player,
    bot: str,
    purpose: str,
    start: Position,
    seat: int = 0,
    moves: Sequence[str] = (),
) -> Baazi:
    """A single deal from a given position, perhaps with some of its moves already made.

    If the same one is waiting untouched, as after a double tap, that is given instead.
    """
    player.lock()
    untouched = player.baazis.filter(
        seats__place=1, seats__bot=bot, purpose=purpose, revision=0, outcome=""
    )
    text = write_position(start, every_switch=True)
    if waiting := untouched.filter(deals__start=text, deals__moves=list(moves)).first():
        return waiting
    spend(player, NEW_GAMES)
    baazi = Baazi.objects.create(player=player, purpose=purpose)
    Seat.objects.bulk_create(
        seats_against(baazi, bot, start.seats, helped=purpose == Baazi.Purpose.RETRY)
    )
    add_deal(baazi, 1, seat, NewDeal(start, redealt=()), moves)
    return baazi


def baazi_in_play(player: Player | None) -> Baazi | None:
    """The latest against bots. There is more than one only after a merge with another device."""
    return games_against_bots(player).filter(outcome="").first()


def advance(
    pov: PointOfView, own_move: Played | None = None, *, patient: bool = False
) -> tuple[Played, ...]:
    """Play the player's move, if any, and then every bot whose turn comes; store and return them.

    A slow bot moves only for a `patient` caller, and once, so that each of its moves is shown as it
    comes. Bots think outside any transaction.
    """
    deal = pov.replayed
    if own_move:
        deal = Deal(deal.start, (*deal.steps, own_move))
    while level := _bot_due(pov, deal):
        if level in service.SLOW_LEVELS and not (patient and deal is pov.replayed):
            break
        deal = deal.play([_bots_move(pov, deal, level)])
    new = deal.steps[len(pov.steps) :]
    if new:
        moves = [*pov.deal.moves, *(write_move(step.move) for step in new)]
        ending = ending_of(deal.position, pov.deal.rotation, pov.baazi.purpose)
        with next_revision(pov.baazi, outcome=ending.outcome, winner=ending.winner):
            change(pov.deal, moves=moves, score_0=ending.scores[0], score_1=ending.scores[1])
    return new


def let_bots_move(pov: PointOfView) -> tuple[Played, ...]:
    with suppress(StaleError):  # another page has let them
        return advance(pov)
    return ()


def _bot_due(pov: PointOfView, deal: Deal) -> str:
    """The level of the bot that is to move, unless the player has a pause to see first."""
    if pov.baazi.outcome or pov.baazi.gathering or deal.position.over or pov.pause_at(deal):
        return ""
    seat = pov.seats[deal.position.turn]
    return seat.bot if seat.plays_itself else ""


def _bots_move(pov: PointOfView, deal: Deal, level: str) -> Move:
    """The bot is handed only its own view."""
    seat = deal.position.turn
    history = deal.witnessed(seat) if level in service.SLOW_LEVELS else ()  # the rest keep none
    seed = 100 * pov.deal.number + len(deal.steps)  # so a take-back gets the same reply
    return service.bot_move(pov.player, level, deal.view(seat), history, seed)


class Ending(NamedTuple):
    outcome: str = Baazi.Outcome.IN_PLAY
    winner: int | None = None
    scores: tuple[int | None, int | None] = (None, None)


def ending_of(position: Position, rotation: int, purpose: str) -> Ending:
    """The game's outcome and the deal's scores, by the baazi's sides, not the deal's."""
    if not position.over:
        return Ending()
    after, first = standing(position), side_of(rotation)
    scores = after.result.score[first], after.result.score[1 - first]
    if after.winner is not None:
        return Ending(Baazi.Outcome.WON, int(after.winner != first), scores)
    if purpose == Baazi.Purpose.BAAZI:
        return Ending(scores=scores)
    return Ending(Baazi.Outcome.PLAYED, higher_side(scores), scores)


def higher_side(scores: tuple[int, int]) -> int | None:
    """Return the side that has won a single deal by its score, or None for a draw."""
    return None if scores[0] == scores[1] else int(scores[1] > scores[0])


def carry_on(pov: PointOfView) -> None:
    """Leave a pause, or the score sheet for the next deal. Among people each does so alone."""
    with transaction.atomic() if pov.baazi.shared else next_revision(pov.baazi):
        if pov.phase is not Phase.SCORE_SHEET:
            # A deal that ends with the aids on is not counted later, when they may be off.
            uncounted = pov.phase is Phase.LEFTOVERS and not pov.real_table
            seen = {str(pov.deal.number): [*pov.pauses_seen, pov.phase, *[Phase.COUNT] * uncounted]}
            change(pov.own, pauses_seen=pov.own.pauses_seen | seen)
        elif not pov.baazi.shared:
            _deal_again(pov)
        else:
            baazi = locked(pov.baazi)
            if not baazi.outcome and not baazi.deals.filter(number__gt=pov.deal.number).exists():
                with next_revision(baazi):
                    _deal_again(pov)
            change(pov.own, at_deal=pov.deal.number + 1)


def _deal_again(pov: PointOfView) -> None:
    rotation = next_seat(pov.position, pov.deal.rotation)
    add_deal(pov.baazi, pov.deal.number + 1, rotation, next_deal(pov.position, shuffler))


def take_back(pov: PointOfView) -> None:
    moves = pov.deal.moves[: pov.last_own_card]
    with next_revision(pov.baazi, rewound=True):
        _mark_helped(pov.own, Call.TOOK_BACK)
        change(pov.deal, moves=moves, hinted=[n for n in pov.deal.hinted if n <= len(moves)])
        # With the round before: a review must have a move left to judge.
        pov.deal.judged.filter(index__gte=len(moves) - len(pov.seats)).delete()


def note_hint(pov: PointOfView) -> None:
    """Record that the coach has helped with the move that is now to be made."""
    if not pov.has_hint:
        change(pov.deal, hinted=[*pov.deal.hinted, len(pov.steps)])
    _mark_helped(pov.own, Call.HINT)


def _mark_helped(seat: Seat, how: Call) -> None:
    """The cards are unchanged, so another tab stays current. At a shared table everyone is told."""
    if not seat.helped:
        change(seat, helped=True)
    if seat.baazi.shared:
        announce(seat, how)


def give_up(pov: PointOfView) -> None:
    with next_revision(pov.baazi, outcome=Baazi.Outcome.GIVEN_UP, winner=1 - pov.own.side):
        change(pov.own, gave_up=True)
