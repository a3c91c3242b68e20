"""Each English sentence of a reason, and what makes it true of one move and not of the other.

A fact is checked on the real position, hidden hands and all. A forecast is checked on the coach's
lines, which are first played again by the engine from positions that the player could be in.
"""

import re
from dataclasses import dataclass, replace
from statistics import fmean

from game.engine import deal_result, legal_moves, play, read_move, write_position
from game.engine.cards import DECK
from game.engine.deal import Deal
from game.engine.events import Captured, Housed
from game.engine.moves import Bid, Break, Build, Cement, Take, Throw
from game.engine.position import cards_in, side_of
from game.engine.scoring import sukki_count
from game.engine.view import view_of
from game.wording.marks import mark
from tests.helpers.claims import PARTS, Said, count, is_all, named, take_of, value_of

SHARES = {
    "with the best moves on both sides, ": 1,
    "it is likely that ": 0.6,
    "there is a chance that ": 0.2,
}
SENTENCE = re.compile(rf"If you (.+?), ({'|'.join(SHARES)}|)(.+?)\.(?: |$)")
SIDE = "(you|your side|your partner|your opponent|the other side)"
NEXT = "(?:your opponent|the opponent on your right)"
FACTS, FORECASTS = {}, {}


@dataclass
class Choice(Said):
    """A move, with the lines that the coach expects after it."""

    lines: tuple = ()
    made: tuple = ()  # the deal's steps so far


def choices(deal, case):
    """The better move and the worse. It fails if a line could not be played."""
    seat, found = deal.position.turn, []
    for lines in (case.lines, case.others):
        assert all(view_of(line.start, seat) == deal.view(seat) for line in lines)
        again = [Deal(line.start).play(step.move for step in line.steps) for line in lines]
        move = again[0].steps[0].move
        found.append(Choice(deal.position, move, lines=tuple(again), made=deal.steps))
    return found


def check_reason(text, better, worse):
    """The wording of each sentence, with its cards left out. `text` names both moves."""
    sentences = SENTENCE.findall(text)
    assert 1 <= len(sentences) <= 2, text
    assert not SENTENCE.sub("", text), text
    kinds = []
    for condition, sureness, clause in sentences:
        meant = (better, worse) if len(sentences) == 1 else [(better, worse)[len(kinds)]]
        tried = [each for each in meant if names(condition, each.move)]
        pairs = [(each, worse if each is better else better) for each in tried]
        assert any(tells_apart(sureness, clause, *pair) for pair in pairs), (
            text,
            write_position(better.position),
        )
        kinds.append(re.sub(r"(\[.*?\] ?)+|\d+", "", clause).replace(" has not", " have not"))
    return kinds


def tells_apart(sureness, clause, one, other):
    if not sureness:
        check = check_for(FACTS, clause)
        return check(one) and not check(other)
    # A link, and what it leads to, must come true in the same lines.
    checks = [check_for(FORECASTS, part) for part in clause.split(", and then ")]
    here, there = (
        fmean(all(check(line) for check in checks) for line in s.lines) for s in (one, other)
    )
    return here >= SHARES[sureness] and here > there


def check_for(claims, clause):
    found = next(filter(None, (pattern.fullmatch(clause) for pattern in claims)), None)
    assert found, f"nothing checks this: {clause}"
    given = [int(each) if each and each.isdecimal() else each for each in found.groups()]
    return lambda subject: claims[found.re](subject, *given)


def names(condition, move):
    verb, cards = condition.split()[0], re.findall(r"\[(\w\w)\]", condition)
    kinds = {
        "bid": Bid,
        "throw": Throw,
        "take": Take,
        "build": Build,
        "put": Cement,
        "break": Break,
    }
    if not isinstance(move, kinds[verb]):
        return False
    if verb == "take":
        return move == take_of(cards[-1], condition.partition(" with ")[0])
    if verb == "throw":
        return move == read_move(f"throw {cards[0]}")
    used = [] if verb == "bid" else [move.card, *move.loose * (verb != "break")]
    return str(move.value) in re.sub(r"\[.*?\]", "", condition) and cards == list(map(str, used))


def claim(claims, pattern, check):
    for name, part in (PARTS | {"SIDE": SIDE, "NEXT": NEXT}).items():
        pattern = pattern.replace(f"<{name}>", part)
    claims[re.compile(pattern)] = check


def cards(things):
    return {card for card in DECK if mark(card) in named(things)}


def taken(step):
    take = step.events[0]
    return {take.card, *cards_in(take.things)} if isinstance(take, Captured) else set()


# Facts


def takes_given(s, card):
    """What the next player could take, if they had that card."""
    if s.after.over:
        return []
    hands = list(s.after.hands)
    hands[s.after.turn] = (card,)
    held = replace(s.after, hands=tuple(hands))
    return [play(held, move) for move in legal_moves(held) if isinstance(move, Take)]


def can_take(s, rank, things):
    card = next(each for each in s.unseen if each.value == value_of(rank))
    return any(cards(things) <= taken(step) for step in takes_given(s, card))


def made_a_house(s, seat, value):
    made = (step.events[0] for step in s.made if step.seat == seat)
    seen = any(isinstance(each, Housed) and each.house.value == value for each in made)
    return seen and any(card.value == value for card in s.position.hands[seat])


def threat(pattern, check):
    """Each threat comes with one of three clues to the card that it needs."""
    rank_at = re.findall(r"<\w+>", pattern).index("<RANK>")

    def with_clue(clue, true):
        def both(s, *given):
            return check(s, *given[:-1]) and true(s, given[rank_at], given[-1])

        claim(FACTS, f"{pattern}, and {clue}", both)

    with_clue("counting shows that <NEXT> has (one)", lambda s, rank, _: count(s.after.hand, rank))
    with_clue("<N> (?:has|have) not been seen yet", lambda s, rank, n: count(s.unseen, rank) == n)
    with_clue(
        "<NEXT> made the <N>-house, so has one",
        lambda s, rank, value: value == value_of(rank) and made_a_house(s, s.after.turn, value),
    )


def sweeps(s, things, rank):
    return is_all(things, s.after.things) and s.swept_by(value_of(rank))


def sweepers(s):
    return sum(s.swept_by(card.value) for card in s.unseen)


def clears(s, rank):
    card = next(each for each in DECK if each.value == value_of(rank))
    return any(len(step.events[0].things) == len(s.after.things) for step in takes_given(s, card))


def feeds(s, value):
    return (
        isinstance(s.step.events[0], Housed)
        and s.house.value == value
        and s.position.partner_owns(s.house)
    )


def partner_has(s, rank):
    return made_a_house(s, (s.position.turn + 2) % 4, value_of(rank))


def scores_with(s, things, card):
    steps = takes_given(s, *cards(card))
    return any(is_all(things, step.events[0].things) for step in steps)


threat("you leave only <THINGS>: any <RANK> takes them all for a seep", sweeps)
threat("<THINGS> lies alone: any <RANK> takes it for a seep", sweeps)
threat(
    "the <N>-house stands alone: any <RANK> takes it for a seep",
    lambda s, value, rank: sweeps(s, f"[#{value}]", rank),
)
threat(
    "any <RANK> can take the <N>-house with <THINGS> in it",
    lambda s, rank, value, things: (
        can_take(s, rank, things) and cards(things) <= set(s.after.house(value).cards)
    ),
)
threat(
    "any <RANK> can take <THINGS>",
    lambda s, rank, things: scores_with(
        s, things, mark(next(c for c in s.unseen if c.value == value_of(rank)))
    ),
)
claim(
    FACTS,
    "<NEXT> can score by taking <THINGS> with <THINGS>(, a card that you have not seen yet)?",
    lambda s, things, card, unseen: (
        cards(card) <= set(s.unseen if unseen else s.after.hand) and scores_with(s, things, card)
    ),
)
claim(FACTS, "you make a seep, for <N> points?", lambda s, bonus: s.bonus() == bonus)
claim(
    FACTS,
    "you reach <POINTS>, and are safe from sukki",
    lambda s, points: sukki_count(s.after, s.side) == points >= s.position.rules.sukki,
)
claim(
    FACTS,
    r"you (?:take the <N>-house in time, and )?get <THINGS>(?: now)? \(<POINTS>\)",
    lambda s, value, things, points: (
        cards(things) <= taken(s.step)
        and s.points(cards(things)) == points
        and value in (None, *s.move.houses)
    ),
)
claim(
    FACTS,
    "no other player can have the <RANK> that a seep needs",
    lambda s, rank: not count(s.unseen, rank) and not sweepers(s) and clears(s, rank),
)
claim(
    FACTS,
    "you get <THINGS> now, and the <N>-house can wait, since only you have any <RANK> left",
    lambda s, things, value, rank: (
        cards(things) <= taken(s.step)
        and s.after.house(value).cemented
        and count(s.after.hands[s.position.turn], rank)
        and not count(s.unseen, rank)
    ),
)
claim(
    FACTS, "only <N> cards? that you have not seen can make a seep", lambda s, n: sweepers(s) == n
)
claim(
    FACTS,
    "you feed your partner's <N>-house(?:: your partner made that house, so has a <RANK>)?",
    lambda s, value, rank: feeds(s, value) and (rank is None or partner_has(s, rank)),
)
claim(
    FACTS,
    "you leave the <N>-house standing for your partner(?:: your partner .*? has a <RANK>)?",
    lambda s, value, rank: (
        (house := s.after.house(value))
        and s.position.partner_owns(house)
        and (rank is None or partner_has(s, rank))
    ),
)


# Forecasts: each check is of one line


def by(line, who):
    """The numbers of the steps that `who` plays."""
    me = line.start.turn
    seats = {
        "you": {me},
        "your partner": {(me + 2) % 4},
        "your side": {me, (me + 2) % 4},
    }.get(who, {seat for seat in range(4) if side_of(seat) != side_of(me)})
    return [n for n, step in enumerate(line.steps) if step.seat in seats]


def side(line, who):
    return side_of(line.start.turn) ^ (who in ("your opponent", "the other side"))


def gets(line, who, things):
    if who == "your partner":
        return any(cards(things) <= taken(line.steps[n]) for n in by(line, who))
    return cards(things) <= set(line.position.taken[side(line, who)])


def later_takes(line, who):
    return [(n, line.steps[n]) for n in by(line, who) if n and taken(line.steps[n])]


def seeps(line, who, rank=None):
    found = ((n, step) for n, step in later_takes(line, who) if step.bonus)
    return [n for n, step in found if rank is None or step.move.card.value == value_of(rank)]


def is_forced(step, things):
    every = [play(step.before, move).events[0] for move in legal_moves(step.before)]
    return all(isinstance(each, Captured) and is_all(things, each.things) for each in every)


def has_no_safe_move(step):
    after = (play(step.before, move).position for move in legal_moves(step.before))
    return all(any(play(each, reply).bonus for reply in legal_moves(each)) for each in after)


def in_house(position, value, things):
    return (house := position.house(value)) and cards(things) <= set(house.cards)


def gets_house(line, who, value, things):
    won = (step for step in line.steps if cards(things) <= set(cards_in(step.before.things)))
    *_, last = None, *won
    return last and gets(line, who, things) and in_house(last.before, value, things)


def first(line):
    return line.steps[0].position


def mine(line, rank, position):
    return count(position.hands[line.start.turn], rank)


def forecast(pattern, check):
    claim(FORECASTS, pattern, check)


forecast(
    "<SIDE> will be sukki",
    lambda line, who: (end := deal_result(line.position)) and end.sukki == side(line, who),
)
forecast(
    "<SIDE> will be forced to take <THINGS>, and <SIDE> will then make a seep",
    lambda line, _, things, who: any(
        is_forced(line.steps[n - 1], things) for n in seeps(line, who)
    ),
)
forecast(
    "<SIDE> will have no safe move left, and <SIDE> will make a seep with the <RANK>",
    lambda line, _, who, rank: any(
        has_no_safe_move(line.steps[n - 1]) for n in seeps(line, who, rank)
    ),
)
forecast("<SIDE> will make a seep later(?:, with the <RANK>)?", seeps)
forecast(
    "you will keep <THINGS>, and make a seep with it later",
    lambda line, card: any(line.steps[n].move.card in cards(card) for n in seeps(line, "you")),
)
forecast(
    "you will keep <THINGS>, and use it later to score <THINGS>",
    lambda line, card, things: any(
        step.move.card in cards(card) and cards(things) <= taken(step)
        for _, step in later_takes(line, "you")
    ),
)
forecast(
    "<SIDE> will take last, and so get <THINGS> at the end",
    lambda line, who, things: (
        line.position.last == side(line, who)
        and any(
            not each.house and cards(things) <= set(each.cards) for each in line.steps[-1].leftovers
        )
    ),
)
forecast(
    "your partner's <N>-house will bring <THINGS> to your side(?:: your partner made .*)?",
    lambda line, value, things: (
        in_house(first(line), value, things)
        and line.start.partner_owns(first(line).house(value))
        and gets(line, "your side", things)
    ),
)
forecast(
    "<SIDE> will get <THINGS> in the <N>-house, since only you have any <RANK> left",
    lambda line, who, things, value, rank: (
        in_house(first(line), value, things)
        and gets(line, who, things)
        and mine(line, rank, first(line))
        == count(sum(first(line).hands + first(line).later, ()), rank)
        > 0
    ),
)
forecast(
    "<SIDE> will get <THINGS> in the <N>-house, since you have played your last <RANK>",
    lambda line, who, things, value, rank: (
        in_house(first(line), value, things)
        and gets(line, who, things)
        and (mine(line, rank, line.start), mine(line, rank, first(line))) == (1, 0)
    ),
)
forecast(
    "the <N>-house will be broken, and <SIDE> will get <THINGS>",
    lambda line, value, who, things: (
        gets(line, who, things)
        and in_house(first(line), value, things)
        and any(
            isinstance(move := line.steps[n].move, Break) and move.value == value
            for n in by(line, who)
        )
    ),
)
forecast(
    "<SIDE> will get <THINGS>, since the house is now <N>",
    lambda line, who, things, value: (
        gets(line, who, things)
        and isinstance(line.steps[0].move, Break)
        and in_house(first(line), value, things)
    ),
)
forecast(
    "<SIDE> will get <THINGS>, since nobody can break the <N>-house",
    lambda line, who, things, value: (
        gets(line, who, things)
        and in_house(first(line), value, things)
        and first(line).house(value).cemented
    ),
)
forecast(
    "the <N>-house will stay until <THINGS> can go in, and <SIDE> will get it",
    lambda line, value, things, who: (
        first(line).house(value)
        and not cards(things) & set(cards_in(first(line).houses))
        and gets_house(line, who, value, things)
    ),
)
forecast(
    "<SIDE> will be forced to take <THINGS>, and <SIDE> will then get <THINGS>",
    lambda line, _, forced, who, things: any(
        cards(things) <= taken(step) and is_forced(line.steps[n - 1], forced)
        for n, step in later_takes(line, who)
    ),
)
forecast(
    "<SIDE> will get only <THINGS>, and <SIDE> will then get <THINGS>",
    lambda line, other, given, who, things: any(
        cards(things) <= taken(step)
        and cards(given)
        == {
            c
            for m in by(line, other)
            if m < n
            for c in taken(line.steps[m])
            if line.start.rules.card_points(c)
        }
        for n, step in later_takes(line, who)
    ),
)
forecast("<SIDE> will get the <N>-house, with <THINGS> in it", gets_house)
forecast(
    "<SIDE> will throw <THINGS> later, for <SIDE> to take",
    lambda line, other, things, who: (
        gets(line, who, things)
        and cards(things)
        <= {
            move.card
            for n in by(line, other)
            if n and isinstance(move := line.steps[n].move, Throw)
        }
    ),
)
forecast(
    "<SIDE> will take <THINGS> from the floor later",
    lambda line, who, things: (
        cards(things) <= set(first(line).floor)
        and any(cards(things) <= taken(step) for _, step in later_takes(line, who))
    ),
)
forecast(
    "<SIDE> will score later by taking <THINGS> with <THINGS>",
    lambda line, who, things, card: any(
        step.move.card in cards(card) and is_all(things, step.events[0].things)
        for _, step in later_takes(line, who)
    ),
)
forecast(
    "<SIDE> will get <THINGS> later",
    lambda line, who, things: gets(line, who, things) and not cards(things) & taken(line.steps[0]),
)
forecast(
    "you will keep <THINGS> to take with",
    lambda line, card: any(step.move.card in cards(card) for _, step in later_takes(line, "you")),
)
forecast(
    "<SIDE> will take (?:the <N>-house|<THINGS>)",
    lambda line, who, value, card: any(
        value in step.move.houses if value else cards(card) <= set(step.move.loose)
        for _, step in later_takes(line, who)
    ),
)
forecast(
    "<SIDE> will put <THINGS> in a house",
    lambda line, who, card: any(
        isinstance(line.steps[n].events[0], Housed) and cards(card) <= set(line.steps[n].move.loose)
        for n in by(line, who)
    ),
)
forecast(
    "<SIDE> will break the <N>-house",
    lambda line, who, value: any(
        n and isinstance(move := line.steps[n].move, Break) and move.value == value
        for n in by(line, who)
    ),
)
