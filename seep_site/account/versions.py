"""Converting progress between the form in an export file, of any version, and the merge's form."""

from datetime import timedelta

from django.utils.timezone import localdate
from msgspec.structs import replace

from game.players.timestamps import LONG_AGO, to_milliseconds
from game.players.zones import zone_named
from seep_site.account import schema
from seep_site.account.progress_merge import choices_in
from seep_site.account.progress_rows import solved_order
from tutorial.lessons.paths.earlier_places import path_and_place
from tutorial.puzzles import utc_days
from tutorial.tasks.streak import Solve, latest_run


def for_a_file(progress: schema.Progress) -> schema.Progress:
    """Return the progress with its streak and due dates filled in, for whoever reads the file."""
    streak, last = latest_run(Solve(day.at, day.zone) for day in progress.days)
    last_day = last and localdate(last.at, zone_named(last.zone))
    return replace(
        progress,
        solver=progress.solver and replace(progress.solver, streak=streak, last_solved_on=last_day),
        first_tries=[
            replace(row, due=localdate(row.scheduled) + timedelta(row.gap)) if row.gap else row
            for row in progress.first_tries
        ],
    )


def from_a_file(progress: schema.Progress) -> schema.Progress:
    """Return a file's progress upgraded to the current version, with its derived fields cleared."""
    if progress.version == 1:
        progress = _from_version_1(progress)
    tasks = sorted(
        (row for row in progress.solved if row.key.startswith("lesson/")), key=solved_order
    )
    if progress.version < 3 and tasks:
        path, place = path_and_place(progress.settings.path, [row.key for row in tasks])
        stamps = progress.settings.chosen_at | {"place": tasks[-1].at}
        settings = replace(progress.settings, path=path, place=place, chosen_at=stamps)
        progress = replace(progress, settings=settings)
    return replace(
        progress,
        version=schema.VERSION,
        solver=progress.solver and replace(progress.solver, streak=0, last_solved_on=None),
        first_tries=[replace(row, due=None) for row in progress.first_tries],
    )


def _from_version_1(old: schema.Progress) -> schema.Progress:
    """Upgrade progress from a version 1 file, making up the timestamps that it lacks.

    Its settings count as chosen when its last task was solved.
    """
    solved = {row.key: row.at for row in old.solved if row.key.startswith("puzzle/")}
    as_of = to_milliseconds(max((row.at for row in old.solved), default=LONG_AGO))
    tries = [
        replace(
            row,
            at=utc_days.try_timestamp(place),
            gap=row.gap if row.due else 0,
            scheduled=utc_days.scheduled_timestamp(
                row.right, row.due, row.gap, solved.get(f"puzzle/{row.puzzle}")
            ),
        )
        for place, row in enumerate(old.first_tries)
    ]
    solver, timestamps = old.solver, []
    if solver:
        timestamps = utc_days.streak_timestamps(
            solver.streak, solver.last_solved_on, solved.values()
        )
    return replace(
        old,
        settings=replace(old.settings, chosen_at=dict.fromkeys(choices_in(old.settings), as_of)),
        solver=solver and replace(solver, changed=as_of),
        first_tries=tries,
        days=[schema.LearningDay(at, "UTC") for at in timestamps],
    )
