"""From the form to a move. What the form leaves open, the engine is asked about."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from django.http import QueryDict
from django.utils.translation import gettext as _

from game.engine import Refusal, play, refusals
from game.engine.cards import Card
from game.engine.houses import cards_fit
from game.engine.moves import Bid, Break, Build, Cement, HouseMove, Move, Take, Throw
from game.engine.position import Position, Things
from game.engine.rules import HOUSE_VALUES
from game.engine.turn import Played
from game.table.form import Selection, read_action
from game.table.table import CARD_VERBS, EVERYTHING, Button, Line, Shows
from game.wording.marks import added_up, mark
from game.wording.names import house_name
from game.wording.refusals import explain_refusal, things_at_issue


@dataclass(frozen=True, slots=True)
class Objection:
    """Why nothing was played."""

    line: Line
    marked: Things = ()
    selection: Selection = field(default_factory=Selection)
    move: Move | None = None  # the move that was refused, if the form made one


def try_form(position: Position, form: QueryDict, taught: Shows = EVERYTHING) -> Played | Objection:
    """A refusal speaks only of the kinds of move that have been `taught`."""
    try:
        selection, (verb, value) = Selection.read(form), read_action(form)
    except ValueError:
        return unreadable()
    outcome = _try(position, selection, verb, value)
    if verb == "build" and isinstance(outcome, Objection):
        outcome = _in_terms_of_building(outcome, taught)
    return replace(outcome, selection=selection) if isinstance(outcome, Objection) else outcome


def unreadable() -> Objection:
    return _objection(_("That move could not be read, so nothing was played. Please pick again."))


def _try(position: Position, picked: Selection, verb: str, value: int | None) -> Played | Objection:
    if verb == "bid" and value is not None:
        return _play(position, Bid(value))
    if verb not in CARD_VERBS:
        return unreadable()
    card = picked.card
    if card is None:
        return _objection(_("First tap the card in your hand that you want to play."))
    if verb == "take":
        return _take(position, card, picked)
    if verb == "throw":
        return _play(position, Throw(card))
    if len(picked.houses) > 1:
        return _objection(_("A move adds to one house only. Leave just one of them ticked."))
    if verb == "build":
        return _build(position, card, picked, value)
    return _add_to_house(position, Cement if verb == "cement" else Break, card, picked, value)


def _take(position: Position, card: Card, picked: Selection) -> Played | Objection:
    outcome = _play(position, Take(card, picked.loose, picked.houses))
    if isinstance(outcome, Played) or picked.houses or not picked.loose:
        return outcome
    built = _build(position, card, picked, None)
    if isinstance(built, Played) and isinstance(built.move, Build):
        text = " ".join([outcome.line.text, _("To make a house of them, press Build.")])
        return replace(outcome, line=replace(outcome.line, text=text))
    return outcome


def _build(
    position: Position, card: Card, picked: Selection, value: int | None
) -> Played | Objection:
    if picked.houses:
        cemented = _play(position, Cement(picked.houses[0], card, picked.loose))
        if isinstance(cemented, Played):
            return cemented
        return _build_on_house(position, Cement(picked.houses[0], card, picked.loose), cemented)
    moves = [Build(each, card, picked.loose) for each in ([value] if value else HOUSE_VALUES)]
    if outcome := _one_that_fits(position, moves, "build"):
        return outcome
    if not picked.loose:
        sentence = _("Now tap the floor cards that your %(card)s builds with, then press Build.")
        return _objection(sentence % {"card": mark(card)}, "H2")
    cards = (card, *picked.loose)
    sentence = _("%(sum)s, but each set in a house must make the same value, from 9 to 13.")
    return Objection(
        Line(sentence % {"sum": added_up(cards)}, "bad", rule="H1"),
        marked=cards,
        move=Build(sum(each.value for each in cards), card, picked.loose),
    )


def _build_on_house(position: Position, cement: Cement, not_cemented: Objection) -> Objection:
    """Build with a house ticked means to add a set to it, or else to raise it."""
    if cards_fit(position, cement):
        return not_cemented
    raised = _play(position, Break(cement.value, cement.card, cement.loose))
    if isinstance(raised, Objection):
        return raised
    line = Line(_("To raise that house with your card, press Break."), "bad", rule="H5")
    return Objection(line, move=raised.move)


def _in_terms_of_building(refused: Objection, taught: Shows) -> Objection:
    """Before a learner has met cementing or breaking, Build is all that they can have meant."""
    move = refused.move
    unheld = refused.line.rule == refusals.CementValueNotHeld.rule
    if isinstance(move, Build) and unheld and Shows.CEMENT not in taught:
        line = Line(explain_refusal(refusals.ValueNotHeld(move)), "bad", rule="H2")
        return replace(refused, line=line)
    if isinstance(move, Cement | Break) and Shows[type(move).__name__.upper()] not in taught:
        return _objection(
            _("A new house is built from loose cards only. Tap the house again to leave it out."),
            "H2",
        )
    return refused


def _add_to_house(
    position: Position, kind: type[HouseMove], card: Card, picked: Selection, value: int | None
) -> Played | Objection:
    verb = kind.__name__.lower()
    named = [value] if value else list(picked.houses)
    standing = [house.value for house in position.houses]
    moves = [kind(each, card, picked.loose) for each in named or standing]
    if outcome := _one_that_fits(position, moves, verb):
        return outcome
    if kind is Cement and not named:  # it may be a new house that starts out cemented
        new = [kind(each, card, picked.loose) for each in HOUSE_VALUES if each not in standing]
        outcome = _one_that_fits(position, new, verb)
        if isinstance(outcome, Played) or (outcome and not standing):
            return outcome
    if len(moves) == 1:
        return _play(position, moves[0])
    if moves:
        return _objection(_("Tap the house that you mean, then press the button again."))
    if kind is Cement:
        return _objection(_("There is no house on the floor to cement."), "H4")
    return _objection(_("There is no house on the floor to break."), "H5")


def _one_that_fits(
    position: Position, moves: Sequence[HouseMove], verb: str
) -> Played | Objection | None:
    """The one legal move, or a question if there are several, or the nearest miss, if any."""
    outcomes = [(move, play(position, move)) for move in moves]
    legal = [outcome for _move, outcome in outcomes if isinstance(outcome, Played)]
    if len(legal) == 1:
        return legal[0]
    if legal:
        values = [move.value for move, outcome in outcomes if isinstance(outcome, Played)]
        choices = tuple(Button(house_name(value), f"{verb} {value}") for value in values)
        return Objection(Line(_("Which house do you mean?"), "hint", choices=choices))
    near = [move for move in moves if cards_fit(position, move)]
    return _play(position, near[0]) if near else None


def _play(position: Position, move: Move) -> Played | Objection:
    outcome = play(position, move)
    if isinstance(outcome, Refusal):
        line = Line(explain_refusal(outcome), "bad", rule=outcome.rule)
        return Objection(line, things_at_issue(outcome), move=move)
    return outcome


def _objection(sentence: str, rule: str = "") -> Objection:
    return Objection(Line(sentence, "bad", rule=rule))
