"""Messages that explain why a position or a move in notation cannot be read."""

from django.utils.translation import gettext_lazy as _

from game.engine.notation.errors import Fault, NotationError

SENTENCES = {
    Fault.TOO_LONG: _("The text is longer than %(limit)s characters."),
    Fault.NOT_A_CARD: _("“%(text)s” is not a card. Write a rank and a suit, such as 7H or KS."),
    Fault.CARD_TWICE: _("The card %(card)s appears twice."),
    Fault.NOT_A_MOVE: _(
        "“%(text)s” is not a move. Moves look like: bid 11, throw 4H, take 9H 4D,5S, "
        "build 11 5H 6C, cement 11 JH, break 9 2H."
    ),
    Fault.NOT_A_FIELD: _("“%(text)s” needs a name before it, as in: floor=4D,6C."),
    Fault.UNKNOWN_FIELD: _("A position has no part called “%(field)s”."),
    Fault.REPEATED_FIELD: _("“%(field)s” is given twice."),
    Fault.NO_HANDS: _("The hands are missing. Write them like this: hands=9H,KC/2D,3C."),
    Fault.SEAT_COUNT: _("There must be two or four hands, not %(count)s."),
    Fault.PART_COUNT: _("“%(field)s” needs %(count)s parts, separated by /."),
    Fault.OUT_OF_RANGE: _("“%(field)s” cannot be “%(text)s”."),
    Fault.UNKNOWN_RULE: _("“%(text)s” in the rules is not a rule that this site knows."),
    Fault.REPEATED_RULE: _("“%(text)s” in the rules sets something that is already set."),
    Fault.NOT_A_HOUSE: _("“%(text)s” is not a house. A house looks like: 9@1:4S,5C."),
    Fault.HOUSE_VALUE: _("A house's value is from 9 to 13, not %(value)s."),
    Fault.HOUSE_NOT_SETS: _(
        "The %(value)s-house needs at least two cards, in sets that each make %(value)s."
    ),
    Fault.HOUSE_TWICE: _("The %(value)s-house appears twice."),
    Fault.TOO_MANY_HOUSES: _("These rules allow %(limit)s houses at most."),
    Fault.HOUSE_OWNER: _("The %(value)s-house needs an owner, who is one of the players."),
    Fault.OWNERS_ON_ONE_SIDE: _("The %(value)s-house has two owners on one side."),
    Fault.SHARED_UNCEMENTED: _("The %(value)s-house is kachcha, so it cannot have two owners."),
    Fault.BID_OUT_OF_TURN: _("At the bid and the opening, the first hand must be the one to play."),
    Fault.BID_NOT_HELD: _(
        "The bid is %(value)s, but the bidder does not have a card of that value."
    ),
    Fault.NOTHING_TO_BID: _("The bidder has no card of 9 or more to bid."),
    Fault.SEAT_RUNS_OUT: _("The hands are uneven: one player would have no card to play."),
    Fault.TOO_MANY_LOOSE: _("The floor has more than %(limit)s loose cards."),
    Fault.TOO_MANY_GROUPS: _(
        "The floor has too many small cards: more than %(limit)s groups of them make 13 or less."
    ),
}


def explain_error(error: NotationError) -> str:
    """Return the translated message for a notation error. It may quote the visitor's text."""
    return str(SENTENCES[error.code]) % error.facts
