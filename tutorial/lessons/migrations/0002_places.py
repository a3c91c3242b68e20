from itertools import groupby
from typing import Any

from django.db import migrations

from tutorial.lessons.paths.earlier_places import path_and_place


def give_places(apps: Any, schema_editor: Any) -> None:
    """Give each learner a place on their path, from the tasks that they have solved."""
    players, solved = apps.get_model("players", "Player"), apps.get_model("tasks", "Solved")
    rows = solved.objects.filter(key__startswith="lesson/").order_by("player", "at", "key")
    for pk, own in groupby(rows.values_list("player", "key", "at"), lambda row: row[0]):
        _pks, keys, times = zip(*own, strict=True)
        row = players.objects.filter(pk=pk)
        chosen, stamps = row.values_list("path", "chosen_at").get()
        path, place = path_and_place(chosen, keys)
        # The timestamp keeps an older file from moving the learner back.
        row.update(path=path, place=place, chosen_at=stamps | {"place": times[-1].isoformat()})


class Migration(migrations.Migration):
    dependencies = [("lessons", "0001_initial"), ("tasks", "0003_days_and_misses")]
    operations = [migrations.RunPython(give_places, migrations.RunPython.noop)]
