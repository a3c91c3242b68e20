from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("play", "0005_copies"), ("review", "0003_version")]

    operations = [
        migrations.AlterModelTable("deal", "play_deal"),
        migrations.RenameModel("Deal", "StoredDeal"),
        migrations.RenameField("storeddeal", "seat", "rotation"),
        migrations.RenameField("storeddeal", "own_score", "score_0"),
        migrations.RenameField("storeddeal", "their_score", "score_1"),
        migrations.AddField("baazi", "winner", models.PositiveSmallIntegerField(null=True)),
        migrations.CreateModel(
            name="Seat",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("place", models.PositiveSmallIntegerField()),
                ("bot", models.CharField(blank=True, max_length=20)),
                ("helped", models.BooleanField(default=False)),
                ("pauses_seen", models.JSONField(default=dict)),
                ("baazi", models.ForeignKey("play.baazi", models.CASCADE, related_name="seats")),
                ("player", models.ForeignKey("players.player", models.CASCADE, null=True, related_name="seats_held")),
            ],
            options={
                "ordering": ["place"],
                "constraints": [
                    models.UniqueConstraint(fields=("baazi", "place"), name="one_seat_a_place"),
                    models.CheckConstraint(
                        condition=models.Q(player=None) ^ models.Q(bot=""), name="seat_has_a_player_or_a_bot"
                    ),
                ],
            },
        ),
    ]
