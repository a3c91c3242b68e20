"""Sentences that tell a player to make a move, for hints."""

from django.utils.translation import gettext as _

from game.engine.captures import things_taken
from game.engine.houses import houses_used
from game.engine.moves import Bid, Break, Build, Cement, Move, Take, Throw
from game.engine.position import Position, Things
from game.engine.turn import apply
from game.wording.marks import mark, marks, rank_mark
from game.wording.names import points_name


def instruct(position: Position, move: Move) -> str:
    """Return the move as an instruction, such as "Throw [7H]"."""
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
        return _("Build %(value)s with %(cards)s.") % facts
    if isinstance(move, Break):
        facts |= {"cards": marks(move.loose), "new": move.new_value}
        if move.loose:
            return (
                _("Break the %(value)s-house to %(new)s with %(card)s, adding %(cards)s.") % facts
            )
        return _("Break the %(value)s-house to %(new)s with %(card)s.") % facts
    if any(house.cemented for house in houses_used(position, move)):
        return _("Add %(cards)s to the %(value)s-house.") % facts
    return _("Cement the %(value)s-house with %(cards)s.") % facts


def kind_of_move(position: Position, move: Move) -> str:
    """Return a task's first hint, which says what kind of move to look for and names no card."""
    step = apply(position, move)
    if step.bonus:
        return _("There is a seep here.")
    if step.points:
        sentence = _("Look for a way to take cards and score %(points)s.")
        return sentence % {"points": points_name(step.points)}
    if isinstance(move, Cement) and any(map(position.partner_owns, houses_used(position, move))):
        return _("Look for a way to add to your partner's house.")
    return {
        Bid: _("Look at your cards from 9 to 13."),
        Take: _("Look for cards to take. Then see what would be left on the floor."),
        Build: _("Look for a house to build."),
        Cement: _("Look for a set to add to a house."),
        Break: _("There is a kachcha house. Can you raise it?"),
        Throw: _("Look for a card to throw. Then add up the cards that would be on the floor."),
    }[type(move)]


def point_to_card(move: Move) -> str:
    card = rank_mark(move.value) if isinstance(move, Bid) else mark(move.card)
    return _("Look at your %(card)s.") % {"card": card}


def things_moved(position: Position, move: Move) -> Things:
    """Return everything on the table that the move would use."""
    if isinstance(move, Bid):
        return tuple(card for card in position.hand if card.value == move.value)
    if isinstance(move, Throw):
        return (move.card,)
    if isinstance(move, Take):
        return (move.card, *things_taken(position, move))
    return (move.card, *move.loose, *houses_used(position, move))
