"""Generating deals for puzzles and drills by having the fast bots play each other."""

from random import Random

from game.bots import choose_move
from game.engine.deal import Deal
from game.engine.dealing import new_deal
from game.engine.rules import Rules


def bots_deal(random: Random, seats: int, rules: Rules, moves: int | None = None) -> Deal:
    """Return a new deal, played by a random mix of beginner and club bots.

    Play stops at the end of the deal, or after `moves` moves, counting the bid as one.
    """
    deal = Deal(new_deal(rules, seats, random).position)
    bots = [random.choice(["beginner", "club"]) for _ in range(seats)]
    while len(deal.steps) != moves and not deal.position.over:
        turn = deal.position.turn
        deal = deal.then(choose_move(bots[turn], deal.view(turn), seed=random.getrandbits(32)))
    return deal
