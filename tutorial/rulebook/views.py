"""The pages of the rule book and its summary."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_safe

from game.engine import NotationError
from game.engine.notation.rules import read_rules, write_rules
from game.engine.rules import NAMED_RULES, PUNJABI, SCORING_CARDS, Rules
from game.lab.draft import blank
from game.players.house_rules import name_for, own_rules, rule_choices
from game.players.requests import Request
from game.table.faces import face
from game.table.pages import lab_address
from game.wording.names import card_name
from game.wording.notation import explain_error
from game.wording.switches import SWITCHES
from tutorial.rulebook.arguments import ARGUMENTS
from tutorial.rulebook.chapters import CHAPTERS
from tutorial.rulebook.glossary import GLOSSARY
from tutorial.rulebook.overview import overview
from tutorial.rulebook.parts import Chapter


@require_safe
def rule_book(request: Request) -> HttpResponse:
    context = _rules_context(request)
    rules: Rules = context["rules"]
    back = request.GET.get("back", "")
    context |= {
        "overview": overview(rules),
        "chapters": CHAPTERS,
        "read_chapters": lambda: [(chapter, _rules_in(chapter, rules)) for chapter in CHAPTERS],
        "is_preset": rules in NAMED_RULES.values(),
        "in_force": [(setting, SWITCHES[setting[0]].rule) for setting in rules.in_force],
        "arguments": [(each, each.answer_under(rules)) for each in ARGUMENTS],
        "glossary": GLOSSARY,
        "lab": lab_address(blank(rules), "lab-set-up"),
        "scoring_cards": [
            (card_name(card), face(card, 0), rules.card_points(card))
            for card in SCORING_CARDS
            if rules.card_points(card)
        ],
        "back": back if url_has_allowed_host_and_scheme(back, allowed_hosts=None) else "",
    }
    return render(request, "rulebook/book.html", context)


@require_safe
def summary(request: Request) -> HttpResponse:
    return render(request, "rulebook/summary_page.html", _rules_context(request))


def _rules_context(request: Request) -> dict[str, Any]:
    """Return the template context for the rules that `?rules=` names, or else the reader's own."""
    player, problem = request.player, ""
    rules = own_rules(player) or PUNJABI
    try:
        rules = read_rules(request.GET["rules"]) if "rules" in request.GET else rules
    except NotationError as error:
        problem = explain_error(error)
    return {
        "rules": rules,
        "rules_name": name_for(rules, player),
        "rules_text": write_rules(rules),
        "setting": {setting[0]: setting for setting in rules.settings},
        "problem": problem,
        "choices": [
            (choice.name, write_rules(choice.rules), choice.rules.settings == rules.settings)
            for choice in rule_choices(player).values()
        ],
    }


def _rules_in(chapter: Chapter, rules: Rules) -> list[tuple[object, ...]]:
    """Return the chapter's rules that apply, each with its text, ruling, switch and examples."""
    return [
        (
            rule,
            rule.text_under(rules),
            rule.ruling_under(rules),
            rule.setting_under(rules),
            [example.drawing(rules) for example in rule.examples],
        )
        for rule in chapter.rules
        if rule.only_with in (None, *rules.in_force)
    ]
