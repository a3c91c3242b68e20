"""Move generation for the search. A *play* is a move in packed form, stored as its effects."""

from game.bots.packed.floor import Floor, Houses, PackedHouse, partner_of
from game.bots.packed.piles import (
    HIGH_VALUES,
    HOUSE_MARK,
    PACKED,
    PLAIN,
    Pile,
    ValueSet,
    contents,
    maximal_set_choices,
    members,
    pack,
)
from game.bots.packed.prices import prices_under
from game.engine.moves import Break, CardMove, Take, Throw
from game.engine.position import Position, side_of
from game.engine.rules import Rules
from game.engine.view import View

# The fields are: the card played, the resulting floor, the card points won, the seep bonus, and the
# cards won. It is a plain tuple for speed, because a search makes so many.
Play = tuple[Pile, Floor, int, int, Pile]


class Plays:
    """A move generator that caches its results and counts the work done.

    Make a new one for each decision, because its caches are never cleared.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules, self.scoring = rules, rules.scoring
        self.prices = prices_under(self.scoring)
        # This counts the plays made and the states searched. No cache outside this object affects
        # it, so a budget in nodes gives repeatable results.
        self.nodes = 0
        self._floors: dict[tuple[Pile, Houses], Floor] = {}
        self._captures_or_throws: dict[tuple[Floor, Pile], list[Play]] = {}
        self._known_house_plays: dict[tuple[Floor, Pile, int, int, int], list[Play]] = {}

    def floor_of(self, seen: Position | View) -> Floor:
        """Return the packed floor of a position or a view."""
        houses = tuple(
            PackedHouse(h.value, h.owners, h.cemented, pack(h.cards), self.rules.points(h.cards))
            for h in seen.houses
        )
        return self._floor(pack(seen.floor), houses)

    def play_of(self, floor: Floor, move: CardMove, view: View) -> Play:
        """Convert one of the engine's legal moves to a play. It may be the opening move."""
        card = PACKED[move.card]
        if isinstance(move, Throw):
            return self._throw(floor, card)
        if isinstance(move, Take):
            bonus = self.scoring.seep_points(move.card.value, opening=bool(view.bid))
            houses = sum(1 << value for value in move.houses)
            return self._take(floor, card, pack(move.loose), houses, bonus)
        broken = move.value if isinstance(move, Break) else 0
        return self._house(floor, card, pack(move.loose), move.new_value, broken, view.turn)

    def legal(self, floor: Floor, hand: Pile, seat: int) -> list[Play]:
        """Return the legal plays for `seat` with this hand, on a turn after the opening move."""
        rules, standing, takers = self.rules, floor.standing, floor.takers
        cards, _, _, values, pairs = contents(hand)
        may_throw = rules.forced == "card" or not values & takers  # T1
        own = partners = breakable = 0
        for value, owners, cemented, _, _ in floor.houses:
            if seat in owners:
                own |= 1 << value
                continue
            if partner_of(seat) in owners:
                partners |= 1 << value
            if not cemented:
                breakable |= 1 << value
        room = HIGH_VALUES if rules.allows_houses(len(floor.houses) + 1) else standing  # H2
        free = standing if rules.cement == "free" else partners  # H4
        kept = own & ~pairs if rules.keep == "yes" else 0  # H7

        plays: list[Play] = []
        for value, card in cards:
            bit = 1 << value
            if may_throw or takers & bit:
                known = self._captures_or_throws.get((floor, card))
                plays += known or self._capture_or_throw(floor, card, value)
            if kept & bit:
                continue
            held = values if pairs & bit else values ^ bit
            # Shifting a set of values adds the card's value to each of them.
            if targets := floor.totals << value & (held & room | free):
                for target in members(targets):
                    plays += self._house_plays(floor, card, value, target, 0, seat)
            if breakable and (targets := breakable << value & (held | partners)):
                for target in members(targets):
                    plays += self._house_plays(floor, card, 0, target, target - value, seat)
        return plays

    def _captures(self, floor: Floor, card: Pile, value: int) -> list[Play]:
        """Return the legal captures (C1 to C3) with a card whose value is in `floor.takers`."""
        in_sums = [
            house.value
            for house in floor.houses
            if house.value < value and not house.cemented and self.rules.sums == "yes"
        ]
        reach = floor.loose
        for lower in in_sums:
            reach += PLAIN[lower] + HOUSE_MARK[lower]
        plays = []
        for loose in maximal_set_choices(reach, value):
            houses = floor.standing & 1 << value
            for lower in in_sums:
                if loose & HOUSE_MARK[lower]:
                    loose -= PLAIN[lower] + HOUSE_MARK[lower]
                    houses |= 1 << lower
            plays.append(self._take(floor, card, loose, houses, self.scoring.seep_points(value)))
        if len(plays) > 1 and self.rules.take == "most":
            most = max(contents(won).size for *_, won in plays)
            return [play for play in plays if contents(play[-1]).size == most]
        return plays

    def _capture_or_throw(self, floor: Floor, card: Pile, value: int) -> list[Play]:
        """Return and cache the card's captures, or its throw if it can capture nothing."""
        can_take = floor.takers >> value & 1
        plays = self._captures(floor, card, value) if can_take else [self._throw(floor, card)]
        self._captures_or_throws[floor, card] = plays
        return plays

    def _house_plays(
        self, floor: Floor, card: Pile, started: int, value: int, broken: int, seat: int
    ) -> list[Play]:
        """Return a play into the house of `value` for each choice of loose cards to add (H3).

        For a build or a cement, `started` is the card's value and `broken` is 0. For a break,
        `started` is 0 and `broken` is the house's old value.
        """
        key = (floor, card, value, broken, seat)
        plays = self._known_house_plays.get(key)
        if plays is None:
            plays = self._known_house_plays[key] = [
                self._house(floor, card, loose, value, broken, seat)
                for loose in maximal_set_choices(floor.loose, value, started)
                if loose or broken or floor.standing >> value & 1
            ]
        return plays

    def _throw(self, floor: Floor, card: Pile) -> Play:
        return card, self._floor(floor.loose + card, floor.houses), 0, 0, 0

    def _take(self, floor: Floor, card: Pile, loose: Pile, houses: ValueSet, bonus: int) -> Play:
        won, left = card + loose, floor.houses
        if houses:
            won += sum(house.pile for house in left if houses >> house.value & 1)
            left = tuple([house for house in left if not houses >> house.value & 1])
        after = self._floor(floor.loose - loose, left)
        swept = not after.loose and not left
        return card, after, self.prices.points(won), bonus if swept else 0, won

    def _house(
        self, floor: Floor, card: Pile, loose: Pile, value: int, broken: int, seat: int
    ) -> Play:
        """Return the play that builds or cements a house of `value`, or raises house `broken`."""
        pile = card + loose
        owners: tuple[int, ...] = (seat,)
        houses = []
        for house in floor.houses:
            if house.value == value:
                pile += house.pile
                joins = len(house.owners) == 1 and side_of(house.owners[0]) != side_of(seat)
                owners = (*house.owners, seat) if joins else house.owners
            elif house.value == broken:
                pile += house.pile
            else:
                houses.append(house)
        cemented = contents(pile).total > value
        houses.append(PackedHouse(value, owners, cemented, pile, self.prices.points(pile)))
        houses.sort()
        return card, self._floor(floor.loose - loose, tuple(houses)), 0, 0, 0

    def _floor(self, loose: Pile, houses: Houses) -> Floor:
        """Return the one `Floor` object that has these contents, and count a node."""
        self.nodes += 1
        floor = self._floors.get((loose, houses))
        if floor is None:
            floor = self._floors[loose, houses] = Floor(loose, houses, self.rules, self.prices)
        return floor
