import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [("players", "0003_house_rules")]

    operations = [
        migrations.CreateModel(
            name="Device",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("token_digest", models.CharField(max_length=64, unique=True)),
                ("player", models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="devices", to="players.player")),
            ],
        ),
        migrations.CreateModel(
            name="Usage",
            fields=[
                ("key", models.CharField(max_length=100, primary_key=True, serialize=False)),
                ("ends", models.DateTimeField()),
                ("count", models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.AddField("player", "last_seen", models.DateField(default=django.utils.timezone.localdate)),
        migrations.AddField("player", "link_digest", models.CharField(max_length=64, null=True, unique=True)),
    ]
