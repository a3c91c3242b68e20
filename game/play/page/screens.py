"""Building the template context for a game's page."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _

from game.engine.turn import Played
from game.engine.view import View
from game.play.models import Baazi, StoredDeal
from game.play.page import company, ending
from game.play.page.coaching import count_unseen
from game.play.page.narration import history, narrate, recent_moves
from game.play.page.presses import Reply
from game.play.seating.seat_requests import question_for
from game.play.stored.bot_jobs import start_bots_move
from game.play.stored.point_of_view import PAUSES, Phase, PointOfView
from game.table.beats import beats_of
from game.table.commands import Do, Press
from game.table.events import Call
from game.table.feedback import Button, Feedback, Line
from game.table.hints import COACHS_STEPS
from game.table.offers import offers_for
from game.table.pages import lab_address
from game.table.sheet import Sheet
from game.table.table import EVERYTHING, Shows, Table

DEALS_IN_MENU = 10  # the review lists them all


def screen(
    pov: PointOfView,
    press: Press,
    reply: Reply,
    guide: Callable[[Feedback], Feedback] | None = None,
) -> dict[str, Any]:
    """Return the context of play/baazi.html, and start a bot's move if one is due.

    `guide` can rewrite the feedback before it is shown.
    """
    phase, baazi = pov.phase, pov.baazi
    result = Sheet.of(pov.position, pov.seat) if ending.result_is_known(pov) else None
    sheet = result if phase is Phase.SCORE_SHEET else None
    way_back = _way_back(pov)
    buttons = _buttons(pov, way_back, sheet)
    told = recent_moves(pov) if reply.declined and not buttons else narrate(pov)
    if result:  # the moves are spoken before it, and the leftovers are written after it
        spoken = len(pov.recent_steps)
        verdict = ending.verdict(pov, result)
        told = [*told[:spoken], *(verdict if sheet else verdict[:1]), *told[spoken:]]
    if sheet and pov.deal.restarted:
        restarted = _(
            "This deal was started again with new cards, because a seat had a new player."
        )
        told.append(Line(restarted, "aside"))
    polled = press.since is not None
    new_moves = max(0, len(pov.steps) - press.moves_seen) if polled else len(reply.played)
    won = ending.celebration(pov, result) if result and (new_moves or not polled) else None
    seen = next(each for each in (press.since, press.revision, baazi.revision) if each is not None)
    events = company.recent_events(pov, seen) if baazi.invitation else []
    told += company.event_lines(pov, events) if baazi.invitation else []
    seat_question = question_for(pov.own) if baazi.invitation else None
    if seat_question and not result:  # a small phone has room for only one of them
        told = recent_moves(pov)
    feedback = Feedback(tuple(told), buttons=tuple(buttons), moment=won) + reply.feedback
    # A guided deal shows the hint's first step unasked, so its Hint button starts at the second.
    free_hint = pov.is_lesson and bool(guide) and phase is Phase.YOUR_TURN and not reply.feedback
    table = Table(
        _with_leftovers(pov) if phase is Phase.LEFTOVERS else pov.view,
        guide(feedback) if guide else feedback,
        shows=EVERYTHING if pov.is_baazi else EVERYTHING & ~Shows.LEAD,
        state={
            "revision": baazi.revision,
            "hint": reply.hint or int(free_hint),
            "warned": reply.warned,
        },
        beats=() if sheet or phase is Phase.COUNT else beats_of(pov.recent_steps, pov.seat),
        new_beats=new_moves,
        sitters=company.sitters(pov, events),
        real=pov.real_table,
        large=pov.knows_seep,
    )
    counting = pov.player.counting and phase in (Phase.YOUR_TURN, Phase.THEIR_TURN)
    bots_turn = phase is Phase.THEIR_TURN and pov.seats[pov.position.turn].is_active_bot
    job = reply.job or (start_bots_move(baazi) if bots_turn else None)
    thinking_aloud = job and (job.is_delayed or not bots_turn)  # see table/page.html
    who = pov.own.who_gave_up
    return {
        "table": table,
        "baazi": baazi,
        "revision": baazi.revision,
        "seat": pov.own,
        "is_baazi": pov.is_baazi,
        "may_hint": pov.may_have_help,
        "own_rules": not pov.is_practice,
        "practice": pov.is_practice and not baazi.occasion,
        "way_back": way_back,
        "deal_number": pov.deal.number,
        "earlier_deals": range(1, pov.deal.number)[-DEALS_IN_MENU:],
        "status": _status(pov),
        "your_turn": phase is Phase.YOUR_TURN,
        "their_turn": phase is Phase.THEIR_TURN,
        "job": job,
        "job_is_answer": bool(reply.job),
        "job_is_bot": bots_turn,
        "poll_address": f"{press.page}?{reply.poll_query}" if reply.poll_query else "",
        "awaited": bool(baazi.invitation) and pov.own.is_awaited,
        "moves_seen": len(pov.steps),
        "calls": list(Call) if baazi.invitation else [],
        "seat_question": seat_question,
        "gave_up": who if baazi.shared and who != pov.own else None,
        "silent": not (table.feedback.written_length or seat_question or thinking_aloud),
        "hints_taken": reply.hint,
        "hint_steps": COACHS_STEPS,
        "unseen": count_unseen(pov.view) if counting and pov.aided else None,
        **_offers(pov),
        "new_history": history(pov, _only_news(pov, press, reply)),
        "has_score_parts": True,
        "waits_for": company.awaited_person(pov),
        "has_moved": company.has_moved(pov) or pov.deal.number > 1,
        "history": partial(history, pov, pov.steps),
        "sheet": sheet,
        "ended": result is not None,
        "winners": ending.winners(pov, result) if result and baazi.shared else [],
        "to_count": table.show(pov.pile) if phase is Phase.COUNT else None,
    }


def _only_news(pov: PointOfView, press: Press, reply: Reply) -> Sequence[Played]:
    """Return the moves since the page was shown, if nothing else has changed since. Else ()."""
    if pov.baazi.outcome:
        return ()
    if reply.after:
        return reply.played
    return pov.steps[press.moves_seen :] if press.since == pov.baazi.revision - 1 else ()


def _offers(pov: PointOfView) -> dict[str, Any]:
    """Return the context for playing in two taps. Without `offering`, the five buttons show."""
    if not pov.offers_moves:
        return {}
    has_a_card_to_play = pov.phase is Phase.YOUR_TURN and not pov.position.bidding
    offers = offers_for(pov.view) if has_a_card_to_play else []
    return {
        "quick": True,
        "offering": bool(offers) or pov.phase is Phase.THEIR_TURN,
        "offers": offers,
        "shows_quick_way": not (pov.player.knows_quick_way or pov.knows_seep),
    }


def _way_back(pov: PointOfView) -> Button | None:
    """Return the link from a practice deal to the page that it was started from."""
    baazi, deal = pov.baazi, pov.deal
    label = _("See the result") if baazi.outcome else _("Back")
    if baazi.purpose == Baazi.Purpose.FINISH:
        return Button(label, href=reverse("finish", args=[baazi.occasion]))
    if baazi.purpose == Baazi.Purpose.DAILY:
        return Button(label, href=reverse("daily-deal") + f"?deal={baazi.occasion}")
    if baazi.purpose == Baazi.Purpose.LAB:
        return Button(_("Back to the lab"), href=lab_address(deal.first_position))
    if baazi.purpose != Baazi.Purpose.RETRY:
        return None
    same = StoredDeal.objects.filter(baazi__seats__player=pov.player, start=deal.start)
    earlier = same.filter(baazi__started__lt=baazi.started).exclude(baazi__purpose=baazi.purpose)
    first = earlier.order_by("baazi__started").last()
    address = first and reverse("review", args=[first.baazi_id, first.number])
    return Button(_("Back to the review"), href=address) if address else None


def _with_leftovers(pov: PointOfView) -> View:
    """Return the player's view with the floor as it was before its last cards were shared out."""
    loose = [share.cards for share in pov.leftovers if share.house is None]
    houses = dict.fromkeys(share.house for share in pov.leftovers if share.house)
    return replace(pov.view, floor=sum(loose, ()), houses=tuple(houses))


def _buttons(pov: PointOfView, way_back: Button | None, sheet: Sheet | None) -> list[Button]:
    """Return the buttons for the game's phase, or an empty list while moves are being made."""
    if pov.phase is Phase.COUNT:
        return [Button(_("Check"), Do.CHECK), Button(_("Skip"), Do.CONTINUE, quiet=True)]
    if pov.phase is Phase.LEFTOVERS and not pov.real_table:
        return [Button(_("See the score"), Do.CONTINUE)]
    if pov.phase in PAUSES:
        return [Button(_("Continue"), Do.CONTINUE)]
    if pov.phase in (Phase.YOUR_TURN, Phase.THEIR_TURN):
        return []
    address = reverse("review", args=[pov.baazi.pk, pov.deal.number])
    review = Button(_("Review"), href=address, quiet=True)
    if way_back:
        return [review, way_back]
    if pov.baazi.outcome:
        win = reverse("win", args=[pov.baazi.pk, pov.deal.number])
        send = (
            [Button(_("Share"), href=win, quiet=True)]
            if sheet and ending.can_be_sent(pov, sheet)
            else []
        )
        if pov.baazi.invitation:
            return [review, *send, Button(_("Play again"), Do.REMATCH)]
        return [review, *send, Button(_("Play again"), href=reverse("play"))]
    return [review, Button(_("Next deal"), Do.CONTINUE)]


def _status(pov: PointOfView) -> str:
    """Return a short text that says whose turn it is, or else gives the deal's number."""
    if pov.phase is Phase.YOUR_TURN or (pov.ahead and pov.own.is_awaited):
        return _("Your turn")
    if pov.phase is Phase.THEIR_TURN:
        return pov.own.name_of_turn(pov.seats[pov.position.turn])
    return _("Deal %(number)s") % {"number": pov.deal.number}
