"""The lab's feedback on a position or a move. In its text, "you" is the player to move."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from game.coach.advice import AS_GOOD, advise
from game.coach.rulings import limits_broken, rescorings, reversals, under
from game.engine import Refusal, play, write_move, write_position
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.turn import Played
from game.engine.view import view_of
from game.jobs.thinking import ratings_for, reason_for
from game.lab.made_up import InventedCards
from game.players.models import Player
from game.table.feedback import Button, Feedback, Line, offer, say
from game.table.hints import reasoned_hint
from game.table.pages import lab_address
from game.table.selection import Selection
from game.table.sheet import Sheet
from game.table.table import Table
from game.table.variations import TwoVariations
from game.wording.events import describe, describe_leftovers
from game.wording.marks import marks
from game.wording.refusals import explain_refusal, things_at_issue
from game.wording.switches import state_setting


@dataclass(frozen=True, slots=True)
class Alternative:
    """A change of rules under which a move would be judged or scored differently."""

    effect: str  # a sentence that says what would differ
    rules: str  # the sentences that state the changed rules
    address: str  # the lab's URL under those rules, or "" if they make the position impossible


def table_for(position: Position, feedback: Feedback, made_up: InventedCards) -> Table:
    """Return the `Table` that shows the position, with every hand face up, and the feedback."""
    if position.over:
        feedback += offer(Button(_("Set up"), href=lab_address(position, page="lab-set-up")))
    return Table(
        view_of(position, position.turn),
        feedback + say(*made_up.notes(position)),
        state={"position": write_position(position), **made_up.fields},
        open_hands=position.hands,
    )


def prompt(position: Position) -> Line:
    """Return the line that asks for a move, or that gives the result if the deal is over."""
    if position.over:
        sheet = Sheet.of(playable(position), position.turn)
        return sheet.verdict if position.whole_deck else sheet.final_score
    if position.bidding:
        return Line(_("Try any bid, and see if it is allowed."))
    if position.bid:
        return Line(_("You bid %(bid)s. Try any opening move.") % {"bid": position.bid})
    return Line(_("Try any move. You will see if it is allowed, and why."))


def preview_text(position: Position) -> str:
    """Describe the mover's hand and the floor in words, for a link preview."""
    view = view_of(position, position.turn)
    cards = {"hand": marks(view.hand, ", "), "floor": marks(view.things, ", ")}
    if not view.hand or not view.things:
        return _("Is that allowed? Set up any cards, and find out.")
    return _("In the hand: %(hand)s. On the floor: %(floor)s.") % cards


def ruling(position: Position, move: Move, made_up: InventedCards) -> Feedback:
    """Return feedback on whether the move is allowed, with what it does or why it is refused."""
    outcome = play(position, move)
    if isinstance(outcome, Played):
        return _allowed(outcome, made_up)
    text = _("*Not allowed.* %(why)s") % {"why": explain_refusal(outcome)}
    return Feedback(
        (Line(text, "bad", outcome.rule),), things_at_issue(outcome), Selection.of(move)
    )


def alternatives(position: Position, move: Move, made_up: InventedCards) -> list[Alternative]:
    """Return the rule changes that would reverse the ruling on a move, or change its score.

    House limits under which the position could not arise are included too.
    """
    outcome = play(position, move)
    if isinstance(outcome, Refusal):
        opposite, after_rule_change = _("It is allowed in families with this rule:"), []
    else:
        opposite, after_rule_change = (
            _("It is not allowed in families with this rule:"),
            rescorings(outcome),
        )
    changes = [(opposite, each) for each in reversals(position, move)]
    rescores = _("It scores differently in families with this rule:")
    changes += [(rescores, each) for each in after_rule_change]
    impossible = limits_broken(position)
    never = _("This position cannot come up in families with this rule:")
    changes += [(never, (each,)) for each in impossible if (opposite, (each,)) not in changes]
    return [
        Alternative(
            effect,
            " ".join(map(state_setting, settings)),
            ""
            if set(settings) & set(impossible)
            else made_up.address(under(position, *settings), move=write_move(move)),
        )
        for effect, settings in changes
    ]


def coach(player: Player, position: Position, back: str, tried: Move | None = None) -> Feedback:
    """Return the coach's hint, which uses only what the mover can see, as in a game.

    If the legal move `tried` is clearly worse than the best, the hint compares the two. `back` is
    the URL that the "Show me" page returns to. Raises NotReadyError while the search is running.
    """
    view = view_of(playable(position), position.turn)
    ratings = ratings_for(player, view, (), in_lab=True)
    advice = advise(view, ratings)
    behind = tried is not None and ratings[advice.move] - ratings[tried] > AS_GOOD
    rival = tried if behind else advice.rival
    reason = reason_for(player, view, (), advice.move, rival, in_lab=True) if rival else None
    address = reason and TwoVariations.of(reason, back).address("worse" if behind else "better")
    show_me = Button(_("Show me"), href=address) if address else None
    notes = [_("The move that you tried is as good.")] if tried and not behind else []
    notes.append(_("The coach does not look at the other hands."))
    return reasoned_hint(position, advice, reason, show_me) + say(Line(" ".join(notes), "aside"))


def playable(position: Position) -> Position:
    """Return the position with sukki off if it lacks some cards, as sukki may be unavoidable."""
    return position if position.whole_deck else under(position, ("sukki", "off"))


def _allowed(step: Played, made_up: InventedCards) -> Feedback:
    """Return the feedback for a legal move, with buttons to try another or to go on."""
    told = " ".join([describe(step, step.seat), *describe_leftovers(step, step.seat)])
    lines = [Line(_("*Allowed.* %(what)s") % {"what": told}, "good")]
    if step.bonus and not step.before.bid:
        sentence = _(
            "There are still cards to play. On the very last move of a deal, this would "
            "earn no seep bonus."
        )
        lines.append(Line(sentence, "aside", rule="S1"))
    return Feedback(tuple(lines), selection=Selection.of(step.move)) + offer(
        Button(_("Try another"), href=made_up.address(step.before), quiet=True, in_place=True),
        Button(
            _("Play it, and go on"),
            href=made_up.address(step.position, turned=int(step.position.turn != step.seat)),
            in_place=True,
        ),
    )
