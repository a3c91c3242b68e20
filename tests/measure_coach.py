"""The coach's figures in docs/figures.md: `python -m tests.measure_coach`.

It gives a hint at each turn of a `beginner` against `club`, and checks every sentence.
"""

from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from statistics import fmean, median
from typing import NamedTuple

from django.conf import settings

from game.bots import choose_move, rate_moves
from game.coach.advice import best_move, judge_move
from game.coach.effects import unseen_of
from game.coach.habits import Why
from game.coach.reasons import reason_against, reason_for
from game.coach.scale import clear_loss
from game.engine.deal import Deal
from game.engine.dealing import new_deal
from game.engine.notation.rules import read_rules
from game.wording.advice import instruct
from game.wording.events import describe
from game.wording.marks import marks, plain, rank_mark
from game.wording.reasons import explain
from game.wording.seats import role_of
from tests.helpers import reason_claims  # noqa: F401 (it adds its claims)
from tests.helpers.claims import Said, check_each_sentence

GAMES = [("punjabi", 2), ("classic", 4), ("classic,points:30", 2), ("classic,points:30", 4)]
SAMPLE = {"hint": 40, "review": 20}


class Told(NamedTuple):
    kind: str
    why: Why
    words: int
    words_with_move: int
    cost: int
    shown: str


def measure(seed):
    """Return the kind, length and text of each hint and each mistake in one deal."""
    rules, seats = GAMES[seed % len(GAMES)]
    deal, found = Deal(new_deal(read_rules(rules), seats, Random(seed)).position), []
    while not (position := deal.position).over:
        view, history = deal.view(position.turn), deal.witnessed(position.turn)
        is_learner = position.turn == seed // len(GAMES) % seats
        move = choose_move("beginner" if is_learner else "club", view, history, seed + len(history))
        deal = deal.then(move)
        if not is_learner:
            continue
        ratings = rate_moves(view, history)
        best = best_move(view, ratings)
        reasons = {"hint": reason_for(view, best, ratings)}
        if (cost := judge_move(view, ratings, move).cost) >= clear_loss(view.rules):
            reasons["mistake"] = reason_against(view, best, move)
        for kind, reason in reasons.items():
            text = f"{instruct(position, best)} {explain(reason)}"
            check_each_sentence(text, Said(position, best, ratings, instead=move))
            before = f"{describe(deal.steps[-1], view.seat)} Better: " if kind == "mistake" else ""
            words = (reason.habit.why, len(explain(reason).split()), len(text.split()))
            found.append(Told(kind, *words, cost, plain(f"{table(view)}\n{before}{text}")))
    # A review shows the costliest mistakes that a habit explains, or else the costliest of all.
    mistakes = sorted((each for each in found if each.kind == "mistake"), key=lambda m: -m.cost)
    explained = [each for each in mistakes if each.why is not Why.LOOKS_AHEAD]
    return found + [each._replace(kind="review") for each in explained[:2] or mistakes[:1]]


def table(view):
    """Describe what the screen shows, with the counting aid on."""
    houses = [
        f"{'pakka' if each.cemented else 'kachcha'} {each.value}-house of {marks(each.cards)} "
        f"({' and '.join(role_of(seat, view.seat, view.seats) for seat in each.owners)})"
        for each in view.houses
    ]
    unseen = " ".join(f"{rank_mark(n)}:{unseen_of(view, n)}" for n in range(1, 14))
    return (
        f"{view.seats} players, the {view.rules.scoring.total_points}-point game. "
        f"Hand: {marks(view.hand)}. Floor: {marks(view.floor) or 'no loose cards'}. "
        f"Houses: {'; '.join(houses) or 'none'}.\nCards still out: {unseen}."
    )


def report(found):
    for kind in ("hint", "mistake", "review"):
        rows = [each for each in found if each.kind == kind]
        _kinds, whys, alone, whole, *_rest = zip(*rows, strict=True)
        searched = fmean(why is Why.LOOKS_AHEAD for why in whys)
        print(
            f"{len(rows)} {kind} reasons, all true; {searched:.1%} say that only the search knows"
        )
        for name, words in (("alone", alone), ("with the move", whole)):
            short = fmean(each < 16 for each in words)
            print(
                f"  words {name}: median {median(words)}, most {max(words)}, {short:.0%} under 16"
            )


def speak_english():
    settings.configure(USE_I18N=False)


def main():
    parser = ArgumentParser(prog="python -m tests.measure_coach")
    parser.add_argument("--deals", type=int, default=24)
    parser.add_argument("--seed", type=int, default=300, help="of the first deal")
    parser.add_argument("--sample", type=Path, help="a file for 60 of them, picked at random")
    options = parser.parse_args()
    with ProcessPoolExecutor(initializer=speak_english) as pool:
        deals = pool.map(measure, range(options.seed, options.seed + options.deals))
        found = [each for deal in deals for each in deal]
    report(found)
    if options.sample:
        picked = [
            shown
            for kind, size in SAMPLE.items()
            for shown in Random(0).sample([each.shown for each in found if each.kind == kind], size)
        ]
        options.sample.write_text("".join(f"{n}. {each}\n\n" for n, each in enumerate(picked, 1)))


if __name__ == "__main__":
    main()
