"""A move as something to do, for hints."""

from django.utils.translation import gettext as _

from game.engine.captures import things_taken
from game.engine.houses import houses_used
from game.engine.moves import Bid, Break, Build, Move, Take, Throw
from game.engine.position import Position, Things
from game.wording.marks import mark, marks, rank_mark


def instruct(position: Position, move: Move) -> str:
    if isinstance(move, Bid):
        return _("Bid %(value)s.") % {"value": move.value}
    facts: dict[str, object] = {"card": mark(move.card)}
    if isinstance(move, Throw):
        return _("Throw %(card)s.") % facts
    if isinstance(move, Take):
        facts["cards"] = marks(things_taken(position, move))
        return _("Take %(cards)s with %(card)s.") % facts
    facts |= {"value": move.value, "cards": marks((move.card, *move.loose))}
    if isinstance(move, Build):
        return _("Build a house of %(value)s from %(cards)s.") % facts
    if isinstance(move, Break) and move.loose:
        facts["cards"] = marks(move.loose)
        return _("Break the %(value)s-house with %(card)s, and put in %(cards)s.") % facts
    if isinstance(move, Break):
        return _("Break the %(value)s-house with %(card)s.") % facts
    return _("Cement the %(value)s-house with %(cards)s.") % facts


def point_to_card(move: Move) -> str:
    card = rank_mark(move.value) if isinstance(move, Bid) else mark(move.card)
    return _("Look at your %(card)s.") % {"card": card}


def things_moved(position: Position, move: Move) -> Things:
    """Everything on the table that the move would use."""
    if isinstance(move, Bid):
        return tuple(card for card in position.hand if card.value == move.value)
    if isinstance(move, Throw):
        return (move.card,)
    if isinstance(move, Take):
        return (move.card, *things_taken(position, move))
    return (move.card, *move.loose, *houses_used(position, move))
