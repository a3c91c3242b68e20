"""Each sentence of the coach's reasons and first hints, and what makes it true.

The checks share no code with the coach. They play moves in the engine, giving the next player each
unseen card in turn.
"""

from dataclasses import replace

from game.engine import legal_moves
from game.engine.moves import Bid, Break, HouseMove, Take, Throw
from game.engine.position import cards_in, side_of
from game.engine.scoring import sukki_count, tally
from game.engine.turn import apply
from tests.helpers.claims import Said, claim, count, lead_over_the_rest, value_of


def replies_with(s, card):
    """Yield the next player's captures with that card. They keep a hand of the same size."""
    hands = list(s.after.hands)
    hands[s.after.turn] = (card, *[each for each in s.after.hand if each != card])[
        : len(s.after.hand)
    ]
    held = replace(s.after, hands=tuple(hands))
    takes = (move for move in legal_moves(held) if isinstance(move, Take) and move.card == card)
    return (apply(held, move) for move in takes)


def takers(s, code):
    """Return the values of the unseen cards that could take that loose card after the move."""
    loosely = replace(
        s, position=replace(s.position, rules=s.position.rules.changed(("take", "any")))
    )
    one_of_each = {card.value: card for card in s.unseen}
    return {
        value
        for value, card in one_of_each.items()
        if any(code in map(str, reply.move.loose) for reply in replies_with(loosely, card))
    }


def sweepers(s):
    return {card.value for card in s.unseen if s.swept_by(card.value)}


def sweeping_cards(s):
    values = sweepers(s)
    return sum(card.value in values for card in s.unseen)


def other(s, move=None):
    return Said(s.position, move or s.instead)


def other_takes(s):
    return [other(s, move) for move in s.others if isinstance(move, Take)]


def kept(s):
    return [card for card in s.position.hand if card != getattr(s.move, "card", None)]


def taken(s):
    return s.step.events[0].things if isinstance(s.move, Take) else ()


def owners(s, house):
    return {"own" if side_of(seat) == s.side else "other" for seat in house.owners}


def total(s, side):
    return tally(s.position, side).total


def could_take_house(s, value):
    return s.after.house(value) and any(value in getattr(m, "houses", ()) for m in s.others)


def is_safe_house(s, house):
    is_whole = house.cemented or all(card.value <= house.value for card in s.unseen)
    return is_whole and count(kept(s), rank(house)) and not count(s.unseen, rank(house))


def rank(house):
    return "9TJQK"[house.value - 9]


def put_in(s):
    return s.points([s.move.card, *s.move.loose])


def every_move_risks_a_seep(s):
    return all(sweepers(other(s, move)) for move in [s.move, *s.others])


def sets_up_a_seep(s):
    return all(
        any(apply(reply.position, move).bonus for move in legal_moves(reply.position))
        for reply in s.replies()
    )


def escapes(s):
    scoring = s.position.rules.scoring
    before, after = (scoring.needed(sukki_count(each, s.side)) for each in (s.position, s.after))
    return before and not after


# What to look for
claim(r"You have only one move\.", lambda s: not s.others)
claim(r"Look for a card that can take\.", lambda s: taken(s))
claim(r"Look for a move that uses your bid\.", lambda s: s.position.bid)
claim(r"No simple rule helps here\. Try to look ahead\.", lambda s: s.others)
claim(r"Look for a move that sets up a seep for you\.", sets_up_a_seep)
claim(r"Look for enough points to escape sukki\.", escapes)
claim(r"Look for a move that leaves no seep\.", lambda s: not sweepers(s))
claim(r"Every move risks a seep\. Count .*? out\.", every_move_risks_a_seep)
claim(r"Look for points to take\.", lambda s: s.gain())
claim(
    r"Look for a card that scores, and can take\.", lambda s: taken(s) and s.points([s.move.card])
)
claim(r"Look for something to take before the other side does\.", taken)
claim(r"Some points can wait\. Look for others to take first\.", taken)
claim(r"This is your last card\. Look .*? take\.", lambda s: taken(s) and not kept(s))
claim(r"Look for a move that takes many cards\.", taken)
claim(
    r"One house can wait\. Look for another move\.",
    lambda s: any(could_take_house(s, house.value) for house in s.position.houses),
)
claim(r"Look for a house to build, or to add to\.", lambda s: isinstance(s.move, HouseMove))
claim(r"Look for a way to add to an opponent's house\.", lambda s: "other" in owners(s, s.house))
claim(r"Look for the safest card to throw\.", lambda s: isinstance(s.move, Throw))
claim(r"Look for a move that gives away fewer points\.", lambda s: s.instead)

# When there is little to say
claim(r"It is the only move that you can make\.", lambda s: not s.others)
claim(
    r"You must bid a value from 9 to 13 that you have\.",
    lambda s: s.move.value in {card.value for card in s.position.hand},
)
claim(
    r"When you cannot take or add to a house, you throw\.",
    lambda s: isinstance(s.move, Throw) and not s.others,
)
claim(
    r"A card that can take may not be thrown\.",
    lambda s: taken(s) and Throw(s.move.card) not in s.others,
)
claim(
    r"Under these rules, you may not throw while you can take\.",
    lambda s: taken(s) and not any(isinstance(move, Throw) for move in s.others),
)
claim(
    r"The first move must use your bid\. Only .*? does\.", lambda s: s.position.bid and not s.others
)
claim(r"No simple rule here\. The coach tried .*? best\.", lambda s: s.others)
claim(r"Another move is nearly as good\.", lambda s: lead_over_the_rest(s) < s.clear)
claim(
    r"The coach risks a seep by <RANK>\.",
    lambda s, value: value_of(value) in sweepers(s),
)
claim(
    r"Most families would not allow the coach's move\.",
    lambda s: s.position.rules.cement == "free" and not count(kept(s), rank(s.house)),
)
claim(r"Bid a pair: one <RANK> .*? take\.", lambda s, value: count(s.position.hand, value) > 1)
claim(r"Bid high: .*? break\.", lambda s: s.move.value == max(c.value for c in s.position.hand))
claim(r"The bid matters little, so do not worry\.", lambda s: isinstance(s.move, Bid))

# Seeps and sukki
claim(r"That is a seep\. Always look for one first\.", lambda s: s.bonus())
claim(r"Whatever your opponent plays next, you can then make a seep\.", sets_up_a_seep)
claim(
    r"Escape sukki first\. This brings you to <N>, which is enough\.",
    lambda s, points: escapes(s) and sukki_count(s.after, s.side) == points,
)
claim(
    r"That leaves no seep: the floor totals <N>, and no card takes it all\.",
    lambda s, n: not sweepers(s) and 13 < n == sum(thing.value for thing in s.after.things),
)
claim(
    r"Leave no seep: the pakka house cannot be added to the other cards\.",
    lambda s: not sweepers(s) and any(house.cemented for house in s.after.houses),
)
claim(
    r"It is safe: a seep would need <RANK>, and none is still out\.",
    lambda s, value: (
        not sweepers(s)
        and not count(s.unseen, value)
        and sum(thing.value for thing in s.after.things) % value_of(value) == 0
    ),
)
claim(
    r"Every move risks a seep\. Here it needs <RANK>, with only <N> still out\.",
    lambda s, value, n: (
        every_move_risks_a_seep(s)
        and sweepers(s) == {value_of(value)}
        and count(s.unseen, value) == n
    ),
)

claim(
    r"Every move risks a seep; here, by <RANK>\.",
    lambda s, value: value_of(value) in sweepers(s) and every_move_risks_a_seep(s),
)
claim(
    r"Do not take yet: that would let any <RANK> make a seep\.",
    lambda s, value: (
        not sweepers(s)
        and all(sweepers(each) for each in other_takes(s))
        and any(value_of(value) in sweepers(each) for each in other_takes(s))
    ),
)

# Captures
claim(
    r"Take the most points that you can: here, <N>\.",
    lambda s, n: n == s.gain() >= max((other(s, move).gain() for move in s.others), default=0),
)
claim(
    r"Take with cards that score\. Your <CARD> is worth <N>\.",
    lambda s, card, n: taken(s) and str(s.move.card) == card and s.points([s.move.card]) == n,
)
claim(
    r"Take <CARD> now: another <RANK> is still out, and could take it\.",
    lambda s, card, value: (
        card in map(str, taken(s)) and card[0] == str(value) and count(s.unseen, value)
    ),
)
claim(
    r"<CARD> can wait, because no card that is still out can take it\.",
    lambda s, card: card in map(str, s.after.floor) and not takers(s, card),
)
claim(
    r"An opponent owns the <N>-house, so take it first\.",
    lambda s, value: value in s.move.houses and "other" in owners(s, s.position.house(value)),
)
claim(
    r"Take the house in time: a <RANK> is still out\.",
    lambda s, value: value_of(value) in s.move.houses and count(s.unseen, value),
)
claim(
    r"Take with your last card: .*? cards\.", lambda s: taken(s) and not s.after.hands[s.step.seat]
)
claim(
    r"That is <N> more cards, and the larger pile scores <N>\.",
    lambda s, n, points: (
        (n, points) == (len(cards_in(taken(s))) + 1, s.position.rules.scoring.most_cards)
    ),
)
claim(
    r"Take a point now\. A side that gets every point scores double: a satthi\.",
    lambda s: s.position.rules.scoring.satthi and s.gain() and not total(s, s.side),
)
claim(
    r"The other side has no points\. Get them all and score double: a satthi\.",
    lambda s: s.position.rules.scoring.satthi and s.gain() and not total(s, 1 - s.side),
)

# Houses
claim(
    r"Keep the <N>-house for your last card: .*? cards\.",
    lambda s, value: len(kept(s)) == 1 and is_safe_house(s, s.after.house(value)),
)
claim(
    r"The <N>-house can wait: it is pakka, and no <RANK> is still out\.",
    lambda s, value, _rank: (
        could_take_house(s, value)
        and is_safe_house(s, s.after.house(value))
        and s.after.house(value).cemented
    ),
)
claim(
    r"Your <N>-house has few points\. Wait, and add more before you take it\.",
    lambda s, value: (
        could_take_house(s, value)
        and owners(s, s.after.house(value)) == {"own"}
        and s.points(s.after.house(value).cards) <= s.clear
    ),
)
claim(
    r"Leave the <N>-house for your partner, who owns it\.",
    lambda s, value: could_take_house(s, value) and s.position.partner_owns(s.after.house(value)),
)
claim(
    r"No <RANK> is still out, so only you can take the \d+-house\.",
    lambda s, value: s.house.value == value_of(value) and is_safe_house(s, s.house),
)
claim(
    r"Feed your partner's house: you score together\.", lambda s: s.position.partner_owns(s.house)
)
claim(
    r"It becomes pakka, so nobody can break it\.", lambda s: s.house.cemented and s.house.value < 13
)
claim(
    r"You have a <RANK> too, so add to this house and share it\.",
    lambda s, value: count(kept(s), value) and owners(s, s.house) == {"own", "other"},
)
claim(
    r"Breaking makes the house yours, and you have a <RANK> for it\.",
    lambda s, value: (
        isinstance(s.move, Break) and s.house.owners == (s.step.seat,) and count(kept(s), value)
    ),
)
claim(
    r"You have a spare \[\w\]: one can cement, another can take\.",
    lambda s: count(kept(s), rank(s.house)) > 1,
)
claim(
    r"Gather points in a house for your <RANK>\.",
    lambda s, value: put_in(s) and s.house.value == value_of(value) and count(kept(s), value),
)
claim(
    r"Build rather than throw: your <RANK> can take these cards later\.",
    lambda s, value: s.house.value == value_of(value) and count(kept(s), value),
)
claim(
    r"Your house has few points, so add a worthless card and wait\.",
    lambda s: not put_in(s) and s.points(s.house.cards) <= s.clear and "own" in owners(s, s.house),
)

claim(
    r"Breaking makes the house yours, with its <N> points\.",
    lambda s, n: s.house.owners == (s.step.seat,) and s.points(s.house.cards) == n,
)

# Throws
claim(r"Throw a card that is worth nothing\.", lambda s: not s.points([s.move.card]))
claim(
    r"It is worth nothing\. Keep (your spades|the cards that score)\.",
    lambda s, what: (
        not s.points([s.move.card])
        and any(s.points([c]) and (str(c)[1] == "S" or "score" in what) for c in kept(s))
    ),
)
claim(
    r"It is safe for now: no card still out can take it\.",
    lambda s: not takers(s, str(s.move.card)),
)
claim(
    r"Throw from a pair: your other <RANK> can take it\.",
    lambda s, value: s.move.card.value == value_of(value) and count(kept(s), value),
)
claim(
    r"Every card that you can throw scores\. Throw the cheapest\.",
    lambda s: all(
        0 < s.points([s.move.card]) <= s.points([m.card]) for m in s.others if isinstance(m, Throw)
    ),
)
claim(
    r"Throw low, and keep your high cards for houses\.",
    lambda s: s.move.card.value < 9 <= max(card.value for card in kept(s)),
)
claim(
    r"Then no card that is still out can take <CARD>\. Keep points out of reach\.",
    lambda s, card: card in map(str, s.after.floor) and not takers(s, card),
)

claim(
    r"An ace risks only 1 point\. Keep high cards for houses\.",
    lambda s: (
        s.move.card.value == s.points([s.move.card]) == 1 and any(c.value >= 9 for c in kept(s))
    ),
)

claim(
    r"Throw from a pair: your <CARD> can then take it, and score\.",
    lambda s, card: any(
        str(c) == card and c.value == s.move.card.value and s.points([c]) for c in kept(s)
    ),
)
claim(
    r"Put your last card in your house: a house goes to its owner\.",
    lambda s: not s.after.hands[s.step.seat] and owners(s, s.house) == {"own"},
)

# The learner's own move
claim(
    r"Your move lets any <RANK> make a seep\. Check the floor that you leave\.",
    lambda s, value: value_of(value) in sweepers(other(s)) and not sweepers(s),
)
claim(
    r"This scores <N> more than your move\. Count before you take\.",
    lambda s, n: s.gain() - other(s).gain() == n,
)
claim(
    r"Your <CARD> is worth <N>, and can be taken there\. Do not throw points\.",
    lambda s, card, n: s.points([s.instead.card]) == n and takers(other(s), card),
)
claim(
    r"Your move lets any <RANK> take <CARD>\. Keep points out of reach\.",
    lambda s, value, card: value_of(value) in takers(other(s), card) - takers(s, card),
)
claim(
    r"Your move puts points in a house that an opponent's <RANK> could take\.",
    lambda s, value: (
        put_in(other(s)) and other(s).house.value == value_of(value) and count(s.unseen, value)
    ),
)
claim(r"Look for the move with the least risk of a seep\.", lambda s: s.instead)
claim(
    r"Your move leaves a seep to any <RANK>, with <N> still out\. This is safer\.",
    lambda s, value, n: (
        value_of(value) in sweepers(other(s))
        and count(s.unseen, value) == n
        and sweeping_cards(s) < sweeping_cards(other(s))
    ),
)
claim(
    r"This gathers more points for you to take: <N> more than your move\.",
    lambda s, n: put_in(s) - put_in(other(s)) == n and count(kept(s), rank(s.house)),
)
