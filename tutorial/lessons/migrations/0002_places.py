from itertools import groupby
from typing import Any

from django.db import migrations

from tutorial.lessons.paths.earlier_places import path_and_place


def give_places(apps: Any, schema_editor: Any) -> None:
    """Give each learner a place on their path, from the tasks that they have solved."""
    players, solved = apps.get_model("players", "Player"), apps.get_model("tasks", "Solved")
    rows = solved.objects.filter(key__startswith="lesson/").order_by("player", "at", "key")
    learners = groupby(rows.values_list("player", "player__path", "key"), lambda row: row[:2])
    for (pk, chosen), own in learners:
        path, place = path_and_place(chosen, [row[2] for row in own])
        players.objects.filter(pk=pk).update(path=path, place=place)


class Migration(migrations.Migration):
    dependencies = [("lessons", "0001_initial"), ("tasks", "0003_days_and_misses")]
    operations = [migrations.RunPython(give_places, migrations.RunPython.noop)]
