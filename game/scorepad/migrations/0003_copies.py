from typing import Any

from django.db import migrations, models

from game.players.copies import new_lineage


def name_the_copies(apps: Any, schema_editor: Any) -> None:
    """A pad has more revisions than deals only after a correction."""
    for pad in apps.get_model("scorepad", "Pad").objects.iterator():
        pad.rewound, pad.lineage = pad.revision > len(pad.deals), new_lineage()
        pad.save(update_fields=["rewound", "lineage"])


class Migration(migrations.Migration):

    dependencies = [
        ('scorepad', '0002_dates_from_files'),
    ]

    operations = [
        migrations.AddField(
            model_name='pad',
            name='deleted',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='pad',
            name='lineage',
            field=models.JSONField(default=new_lineage),
        ),
        migrations.AddField(
            model_name='pad',
            name='rewound',
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name='pad',
            name='format',
            field=models.PositiveSmallIntegerField(default=2),
        ),
        migrations.RunPython(name_the_copies, migrations.RunPython.noop),
    ]
