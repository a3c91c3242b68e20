"""The lab's feedback on a position or a move. In its text, "you" is the player to move."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from game.coach.rulings import limits_broken, rescorings, reversals, under
from game.engine import Refusal, play, write_move
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.turn import Played
from game.engine.view import view_of
from game.lab.board import Board
from game.lab.made_up import InventedCards
from game.table.beats import beats_of
from game.table.feedback import Button, Feedback, Line, offer, say
from game.table.pages import lab_address
from game.table.selection import Selection
from game.table.sheet import Sheet
from game.table.table import Table
from game.wording.events import describe, describe_leftovers
from game.wording.marks import marks
from game.wording.refusals import explain_refusal, things_at_issue
from game.wording.seats import role_of
from game.wording.switches import state_setting


@dataclass(frozen=True, slots=True)
class Alternative:
    """A change of rules under which a move would be judged or scored differently."""

    effect: str  # a sentence that says what would differ
    rules: str  # the sentences that state the changed rules
    address: str  # the lab's URL under those rules, or "" if they make the position impossible


def table_for(board: Board, feedback: Feedback, *, stepped: bool) -> Table:
    """Return the board's `Table`, with every hand face up. `stepped` animates its last move."""
    position = board.position
    if position.over:
        feedback += offer(Button(_("Set up"), href=lab_address(position, page="lab-set-up")))
    elif position.turn != board.seat:
        who = role_of(position.turn, board.seat, position.seats).label
        label = _("Play for this seat: %(who)s") % {"who": who}
        turn = Button(
            label, href=board.for_the_mover().address(turned=1), quiet=True, in_place=True
        )
        feedback += offer(turn)
    return Table(
        view_of(position, board.seat),
        feedback + say(*_other_line(board), *board.made_up.notes(position)),
        state=board.fields,
        open_hands=position.hands,
        beats=beats_of(board.played.steps[-1:], board.seat),
        new_beats=int(stepped),
    )


def story(board: Board) -> list[Line]:
    """Return the lines that say what the board's last move did, and what can be done now."""
    position, seat = board.position, board.seat
    lines = [
        Line(text, "move")
        for step in board.played.steps[-1:]
        for text in (describe(step, seat), *describe_leftovers(step, seat))
    ]
    asks = position.over or (position.turn == seat and not board.next_move)
    if not lines and not asks:
        return [Line(_("Step through the moves with the arrows, or try a move of your own."))]
    return [*lines, prompt(position, seat)] if asks else lines


def _other_line(board: Board) -> list[Line]:
    """Return the line with the button that switches to the board's other line, if it has one."""
    if not board.other:
        return []
    label = {"better": _("The weaker move"), "worse": _("The better move")}.get(
        board.line, _("Back to the first moves")
    )
    return [Line("", choices=(Button(label, href=board.switched().address()),))]


def prompt(position: Position, seat: int) -> Line:
    """Return the line that asks for a move, or that gives the result if the deal is over."""
    if position.over:
        sheet = Sheet.of(playable(position), seat)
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


def ruling(board: Board, move: Move) -> Feedback:
    """Return feedback on whether the move is allowed, with what it does or why it is refused."""
    outcome = play(board.position, move)
    if isinstance(outcome, Played):
        return _allowed(outcome, board)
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


def playable(position: Position) -> Position:
    """Return the position with sukki off if it lacks some cards, as sukki may be unavoidable."""
    return position if position.whole_deck else under(position, ("sukki", "off"))


def _allowed(step: Played, board: Board) -> Feedback:
    """Return the feedback for a legal move, with buttons to try another or to go on."""
    told = " ".join([describe(step, step.seat), *describe_leftovers(step, step.seat)])
    lines = [Line(_("*Allowed.* %(what)s") % {"what": told}, "good")]
    if step.bonus and not step.before.bid:
        sentence = _(
            "There are still cards to play. On the very last move of a deal, this would not count "
            "as a seep."
        )
        lines.append(Line(sentence, "aside", rule="S1"))
    onward = board.after(step.move).for_the_mover()
    return Feedback(tuple(lines), selection=Selection.of(step.move)) + offer(
        Button(_("Try another"), href=board.address(), quiet=True, in_place=True),
        Button(
            _("Play it, and go on"),
            href=onward.address(turned=int(onward.seat != step.seat)),
            in_place=True,
        ),
    )
