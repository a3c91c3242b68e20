"""The pages that ask which house rules the learner's family plays by."""

from django import forms
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from game.engine.rules import CLASSIC, NAMED_RULES, Rules
from game.players.guests import get_or_create_player
from game.players.house_rules import FAMILY, keep_family_rules, rule_choices
from game.players.models import Player
from game.players.requests import Request
from game.table.forms import LenientForm
from game.table.pages import require_get_or_post
from game.wording.switches import SWITCHES
from tutorial.rulebook.family import answers_to, example_for, questions_under


class AnswerForm(LenientForm):
    """The answer to one question about house rules, or the name of a preset."""

    preset = forms.CharField(initial="")  # answers every question at once
    answer = forms.CharField(initial="")


@require_get_or_post
def answers(request: Request) -> HttpResponse:
    """Show the family's answers so far, or invite them. A POST of a preset stores its rules."""
    if preset := NAMED_RULES.get(AnswerForm.read(request.POST)["preset"]):
        keep_family_rules(get_or_create_player(request), preset)
        return redirect("family")
    choices = rule_choices(request.player)
    family = choices.pop(FAMILY, None)
    context = {
        "first": next(iter(SWITCHES)),
        "presets": choices,
        "rules": family and family.rules,
        "answered": family
        and [
            (SWITCHES[name], family.rules.setting(name)) for name in questions_under(family.rules)
        ],
    }
    return render(request, "rulebook/family.html", context)


@require_get_or_post
def question(request: Request, switch: str) -> HttpResponse:
    """Ask about one rule switch. A POST stores the answer, and goes on to the next question.

    With `?alone`, it goes back to the list of answers instead.
    """
    if switch not in SWITCHES:
        raise Http404
    asked, rules = SWITCHES[switch], _rules_so_far(request.player)
    if switch not in (switches := questions_under(rules)):
        return redirect("family")
    given = {str(setting[1]): setting for setting in asked.settings}.get(
        AnswerForm.read(request.POST)["answer"]
    )
    if given:
        rules = rules.changed(given)
        keep_family_rules(get_or_create_player(request), rules, switch)
        switches = questions_under(rules)
    steps = [reverse("family"), *(reverse("family-question", args=[each]) for each in switches)]
    number = switches.index(switch) + 1
    if given:
        return redirect(steps[0 if "alone" in request.GET else (number + 1) % len(steps)])
    context = {
        "question": asked,
        "number": number,
        "count": len(switches),
        "drawing": example_for(asked).drawing(rules),
        "answers": answers_to(asked, rules),
        "present": rules.setting(switch),
        "back": steps[0 if "alone" in request.GET else number - 1],
        "unanswered": request.method == "POST",
    }
    return render(request, "rulebook/family_question.html", context)


@require_safe
def questions_to_ask(request: Request) -> HttpResponse:
    """List all the questions on one page, for the learner to put to their family."""
    return render(request, "rulebook/ask.html", {"questions": SWITCHES.values()})


def _rules_so_far(player: Player | None) -> Rules:
    """Return the family's stored rules, or else the Classic rules, which most families play."""
    family = rule_choices(player).get(FAMILY)
    return family.rules if family else CLASSIC
