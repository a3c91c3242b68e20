"""The pages of the checks, of a path's finish line, and of the card that it earns."""

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.play.page.naming import rename_from_form
from game.players.guests import get_or_create_player
from game.players.models import Path
from game.players.requests import Request
from game.table.feedback import Button
from game.table.pages import require_get_or_post
from game.table.table import EVERYTHING, Shows
from game.wording.ideas import TOPICS
from tutorial.lessons.paths import finish
from tutorial.lessons.paths.checks import PLACEMENT, CheckResult, check_named
from tutorial.lessons.paths.family_table import family_rules
from tutorial.lessons.paths.place import PathProgress, deal_key, work_on
from tutorial.lessons.paths.plan import next_link
from tutorial.lessons.paths.steps import FINISH
from tutorial.tasks.models import save_latest_result, save_solved, solved_by
from tutorial.tasks.pages.exercise import show_step, step_for
from tutorial.tasks.pages.help_taken import note_help

MOST_TO_PRACTISE = 2


@require_safe
def placement(request: Request) -> HttpResponse:
    """Show the introduction to the placement check, or its result."""
    path = PathProgress(request.player, Path.BETTER)
    context = {"result": path.placement, "step": next_link(path)}
    return render(request, "lessons/placement.html", context)


@require_get_or_post
def check_task(request: Request, name: str, number: int, variant: int) -> HttpResponse:
    """Show one exercise of a check. A wrong answer or a hint counts as a miss."""
    if name not in (PLACEMENT, *Path.values):
        raise Http404
    check = check_named(name, family_rules(request.player))
    if not (1 <= number <= len(check.items) and 1 <= variant <= len(check.keys(number))):
        raise Http404
    key, exercise = check.keys(number)[variant - 1], check.exercise(number, variant)
    result = step_for(request, exercise, key, EVERYTHING & ~Shows.LEAD, strict=True)
    if result.solved:
        player = get_or_create_player(request)
        if name in (PLACEMENT, player.path or Path.FROM_NOTHING):
            work_on(player, PLACEMENT if name == PLACEMENT else FINISH)
        (save_latest_result if name == PLACEMENT else save_solved)(player, key, result.star)
    home = reverse("placement") if name == PLACEMENT else reverse("finish", args=[name])
    later = CheckResult(check, solved_by(request.player, "lesson/")).items[number:]
    onward = Button(_("Next"), href=next((each.address for each in later if not each.right), home))
    context = {"number": number, "count": len(check.items), "back": home}
    response = show_step(
        request,
        result,
        "lessons/check.html",
        context,
        key=key,
        onward=onward,
        compares_rules=name != Path.FAMILY,  # that check is set under the learner's own rules
    )
    if result.solved and name != PLACEMENT:  # so that a later try starts afresh
        note_help(request, response, key, helped=False)
    return response


@require_get_or_post
def finish_line(request: Request, name: str) -> HttpResponse:
    """Show how the learner stands in a path's check and deal. A POST starts the deal."""
    if name not in Path.values:
        raise Http404
    if request.method == "POST":
        return redirect(finish.start_deal(get_or_create_player(request), name))
    path = PathProgress(request.player, name)
    if path.finish.done:
        return redirect("award", name)
    deal = None if path.deal_passed else finish.latest_deal(request.player, name)
    slips = finish.slips_in(deal) if deal and deal.score_0 is not None else []
    missed = [] if path.check.untried or path.check.passed else path.check.missed
    topics = [each.topic for each in missed] or [TOPICS[idea] for idea in dict.fromkeys(slips)]
    context = {
        "path": path,
        "check": path.check,
        "award": finish.AWARDS[name],
        "in_play": deal.baazi if deal and not deal.baazi.outcome else None,
        "failed": deal if slips else None,
        "slips": len(slips),
        "practise": topics[:MOST_TO_PRACTISE],
    }
    return render(request, "lessons/finish.html", context)


@require_get_or_post
def award(request: Request, name: str) -> HttpResponse:
    """Show the card that a path has earned, to share or print. A POST puts a name on it."""
    if name not in Path.values:
        raise Http404
    player, path = request.player, PathProgress(request.player, name)
    if player is None or not path.finish.done:
        return redirect("finish", name)
    problem = rename_from_form(request, player) if request.method == "POST" else ""
    if request.method == "POST" and not problem:
        return redirect("award", name)
    words = finish.AWARDS[name]
    context = {
        "award": words,
        "name": player.name,
        "typed": request.POST.get("name", ""),
        "problem": problem,
        "earned": player.solved.get(key=deal_key(name)).at,
        "step": next_link(path),
        "text": " · ".join(filter(None, [f"♠ {_('Seep')}: {words.title}", player.name])),
    }
    return render(request, "lessons/award.html", context)
