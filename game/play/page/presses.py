"""Handling each button press on a game's page."""

from dataclasses import dataclass, field, replace
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.translation import gettext as _

from game.engine import write_move
from game.engine.position import side_of
from game.engine.scoring import tally
from game.engine.turn import Played
from game.jobs.client import NotReadyError
from game.jobs.models import Job
from game.play.models import Baazi
from game.play.page import company
from game.play.page.coaching import hint_for, lines_to_show, warning_before
from game.play.page.narration import taken_back
from game.play.seating import handover, tables
from game.play.seating.stand_in import set_stand_in
from game.play.signals import last_card_played
from game.play.stored import actions
from game.play.stored.point_of_view import PAUSES, Phase, PointOfView
from game.play.stored.revisions import ConflictError, announce, refresh_pages
from game.table.commands import Do, PlayMove, Press, SetAid
from game.table.events import Call
from game.table.feedback import Feedback, Line, refuse, say
from game.table.hints import COACHS_STEPS
from game.table.intent import try_move, unreadable
from game.table.pages import guessed_lab_address, lines_address
from game.table.selection import read_number
from game.wording.names import points_name


@dataclass(frozen=True, slots=True)
class Reply:
    """The result of a press: what to show, the moves that were played, and where to go next."""

    feedback: Feedback = field(default_factory=Feedback)
    played: tuple[Played, ...] = ()
    hint: int = 0  # the step of the hint that is showing
    warned: str = ""  # the move that was warned against; it is played if it is sent again
    redirect_url: str = ""  # the URL to redirect to, if any
    query: str = ""  # a query with which a GET gives this reply again
    declined: bool = False  # nothing changed, so the feedback takes the place of the turn's notes
    after: PointOfView | None = None  # the game as it now stands, if it need not be read again
    job: Job | None = None  # the job to poll for, while the coach is still thinking
    poll_query: str = ""  # the query that gets the job's answer, if `query` does not

    def address(self, path: str) -> str:
        """Return the URL at which a GET shows this reply again."""
        return f"{path}?{self.query}" if self.query else path


def handle_press(pov: PointOfView, press: Press) -> tuple[PointOfView, Reply]:
    """Do what a press asks. Return the game as it then stands, and what to say."""
    if not press.posted:
        return pov, _reply_to_get(pov, press)
    try:
        reply = _dispatch(pov, press)
    except ConflictError:
        reply = _decline(
            _("The game had already moved on, so nothing more was played. Here is the game now.")
        )
    if reply.redirect_url or reply.after:
        return reply.after or pov, reply
    after = pov.read_again()
    if reply.played and after.deal.pk == pov.deal.pk:  # a worker may have played too by now
        reply = replace(reply, played=after.steps[len(pov.steps) :])
    return after, reply


def _dispatch(pov: PointOfView, press: Press) -> Reply:
    """Carry out a posted press, according to its command and the game's phase.

    Raises ConflictError if the press is from a page that is out of date.
    """
    baazi = pov.baazi
    match press.command, pov.phase:
        # These do not depend on the cards, so others may have played since the page was rendered.
        case SetAid("knows_seep", on), Phase.WELCOME | Phase.REDEAL | Phase.SECOND_HAND:
            pov.player.choose(knows_seep=on)  # which ends this pause
            refresh_pages(baazi)
            return Reply(played=actions.let_bots_move(baazi.pk))
        case SetAid(name, on), _:
            pov.player.choose(**{name: on})
        case Call() as call, _ if baazi.invitation:
            announce(pov.own, call)
        case Do.LEAVE, _ if baazi.invitation:
            handover.leave(pov.own)
            return Reply(redirect_url=reverse("play"))
        case ((Do.STAND_IN | Do.COME_BACK) as asked, _) if baazi.invitation:
            set_stand_in(pov.own, on=asked is Do.STAND_IN)
            actions.let_bots_move(baazi.pk)
        case Do.REMATCH, _ if baazi.invitation and baazi.outcome:
            again = tables.rematch(pov.own)
            seated = again.seat_of(pov.player)
            return Reply(redirect_url=again.get_absolute_url() if seated else again.invitation_url)
        case Do.GIVE_UP, _ if not baazi.outcome:
            actions.give_up(pov)
        case _ if press.revision is not None and press.revision < pov.own.continued:
            raise ConflictError
        case Do.CONTINUE, phase if phase in PAUSES or (
            phase is Phase.SCORE_SHEET and not baazi.outcome
        ):
            actions.carry_on(pov)
            return Reply(played=actions.let_bots_move(baazi.pk))
        case Do.CHECK, Phase.COUNT:
            return _check_count(pov, press)

        # The rest must come from a page that shows the cards as they now lie.
        case _ if press.revision is None:
            return Reply(unreadable(), declined=True)
        case _ if not pov.accepts(press.revision):
            raise ConflictError
        case _ if baazi.outcome:
            return _decline(_("This baazi is over.") if pov.is_baazi else _("This deal is over."))
        case Do.TAKE_BACK, _:
            return _take_back(pov)
        case ((Do.AGREE | Do.REFUSE) as said, _):
            if not company.answer(pov, yes=said is Do.AGREE):
                return _decline(_("Nobody is waiting for your answer now."))
        case ((Do.HINT | Do.OPEN_LAB | Do.SHOW_ME), _) if not pov.may_have_help:
            return _decline(_("Hints are off for you in this game."))
        case _, Phase.THEIR_TURN:
            return _decline(_("Wait a moment: it is not your turn yet."))
        case Do.OPEN_LAB, Phase.YOUR_TURN:
            actions.record_hint(pov)
            return Reply(redirect_url=guessed_lab_address(pov.view))
        case ((Do.HINT | Do.SHOW_ME), Phase.YOUR_TURN):
            reply = _ask_coach(pov, press)  # this comes first, as it may raise OverLimitError
            actions.record_hint(pov)
            return reply
        case _, Phase.YOUR_TURN:
            return _move(pov, press)
        case _:
            return _decline(_("Nothing was played. Press the button below to go on."))
    return Reply()


def _reply_to_get(pov: PointOfView, press: Press) -> Reply:
    """Return the hint, refusal or warning for a press in a GET's query. Nothing is played."""
    if not pov.accepts(press.revision) or pov.phase is not Phase.YOUR_TURN:
        return Reply()
    if press.command in (Do.HINT, Do.SHOW_ME):
        return _ask_coach(pov, press) if pov.has_hint and pov.own.may_hint else Reply()
    reply = _judge_move(pov, press)
    return Reply() if reply.played else reply


def _ask_coach(pov: PointOfView, press: Press) -> Reply:
    """Return the reply to Hint or "Show me", or one with the job that the page must poll for."""
    try:
        return _hint(pov, press) if press.command is Do.HINT else _show_me(pov, press)
    except NotReadyError as error:
        picked, query = Feedback(selection=press.picked), _query(pov, press)
        waiting = Reply(picked, hint=press.hints, warned=press.warned, declined=True, job=error.job)
        if press.command is Do.HINT:
            return replace(waiting, query=query)
        # "Show me" redirects to another page. If its query were in the address bar, going Back
        # would only redirect again.
        return replace(waiting, poll_query=f"{query}&{urlencode({'warned': press.warned})}")


def _check_count(pov: PointOfView, press: Press) -> Reply:
    """Check the player's count of their pile, and go on to the score sheet if it is right.

    The cards' points are accepted with or without the bonuses that the score sheet adds.
    """
    points, own = pov.position.rules.points(pov.pile), tally(pov.position, side_of(pov.seat))
    try:
        counted = read_number(press.typed)
    except ValueError:
        return _decline(_("Type the answer in digits, then press Check."))
    if counted == points:
        right = _("You counted right: %(points)s.")
    elif counted in (own.card_points, points + own.seeps, own.card_points + own.seeps, own.total):
        right = _("You counted right: %(points)s from your cards, plus %(more)s more.")
    else:
        wrong = _("%(number)s is too many.") if counted > points else _("%(number)s is too few.")
        return _decline(
            " ".join([wrong % {"number": counted}, _("Count only your cards' points.")])
        )
    actions.carry_on(pov)
    return Reply(
        say(Line(right % {"points": points_name(points), "more": counted - points}, "good"))
    )


def _take_back(pov: PointOfView) -> Reply:
    """Take back the player's last card, or ask the other side's consent if that is needed."""
    if pov.is_a_test:
        return _decline(_("This deal is without help, so a move cannot be taken back."))
    if pov.take_back_index is None:
        return _decline(_("There is no move to take back."))
    if company.take_back_needs_consent(pov):
        company.ask_to_take_back(pov)
        return Reply()
    undone = pov.steps[pov.take_back_index :]
    actions.take_back(pov)
    return Reply(say(*taken_back(undone)))


def _hint(pov: PointOfView, press: Press) -> Reply:
    """Return a reply with the next step of the hint."""
    step = min(press.hints + 1, COACHS_STEPS)
    feedback = Feedback(selection=press.picked) + hint_for(pov, step)
    return Reply(feedback, hint=step, query=_query(pov, press), declined=True)


def _show_me(pov: PointOfView, press: Press) -> Reply:
    """Return a redirect to the lab, to compare the advised move with a worse one, if any.

    The game's page cannot have a plain link to it, because its URL reveals the better move.
    """
    lines = lines_to_show(pov, press.warned)
    if lines is None:
        sentence = _("The coach looked further ahead, and did not find a better move.")
        feedback = Feedback((Line(sentence, "hint"),), selection=press.picked)
        return Reply(feedback, warned=press.warned, declined=True)
    # The return link shows the hint's last step, so that the advised move then gets no warning.
    whole_hint = {"revision": pov.baazi.revision, "hint": COACHS_STEPS, "action": Do.HINT}
    back = f"{press.page}?{urlencode(whole_hint)}"
    return Reply(redirect_url=lines_address(lines, back, from_worse=bool(press.warned)))


def _move(pov: PointOfView, press: Press) -> Reply:
    """Play and store the move and the quick bots' replies, unless it gets a refusal or warning."""
    reply = _judge_move(pov, press)
    if not reply.played:
        return reply
    played = actions.advance(pov.deal, reply.played[0])
    after = reply.played[0].position
    if not after.hands[pov.seat] and not after.later[pov.seat]:
        last_card_played.send(Baazi, player=pov.player)
    if isinstance(press.command, PlayMove) and not pov.player.knows_quick_way:
        pov.player.choose(knows_quick_way=True)
    return Reply(played=played, after=PointOfView(pov.deal, pov.own))


def _judge_move(pov: PointOfView, press: Press) -> Reply:
    """Return a refusal, a warning, or the move as it would be played. Nothing is stored."""
    outcome = try_move(pov.position, press.command)
    if isinstance(outcome, Feedback):
        return Reply(outcome, query=_query(pov, press), declined=True)
    move = write_move(outcome.move)
    wants_warning = pov.player.warnings and pov.aided and press.warned != move
    if wants_warning and (warning := warning_before(pov, outcome.move, press)):
        return Reply(warning, warned=move, query=_query(pov, press), declined=True)
    return Reply(played=(outcome,))


def _query(pov: PointOfView, press: Press) -> str:
    """Return the query with which a GET gets the same reply as this press, or else ""."""
    picked, view = press.picked, pov.view
    state: dict[str, object] = {"revision": pov.baazi.revision, "hint": press.hints}
    # The URL must never name a card that is neither in the player's hand nor loose on the floor.
    if {picked.card, *picked.loose} <= {None, *view.hand, *view.floor} and press.for_address:
        return urlencode(state | press.for_address, doseq=True)
    asks_coach = press.command in (Do.HINT, Do.SHOW_ME)
    return urlencode(state | {"action": press.command}) if asks_coach else ""


def _decline(sentence: str) -> Reply:
    """Return a reply that changes nothing and shows the sentence as an error."""
    return Reply(refuse(sentence), declined=True)
