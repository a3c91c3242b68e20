"""Playing the deals of a match."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from time import process_time

from game.bots import LEVELS, Bot, baselines, expert
from game.bots.arena.pupil import PUPILS
from game.engine import Refusal, play
from game.engine.baazi import next_deal, standing
from game.engine.dealing import new_deal
from game.engine.moves import Move
from game.engine.position import Position, side_of
from game.engine.rules import Rules
from game.engine.view import View, Witnessed, view_of


def _follow_hints(view: View, history: Sequence[Witnessed], random: Random) -> Move:
    """Choose the move that the expert rates highest."""
    ratings = expert.rate(view, history, random)
    return max(ratings, key=ratings.__getitem__)


PLAYERS: dict[str, Bot] = {
    "random": baselines.at_random,
    "greedy": baselines.greedy,
    **LEVELS,
    "hints": _follow_hints,
    **PUPILS,
}


@dataclass(frozen=True, slots=True)
class Match:
    """The settings of a match between two of `PLAYERS`."""

    players: tuple[str, str]
    rules: Rules
    seats: int
    seed: int
    baazis: bool = False  # if true, each "deal" is a whole baazi, and its margin is the final lead


@dataclass(frozen=True, slots=True)
class Outcome:
    """The result of one deal of a match, from the first player's point of view."""

    deal: int
    margin: int  # the first player's score minus the second's
    sukki: int | None  # the player who was sukki: 0 for the first, and 1 for the second
    thinking: list[list[float]]  # by player, the CPU seconds of each move

    @property
    def shuffle(self) -> int:
        """The number of the shuffle, which two consecutive deals share."""
        return self.deal // 2

    @property
    def win(self) -> float:
        """1 if the first player won, 0 if they lost, and 0.5 for a tie. A sukki always loses."""
        if self.sukki is not None:
            return self.sukki
        return 0.5 if self.margin == 0 else float(self.margin > 0)


def play_deal(match: Match, deal: int) -> Outcome:
    """Play the match's deal of this number, or a whole baazi if `match.baazis` is set.

    Deals 2n and 2n + 1 use the same shuffle, with the players on opposite sides.
    """
    shuffle, first_side = divmod(deal, 2)
    name, thinking = f"{match.seed}/{shuffle}", list[list[float]]([[], []])
    shuffler = Random(name)
    position = new_deal(match.rules, match.seats, shuffler).position
    while True:
        position = _played_out(match, position, first_side, name, thinking)
        after = standing(position)
        if not match.baazis or after.winner is not None:
            break
        position, first_side = (
            next_deal(position, shuffler).position,
            first_side ^ after.next_bidder,
        )
    sukki = None if after.result.sukki is None else after.result.sukki ^ first_side
    return Outcome(deal, -after.lead if first_side else after.lead, sukki, thinking)


def _played_out(
    match: Match, position: Position, first_side: int, name: str, thinking: list[list[float]]
) -> Position:
    """Play a deal to its end and return the final position, adding move times to `thinking`."""
    histories: list[list[Witnessed]] = [[] for _ in range(match.seats)]
    while not position.over:
        seat, player = position.turn, side_of(position.turn) ^ first_side
        views = [view_of(position, each) for each in range(match.seats)]
        random = Random(f"{name}/{len(histories[seat])}")
        started = process_time()
        move = PLAYERS[match.players[player]](views[seat], histories[seat], random)
        thinking[player].append(round(process_time() - started, 5))
        played = play(position, move)
        if isinstance(played, Refusal):
            raise ValueError(f"{match.players[player]} played {move} in shuffle {name}: {played}")
        for history, view in zip(histories, views, strict=True):
            history.append(Witnessed(view, played.move))
        position = played.position
    return position
