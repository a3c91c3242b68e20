from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_safe

from game.engine.cards import DECK
from game.engine.rules import PUNJABI
from game.table.faces import face
from game.wording.names import card_name
from tutorial.rulebook.chapters import CHAPTERS
from tutorial.rulebook.glossary import GLOSSARY
from tutorial.rulebook.questions import ARGUMENTS


@require_safe
def rule_book(request: HttpRequest) -> HttpResponse:
    scoring = sorted(filter(PUNJABI.card_points, DECK), key=lambda card: card.suit.letter != "S")
    back = request.GET.get("back", "")
    context = {
        "chapters": CHAPTERS,
        "arguments": ARGUMENTS,
        "glossary": GLOSSARY,
        "scoring_cards": [
            (card_name(card), face(card, 0), PUNJABI.card_points(card)) for card in scoring
        ],
        "back": back if url_has_allowed_host_and_scheme(back, allowed_hosts=None) else "",
    }
    return render(request, "rulebook/book.html", context)


@require_safe
def summary(request: HttpRequest) -> HttpResponse:
    return render(request, "rulebook/summary_page.html")
