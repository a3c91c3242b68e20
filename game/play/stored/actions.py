"""The writes that play makes: starting a game, moving, continuing, taking back and giving up."""

from collections.abc import Sequence
from contextlib import suppress
from random import SystemRandom
from typing import NamedTuple
from uuid import UUID

from django.db import transaction

from game.engine import write_move, write_position
from game.engine.baazi import next_deal, next_seat, standing
from game.engine.deal import Deal
from game.engine.dealing import NewDeal, new_deal
from game.engine.moves import Move
from game.engine.position import Position, side_of
from game.engine.rules import Rules
from game.engine.turn import Played
from game.jobs.thinking import SLOW_LEVELS, bot_move
from game.play.models import Baazi, Seat, StoredDeal, games_against_bots, seats_against
from game.play.signals import moves_taken_back
from game.play.stored.point_of_view import Phase, PointOfView
from game.play.stored.revisions import (
    ConflictError,
    add_deal,
    add_event,
    change,
    finish_change,
    latest_deal,
    locked,
    next_revision,
)
from game.play.stored.turns import awaited_seats, bot_among
from game.players.limits import NEW_GAMES, spend
from game.players.models import Player
from game.table.events import Notice

shuffler = SystemRandom()


@transaction.atomic
def start_baazi(
    player: Player, bot: str, rules: Rules, seats: int, purpose: str = Baazi.Purpose.BAAZI
) -> tuple[Baazi, bool]:
    """Start a game against bots, unless one is in play. Return the game and whether it is new."""
    player.lock()
    if in_play := baazi_in_play(player):
        return in_play, False
    spend(player, NEW_GAMES)
    baazi = Baazi.objects.create(player=player, purpose=purpose)
    Seat.objects.bulk_create(seats_against(baazi, bot, seats))
    deal_first(baazi, rules, seats)
    finish_change(baazi.pk)
    return baazi, True


def deal_first(baazi: Baazi, rules: Rules, seats: int) -> None:
    """Shuffle and store a game's first deal, with a bidder chosen at random."""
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
    """Start a single deal from a given position, with any `moves` already played, and return it.

    If the player has an identical deal that is untouched, as after a double tap, return that one.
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
    finish_change(baazi.pk)
    return baazi


@transaction.atomic
def start_for_occasion(
    player: Player, purpose: str, occasion: str, bot: str, start: Position
) -> Baazi:
    """Start a single deal with the player as bidder, unless one for that occasion is in play."""
    player.lock()
    if in_play := player.baazis.filter(purpose=purpose, occasion=occasion, outcome="").first():
        return in_play
    spend(player, NEW_GAMES)
    baazi = Baazi.objects.create(player=player, purpose=purpose, occasion=occasion)
    Seat.objects.bulk_create(seats_against(baazi, bot, start.seats))
    add_deal(baazi, 1, 0, NewDeal(start, redealt=()))
    finish_change(baazi.pk)
    return baazi


def baazi_in_play(player: Player | None) -> Baazi | None:
    """Return the player's latest unfinished lobby game against bots, or None.

    There can be more than one only after a merge.
    """
    return games_against_bots(player).filter(outcome="").first()


def advance(
    stored: StoredDeal, own_move: Played | None = None, *, in_a_job: bool = False
) -> tuple[Played, ...]:
    """Play and store a person's move, if given, and then the quick bots' moves. Return them all.

    With `in_a_job`, the first move may be a slow bot's. The bots think outside any transaction, and
    the moves are stored together. Raises ConflictError if another change was stored first.
    """
    deal = before = stored.replayed
    if own_move:
        deal = Deal(deal.start, (*deal.steps, own_move))
    by_bot = list(stored.by_bot)
    while level := bot_among(awaited := awaited_seats(stored, deal), deal):
        if level in SLOW_LEVELS and not (in_a_job and deal is before):
            break
        by_bot += [len(deal.steps)] * awaited[0].stand_in
        deal = deal.play([bots_move(deal, stored.number, level)])
    new = deal.steps[len(before.steps) :]
    if new:
        moves = [*stored.moves, *(write_move(step.move) for step in new)]
        ending = ending_of(deal.position, stored.rotation, stored.baazi.purpose)
        ours, theirs = ending.scores
        with next_revision(stored.baazi, deal=stored, outcome=ending.outcome, winner=ending.winner):
            change(stored, moves=moves, by_bot=by_bot, score_0=ours, score_1=theirs)
    return new


def let_bots_move(baazi_id: UUID, *, in_a_job: bool = False) -> tuple[Played, ...]:
    """Play the bots whose turn it is, as `advance` does, unless another process does so first."""
    with suppress(ConflictError, StoredDeal.DoesNotExist):
        return advance(latest_deal(baazi_id), in_a_job=in_a_job)
    return ()


def bots_move(deal: Deal, number: int, level: str) -> Move:
    """Choose the move of the bot whose turn it is, from what its seat has seen.

    `number` is the deal's number, which seeds the bot's random choices.
    """
    seat = deal.position.turn
    history = deal.witnessed(seat) if level in SLOW_LEVELS else ()  # other bots ignore the history
    seed = 100 * number + len(deal.steps)  # so that a move played again gets the same reply
    return bot_move(level, deal.view(seat), history, seed)


class Ending(NamedTuple):
    """A game's outcome and winning side, with the deal's scores. The defaults mean "not over"."""

    outcome: str = Baazi.Outcome.IN_PLAY
    winner: int | None = None
    scores: tuple[int | None, int | None] = (None, None)


def ending_of(position: Position, rotation: int, purpose: str) -> Ending:
    """Return the game's outcome and the deal's scores at a position.

    Sides are numbered as in the stored game, by place, and not from the bidder as in the engine.
    """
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


@transaction.atomic
def carry_on(pov: PointOfView) -> None:
    """Take one player past a pause or a score sheet. The first to leave a sheet starts a new deal.

    Raises ConflictError if another of that player's requests has just done so.
    """
    baazi, own, number = locked(pov.baazi), pov.own, pov.deal.number
    if not baazi.seats.filter(pk=own.pk, continued=own.continued).exists():
        raise ConflictError
    at_sheet = pov.phase is Phase.SCORE_SHEET
    deals = at_sheet and not baazi.outcome and not baazi.deals.filter(number__gt=number).exists()
    with next_revision(baazi, moves_cards=deals):
        if deals:
            rotation = next_seat(pov.position, pov.deal.rotation)
            add_deal(baazi, number + 1, rotation, next_deal(pov.position, shuffler))
        if at_sheet:
            change(own, continued=baazi.revision, at_deal=number + 1)
        else:
            # If the deal ended with the aids on, mark the count as seen, so that switching them off
            # later does not ask for one.
            uncounted = pov.phase is Phase.LEFTOVERS and not pov.real_table
            seen = [*pov.pauses_seen, pov.phase, *[Phase.COUNT] * uncounted]
            change(own, continued=baazi.revision, pauses_seen=own.pauses_seen | {str(number): seen})


def take_back(pov: PointOfView, notice: Notice = Notice.TOOK_BACK) -> None:
    """Undo the player's last card, and every move since. Raises ConflictError."""
    moves = pov.deal.moves[: pov.take_back_index]
    with next_revision(pov.baazi, rewound=True):
        change(pov.own, helped=True)
        hinted = [index for index in pov.deal.hinted if index <= len(moves)]
        by_bot = [index for index in pov.deal.by_bot if index < len(moves)]
        change(pov.deal, moves=moves, hinted=hinted, by_bot=by_bot)
        add_event(pov.own, notice)
        moves_taken_back.send(Baazi, deal=pov.deal)


def record_hint(pov: PointOfView) -> None:
    """Record that the coach has helped with the move that is now to be made."""
    if not pov.has_hint:
        with next_revision(pov.baazi, moves_cards=False):
            change(pov.own, helped=True)
            change(pov.deal, hinted=[*pov.deal.hinted, len(pov.steps)])
            add_event(pov.own, Notice.HINT)


@transaction.atomic
def give_up(pov: PointOfView) -> None:
    """End the game in the other side's favour, unless it has just ended."""
    baazi = locked(pov.baazi)
    if not baazi.outcome:
        with next_revision(baazi, outcome=Baazi.Outcome.GIVEN_UP, winner=1 - pov.own.side):
            change(pov.own, gave_up=True)
