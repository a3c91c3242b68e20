from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from game.engine.notation.typed import read_cards
from game.engine.rules import PUNJABI
from game.play.actions import baazi_in_play
from game.players.guests import known_player
from game.table.faces import face
from tutorial.lessons.progress import CourseProgress

FAN = read_cards("9C,TD,JS,QH,KS")


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    player = known_player(request)
    course = CourseProgress(player)
    context = {
        "newcomer": player is None,
        "begun": course.begun,
        "next": course.next,
        "baazi": baazi_in_play(player),
        "fan": [face(card, PUNJABI.card_points(card)) for card in FAN],
    }
    return render(request, "home.html", context)
