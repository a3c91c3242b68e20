"""The club bot, which values each move and the likely reply by heuristics, with no search."""

from collections.abc import Iterator, Sequence
from math import comb
from random import Random

from game.bots.choices import Choices, cards_to_play, moves_in
from game.bots.packed.floor import Floor, PackedHouse, partner_of
from game.bots.packed.piles import HIGH_VALUES, VALUES, ValueSet, contents, members, pack
from game.bots.packed.plays import Play
from game.bots.packed.prices import Held, prices_under
from game.engine.moves import Bid, Move
from game.engine.rules import HAND_SIZE
from game.engine.view import View, Witnessed

# The heuristic's weights. A point that the move captures has a weight of 1.
HELD_POINT = 0.5  # for each point kept in the hand, which is not yet won
HELD_HIGH_VALUE = 1.5  # for each value from 9 to 13 kept, which can build and capture houses
REPLY_POINT = 0.8  # for each point that the next player is expected to take
HOUSE_POINT = 0.8  # for each point in a house that this side can take, times its safety
HOUSE_OF_OUR_OWN = 3.0  # for each such house, also times its safety (its chance of surviving)
UNCEMENTED = 0.7  # scales the safety of an uncemented house, which may be broken
NEXT_TURN_POINT = 0.25  # for each loose point takeable next turn; low, as the floor will change
NEXT_TURN_SEEP = 10.0  # for keeping a card that would clear the floor that the move leaves
SUKKI_POINT = 1.5  # the most that is added for each captured point needed to avoid sukki
FEEDING = 1.5  # for adding a set to the partner's house; doubled if that cements it
FED_POINT = 0.3  # for each point added to the partner's house
OWNER_HOLDS = 0.9  # the chance that a house's first owner still holds a card of its value


def choose(view: View, history: Sequence[Witnessed], random: Random) -> Move:
    """Choose the club bot's move: the strongest bid, or the play with the best appraisal."""
    if view.bid == "?":
        return max(moves_in(view), key=lambda bid: _bid_strength(view, bid))
    choices = Choices(view)
    return choices.move_for(max(choices.distinct, key=appraise(view).worth))


def _bid_strength(view: View, bid: Move) -> tuple[int, int, int]:
    """Return a sort key for a bid: the cards held of its value, their points, then the value."""
    assert isinstance(bid, Bid)
    cards = [card for card in view.hand if card.value == bid.value]
    return len(cards), view.rules.points(cards), bid.value


class Appraisal:
    """A heuristic that values the plays of one turn, using the odds on the unseen cards."""

    def __init__(self, view: View) -> None:
        self.view, self.hand = view, pack(view.hand)
        self.partners_houses = [h for h in view.houses if partner_of(view.seat) in h.owners]
        scoring = view.rules.scoring
        self.prices = prices_under(scoring)
        self.seeps = {
            value: scoring.seep_points(value) * (cards_to_play(view) > 2) for value in VALUES
        }
        self.holds = {value: self._chance_of_holding(value) for value in VALUES}
        self.unseen_points = {
            value: view.rules.points(card for card in view.unseen if card.value == value)
            for value in VALUES
        }
        self.need = view.needed
        self.urgency = min(1, 2 * self.need / (view.rules.points(view.unseen + view.hand) + 1))

    def worth(self, play: Play) -> float:
        """Return the play's heuristic value in points. Higher is better."""
        card, floor, won, bonus, _ = play
        hand = self.hand - card
        held = contents(hand).values
        worth = won + bonus + SUKKI_POINT * self.urgency * min(won, self.need)
        worth += HELD_POINT * self.prices.points(hand)
        worth += HELD_HIGH_VALUE * (held & HIGH_VALUES).bit_count()
        worth += self._feeding(floor)
        return worth + self._prospects(floor, held) - self._likely_reply(floor)

    def _feeding(self, floor: Floor) -> float:
        """Return the reward for adding to the partner's house, given the floor after the play.

        That house is a safe place for a card, and once cemented it cannot be broken.
        """
        for before in self.partners_houses:
            for house in floor.houses:
                if house.value == before.value and contents(house.pile).size > len(before.cards):
                    added = house.points - self.view.rules.points(before.cards)
                    return FEEDING * (1 if before.cemented else 2) + FED_POINT * added
        return 0

    def _likely_reply(self, floor: Floor) -> float:
        """Return the expected value of the next player's best capture from this floor."""
        captures = []
        for value in members(floor.takers):
            haul = floor.loose_points_for(1 << value)
            haul += sum(house.points for house in floor.houses if house.value == value)
            # The capturing card's own points are won too, if it is a card that scores.
            haul_worth = REPLY_POINT * (haul + HELD_POINT * self.unseen_points[value] / 2)
            captures.append((haul_worth + self.seeps[value] * (floor.sweepers >> value & 1), value))
        expected, none_better = 0.0, 1.0
        for capture, value in sorted(captures, reverse=True):
            expected += none_better * self.holds[value] * capture
            none_better *= 1 - self.holds[value]
        return expected

    def _prospects(self, floor: Floor, held: ValueSet) -> float:
        """Return the value of what this side may capture from this floor on a later turn."""
        worth = NEXT_TURN_POINT * floor.loose_points_for(held)
        if floor.sweepers & held:
            worth += NEXT_TURN_SEEP
        for house, safety in self._houses_in_reach(floor, held):
            worth += safety * (HOUSE_OF_OUR_OWN + HOUSE_POINT * house.points)
        return worth

    def _houses_in_reach(self, floor: Floor, held: ValueSet) -> Iterator[tuple[PackedHouse, float]]:
        """Yield each house that this side can take, with its chance of surviving the next turn."""
        for house in floor.houses:
            if held >> house.value & 1 or partner_of(self.view.seat) in house.owners:
                yield house, (1 - self.holds[house.value]) * (1 if house.cemented else UNCEMENTED)

    def _chance_of_holding(self, value: int) -> float:
        """Return the probability that the next player has a card of this value."""
        view = self.view
        seat = (view.seat + 1) % view.seats
        unseen = len(view.unseen)
        size = view.hand_sizes[seat] or min(HAND_SIZE, view.later_sizes[seat])
        others = sum(card.value != value for card in view.unseen)
        chance = 1 - comb(others, size) / comb(unseen, size)
        owns = any(house.value == value and house.owners[0] == seat for house in view.houses)
        return max(chance, OWNER_HOLDS) if owns and chance else chance


class ThirtyAppraisal(Appraisal):
    """The heuristic for the 30-point game.

    Few cards score in that game, so the number of cards in a pile or a house matters more.
    """

    WON_POINT = 0.7
    WON_CARD = 0.6
    LOW_POINT = -0.7  # for each point kept in an ace or the two, which are hard to win late
    HIGH_POINT = 0.3  # for each point kept in the nine of spades or the ten of diamonds
    ANY_VALUE = 0.45
    HIGH_VALUE = 1.45
    HIGH_PAIR = 0.8
    FED = 0.4  # scales the 100-point game's reward for adding to the partner's house
    LOOSE_POINT = -0.95
    NEXT_TURN_SEEP = 1.0
    HOUSED_POINT = 0.5
    HOUSED_CARD = 0.6  # for each card after the first, scaled by the house's chance of surviving

    def worth(self, play: Play) -> float:
        card, floor, won, bonus, pile = play
        hand = self.prices.held(self.hand - card)
        worth = self.WON_POINT * won + bonus + self.WON_CARD * contents(pile).size
        worth += self._hand(hand) + self.FED * self._feeding(floor)
        return worth + self._prospects(floor, hand.values) - self._likely_reply(floor)

    def _hand(self, hand: Held) -> float:
        values, pairs, prized, points = hand
        high_points = self.prices.sums[prized & HIGH_VALUES]
        return (
            self.HIGH_POINT * high_points
            + self.LOW_POINT * (points - high_points)
            + self.ANY_VALUE * values.bit_count()
            + self.HIGH_VALUE * (values & HIGH_VALUES).bit_count()
            + self.HIGH_PAIR * (pairs & HIGH_VALUES).bit_count()
        )

    def _prospects(self, floor: Floor, held: ValueSet) -> float:
        worth = self.LOOSE_POINT * self.prices.points(floor.loose)
        seep = self.NEXT_TURN_SEEP if floor.sweepers & held else 0
        worth += NEXT_TURN_POINT * floor.loose_points_for(held) + seep
        for house, safety in self._houses_in_reach(floor, held):
            worth += self.HOUSED_POINT * house.points
            worth += safety * self.HOUSED_CARD * (contents(house.pile).size - 1)
        return worth


def appraise(view: View) -> Appraisal:
    """Return the heuristic that suits the view's scoring."""
    return {"hundred": Appraisal, "thirty": ThirtyAppraisal}[view.rules.scoring.name](view)
