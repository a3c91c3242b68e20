from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _

from game.engine import write_move
from game.engine.view import view_of
from game.play.actions import start_one_deal
from game.play.models import Baazi
from game.play.sitting import Sitting
from game.players.guests import known_player
from game.table.feedback import Button, Feedback, Line, offer, say
from game.table.flights import flights_of
from game.table.pages import go_to, is_htmx, lab_address, reads_and_posts, show
from game.table.table import Table
from game.wording.advice import things_moved
from game.wording.events import describe
from game.wording.seats import side_names
from tutorial.review.graph import score_graph
from tutorial.review.judging import Review
from tutorial.review.verdicts import acquittal, correction, summary

MOVES_A_REQUEST = 2  # so that the progress bar moves
MOVES_WITHOUT_SCRIPT = 9


@reads_and_posts
def overview(request: HttpRequest, baazi_id: UUID, number: int) -> HttpResponse:
    sitting = _finished_deal(request, baazi_id, number)
    review, posted = Review(sitting), request.method == "POST"
    if posted:
        review.judge_next(MOVES_A_REQUEST if is_htmx(request) else MOVES_WITHOUT_SCRIPT)
    costliest = [] if review.waiting else review.costliest
    context = {
        "baazi": sitting.baazi,
        "deal": sitting.deal,
        "scores": sitting.deal.scores_for(sitting.own.side),
        "deals": [(number, scores) for number, scores in sitting.own.deals if scores],
        "judged": len(review.moves),
        "to_judge": len(review.own),
        "sides": side_names(sitting.position.seats),
        "summary": summary(review),
        "corrections": [correction(move) for move in costliest],
        "graph": score_graph(sitting.steps, sitting.seat, [move.number for move in costliest]),
    }
    return show(request, "review/overview.html", context, moved=posted)


@reads_and_posts
def one_move(request: HttpRequest, baazi_id: UUID, number: int, move: int) -> HttpResponse:
    sitting = _finished_deal(request, baazi_id, number)
    if not 1 <= move <= len(sitting.steps):
        raise Http404
    index, seat = move - 1, sitting.seat
    step = sitting.steps[index]
    if request.method == "POST":
        return go_to(request, _try_again(sitting, index).get_absolute_url())
    feedback = Feedback((Line(describe(step, seat), "move"),), things_moved(step.before, step.move))
    judged = Review(sitting).moves.get(index)
    fix = correction(judged) if judged and judged.mistake else None
    if fix:
        feedback += say(Line(fix.worth, "bad"), Line(fix.better, "hint"))
    elif judged:
        feedback += say(Line(acquittal(judged), "good"))
    table = Table(
        view_of(step.before, seat),
        feedback + offer(*_buttons(sitting, move)),
        open_hands=step.before.hands,
        flights=flights_of(sitting.steps[index - 1 : index] if is_htmx(request) else [], seat),
        hand_rows=2,
    )
    context = {"table": table, "deal": sitting.deal, "move": move, "moves": len(sitting.steps)}
    context |= {"correction": fix, "graph": score_graph(sitting.steps, seat, [move])}
    context |= {"sides": side_names(step.before.seats)}
    context |= {"lab": lab_address(step.before, move=write_move(step.move))}
    return show(request, "review/move.html", context)


def _finished_deal(request: HttpRequest, baazi_id: UUID, number: int) -> Sitting:
    """A deal still in play is not found: its review would show the other hand."""
    sitting = Sitting.read(known_player(request), baazi_id, number)
    if not sitting.position.over and not sitting.baazi.outcome:
        raise Http404
    return sitting


def _try_again(sitting: Sitting, index: int) -> Baazi:
    level, start = sitting.baazi.opponent_of(sitting.own), sitting.steps[0].before
    moves = sitting.deal.moves[:index]
    return start_one_deal(sitting.player, level, Baazi.Purpose.RETRY, start, sitting.seat, moves)


def _buttons(sitting: Sitting, move: int) -> list[Button]:
    deal = [sitting.baazi.pk, sitting.deal.number]

    def step_to(label: str, other: int, quiet: bool) -> Button:
        if not 1 <= other <= len(sitting.steps):
            return Button(_("Summary"), href=reverse("review", args=deal), quiet=quiet)
        address = reverse("review-move", args=[*deal, other])
        return Button(label, href=address, quiet=quiet, in_place=True)

    own = sitting.steps[move - 1].seat == sitting.seat
    again = [Button(_("Try it again"), "again", quiet=True)] if own else []
    return [step_to(_("Back"), move - 1, True), *again, step_to(_("Next"), move + 1, False)]
