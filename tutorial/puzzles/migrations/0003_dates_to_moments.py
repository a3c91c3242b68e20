from datetime import UTC, datetime, time
from typing import Any

from django.db import migrations
from django.utils.timezone import now

from game.players.timestamps import to_milliseconds
from tutorial.puzzles import utc_days


def dates_to_moments(apps: Any, schema_editor: Any) -> None:
    first_try, day = (apps.get_model("puzzles", name) for name in ("FirstTry", "SolvingDay"))
    for player in apps.get_model("players", "Player").objects.select_related("solver").iterator():
        solved = dict(player.solved.filter(key__startswith="puzzle/").values_list("key", "at"))
        tries = list(player.first_tries.order_by("id"))
        for place, each in enumerate(tries):
            last_solved = solved.get(f"puzzle/{each.puzzle}")
            each.at = utc_days.try_timestamp(place)
            each.scheduled = utc_days.scheduled_timestamp(each.right, each.due, each.gap, last_solved)
        first_try.objects.bulk_update(tries, ["at", "scheduled"], batch_size=100)
        if solver := getattr(player, "solver", None):
            moments = utc_days.streak_timestamps(solver.streak, solver.last_solved_on, solved.values())
            day.objects.bulk_create(day(player=player, at=at, zone="UTC") for at in moments)
            solver.changed = to_milliseconds(min(now(), datetime.combine(player.last_seen, time.max, UTC)))
            solver.save(update_fields=["changed"])


class Migration(migrations.Migration):

    dependencies = [("puzzles", "0002_moments"), ("tasks", "0002_dates_from_files")]

    operations = [migrations.RunPython(dates_to_moments)]
