"""The figures in docs/figures.md: `python -m tests.measure_coach`. It uses the tests' checks."""

import json
from argparse import ArgumentParser
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from django.conf import settings

from game.bots import choose_move, rate_moves, rate_moves_quickly
from game.coach.advice import advise, clear_loss, judge_move
from game.coach.facts import LeavesSeep
from game.coach.ideas import idea_in
from game.coach.reasons import case_for, compare, reason_in
from game.coach.warnings import danger_in
from game.engine import write_move
from game.engine.deal import Deal
from game.engine.dealing import new_deal
from game.engine.notation.rules import read_rules
from game.engine.position import side_of
from game.wording.coaching import justify
from game.wording.marks import marks, plain
from game.wording.reasons import explain
from game.wording.seats import role_of
from tests.helpers.reason_claims import SENTENCE, check_reason, choices
from tutorial.review.costs import STEPS, roughly

SAMPLE = 60


def turns(seed):
    """Those of a `beginner` side against `club`. Seats, rules and the side go by the seed."""
    seats, rules, side = 2 + seed % 2 * 2, ("punjabi", "classic")[seed // 2 % 2], seed // 4 % 2
    deal = Deal(new_deal(read_rules(rules), seats, Random(seed)).position)
    while not deal.position.over:
        seat = deal.position.turn
        view, history, own = deal.view(seat), deal.witnessed(seat), side_of(seat) == side
        move = choose_move("beginner" if own else "club", view, history, seed + len(deal.steps))
        if own:
            yield deal, view, history, move
        deal = deal.then(move)


def measure(seed):
    counts, mistakes = Counter(), []
    for deal, view, history, move in turns(seed):
        ratings = rate_moves(view, history)
        counts += warnings(view, history, move, ratings)
        if view.seats == 4 and len(deal.steps) % 3 == 0:
            advice = advise(view, ratings)
            reason = advice.rival and compare(view, history, advice.move, advice.rival)
            counts.update(hints=1, partner="partner" in justify(advice, reason))
        if (judged := judge_move(view, ratings, move)).cost >= clear_loss(view.rules):
            mistakes.append(mistake(deal, view, history, move, judged))
    return counts, mistakes


def warnings(view, history, move, ratings):
    full = danger_in(view, move, lambda: ratings)
    quick = danger_in(view, move, lambda: rate_moves_quickly(view, history), in_full=False)
    due = isinstance(full, LeavesSeep)
    return Counter(
        due=due, missed=due and not quick, more=isinstance(quick, LeavesSeep) and not full
    )


def mistake(deal, view, history, move, judged):
    began = perf_counter()
    case = case_for(view, history, judged.better, move)
    reason, seconds = reason_in(case), perf_counter() - began
    text, kinds, fault = explain(reason, named=True), [], ""
    try:
        kinds = check_reason(text, *choices(deal, case)) if reason.points else []
    except AssertionError as error:
        fault = str(error)
    again = rate_moves(view, history, seed=1)
    steps = [
        STEPS.index(roughly(cost)) for cost in (judged.cost, again[judged.better] - again[move])
    ]
    return {
        "seats": view.seats,
        "specific": bool(reason.points),
        "vague": all(point.outcome.how.is_vague for point in reason.points),
        "kinds": kinds,
        "fault": fault,
        "idea": str(idea_in(reason)),
        "seconds": seconds,
        "steps_apart": abs(steps[0] - steps[1]) if reason.imagined else None,
        "question": question(view, judged.better, move, reason, text),
    }


def question(view, better, worse, reason, text):
    """For a judge: the position, both moves, and the reason with their names taken out."""
    labels = iter(["the better move"] * bool(reason.gain) + ["the worse move"])
    return {
        "players": view.seats,
        "your hand": plain(marks(view.hand)),
        "loose cards": plain(marks(view.floor)),
        "houses": [
            f"{each.value}-house of {plain(marks(each.cards))}, owned by "
            + " and ".join(role_of(seat, view.seat, view.seats) for seat in each.owners)
            for each in view.houses
        ],
        "moves": sorted(map(write_move, (better, worse))),
        "reason": plain(
            SENTENCE.sub(lambda s: f"After {next(labels)}, {s[2]}{s[3]}. ", text)
        ).strip(),
        "better": write_move(better),
    }


def report(counts, found):
    kinds = Counter(kind for each in found for kind in set(each["kinds"]))
    (kind, most), seconds = kinds.most_common(1)[0], [each["seconds"] for each in found]
    apart = Counter(each["steps_apart"] for each in found if each["steps_apart"] is not None)
    specific = [each for each in found if each["specific"]]
    figures = {
        "mistakes": len(found),
        "  with four seats": sum(each["seats"] == 4 for each in found),
        "  with a specific reason": len(specific),
        "    that says what is won, but not how": sum(each["vague"] for each in specific),
        "  false, or as true of the other move": sum(bool(each["fault"]) for each in found),
        "wordings": len(kinds),
        f"  reasons with the commonest ({kind})": most,
        "ideas": dict(Counter(each["idea"] for each in found).most_common()),
        "seconds for a reason": f"median {median(seconds):.2f}, longest {max(seconds):.2f}",
        "sampled costs, by the steps that another sample is off": dict(sorted(apart.items())),
        "seeps that the full search warns of": counts["due"],
        "  missed": counts["missed"],
        "  warned of besides": counts["more"],
        "hints with four seats": counts["hints"],
        "  that name the partner": counts["partner"],
    }
    print(*(f"{name}: {figure}" for name, figure in figures.items()), sep="\n")
    print(*(each["fault"] for each in found if each["fault"]), sep="\n")


def speak_english():
    settings.configure(USE_I18N=False)


def main():
    parser = ArgumentParser(prog="python -m tests.measure_coach")
    parser.add_argument("--deals", type=int, default=60)
    parser.add_argument("--seed", type=int, default=200, help="of the first deal")
    parser.add_argument("--sample", type=Path, help=f"a file for {SAMPLE} questions to a judge")
    options = parser.parse_args()
    with ProcessPoolExecutor(initializer=speak_english) as pool:
        counts, lists = zip(
            *pool.map(measure, range(options.seed, options.seed + options.deals)), strict=True
        )
    found = [each for mistakes in lists for each in mistakes]
    report(sum(counts, Counter()), found)
    if options.sample:
        sample = Random(0).sample(found, min(SAMPLE, len(found)))
        options.sample.write_text("".join(json.dumps(each["question"]) + "\n" for each in sample))
    raise SystemExit(any(each["fault"] for each in found))


if __name__ == "__main__":
    main()
