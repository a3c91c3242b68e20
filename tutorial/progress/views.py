"""The home page and the progress page."""

from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from game.circles.overview import circles_of
from game.daily.deals import daily_in_play
from game.engine.notation.typed import read_cards
from game.play.models import IN_A_CLASS
from game.play.page.lobby import shared_tables
from game.play.seating.handover import seats_to_take_back
from game.play.stored.actions import baazi_in_play
from game.players.learners import shares_device
from game.players.requests import Request
from game.table.faces import face
from tutorial.classes.assignments import next_work
from tutorial.lessons.paths.place import PathProgress
from tutorial.lessons.paths.plan import DayPlan, has_a_plan, next_link
from tutorial.progress import playing, report
from tutorial.progress.skills import SKILLS, skills_of
from tutorial.puzzles.trainer import solver_of
from tutorial.tasks.streak import streak_of

FAN = read_cards("9C,TD,JS,QH,KS")  # the cards that decorate the home page
SKILLS_TO_COME = 2


@require_safe
def home(request: Request) -> HttpResponse:
    """Show the learner's next step, any games that are waiting, and today's plan."""
    player = request.player
    path = PathProgress(player)
    circles = circles_of(player)
    tables = shared_tables(player)
    in_a_class = any(place.circle.is_class for place in circles)
    context = {
        "player": player,
        "shares_device": shares_device(request),
        "newcomer": player is None,
        "has_begun": bool(player and (player.path or path.solved)),
        "path": path,
        "step": next_link(path),
        "streak": streak_of(player) if player else 0,
        "plan": DayPlan(player, path) if player and has_a_plan(player) else None,
        "waiting": list(filter(None, [baazi_in_play(player), daily_in_play(player)])),
        "tables": tables,
        "circles": circles,
        "class_work": next_work(player) if in_a_class else None,
        "lost_seats": seats_to_take_back(player),
        "class_table": next((s.baazi for s in tables if s.baazi.occasion == IN_A_CLASS), None),
        "has_a_copy": bool(settings.WHITENOISE_ROOT),
        "fan": [face(card, 0, plain=True) for card in FAN],
    }
    return render(request, "home.html", context)


@require_safe
def progress(request: Request) -> HttpResponse:
    """Show what the learner can do and what to practise. Figures appear once there are some."""
    player = request.player
    path, themes = PathProgress(player), report.theme_results(player)
    judged = playing.judged_deals(player)
    mistakes, skills = playing.costliest_kinds(judged), skills_of(path)
    context = {
        "path": path,
        "step": next_link(path),
        "skills": skills,
        "to_come": [each for each in SKILLS if each not in skills][:SKILLS_TO_COME],
        "practise": report.to_practise(path, themes, mistakes),
        "solver": solver_of(player),
        "streak": streak_of(player),
        "graph": report.rating_graph(player),
        "strong": [each for each in reversed(themes) if each.share >= report.STRONG],
        "weak": [each for each in themes if each.share < report.STRONG],
        "playing": playing.playing_rating(player),
        "losses": playing.losses(judged),
        "mistakes": mistakes,
        "bots": report.bot_results(player),
    }
    return render(request, "progress.html", context)
