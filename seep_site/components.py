"""A page that shows every component of the interface. It exists only with SEEP_DEBUG=1."""

import re
from pathlib import Path
from typing import get_args, get_type_hints

from django.conf import settings
from django.contrib.staticfiles import finders
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from game.engine import read_position
from game.engine.cards import DECK
from game.engine.set_up import whole_deck
from game.engine.view import view_of
from game.play.levels import OPPONENTS
from game.table.feedback import Feedback, Line
from game.table.moments import seep
from game.table.sheet import Sheet
from game.table.table import Table

IN_PLAY = whole_deck(
    "rules=classic hands=2H,9H,JS/3C,QC,7C/4C,JD,5H/6C,KD,8H floor=4D,5S,TD "
    "houses=11@2:4S,7D;12@1:QS,3S,9D taken=KS,AH/8S,8D"
)
FINISHED = whole_deck("hands=/ taken=KS,QS,JS,TD/ last=0")


@require_safe
def components(request: HttpRequest) -> HttpResponse:
    if not settings.DEBUG:
        raise Http404
    position = read_position(IN_PLAY)
    table = Table(view_of(position, 0), Feedback(marked=position.floor[:1]))
    styles = Path(str(finders.find("css/site.css"))).read_text("utf-8")
    context = {
        "here": request.path,
        "colours": dict.fromkeys(re.findall(r"(--[\w-]+): #", styles)),
        "icons": re.findall(r'<symbol id="(\w+)"', render_to_string("sprite.svg")),
        "opponents": OPPONENTS,
        "usual": {"bot": "club"},
        "table": table,
        "deck": table.show(DECK),
        "lines": [Line(tone, tone) for tone in get_args(get_type_hints(Line)["tone"])],
        "sheet": Sheet.of(read_position(FINISHED), 0),
        "moment": seep(50, ours=True),
    }
    return render(request, "components.html", context)
