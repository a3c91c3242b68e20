"""The home page and the progress page."""

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from game.engine.notation.typed import read_cards
from game.play.page.lobby import shared_tables
from game.play.seating.handover import seats_to_take_back
from game.play.stored.actions import baazi_in_play
from game.players.learners import shares_device
from game.players.requests import Request
from game.table.faces import face
from tutorial.lessons.progress import CourseProgress
from tutorial.progress import playing, report
from tutorial.puzzles.trainer import solver_of
from tutorial.tasks.streak import streak_of

FAN = read_cards("9C,TD,JS,QH,KS")  # the cards that decorate the home page


@require_safe
def home(request: Request) -> HttpResponse:
    player = request.player
    course = CourseProgress(player)
    context = {
        "player": player,
        "shares_device": shares_device(request),
        "newcomer": player is None,
        "begun": course.begun,
        "step": course.step,
        "baazi": baazi_in_play(player),
        "tables": shared_tables(player),
        "lost_seats": seats_to_take_back(player),
        "fan": [face(card, 0, plain=True) for card in FAN],
    }
    return render(request, "home.html", context)


@require_safe
def progress(request: Request) -> HttpResponse:
    player = request.player
    course, solver = CourseProgress(player), solver_of(player)
    lessons, themes = course.lessons, report.theme_results(player)
    judged = playing.judged_deals(player)
    context = {
        "step": report.next_step(player, course),
        "lessons": lessons,
        "lessons_done": sum(lesson.done for lesson in lessons),
        "stars": sum(lesson.stars for lesson in lessons),
        "solver": solver,
        "streak": streak_of(player),
        "graph": report.rating_graph(player),
        "strong": [each for each in reversed(themes) if each.share >= report.STRONG],
        "weak": [each for each in themes if each.share < report.STRONG],
        "playing": playing.playing_rating(player),
        "losses": playing.losses(judged),
        "mistakes": playing.costliest_kinds(judged),
        "bots": report.bot_results(player),
    }
    return render(request, "progress.html", context)
