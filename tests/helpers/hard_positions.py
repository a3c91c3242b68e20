"""Positions within the notation's limits that are as hard to think about as can be found."""

from game.engine import NotationError, read_position
from game.engine.cards import DECK, without
from game.engine.notation.typed import write_cards
from game.engine.notation.validation import MOST_GROUPS, small_groups

HARD = {
    "sixteen cards face down": (
        "hands=KS,QS,JS,TS/ later=KH,KD,QH,QD,JH,JD,TH,TD/AS,AH,AD,AC,2S,2H,2D,2C,3S,3H,3D,3C "
        "floor=4S,4H,4D,4C,5S,5H,5D,5C,6S,6H,6D,6C,7S,7H,7D,7C bid=?"
    ),
    "9,531 legal moves": (
        "rules=classic hands=AH,AD,AC,2H,2D,3S,3H,3D,4S,4H,4C,5S,5D,5C,TS,JS,QS,KS/"
        "6D,6C,7H,8S,9H,9D,TH,TD,TC,JH,JD,JC,QH,QD,QC,KH,KD,KC "
        "floor=AS,2S,2C,3C,4D,5H,6S,6H,7S,7D,7C,8H,8D,8C,9S,9C"
    ),
    "seven cards each, and nine loose": (
        "rules=classic,cement:free,keep:no,sums:yes "
        "hands=AH,2H,3H,9H,JH,QH,KH/AD,2D,3D,TD,JD,QD,KD floor=AS,2S,3S,4S,4D,5S,6S,7S,8S"
    ),
}
RULES = ["punjabi", "classic", "classic,sums:yes,cement:free,keep:no", "classic,points:30"]


def crowded_position(random):
    """The text of a random position with as many loose cards as the limits allow."""
    lowest, floor = random.randint(1, 5), []
    for card in random.sample([card for card in DECK if lowest <= card.value <= 9], 16):
        if small_groups((*floor, card)) <= MOST_GROUPS:
            floor.append(card)
    rest, seats = without(DECK, floor), random.choice([2, 4])
    each = min(random.choice([5, 7, 12, 18]), len(rest) // seats)
    cards, in_hand = random.sample(rest, each * seats), random.choice([each, each, 4])
    hands = "/".join(write_cards(cards[seat::seats][:in_hand]) for seat in range(seats))
    later = "/".join(write_cards(cards[seat::seats][in_hand:]) for seat in range(seats))
    text = f"rules={random.choice(RULES)} hands={hands} later={later} floor={write_cards(floor)}"
    text += random.choice(["", "", " bid=?"])
    try:
        read_position(text)
    except NotationError:  # the bidder has nothing to bid
        return crowded_position(random)
    return text
