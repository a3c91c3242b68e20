"""The review's verdicts on played deals, checked against the engine and the exact solver."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from game.bots import choose_move, rate_moves
from game.bots.choices import cards_to_play, hands_are_open
from game.bots.exact import solve
from game.coach.advice import judge_move
from game.coach.scale import clear_loss
from game.coach.seeps import SeepCause, cause_of_seep
from game.engine import legal_moves
from game.engine.dealing import new_deal
from game.engine.notation.rules import read_rules
from game.engine.turn import apply
from game.engine.view import view_of

GAMES = [("punjabi,sukki:off", 5), ("classic,sukki:off", 5), ("classic,points:30", 2)]


def beginners_deal(rules, seats, seed):
    """Yield each position of a deal between beginners, with its move and the step after."""
    position, steps = new_deal(read_rules(rules), seats, Random(seed)).position, []
    while not position.over:
        move = choose_move("beginner", view_of(position, position.turn), seed=len(steps))
        steps.append(apply(position, move))
        position = steps[-1].position
    yield from pairwise(steps[1:])


def can_sweep(position):
    return any(apply(position, move).bonus for move in legal_moves(position))


def is_safe(position, move):
    """Whether no card that the mover has not seen would make a seep for the next player."""
    after = apply(position, move).position
    hands, turn = after.hands, after.turn
    for card in view_of(position, position.turn).unseen:
        hand = (card, *[each for each in hands[turn] if each != card][: len(hands[turn]) - 1])
        if can_sweep(replace(after, hands=(*hands[:turn], hand, *hands[turn + 1 :]))):
            return False
    return True


def share_of_deals_with_a_seep(position, move):
    view, random = view_of(position, position.turn), Random(0)
    return (
        sum(can_sweep(apply(view.sample_position(random), move).position) for _ in range(200)) / 200
    )


@pytest.mark.parametrize("rules", [rules for rules, _clear in GAMES])
def test_the_cause_given_for_a_seep_is_true_whatever_the_move_cost(rules):
    causes = Counter()
    for seed in range(12):
        for step, reply in beginners_deal(rules, 2 + 2 * (seed % 2), seed):
            position, view = step.before, view_of(step.before, step.seat)
            if not reply.bonus:
                continue
            had_a_safe_move = any(is_safe(position, move) for move in legal_moves(position))
            for cost, after_a_mistake in [(0, False), (1, False), (0, True), (5, False)]:
                cause = cause_of_seep(view, step.move, cost, after_a_mistake=after_a_mistake)
                causes[cause] += 1
                assert (cause is SeepCause.MISTAKE) == (cost == 5)
                if cause is SeepCause.BAD_LUCK:
                    assert not cost
                    assert share_of_deals_with_a_seep(position, step.move) < 0.4
                    assert had_a_safe_move or not after_a_mistake
                elif cause is not SeepCause.MISTAKE:
                    assert had_a_safe_move == (cause is SeepCause.RISK)
    assert set(causes) == set(SeepCause)


@pytest.mark.parametrize(("rules", "clear"), GAMES)
def test_with_every_card_known_a_mistake_and_a_good_move_are_what_the_solver_finds(rules, clear):
    verdicts = Counter()
    for seed in range(8):
        for step, _reply in beginners_deal(rules, 2, seed):
            view = view_of(step.before, step.seat)
            if hands_are_open(view) and cards_to_play(view) <= 9:
                exact, judged = solve(step.before), judge_move(view, rate_moves(view), step.move)
                mistake = judged.cost >= clear_loss(view.rules)
                verdicts[mistake] += 1
                assert mistake == (exact[judged.better] - exact[step.move] >= clear)
                assert max(exact.values()) - exact[judged.better] < clear
    assert min(verdicts[True], verdicts[False]) >= 3
