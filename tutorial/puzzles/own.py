"""Make puzzles from a player's own mistakes, and look them up."""

from collections.abc import Iterator, Sequence

from game.engine import write_move, write_position
from game.engine.moves import Move
from game.engine.position import Position
from game.players.models import Player
from tutorial.puzzles.catalogue import Puzzle, all_puzzles
from tutorial.puzzles.mining.miner import (
    MOST_THINGS,
    Candidate,
    from_seat_zero,
    is_endgame,
    proved_record,
    with_every_sweeper,
    without_piles_or_stock,
)
from tutorial.puzzles.mining.proof import GUESSABLE
from tutorial.puzzles.models import OwnPuzzle
from tutorial.puzzles.themes import THEMES


def save_mistake_as_puzzle(player: Player, position: Position, mistake: Move, better: Move) -> None:
    """Store a mistake as one of the player's own puzzles, if it makes one.

    It gets the first goal that `better` provably meets and `mistake` misses. Unlike a mined puzzle
    it may be easy to guess, because the player has already shown that it can be missed.
    """
    for theme, goal, start in _ways_to_pose(from_seat_zero(position)):
        record = proved_record(theme, goal, start, excused=[GUESSABLE])
        answers = record.answers if record else ()
        if record and write_move(better) in answers and write_move(mistake) not in answers:
            fields = {"theme": theme, "goal": goal, "rating": record.rating}
            fields["position"] = write_position(start, every_switch=True)
            player.own_puzzles.get_or_create(puzzle=f"own-{record.id}", defaults=fields)
            return


def own_puzzles(player: Player | None) -> list[Puzzle]:
    return [
        Puzzle(row.puzzle, THEMES[row.theme], row.rating, row.position, row.goal)
        for row in OwnPuzzle.objects.filter(player=player)
    ]


def find_puzzles(player: Player | None, ids: Sequence[str]) -> list[Puzzle]:
    """Return the puzzles with these ids, in order, skipping any that the player cannot open.

    A player can open the puzzles that ship, and their own.
    """
    shipped = all_puzzles()
    own = {} if all(each in shipped for each in ids) else {p.id: p for p in own_puzzles(player)}
    return [puzzle for each in ids if (puzzle := shipped.get(each) or own.get(each))]


def _ways_to_pose(position: Position) -> Iterator[Candidate]:
    """Yield each theme, goal and start with which the position might be made a puzzle."""
    # A fuller floor, as in the lab, could take minutes to prove.
    if position.bidding or len(position.things) > MOST_THINGS:
        return
    if not position.rules.scoring.every_spade_scores:  # the themes' texts assume that it does
        return
    if is_endgame(position) and position.seats == 4:
        yield "feeding", "best", position
        yield "partners", "best", position
    elif is_endgame(position):
        yield "sukki", "escape", position
        yield "endgame", "best", position
    if position.seats == 2:
        yield "seep", "seep", without_piles_or_stock(position)
        if punishing := with_every_sweeper(without_piles_or_stock(position)):
            yield "safe-floor", "safe", punishing
        yield "richest-capture", "richest", without_piles_or_stock(position)
