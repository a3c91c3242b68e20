"""What each command does to a baazi."""

from dataclasses import dataclass, field, replace
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.translation import gettext as _

from game.engine import write_move
from game.engine.position import side_of
from game.engine.scoring import tally
from game.engine.turn import Played
from game.play.page import company
from game.play.page.coaching import hint_for, reason_to_show, warning_before
from game.play.page.narration import taken_back
from game.play.seating import handover, tables
from game.play.stored import actions
from game.play.stored.point_of_view import PAUSES, Phase, PointOfView
from game.play.stored.revisions import StaleError, announce
from game.table.calls import Call
from game.table.commands import Do, MakeMove, Press, SetAid
from game.table.feedback import Feedback, Line, refuse, say
from game.table.hints import HINT_STEPS
from game.table.intent import try_move, unreadable
from game.table.pages import guessed_lab_address
from game.table.selection import read_number
from game.table.showing import TwoLines
from game.wording.names import points_name


@dataclass(frozen=True, slots=True)
class Reply:
    """What came of a press."""

    feedback: Feedback = field(default_factory=Feedback)
    played: tuple[Played, ...] = ()
    hint: int = 0  # the step that is showing
    warned: str = ""  # the move that has been warned of, and is played if it comes again
    leads_to: str = ""  # another page
    recalled_by: str = ""  # a query with which a GET gives this reply again
    declined: bool = False  # nothing changed, so the feedback takes the place of the turn's notes

    def address(self, path: str) -> str:
        return f"{path}?{self.recalled_by}" if self.recalled_by else path


def obey(pov: PointOfView, press: Press) -> tuple[PointOfView, Reply]:
    """Do what a press asks, and say where the baazi then stands."""
    if not press.posted:
        return pov, _recall(pov, press)
    reply = _reply_to(pov, press)
    if reply.leads_to:
        return pov, reply
    if isinstance(press.command, MakeMove) and reply.played and not pov.baazi.shared:
        return replace(pov), reply  # its rows are known to be current, and a copy replays them
    return pov.read_again(), reply


def _reply_to(pov: PointOfView, press: Press) -> Reply:
    if isinstance(press.command, SetAid):
        pov.player.choose(**{press.command.name: press.command.on})
        return Reply()
    try:
        if pov.baazi.invitation and (reply := _whatever_the_cards(pov, press)):
            return reply
        if press.revision is None:
            return Reply(unreadable(), declined=True)
        if not pov.baazi.accepts(press.revision):
            raise StaleError
        return _act(pov, press)
    except StaleError:
        if press.command is Do.LET_BOTS_MOVE:  # another tab got there first: no apology is due
            return Reply()
        return _no(
            _("The game had already moved on, so nothing more was played. Here is the game now.")
        )


def _whatever_the_cards(pov: PointOfView, press: Press) -> Reply | None:
    """What a person may do although the others have played on since their page was drawn."""
    match press.command, pov.phase:
        case Call() as call, _:
            announce(pov.own, call)
        case Do.LEAVE, _:
            handover.leave(pov.own)
            return Reply(leads_to=reverse("play"))
        case Do.REMATCH, _ if pov.baazi.outcome:
            again = tables.rematch(pov.own)
            seated = again.seat_of(pov.player)
            return Reply(leads_to=again.get_absolute_url() if seated else again.invitation_url)
        case ((Do.CONTINUE | Do.CHECK), (Phase.LEFTOVERS | Phase.COUNT | Phase.SCORE_SHEET)):
            return _act(pov, press)
        case Do.GIVE_UP, _:
            return _act(pov, press)
        case _:
            return None
    return Reply()


def _act(pov: PointOfView, press: Press) -> Reply:
    match press.command, pov.phase:
        case Do.CONTINUE, phase if phase in PAUSES:
            return _carry_on(pov)
        case Do.CHECK, Phase.COUNT:
            return _check_count(pov, press)
        case _ if pov.baazi.outcome and pov.is_baazi:
            return _no(_("This baazi is over."))
        case _ if pov.baazi.outcome:
            return _no(_("This deal is over."))
        case Do.CONTINUE, Phase.SCORE_SHEET:
            return _carry_on(pov)
        case Do.GIVE_UP, _:
            actions.give_up(pov)
        case Do.TAKE_BACK, _:
            return _take_back(pov)
        case ((Do.AGREE | Do.REFUSE) as said, _):
            if not company.answer(pov, yes=said is Do.AGREE):
                return _no(_("Nobody is waiting for your answer now."))
        case ((Do.HINT | Do.OPEN_LAB | Do.SHOW_ME), _) if not pov.own.may_hint:
            return _no(_("Hints are off for you in this game."))
        case Do.LET_BOTS_MOVE, Phase.THEIR_TURN:
            return Reply(played=actions.advance(pov, patient=True))
        case _, Phase.THEIR_TURN:
            return _no(_("Wait a moment: it is not your turn yet."))
        case Do.OPEN_LAB, Phase.YOUR_TURN:
            actions.note_hint(pov)
            return Reply(leads_to=guessed_lab_address(pov.view))
        case Do.SHOW_ME, Phase.YOUR_TURN:
            return _show_me(pov, press)
        case Do.HINT, Phase.YOUR_TURN:
            reply = _hint(pov, press)  # first, since the coach may be refused
            actions.note_hint(pov)
            return reply
        case _, Phase.YOUR_TURN:
            return _move(pov, press)
        case _:
            return _no(_("Nothing was played. Press the button below to go on."))
    return Reply()


def _recall(pov: PointOfView, press: Press) -> Reply:
    """The hint, refusal or warning that an address stands for. Nothing is played."""
    if not pov.baazi.accepts(press.revision) or pov.phase is not Phase.YOUR_TURN:
        return Reply()
    if press.command is Do.HINT:
        return _hint(pov, press) if pov.has_hint and pov.own.may_hint else Reply()
    reply = _judge_move(pov, press)
    return Reply() if reply.played else reply


def _carry_on(pov: PointOfView) -> Reply:
    actions.carry_on(pov)
    return Reply(played=actions.let_bots_move(pov.read_again()))


def _check_count(pov: PointOfView, press: Press) -> Reply:
    """Accept the points of the cards, with or without what the score sheet adds to them."""
    points, own = pov.position.rules.points(pov.pile), tally(pov.position, side_of(pov.seat))
    try:
        counted = read_number(press.typed)
    except ValueError:
        return _no(_("Type the answer in digits, then press Check."))
    if counted == points:
        right = _("You counted right: %(points)s.")
    elif counted in (own.card_points, points + own.seeps, own.card_points + own.seeps, own.total):
        right = _("You counted right: %(points)s in cards, and %(more)s more besides.")
    else:
        wrong = _("%(number)s is too many.") if counted > points else _("%(number)s is too few.")
        return _no(" ".join([wrong % {"number": counted}, _("Count only your cards' points.")]))
    actions.carry_on(pov)
    return Reply(
        say(Line(right % {"points": points_name(points), "more": counted - points}, "good"))
    )


def _take_back(pov: PointOfView) -> Reply:
    if pov.last_own_card is None:
        return _no(_("There is no move to take back."))
    if company.must_ask(pov):
        company.ask_to_take_back(pov)
        return Reply()
    undone = pov.steps[pov.last_own_card :]
    actions.take_back(pov)
    return Reply() if pov.baazi.shared else Reply(say(*taken_back(undone)))


def _hint(pov: PointOfView, press: Press) -> Reply:
    step = min(press.hints + 1, HINT_STEPS)
    feedback = Feedback(selection=press.picked) + hint_for(pov, step)
    return Reply(feedback, hint=step, recalled_by=_query(pov, press), declined=True)


def _show_me(pov: PointOfView, press: Press) -> Reply:
    """Its address is not on the game's page, since it names the better move."""
    reason = reason_to_show(pov, press.warned)
    actions.note_hint(pov)
    if reason is None:
        sentence = _("Looking further ahead, the coach finds no better move.")
        feedback = Feedback((Line(sentence, "hint"),), selection=press.picked)
        return Reply(feedback, warned=press.warned, declined=True)
    # Back to the whole hint, so that the move that it shows is not then warned of.
    whole_hint = {"revision": pov.baazi.revision, "hint": HINT_STEPS, "action": Do.HINT}
    lines = TwoLines.of(reason, back=f"{press.page}?{urlencode(whole_hint)}")
    return Reply(leads_to=lines.address("worse" if press.warned else "better"))


def _move(pov: PointOfView, press: Press) -> Reply:
    reply = _judge_move(pov, press)
    return Reply(played=actions.advance(pov, reply.played[0])) if reply.played else reply


def _judge_move(pov: PointOfView, press: Press) -> Reply:
    """A refusal, a warning, or the move as it would be played. Nothing is stored."""
    outcome = try_move(pov.position, press.command)
    if isinstance(outcome, Feedback):
        return Reply(outcome, recalled_by=_query(pov, press), declined=True)
    move = write_move(outcome.move)
    wants_warning = pov.player.warnings and pov.aided and press.warned != move
    if wants_warning and (warning := warning_before(pov, outcome.move, press)):
        return Reply(warning, warned=move, recalled_by=_query(pov, press), declined=True)
    return Reply(played=(outcome,))


def _query(pov: PointOfView, press: Press) -> str:
    picked, view = press.picked, pov.view
    if not {picked.card, *picked.loose} <= {None, *view.hand, *view.floor}:
        return ""  # no page names a card that is not on the table
    state = {"revision": pov.baazi.revision, "hint": press.hints}
    return urlencode(state | press.for_address, doseq=True)


def _no(sentence: str) -> Reply:
    return Reply(refuse(sentence), declined=True)
