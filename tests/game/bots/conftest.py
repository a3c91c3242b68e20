import pytest

from game.bots import bidding, expert


@pytest.fixture
def small_budgets(monkeypatch):
    """For tests of what must hold however long the expert thinks."""
    for budget in ("HIDDEN_NODES", "OPEN_NODES", "EXACT_NODES"):
        monkeypatch.setattr(expert, budget, 400)
    monkeypatch.setattr(bidding, "DEALS", 4)
