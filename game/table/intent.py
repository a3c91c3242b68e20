"""Turning a player's command into a move.

Where the command leaves something out, such as a house's value, the engine tries each option.
"""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from game.engine import Refusal, play, refusals
from game.engine.cards import Card
from game.engine.houses import cards_fit
from game.engine.moves import Bid, Break, Build, Cement, HouseMove, Move, Take, Throw
from game.engine.position import Position
from game.engine.rules import HOUSE_VALUES
from game.engine.turn import Played
from game.table.commands import Command, MakeMove, PlayMove
from game.table.feedback import Button, Feedback, Line, refuse, say
from game.table.selection import Selection
from game.table.table import EVERYTHING, Shows
from game.wording.marks import added_up, mark
from game.wording.names import house_name
from game.wording.refusals import explain_refusal, things_at_issue


def try_move(
    position: Position, command: Command | None, taught: Shows = EVERYTHING
) -> Played | Feedback:
    """Play the command's move, or return feedback that says why it cannot be played.

    A refused build does not mention cementing or breaking unless they are in `taught`.
    """
    if isinstance(command, PlayMove):
        return _play(position, command.move)
    if not isinstance(command, MakeMove):
        return unreadable()
    outcome = _try(position, command.picked, command.verb, command.value)
    if isinstance(outcome, Played):
        return outcome
    if command.verb == "build":
        outcome = _reword_for_beginner(outcome, taught)
    return replace(outcome, selection=command.picked)


def unreadable() -> Feedback:
    """Return the feedback for a form that could not be parsed as a move."""
    return refuse(_("That move could not be read, so nothing was played. Please pick again."))


def _try(position: Position, picked: Selection, verb: str, value: int | None) -> Played | Feedback:
    if verb == "bid" and value is not None:
        return _play(position, Bid(value))
    card = picked.card
    if card is None:
        return refuse(_("First tap the card in your hand that you want to play."))
    if verb == "take":
        return _take(position, card, picked)
    if verb == "throw":
        return _play(position, Throw(card))
    if len(picked.houses) > 1:
        return refuse(_("You can add to only one house in a move. Leave just one of them ticked."))
    if verb == "build":
        return _build(position, card, picked, value)
    return _add_to_house(position, Cement if verb == "cement" else Break, card, picked, value)


def _take(position: Position, card: Card, picked: Selection) -> Played | Feedback:
    """Try a capture. If it is refused but the same cards would build a house, suggest Build."""
    outcome = _play(position, Take(card, picked.loose, picked.houses))
    if isinstance(outcome, Played) or picked.houses or not picked.loose:
        return outcome
    built = _build(position, card, picked, None)
    if isinstance(built, Played) and isinstance(built.move, Build):
        return outcome.continued(_("To make a house of them, press Build."))
    return outcome


def _build(
    position: Position, card: Card, picked: Selection, value: int | None
) -> Played | Feedback:
    """Try to build a house from the picked cards or, if a house is picked too, to cement it."""
    if picked.houses:
        cemented = _play(position, Cement(picked.houses[0], card, picked.loose))
        if isinstance(cemented, Played):
            return cemented
        return _build_on_house(position, Cement(picked.houses[0], card, picked.loose), cemented)
    moves = [Build(each, card, picked.loose) for each in ([value] if value else HOUSE_VALUES)]
    if outcome := _one_that_fits(position, moves, "build"):
        return outcome
    if not picked.loose:
        sentence = _("Now tap the floor cards to put with your %(card)s, then press Build.")
        return refuse(sentence % {"card": mark(card)}, "H2")
    cards = (card, *picked.loose)
    sentence = _("%(sum)s, but each set in a house must make the same value, from 9 to 13.")
    return Feedback(
        (Line(sentence % {"sum": added_up(cards)}, "bad", rule="H1"),),
        marked=cards,
        refused=Build(sum(each.value for each in cards), card, picked.loose),
    )


def _build_on_house(position: Position, cement: Cement, not_cemented: Feedback) -> Feedback:
    """Return the refusal for pressing Build with a house picked that could not be cemented.

    If the cards do not make a set for that house, the player is assumed to have meant a break.
    """
    if cards_fit(position, cement):
        return not_cemented
    raised = _play(position, Break(cement.value, cement.card, cement.loose))
    if isinstance(raised, Feedback):
        return raised
    line = Line(_("To raise that house with your card, press Break."), "bad", rule="H5")
    return Feedback((line,), refused=raised.move)


def _reword_for_beginner(refusal: Feedback, taught: Shows) -> Feedback:
    """Reword a refusal for a learner who has not met cementing or breaking."""
    move = refusal.refused
    unheld = refusal.lines[0].rule == refusals.CementValueNotHeld.rule
    if isinstance(move, Build) and unheld and Shows.CEMENT not in taught:
        line = Line(explain_refusal(refusals.ValueNotHeld(move)), "bad", rule="H2")
        return replace(refusal, lines=(line,))
    if isinstance(move, Cement | Break) and Shows[type(move).__name__.upper()] not in taught:
        return refuse(
            _(
                "You can build a new house only from loose cards. Tap the house again to leave it "
                "out."
            ),
            "H2",
        )
    return refusal


def _add_to_house(
    position: Position, kind: type[HouseMove], card: Card, picked: Selection, value: int | None
) -> Played | Feedback:
    """Try a cement or a break on the named house or, if none is named, on whichever one fits."""
    verb = kind.__name__.lower()
    named = [value] if value else list(picked.houses)
    standing = [house.value for house in position.houses]
    moves = [kind(each, card, picked.loose) for each in named or standing]
    if outcome := _one_that_fits(position, moves, verb):
        return outcome
    if kind is Cement and not named:  # the player may mean a new house that starts cemented
        new = [kind(each, card, picked.loose) for each in HOUSE_VALUES if each not in standing]
        outcome = _one_that_fits(position, new, verb)
        if isinstance(outcome, Played) or (outcome and not standing):
            return outcome
    if len(moves) == 1:
        return _play(position, moves[0])
    if moves:
        return refuse(_("Tap the house you mean, then press the button again."))
    if kind is Cement:
        return refuse(_("There is no house on the floor to cement."), "H4")
    return refuse(_("There is no house on the floor to break."), "H5")


def _one_that_fits(
    position: Position, moves: Sequence[HouseMove], verb: str
) -> Played | Feedback | None:
    """Play the only legal move among `moves`, or ask which is meant if several are legal.

    If none is legal, return the refusal of the first whose cards suit its house, or else None.
    """
    outcomes = [(move, play(position, move)) for move in moves]
    legal = [outcome for _move, outcome in outcomes if isinstance(outcome, Played)]
    if len(legal) == 1:
        return legal[0]
    if legal:
        values = [move.value for move, outcome in outcomes if isinstance(outcome, Played)]
        choices = tuple(Button(house_name(value), f"{verb} {value}") for value in values)
        return say(Line(_("Which house do you mean?"), "hint", choices=choices))
    near = [move for move in moves if cards_fit(position, move)]
    return _play(position, near[0]) if near else None


def _play(position: Position, move: Move) -> Played | Feedback:
    """Play the move, or return the engine's refusal as feedback."""
    outcome = play(position, move)
    if isinstance(outcome, Refusal):
        line = Line(explain_refusal(outcome), "bad", rule=outcome.rule)
        return Feedback((line,), things_at_issue(outcome), refused=move)
    return outcome
