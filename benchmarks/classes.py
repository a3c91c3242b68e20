"""What the teacher's grid costs for a large class that has tried every task of every lesson."""

from collections import defaultdict
from random import Random
from statistics import median

from benchmarks.circles import count_queries
from benchmarks.history import WARM_UP
from benchmarks.learner import Learner
from game.circles.models import Circle
from tutorial.classes.models import AssignedTask, Work
from tutorial.classes.pupils import pupils_of
from tutorial.lessons.course import LESSONS

PUPILS = 40
LESSON_PAGE = "lesson page"


def report(port: int, rounds: int) -> list[str]:
    """Time a lesson's task and the grids of a small and a large class in turn."""
    teacher = Learner(port)
    addresses = {
        LESSON_PAGE: "/pa/lessons/sums/find-the-sum/",
        "small grid": _make_class(teacher, 2, lessons=1),
        "large grid": _make_class(teacher, PUPILS, lessons=len(LESSONS)),
    }
    answers = defaultdict(list)
    for _ in range(WARM_UP + rounds):
        for name, address in addresses.items():
            answer = teacher.get(address)
            answers[name].append((answer.seconds, answer.size))
    medians = {name: median(s for s, _size in each[WARM_UP:]) for name, each in answers.items()}
    return [
        f"{name:12} {1000 * seconds:5.1f} ms {seconds / medians[LESSON_PAGE]:4.1f} x, "
        f"{count_queries(teacher, addresses[name])} queries, {answers[name][-1][1] / 1000:.0f} KB"
        for name, seconds in medians.items()
    ]


def _make_class(teacher: Learner, pupils: int, lessons: int) -> str:
    """Make a class in which every cell of the grid has a mark, and return its page's address."""
    names = "\n".join(f"ਅਮਨ {number}" for number in range(pupils))
    teacher.post("/pa/classes/", htmx=False, title=str(pupils), name="Teacher", names=names)
    circle, random = Circle.objects.get(title=str(pupils)), Random(0)
    page = f"/pa/classes/{circle.pk}/"
    teacher.post(f"{page}work/", htmx=False, lessons=[each.slug for each in LESSONS[:lessons]])
    tasks = list(AssignedTask.objects.filter(assignment__circle=circle))
    Work.objects.bulk_create(
        Work(member=pupil, task=task, state=random.choice(Work.State.values), misses=misses)
        for pupil in pupils_of(circle)
        for task in tasks
        for misses in [random.choice((0, 0, 1, 2))]
    )
    return page
