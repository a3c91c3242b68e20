from typing import Any

from django.db import migrations, models

from game.players.copies import new_lineage


def name_the_copies(apps: Any, schema_editor: Any) -> None:
    """A game has more revisions than its moves, pauses and deals explain only after a take-back."""
    for baazi in apps.get_model("play", "Baazi").objects.prefetch_related("deals").iterator(500):
        writes = sum(len(deal.moves) + len(deal.pauses_seen) + 1 for deal in baazi.deals.all()) - 1
        baazi.rewound = baazi.helped and baazi.revision > writes + (baazi.outcome == "given-up")
        baazi.lineage = new_lineage()
        baazi.save(update_fields=["rewound", "lineage"])


class Migration(migrations.Migration):

    dependencies = [
        ('play', '0004_dates_from_files'),
    ]

    operations = [
        migrations.AddField(
            model_name='baazi',
            name='lineage',
            field=models.JSONField(default=new_lineage),
        ),
        migrations.AddField(
            model_name='baazi',
            name='rewound',
            field=models.BooleanField(default=False),
        ),
        migrations.RunPython(name_the_copies, migrations.RunPython.noop),
    ]
