from django.db import migrations, models

OUTCOMES = [("", "In Play"), ("won", "Won"), ("given-up", "Given Up"), ("played", "Played")]


class Migration(migrations.Migration):
    dependencies = [("play", "0007_fill_seats")]

    operations = [
        migrations.RemoveField("baazi", "bot"),
        migrations.RemoveField("baazi", "helped"),
        migrations.RemoveField("storeddeal", "pauses_seen"),
        migrations.AlterField("baazi", "outcome", models.CharField(blank=True, choices=OUTCOMES, max_length=10)),
    ]
