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
    players: tuple[str, str]
    rules: Rules
    seats: int
    seed: int
    baazis: bool = False  # each "deal" is a whole baazi, and its margin the final lead


@dataclass(frozen=True, slots=True)
class Outcome:
    """One deal, told from the first player's side."""

    deal: int
    margin: int
    sukki: int | None  # which player
    thinking: list[list[float]]  # by player, the CPU seconds of each move

    @property
    def shuffle(self) -> int:
        return self.deal // 2

    @property
    def win(self) -> float:
        """A sukki loses whatever the score, and a level deal is half a win."""
        if self.sukki is not None:
            return self.sukki
        return 0.5 if self.margin == 0 else float(self.margin > 0)


def play_deal(match: Match, deal: int) -> Outcome:
    """Deals 2n and 2n + 1 are one shuffle, with the players changing sides."""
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
