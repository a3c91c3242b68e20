"""A slow move generator that reads like the rules: try every subset, keep what is allowed.

It shares no logic with the engine, only its data types.
"""

from itertools import combinations

from game.engine.moves import Bid, Break, Build, Cement, Take, Throw
from game.engine.position import House


def subsets(things):
    return [group for size in range(len(things) + 1) for group in combinations(things, size)]


def total(things):
    return sum(thing.value for thing in things)


def others(things, chosen):
    return [thing for thing in things if thing not in chosen]


def are_sets(things, value):
    if not things:
        return True
    first, *rest = things
    return total(things) % value == 0 and any(
        first.value + total(group) == value and are_sets(others(rest, group), value)
        for group in subsets(rest)
    )


def has_set(things, value):
    return any(total(group) == value for group in subsets(things))


def takes(position, card):
    things = list(position.floor)
    for house in position.houses:
        single_set = total(house.cards) == house.value
        if house.value == card.value or (position.rules.sums == "yes" and single_set):
            things.append(house)
    things = [thing for thing in things if thing.value <= card.value]
    sized = {}
    for group in subsets(things):
        if group and are_sets(group, card.value) and not has_set(others(things, group), card.value):
            houses = [thing for thing in group if isinstance(thing, House)]
            loose = tuple(others(group, houses))
            move = Take(card, loose, tuple(house.value for house in houses))
            sized[move] = len(loose) + sum(len(house.cards) for house in houses)
    if position.rules.take == "most":
        return [move for move, size in sized.items() if size == max(sized.values())]
    return list(sized)


def house_moves(position, card):
    rules, me, floor = position.rules, position.turn, position.floor
    held = {other.value for other in position.hand if other != card}
    houses = {house.value: house for house in position.houses}
    mine = {value for value, house in houses.items() if me in house.owners}
    partner = (me + 2) % 4 if len(position.hands) == 4 else None
    partners = {value for value, house in houses.items() if partner in house.owners}
    if rules.keep == "yes" and card.value in mine and card.value not in held:
        return

    def groups(value, start):
        for group in subsets(floor):
            if are_sets([*start, *group], value) and not has_set(others(floor, group), value):
                yield group

    for value in range(9, 14):
        if value in houses:
            if rules.cement == "free" or value in held | partners:
                yield from (Cement(value, card, group) for group in groups(value, [card]))
        elif value in held and (rules.limit == "none" or len(houses) < 2):
            yield from (Build(value, card, group) for group in groups(value, [card]) if group)
    for value, house in houses.items():
        raised = value + card.value
        if total(house.cards) == value and value not in mine and raised in held | partners:
            yield from (Break(value, card, group) for group in groups(raised, []))


def obvious_moves(position):
    hand = position.hand
    if position.bid == "?":
        return {Bid(card.value) for card in hand if card.value >= 9}
    captures = [move for card in hand for move in takes(position, card)]
    housings = [move for card in hand for move in house_moves(position, card)]
    if position.bid:
        serving = {move for move in captures if move.card.value == position.bid}
        serving |= {move for move in housings if type(move) is Build and move.value == position.bid}
        throws = {Throw(card) for card in hand if card.value == position.bid}
        if position.rules.openthrow == "free" and not serving & set(captures):
            return serving | throws
        return serving or throws
    able = {move.card for move in captures}
    barred = hand if able and position.rules.forced == "hand" else able
    return {*captures, *housings, *(Throw(card) for card in others(hand, barred))}
