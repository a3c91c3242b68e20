"""Each English sentence that the coach or the lab can say of a move, and what makes it true.

A check sees the real position, hidden hands and all, and asks only the engine and the exact solver.
"""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf

from game.bots.exact import SUKKI, solve
from game.engine import Refusal, legal_moves, play, read_move
from game.engine.cards import RANKS
from game.engine.moves import Bid, Break, Build, Cement, Take, Throw
from game.engine.position import cards_in, side_of
from game.engine.scoring import sukki_count
from game.engine.turn import apply
from game.engine.view import view_of
from game.wording.marks import mark

CLAIMS = {}
PARTS = {
    "N": r"(\d+)",
    "POINTS": r"(\d+) points?",
    "RANK": r"\[(\w)\]",
    "CARD": r"\[(\w\w)\]",
    "THINGS": r"((?:\[[\w#]+\](?: \+ | )?)+?)",
}


@dataclass
class Said:
    """What is being spoken of."""

    position: object
    move: object
    ratings: dict | None = None
    instead: object = None  # the learner's own move, if the coach speaks of it

    @cached_property
    def step(self):
        return apply(self.position, play(self.position, self.move).move)

    @property
    def after(self):
        return self.step.position

    @property
    def side(self):
        return side_of(self.position.turn)

    @property
    def unseen(self):
        return view_of(self.position, self.position.turn).unseen

    @property
    def house(self):
        return self.step.events[0].house

    @property
    def others(self):
        return [move for move in legal_moves(self.position) if move != self.move]

    @property
    def clear(self):
        """The points by which one move is clearly better than another."""
        return 2 if self.position.rules.pack_worth == 30 else 5

    def points(self, cards):
        return self.position.rules.points(cards)

    def gain(self):
        """The mover's side's new card points, less any leftovers."""
        left = [card for share in self.step.leftovers for card in share.cards]
        new = set(self.after.taken[self.side]) - {*self.position.taken[self.side], *left}
        return self.points(new)

    def bonus(self):
        return self.after.bonus[self.side] - self.position.bonus[self.side]

    def replies(self):
        return [apply(self.after, reply) for reply in legal_moves(self.after)]

    def swept_by(self, value):
        """Whether the next player would make a seep, given an unseen card of that value."""
        card = next((each for each in self.unseen if each.value == value), None)
        if card is None or self.after.over:
            return False
        hands = list(self.after.hands)
        hands[self.after.turn] = (card, *self.after.hand[1:])
        held = replace(self.after, hands=tuple(hands))
        reply = play(held, Take(card, held.floor, tuple(house.value for house in held.houses)))
        return not isinstance(reply, Refusal) and reply.bonus > 0


def claim(pattern, check):
    for name, part in PARTS.items():
        pattern = pattern.replace(f"<{name}>", part)
    CLAIMS[re.compile(rf"{pattern}(?: |$)")] = check


def check_each_sentence(text, said):
    """The patterns that the text is made of. It fails on one that is false, or that is unknown."""
    used = []
    while text:
        found = next(filter(None, (pattern.match(text) for pattern in CLAIMS)), None)
        assert found, f"nothing checks this: {text}"
        given = [int(each) if each.isdecimal() else each for each in found.groups()]
        assert CLAIMS[found.re](said, *given), (found[0], said)
        used.append(found.re)
        text = text[found.end() :]
    return used


def value_of(rank):
    return RANKS.index(str(rank)) + 1


def named(things):
    return sorted(re.findall(r"\[[\w#]+\]", things))


def is_all(things, real):
    return named(things) == sorted(map(mark, real))


def take_of(card, things):
    return read_move(f"take {card} {','.join(each[1:-1] for each in named(things))}")


def total_of(things):
    codes = (each[1:-1] for each in named(things))
    return sum(int(code[1:]) if code[0] == "#" else value_of(code[0]) for code in codes)


def count(cards, rank):
    return sum(card.value == value_of(rank) for card in cards)


def gets_the_loose_cards(s, things, points):
    (share,) = (each for each in s.step.leftovers if each.house is None)
    assert is_all(things, share.cards)
    assert s.points(share.cards) == points
    return set(share.cards) <= set(s.after.taken[s.side])


def gets_from_a_house(s, value, things, points):
    shares = [each for each in s.step.leftovers if each.house and each.house.value == value]
    (share,) = (each for each in shares if is_all(things, each.cards))
    assert s.points(share.cards) == points
    return set(share.cards) <= set(s.after.taken[s.side])


def can_be_made_sukki(s, needed=None):
    line = s.position.rules.sukki
    assert needed in (None, line - sukki_count(s.position, s.side))
    return solve(s.position, inf)[s.move] == -SUKKI


def lead_over_the_rest(s):
    return s.ratings[s.move] - max((s.ratings[move] for move in s.others), default=-SUKKI)


# A task's first hint
claim(r"There is a seep here\.", lambda s: s.bonus() > 0)
claim(r"Look at your cards from 9 to 13\.", lambda s: isinstance(s.move, Bid))
claim(r"Look for a way to take cards and score <POINTS>\.", lambda s, points: s.gain() == points)
claim(r"Look for cards to take\. Then .*? floor\.", lambda s: isinstance(s.move, Take))
claim(
    r"Look for a way to add to your partner's house\.", lambda s: s.position.partner_owns(s.house)
)
claim(r"Look for a house to build\.", lambda s: isinstance(s.move, Build))
claim(r"Look for a set to add to a house\.", lambda s: isinstance(s.move, Cement))
claim(r"There is a kachcha house\. Can you raise it\?", lambda s: isinstance(s.move, Break))
claim(r"Look for a card to throw\. Then .*? floor\.", lambda s: isinstance(s.move, Throw))

# The move itself, as advice and as news
claim(r"\*Better:\*", lambda s: s.move in legal_moves(s.position))
claim(r"(?:You bid|Bid) <N>\.", lambda s, value: s.move == Bid(value))
claim(r"(?:You threw|Throw) <CARD>\.", lambda s, card: s.move == read_move(f"throw {card}"))
claim(r"(?:You took|Take) <THINGS> with <CARD>\.", lambda s, t, card: s.move == take_of(card, t))
claim(r"\*\+<N>\*", lambda s, points: s.gain() == points)
claim(r"\*Seep! \+<N>\*", lambda s, bonus: s.bonus() == bonus)
claim(r"A seep does not count on a deal's last move\.", lambda s: s.after.over and not s.bonus())
claim(
    r"(?:Build|Cement the) <N>(?:-house)? with <THINGS>\.",
    lambda s, value, things: (
        s.house.value == value and is_all(things, (s.move.card, *s.move.loose))
    ),
)
claim(
    r"Break the <N>-house to <N> with <CARD>(?:, adding [^.]+)?\.",
    lambda s, old, new, card: (
        isinstance(s.move, Break)
        and (s.move.value, s.house.value, str(s.move.card)) == (old, new, card)
    ),
)
claim(
    r"Add <THINGS> to the <N>-house\.",
    lambda s, things, value: (
        s.position.house(value).cemented and is_all(things, (s.move.card, *s.move.loose))
    ),
)
claim(
    r"You (built a house of|cemented the|added to the) <N>(?:-house)?: <THINGS>\.",
    lambda s, verb, value, things: (
        total_of(things) == value == s.house.value
        and {None: "b", False: "c", True: "a"}[getattr(s.position.house(value), "cemented", None)]
        == verb[0]
    ),
)
claim(
    r"You broke the <N>-house with <THINGS>: now it is <N>\.",
    lambda s, old, things, new: old + total_of(things) == new == s.house.value,
)
claim(r"The two houses became one\.", lambda s: len(s.after.houses) < len(s.position.houses))
claim(r"Joined: <THINGS>\.", lambda s, things: total_of(things) % s.house.value == 0)

# Its dangers. Its reasons are in reason_claims.py.
claim(
    r"After that move, the other side could take <CARD>, worth <POINTS>\.",
    lambda s, card, points: s.move.card in s.after.floor and s.points([s.move.card]) == points,
)
claim(
    r"That move leaves <THINGS>: any <RANK> makes a seep, and the other side has one\.",
    lambda s, things, rank: (
        is_all(things, s.after.things)
        and any(reply.bonus and reply.move.card.value == value_of(rank) for reply in s.replies())
    ),
)
claim(
    r"That move leaves <THINGS>\. Any <RANK> would give .*? seep, and <N> such .*? still out\.",
    lambda s, things, rank, unseen: (
        is_all(things, s.after.things)
        and count(s.unseen, rank) == unseen
        and s.swept_by(value_of(rank))
    ),
)
claim(
    r"After that move you could end up sukki\. You need <N> more points?, and .*? a chance\.",
    lambda s, needed: can_be_made_sukki(s, needed) and s.others,
)
claim(
    r"After (?:it,|your move) you could have ended up sukki\.(?: Escape .*\.)?", can_be_made_sukki
)
claim(
    r"It cost about <N> points\.",
    lambda s, cost: s.clear <= cost <= 1.4 * (max(s.ratings.values()) - s.ratings[s.move] + 0.5),
)
claim(r"It was a very costly move\.", lambda s: lead_over_the_rest(s) < -100)

# The lab
claim(r"\*Allowed\.\*", lambda s: s.step.move in legal_moves(s.position))
claim(r"\*Not allowed\.\*", lambda s: s.move not in legal_moves(s.position))
claim(
    r"There are still cards to play\. On .*? not count as a seep\.",
    lambda s: s.bonus() and not s.after.over,
)
claim(
    r"(?:You took cards last, so the loose cards are yours|Your side took cards last, .*?): "
    r"<THINGS> \(<POINTS>\)\.",
    lambda s, *share: s.after.last == s.side and gets_the_loose_cards(s, *share),
)
claim(
    r"(?:Your opponent|The other side) took cards last, .*?: <THINGS> \(<POINTS>\)\.",
    lambda s, *share: s.after.last == 1 - s.side and not gets_the_loose_cards(s, *share),
)
claim(
    r"Nobody took any cards\. (Your|The other) side dealt, so it gets: <THINGS> \(<POINTS>\)\.",
    lambda s, whose, *share: (
        s.after.last is None and gets_the_loose_cards(s, *share) == (whose == "Your") == s.side
    ),
)
claim(
    r"[\w ]+ owns? the <N>-house, (so|and) [a-z ]+: <THINGS> \(<POINTS>\)\.",
    lambda s, value, ours, *share: gets_from_a_house(s, value, *share) == (ours == "so"),
)
claim(
    r"The <N>-house is shared\. (Your|The other side's) part: <THINGS> \(<POINTS>\)\.",
    lambda s, value, whose, *share: gets_from_a_house(s, value, *share) == (whose == "Your"),
)
claim(
    r"You can't throw your <CARD>, because it can take <THINGS>\.",
    lambda s, card, things: take_of(card, things) in legal_moves(s.position),
)
claim(
    r"You can't throw yet: your <CARD> can take <THINGS>\.",
    lambda s, card, things: (
        s.position.rules.forced == "hand" and take_of(card, things) in legal_moves(s.position)
    ),
)
claim(
    r"You must take all you can with your <CARD>\. You left behind: <THINGS>\.",
    lambda s, card, things: total_of(things) == s.move.card.value,
)
claim(
    r"You must take the most .*? with <CARD>\. You picked <N>, but can take <N> cards: <THINGS>\.",
    lambda s, card, picked, most, things: (
        picked < most == len(cards_in(apply(s.position, take_of(card, things)).events[0].things))
        and take_of(card, things) in legal_moves(s.position)
    ),
)
claim(
    r"Under these rules you cannot add a house to other cards\. Only a <RANK> takes .*?\]\.",
    lambda s, rank: s.position.rules.sums == "no" and value_of(rank) in s.move.houses,
)
claim(
    r"Under these rules, to cement the <N>-house you need a <RANK> left in your hand\.",
    lambda s, value, rank: (
        s.position.rules.cement == "hold" and not s.position.holds(value, s.move.card)
    ),
)
claim(
    r"You own the <N>-house, and <CARD> is your last card of that value\. Under .*? take cards\.",
    lambda s, value, card: (
        s.position.turn in s.position.house(value).owners
        and not s.position.holds(value, s.move.card)
    ),
)
claim(
    r"There can be at most two houses on the floor, and there are two already: <THINGS>\.",
    lambda s, things: s.position.rules.limit == 2 and is_all(things, s.position.houses),
)
claim(
    r"You bid <N>, so first build .*? one of these here\.",
    lambda s, bid: s.position.bid == bid and not isinstance(legal_moves(s.position)[0], Throw),
)
claim(
    r"You bid <N>, but here you cannot .*? that card: <THINGS>\.",
    lambda s, bid, things: is_all(things, [move.card for move in legal_moves(s.position)]),
)
