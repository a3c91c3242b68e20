"""Taking a learner along a path, quickly."""

from game.bots import choose_move
from game.engine.rules import CLASSIC
from game.play.stored.point_of_view import Phase
from tests.helpers.exercises import solve
from tutorial.lessons.paths.checks import check_named
from tutorial.tasks.models import save_solved


def choose(visitor, path):
    return visitor.open("/en/").send({"path": path}, htmx=False, to="/en/start/")


def next_step(visitor):
    return visitor.open("/en/").page.select_one("#next-step")["href"]


def press_next(visitor):
    return visitor.open(visitor.page.select(".actions > a")[-1]["href"])


def finish(visitor, *lessons):
    for lesson in lessons:
        for task in lesson.tasks:
            save_solved(visitor.player, lesson.key(task), star=True)


def answer_check(visitor, miss=()):
    """Answer the check that is on the screen, with a hint at the items in `miss`."""
    while "/check/" in visitor.address:
        name, number, variant = visitor.address.split("/")[3:6]
        exercise = check_named(name, CLASSIC).exercise(int(number), int(variant))
        visitor.open(visitor.address + "?watched=1" * bool(exercise.story))
        press_next(solve(visitor.press("hint") if int(number) in miss else visitor, exercise))
    return visitor


def play_the_deal(visitor, choose=lambda pov: choose_move("club", pov.view)):
    """Play the latest game, which is on the screen, to its score sheet."""
    visitor.player.change(warnings=False)
    while (pov := visitor.pov).phase is not Phase.SCORE_SHEET:
        visitor.play(choose(pov)) if pov.phase is Phase.YOUR_TURN else visitor.press("continue")
    return visitor
