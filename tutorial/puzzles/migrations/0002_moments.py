import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [("players", "0007_chosen_at"), ("puzzles", "0001_initial")]

    operations = [
        migrations.AlterModelOptions(name="firsttry", options={"ordering": ["at", "puzzle"]}),
        migrations.AlterModelOptions(name="ownpuzzle", options={"ordering": ["rating", "puzzle"]}),
        migrations.AddField("firsttry", "at", models.DateTimeField(default=django.utils.timezone.now)),
        migrations.AddField("firsttry", "scheduled", models.DateTimeField(null=True)),
        migrations.AddField("solver", "changed", models.DateTimeField(null=True)),
        migrations.CreateModel(
            name="SolvingDay",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("at", models.DateTimeField()),
                ("zone", models.CharField(max_length=64)),
                ("player", models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="solving_days", to="players.player")),
            ],
            options={
                "ordering": ["at", "zone"],
                "constraints": [models.UniqueConstraint(fields=("player", "at", "zone"), name="day_once")],
            },
        ),
    ]
