"""Find puzzles about the hidden hands in deals that the bots play."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from random import Random

from game.bots import rate_moves
from game.bots.exact import SUKKI, solve
from game.bots.self_play import bots_deal
from game.engine import legal_moves, write_move
from game.engine.captures import can_clear
from game.engine.deal import Deal
from game.engine.position import Position, renumbered
from game.engine.view import view_of
from tutorial.puzzles.hidden_tasks import BIDS, HIDDEN_GOALS
from tutorial.puzzles.mining.hidden_proof import certain_moves, needs_a_count
from tutorial.puzzles.mining.miner import MOST_THINGS, proved_record
from tutorial.puzzles.mining.proof import CLEARLY_WORSE
from tutorial.puzzles.records import Record
from tutorial.puzzles.themes import THEMES, Theme
from tutorial.tasks.content.knowledge import Knowledge
from tutorial.tasks.content.run import Run
from tutorial.tasks.content.task import story_of
from tutorial.tasks.judging.other_deals import other_deals

MOST_CARDS = 8  # in the hand
LONGEST_STORY = 4  # moves
SHUFFLES = 400
# The share of hands without a pair that is tried. Their highest bid is nearly always the best.
WITHOUT_A_PAIR = 0.03
LAST_CARDS = {2: range(2, 5), 4: range(2, 3)}  # in a hand, by the number of players


def mine_hidden(random: Random, wanted: Collection[str]) -> list[Record]:
    """Play new deals, and return at most one puzzle for each wanted theme with hidden goals."""
    themes = [each for each in THEMES.values() if each.slug in wanted and each.hidden_goals]
    setups = dict.fromkeys((each.seats, each.rules) for each in themes)
    deals = {setup: bots_deal(random, *setup) for setup in setups}
    found = (
        next(_puzzles_in(deals[each.seats, each.rules], each, random), None) for each in themes
    )
    return [record for record in found if record]


def _puzzles_in(deal: Deal, theme: Theme, random: Random) -> Iterator[Record]:
    """Yield the proved puzzles in a deal for one of the theme's goals, chosen at random."""
    goal = random.choice(theme.hidden_goals)
    if goal in BIDS:
        yield from _bid_puzzles(theme.slug, goal, deal.start, random)
        return
    for index in random.sample(range(2, len(deal.steps)), len(deal.steps) - 2):
        position = deal.steps[index].before
        sweeps = can_clear(position)
        if sweeps or not 0 < len(position.things) <= MOST_THINGS or len(legal_moves(position)) < 3:
            continue
        story = (
            _endgame_story(deal, index) if goal == "deduced" else _counting_story(deal, index, goal)
        )
        if story and (record := proved_record(theme.slug, goal, story.start, story_of(story))):
            yield record


def _bid_puzzles(theme: str, goal: str, start: Position, random: Random) -> Iterator[Record]:
    """Yield a bidding puzzle from the deal's start, if it makes one.

    The expert bot must make the same bid, because a puzzle must not reward a poor one.
    """
    has_a_pair = len({card.value for card in start.hand}) < len(start.hand)
    wanted = len(legal_moves(start)) > 2 and (has_a_pair or random.random() < WITHOUT_A_PAIR)
    if wanted and (record := proved_record(theme, goal, start)):
        ratings = rate_moves(view_of(start, 0))
        if write_move(max(ratings, key=ratings.__getitem__)) in record.answers:
            yield record


def _story(deal: Deal, index: int, length: int) -> Deal:
    """Return the `length` moves before move `index`, with the player of that move as seat 0."""
    first = renumbered(deal.steps[index - length].before, deal.steps[index].seat)
    moves = (step.move for step in deal.steps[index - length : index])
    return Deal(replace(first, bonus=(0, 0))).play(moves)


def _endgame_story(deal: Deal, index: int) -> Deal | None:
    """Return the position before move `index`, as a deal, if it suits a "deduced" puzzle.

    Few cards must be left, no move may lead to a sukki, and most moves must be clearly worse than
    the best.
    """
    position = deal.steps[index].before
    if any(position.later) or len(position.hand) not in LAST_CARDS[position.seats]:
        return None
    story = _story(deal, index, 0)
    worths = solve(story.position).values()
    close = [worth for worth in worths if worth > max(worths) - CLEARLY_WORSE]
    about_points = all(abs(worth) < SUKKI for worth in worths)
    return story if about_points and 2 * len(close) < len(worths) else None


def _counting_story(deal: Deal, index: int, goal: str) -> Deal | None:
    """Return the shortest story before move `index` that makes some move certain to be right.

    The hidden cards are rearranged so that every other move fails. Returns None if that cannot be
    done, or if the puzzle would be too easy.
    """
    position = deal.steps[index].before
    if not 1 < len(position.hand) <= MOST_CARDS:
        return None
    for length in range(min(LONGEST_STORY, index - 2) + 1):
        story = _story(deal, index, length)
        known, moves = Knowledge(story), legal_moves(story.position)
        if not (certain := certain_moves(goal, known)):
            continue
        if 2 * len(certain) >= len(moves) or not needs_a_count(goal, known, certain):
            return None
        wrong, shortfall = [m for m in moves if m not in certain], HIDDEN_GOALS[goal].goal.shortfall
        others = other_deals(story, SHUFFLES)
        punishing = (d for d in others if all(shortfall(Run(d.position).then(m)) for m in wrong))
        return next(punishing, None)
    return None
