from datetime import UTC, datetime, time
from typing import Any

from django.db import migrations, models
from django.utils.timezone import now

USUAL = {"warnings": True, "counting": False, "rule_choice": "", "seats": 2}
UNANSWERED = (
    "classic,forced:card,take:any,sums:no,cement:hold,keep:yes,limit:none,opening:four,"
    "firstseep:25,ten:6,sukki:9,bidder:leader"
).split(",")


def date_the_choices(apps: Any, schema_editor: Any) -> None:
    """Whatever is not as it began was chosen by the end of the player's last day at the site."""
    for player in apps.get_model("players", "Player").objects.iterator():
        chosen = [name for name, usual in USUAL.items() if getattr(player, name) != usual]
        answers = (word for word in player.family_rules.split(",") if word not in ("", *UNANSWERED))
        chosen += [word.partition(":")[0] if ":" in word else "preset" for word in answers]
        moment = min(now(), datetime.combine(player.last_seen, time.max, UTC))
        player.chosen_at = dict.fromkeys(chosen, moment.isoformat(timespec="milliseconds"))
        player.save(update_fields=["chosen_at"])


class Migration(migrations.Migration):

    dependencies = [("players", "0006_player_without_cookie")]

    operations = [
        migrations.AddField(model_name="player", name="chosen_at", field=models.JSONField(default=dict)),
        migrations.RunPython(date_the_choices, migrations.RunPython.noop),
    ]
