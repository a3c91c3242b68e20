"""Messages that explain why a move was refused, using the actual cards and numbers."""

from django.utils.translation import gettext as _

from game.engine import refusals
from game.engine.cards import Card
from game.engine.moves import HouseMove
from game.engine.position import Things, cards_in
from game.engine.rules import HOUSE_VALUES
from game.wording.marks import added_up, mark, marks, rank_mark


def explain_refusal(refusal: refusals.Refusal) -> str:
    """Return the translated explanation of a refusal, with its cards as marks."""
    sentence = _explain_turn(refusal) or _explain_capture(refusal) or _explain_house(refusal)
    if sentence is None:
        raise LookupError(f"no sentence for {refusal.code}")
    return sentence


def things_at_issue(refusal: refusals.Refusal) -> Things:
    """Return the cards and houses to highlight on the page with this refusal."""
    match refusal:
        case refusals.BidNotHeld(_, things) | refusals.OpeningMustThrowBid(_, things):
            return things
        case refusals.SetLeftBehind(_, missed) | refusals.LargerCapture(_, _, missed):
            return missed
        case refusals.WrongSum(card, named):
            return (card, *named)
        case refusals.MustCapture(_, able, target):
            return (able, *target)
        case refusals.TooManyHouses(houses):
            return houses
        case (
            refusals.CementedHouseInSum(_, house)
            | refusals.HouseInSum(_, house)
            | refusals.LastCardKept(_, house)
            | refusals.BreakCemented(house)
            | refusals.BreakOwn(house)
        ):
            return (house,)
        case refusals.BreakWithLooseCards(move):
            return move.loose
    named_move = getattr(refusal, "move", None)
    return (named_move.card, *named_move.loose) if named_move else ()


def _explain_turn(refusal: refusals.Refusal) -> str | None:
    match refusal:
        case refusals.DealOver():
            return _("The deal is over: there are no more moves.")
        case refusals.BidFirst():
            return _("The bid comes first. Choose a value from 9 to 13.")
        case refusals.BidAlreadyMade():
            return _("The bid has been made. Play a card.")
        case refusals.BidOutOfRange(value):
            return _("You cannot bid %(value)s. A bid is from 9 to 13.") % {"value": value}
        case refusals.BidNotHeld(value, biddable):
            return _(
                "To bid %(value)s you need a %(rank)s in your hand. "
                "You can bid the value of: %(cards)s."
            ) % {"value": value, "rank": rank_mark(value), "cards": marks(biddable)}
        case refusals.OpeningIgnoresBid(bid):
            return _(
                "You bid %(bid)s, so first build a house of %(bid)s, or take cards with a "
                "%(rank)s. You can do one of these here."
            ) % {"bid": bid, "rank": rank_mark(bid)}
        case refusals.OpeningMustThrowBid(bid, throwable):
            return _(
                "You bid %(bid)s, but here you cannot build a house of %(bid)s, or take anything "
                "with a card of that value. So you must throw that card: %(cards)s."
            ) % {"bid": bid, "cards": marks(throwable)}
        case refusals.NotInHand():  # the message must not differ according to where the card is
            return _("That card is not in your hand.")
        case refusals.NotOnFloor():
            return _("One of those cards is not loose on the floor.")
        case refusals.NoSuchHouse(value):
            return _("There is no %(value)s-house on the floor.") % {"value": value}
        case refusals.MustCapture(thrown, able, target) if thrown == able:
            return _("You can't throw your %(card)s, because it can take %(cards)s.") % {
                "card": mark(able),
                "cards": marks(target),
            }
        case refusals.MustCapture(_thrown, able, target):
            return _("You can't throw yet: your %(card)s can take %(cards)s.") % {
                "card": mark(able),
                "cards": marks(target),
            }
    return None


def _explain_capture(refusal: refusals.Refusal) -> str | None:
    match refusal:
        case refusals.NothingTaken(card):
            return _("Now tap the floor cards to take with your %(card)s, then press Take.") % {
                "card": mark(card)
            }
        case refusals.WrongSum(card, named):
            return _wrong_sum(card, named)
        case refusals.CementedHouseInSum(card, house):
            return _(
                "The %(value)s-house is pakka, so you cannot add it to other cards to make a "
                "set. Only a %(rank)s takes it, not your %(card)s."
            ) % {"value": house.value, "rank": rank_mark(house.value), "card": mark(card)}
        case refusals.HouseInSum(card, house):
            return _(
                "Under these rules you cannot add a house to other cards. Only a %(rank)s takes "
                "the %(value)s-house, not your %(card)s."
            ) % {"value": house.value, "rank": rank_mark(house.value), "card": mark(card)}
        case refusals.SetLeftBehind(card, missed):
            return _(
                "You must take all you can with your %(card)s. You left behind: %(cards)s."
            ) % {
                "card": mark(card),
                "cards": marks(missed, " + "),
            }
        case refusals.LargerCapture(card, named, larger):
            return _(
                "You must take the most cards you can with %(card)s. You picked %(picked)s, but "
                "can take %(most)s cards: %(cards)s."
            ) % {
                "card": mark(card),
                "picked": len(cards_in(named)),
                "most": len(cards_in(larger)),
                "cards": marks(larger),
            }
    return None


def _wrong_sum(card: Card, named: Things) -> str:
    total = sum(thing.value for thing in named)
    facts = {"card": mark(card), "value": card.value, "total": total}
    if len(named) == 1 and total < card.value:
        sentence = _(
            "%(cards)s is only %(total)s. The cards you take with %(card)s must add up to "
            "%(value)s."
        )
    elif len(named) == 1:
        sentence = _(
            "The value of %(cards)s is %(total)s, but the value of your %(card)s is %(value)s."
        )
    elif total % card.value == 0 or total > 2 * card.value:
        sentence = _(
            "Your %(card)s takes sets that each make exactly %(value)s. "
            "These make %(total)s, and cannot be split that way: %(cards)s."
        )
    else:
        sentence = _("%(cards)s make %(total)s, but the value of your %(card)s is %(value)s.")
    return sentence % {**facts, "cards": marks(named, " + ")}


def _explain_house(refusal: refusals.Refusal) -> str | None:
    match refusal:
        case refusals.HouseOutOfRange(move):
            return _("That would be a house of %(value)s. A house is from 9 to 13.") % {
                "value": move.value
            }
        case refusals.NotWholeSets(move):
            return _(
                "Each set in the %(value)s-house must make exactly %(value)s. You have %(sum)s."
            ) % {"value": move.value, "sum": _sum_of(move)}
        case refusals.LoneCard(card):
            return _(
                "Your %(card)s alone is not a house. A new house needs cards from the floor too."
            ) % {"card": mark(card)}
        case refusals.ValueNotHeld(move) if move.card.value == move.value:
            return _(
                "Your %(card)s would go into the house, so you need a second %(rank)s in your "
                "hand to take it with."
            ) % _facts(move)
        case refusals.ValueNotHeld(move):
            return _("To build a house of %(new)s you need a %(rank)s left in your hand.") % _facts(
                move
            )
        case refusals.TooManyHouses(houses):
            return _(
                "There can be at most two houses on the floor, and there are two already: "
                "%(houses)s."
            ) % {"houses": marks(houses)}
        case refusals.NothingToCement(move):
            return _(
                "There is no %(value)s-house to cement. %(sum)s is only one set, so press Build."
            ) % {"value": move.value, "sum": _sum_of(move)}
        case refusals.CementValueNotHeld(move):
            return _(
                "Under these rules, to cement the %(value)s-house you need a %(rank)s left in "
                "your hand."
            ) % _facts(move)
        case refusals.BreakCemented(house):
            return _("The %(value)s-house is pakka. Only a kachcha house can be broken.") % {
                "value": house.value
            }
        case refusals.BreakOwn(house):
            return _("The %(value)s-house is yours. You cannot break your own house.") % {
                "value": house.value
            }
        case refusals.BreakTooHigh(move):
            return _(
                "Your %(card)s would raise the %(value)s-house to %(new)s. A house cannot go past "
                "13."
            ) % _facts(move)
        case refusals.BreakWithLooseCards(move):
            return _(
                "You break a house with one card from your hand, without any floor cards. Your "
                "%(card)s alone raises it to %(new)s."
            ) % _facts(move)
        case refusals.BreakValueNotHeld(move):
            return _(
                "Your %(card)s would raise the house to %(new)s, so you need a %(rank)s in your "
                "hand."
            ) % _facts(move)
        case refusals.LastCardKept(card, house):
            return _(
                "You own the %(value)s-house, and %(card)s is your last card of that value. Under "
                "these rules you may use it only to take cards."
            ) % {"value": house.value, "card": mark(card)}
    return None


def _facts(move: HouseMove) -> dict[str, object]:
    """Return the placeholder values that the messages about a house move share."""
    new = move.new_value
    rank = rank_mark(new) if new in HOUSE_VALUES else ""
    return {"card": mark(move.card), "value": move.value, "new": new, "rank": rank}


def _sum_of(move: HouseMove) -> str:
    return added_up((move.card, *move.loose))
