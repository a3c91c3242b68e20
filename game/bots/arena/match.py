"""Playing the deals of a match."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from time import process_time

from game.bots import LEVELS, Bot, baselines, expert
from game.engine import Refusal, deal_result, play
from game.engine.dealing import new_deal
from game.engine.moves import Move
from game.engine.position import side_of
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
}


@dataclass(frozen=True, slots=True)
class Match:
    players: tuple[str, str]
    rules: Rules
    seats: int
    seed: int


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
    position = new_deal(match.rules, match.seats, Random(f"{match.seed}/{shuffle}")).position
    histories: list[list[Witnessed]] = [[] for _ in range(match.seats)]
    thinking: list[list[float]] = [[], []]
    while (result := deal_result(position)) is None:
        seat, player = position.turn, side_of(position.turn) ^ first_side
        views = [view_of(position, each) for each in range(match.seats)]
        random = Random(f"{match.seed}/{shuffle}/{len(histories[seat])}")
        started = process_time()
        move = PLAYERS[match.players[player]](views[seat], histories[seat], random)
        thinking[player].append(round(process_time() - started, 5))
        played = play(position, move)
        if isinstance(played, Refusal):
            raise ValueError(f"{match.players[player]} played {move} in deal {deal}: {played}")
        for history, view in zip(histories, views, strict=True):
            history.append(Witnessed(view, played.move))
        position = played.position
    margin = result.score[first_side] - result.score[1 - first_side]
    sukki = None if result.sukki is None else result.sukki ^ first_side
    return Outcome(deal, margin, sukki, thinking)
