from typing import Any

from django.db import migrations
from django.db.models import F


def fill(apps: Any, schema_editor: Any) -> None:
    """Mark the games between people, and store who won each single deal."""
    games = apps.get_model("play", "Baazi").objects.using(schema_editor.connection.alias)
    games.exclude(invitation=None).update(shared=True)
    single = games.filter(outcome="played")
    single.filter(deals__score_0__gt=F("deals__score_1")).update(winner=0)
    single.filter(deals__score_1__gt=F("deals__score_0")).update(winner=1)


class Migration(migrations.Migration):
    dependencies = [("play", "0011_seat_history")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
