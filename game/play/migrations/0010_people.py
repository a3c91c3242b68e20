from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("play", "0009_one_deal")]

    operations = [
        migrations.AddField(
            "baazi", "invitation", models.CharField(max_length=32, null=True, unique=True)
        ),
        migrations.AddField("baazi", "gathering", models.BooleanField(default=False)),
        migrations.AddField("baazi", "moved", models.PositiveIntegerField(default=0)),
        migrations.AddField("baazi", "taking_back", models.PositiveSmallIntegerField(null=True)),
        migrations.AddField(
            "baazi",
            "rematch",
            models.ForeignKey("play.baazi", models.SET_NULL, null=True, related_name="+"),
        ),
        migrations.AddField("seat", "name", models.CharField(blank=True, max_length=20)),
        migrations.AddField("seat", "free", models.BooleanField(default=False)),
        migrations.AddField("seat", "may_hint", models.BooleanField(default=True)),
        migrations.AddField("seat", "at_deal", models.PositiveIntegerField(default=1)),
        migrations.AddField("seat", "call", models.CharField(blank=True, max_length=10)),
        migrations.AddField("seat", "called", models.PositiveIntegerField(default=0)),
    ]
