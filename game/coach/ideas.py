"""The ideas that players have names for, as they are recognised in a reason."""

from enum import StrEnum

from game.coach.outcomes import How
from game.coach.reasons import Reason
from game.engine.moves import Bid, Take, Throw


class Idea(StrEnum):
    SEEP = "seep"
    SAFE_FLOOR = "safe-floor"
    SAFE_THROW = "safe-throw"
    RICHEST = "richest"
    GUARDING = "guarding"
    LAST_OF_A_VALUE = "last-of-a-value"
    HOUSE_STANDING = "house-standing"
    HOUSE_IN_TIME = "house-in-time"
    BUILDING = "building"
    CEMENTING = "cementing"
    BREAKING = "breaking"
    FEEDING = "feeding"
    FORCING = "forcing"
    GIFT = "gift"
    LAST_TAKE = "last-take"
    SUKKI = "sukki"
    BIDDING = "bidding"


# Whichever sentence of a reason has one of these, that is its idea.
PLAIN = {
    How.SEEP_NOW: Idea.SEEP,
    How.ESCAPES_NOW: Idea.SUKKI,
    How.SUKKI: Idea.SUKKI,
    How.HOUSE_NOW: Idea.HOUSE_IN_TIME,
    How.FEEDS: Idea.FEEDING,
    How.LEFT_FOR_PARTNER: Idea.HOUSE_STANDING,
    How.CAN_WAIT: Idea.HOUSE_STANDING,
    How.FED: Idea.FEEDING,
    How.FORCED: Idea.FORCING,
    How.FORCED_SEEP: Idea.FORCING,
    How.NO_SAFE_MOVE: Idea.FORCING,
    How.GIFT: Idea.GIFT,
    How.LAST_TAKE: Idea.LAST_TAKE,
    How.LAST_OF_VALUE: Idea.LAST_OF_A_VALUE,
    How.LAST_CARD_SPENT: Idea.LAST_OF_A_VALUE,
    How.STOLEN: Idea.BREAKING,
    How.PAKKA: Idea.CEMENTING,
}
SEEPS = (How.OPEN_TO_SEEP, How.KEPT_FOR_SEEP, How.SEEP_WITH, How.SEEP_LATER)
OF_HOUSES = (How.HOUSE_OPEN, How.HOUSE_LATER, How.FILLED, How.BROKEN)


def idea_in(reason: Reason) -> Idea | None:
    better, worse = reason.better.moves[0], reason.worse.moves[0]
    if isinstance(better, Bid):
        return Idea.BIDDING
    outcomes = [point.outcome for point in reason.points]
    if not outcomes:
        return None
    if plain := next((PLAIN[each.how] for each in outcomes if each.how in PLAIN), None):
        return plain
    main = outcomes[0]
    takes_now, would_take = (isinstance(each, Take) and each.houses for each in (better, worse))
    if would_take and not takes_now and main.how in (*SEEPS, *OF_HOUSES):
        return Idea.HOUSE_STANDING
    if main.how in OF_HOUSES:
        return Idea.HOUSE_IN_TIME if takes_now else Idea.BUILDING
    if isinstance(better, Throw) and isinstance(worse, Throw) and main.how.is_next:
        return Idea.SAFE_THROW
    if main.how in SEEPS:
        return Idea.SEEP if main.ours else Idea.SAFE_FLOOR
    return Idea.RICHEST if main.how is How.TAKEN_NOW else Idea.GUARDING
