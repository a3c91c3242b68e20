from django.db import migrations, models

PURPOSES = [(name, name.title()) for name in ("baazi", "deal", "lesson", "retry", "lab")]


class Migration(migrations.Migration):
    dependencies = [("play", "0008_by_side")]

    operations = [
        migrations.AlterField(
            "baazi", "purpose", models.CharField(choices=PURPOSES, default="baazi", max_length=10)
        )
    ]
