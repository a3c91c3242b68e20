from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tasks", "0002_dates_from_files"), ("puzzles", "0007_move_days")]
    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="LearningDay",
                    fields=[
                        ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                        ("at", models.DateTimeField()),
                        ("zone", models.CharField(max_length=64)),
                        ("player", models.ForeignKey(on_delete=models.CASCADE, related_name="learning_days", to="players.player")),
                    ],
                    options={
                        "ordering": ["at", "zone"],
                        "constraints": [models.UniqueConstraint(fields=("player", "at", "zone"), name="day_once")],
                    },
                ),
            ]
        ),
        migrations.AddField("solved", "missed", models.BooleanField(default=False)),
    ]
