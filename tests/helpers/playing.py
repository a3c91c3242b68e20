import re
from datetime import timedelta
from random import Random

from django.utils.timezone import now

from game.engine import legal_moves
from game.engine.cards import DECK
from game.engine.set_up import whole_deck
from game.jobs import thinking
from game.play.page import coaching
from game.play.stored.point_of_view import Phase
from game.players.models import Player, Usage
from game.wording.names import card_name
from tests.helpers.jobs import run_jobs


def go_on(visitor, htmx=True):
    """Press whatever takes the game one step further."""
    pov = visitor.pov
    if pov.phase is Phase.THEIR_TURN:
        return visitor.wait()
    if pov.phase is not Phase.YOUR_TURN:
        return visitor.press("continue", htmx)
    visitor.play(legal_moves(pov.position)[0], htmx)
    if choice := visitor.page.select_one("#message .hint button"):
        visitor.press(choice["value"], htmx)
    return visitor


def go_until(visitor, phase):
    for _ in range(60):
        if visitor.pov.phase is phase:
            return visitor
        go_on(visitor)
    raise AssertionError(f"never reached {phase}")


TEMPTING = whole_deck("hands=2C,8H,KC/4D,6H,9H floor=2D,7C,8S taken=TS,JS,QS/ last=1")


MID_DEAL = "hands=2H,9H,KH/3C,7C,QC floor=4D,5S,JD"


def cards_named(visitor):
    html = re.sub(r'd="[^"]{20,}"', "", visitor.html)
    codes = set(re.findall(r"(?<![\w%])[A2-9TJQK][SHDC]\b", html))
    return {card for card in DECK if str(card) in codes or card_name(card) in html}


def reviewed(visitor, position, move):
    go_until(visitor.sit_down(position, bot="club").play(move), Phase.SCORE_SHEET)
    visitor.open(visitor.page.select_one(".actions a")["href"])
    run_jobs(background=True)  # the one that makes puzzles of its mistakes
    return visitor


def use_up(limit, less=0):
    Usage.objects.update_or_create(
        key=f"{limit.name}/{Player.objects.get().pk}",
        defaults={"count": limit.most - less, "ends": now() + timedelta(minutes=5)},
    )


def level_ratings(view, *_history_seed_and_budget):
    return dict.fromkeys(legal_moves(view.sample_position(Random(0))), 0.0)


def rate_all_moves_alike(monkeypatch):
    """Keep a test quick. The coach's own tests use the real ratings."""
    monkeypatch.setattr(thinking, "rate_moves", level_ratings)
    monkeypatch.setattr(coaching, "rate_moves_quickly", level_ratings)
