"""No position makes a request think for long. The tests count work, not seconds."""

import os
from random import Random
from urllib.parse import urlencode

import pytest

from game.bots import exact, expert
from game.bots.packed.plays import Plays
from game.coach import effects
from game.coach.scale import MOST_MOVES
from game.engine import legal_moves, read_position
from game.engine.deal import Deal
from game.engine.dealing import new_deal
from game.engine.rules import PUNJABI
from game.jobs import thinking
from tests.helpers.hard_positions import HARD, crowded_position

SEEDS = range(3 * int(os.environ.get("SEEP_FUZZ", "1")))
CASES = [
    *(pytest.param(text, id=name) for name, text in HARD.items()),
    *(pytest.param(crowded_position(Random(n)), id=str(n), marks=pytest.mark.long) for n in SEEDS),
]
# A search finishes the list of moves that it is making.
MOST_NODES = 2 * thinking.SET_UP_NODES


@pytest.fixture
def nodes(monkeypatch):
    """Return a function that counts the nodes since it was last called."""
    made, make = [], Plays.__init__

    def counted(plays, rules):
        make(plays, rules)
        made.append(plays)

    def spent():
        total = sum(plays.nodes for plays in made)
        made.clear()
        return total

    monkeypatch.setattr(Plays, "__init__", counted)
    return spent


@pytest.mark.parametrize("position", CASES)
def test_a_hint_in_the_lab_keeps_to_its_budget(visitor, position, nodes, monkeypatch):
    examined, apply = [], effects.apply
    monkeypatch.setattr(effects, "apply", lambda *of: examined.append(of) or apply(*of))
    visitor.patient = False
    visitor.open(f"/en/lab/?{urlencode({'position': position})}").press("hint")
    while visitor.page.select(".thinking"):
        assert len(examined) <= 3 * MOST_MOVES
        examined.clear()
        visitor.wait()
    assert "The coach does not look at the other hands" in visitor.message
    assert 0 < nodes() < MOST_NODES
    assert len(examined) <= 3 * MOST_MOVES
    if show_me := visitor.page.select_one("#message a.button"):
        assert visitor.open(show_me["href"]).response.status_code == 200


@pytest.mark.parametrize("position", CASES[2:])
def test_the_expert_keeps_to_that_budget_in_a_deal_that_was_set_up(position, nodes):
    start = read_position(position)
    deal = Deal(start).then(legal_moves(start)[-1])
    seat = deal.position.turn
    thinking.bot_move("expert", deal.view(seat), deal.witnessed(seat), 0)
    assert 0 < nodes() < 2 * thinking.SET_UP_NODES


@pytest.mark.parametrize("seats", [2, 4])
def test_a_deal_played_from_its_start_has_the_full_budget(seats):
    deal = Deal(new_deal(PUNJABI, seats, Random(0)).position)
    for _ in range(5):
        seat = deal.position.turn
        assert thinking.budget(deal.view(seat), deal.witnessed(seat)) == expert.EXACT_NODES
        deal = deal.then(legal_moves(deal.position)[0])


def test_the_exact_solver_gives_up_at_its_budget(nodes):
    with pytest.raises(exact.TooHardError):
        exact.solve(read_position(HARD["seven cards each, and nine loose"]), most_nodes=2000)
    assert 2000 < nodes() < 3000
