from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("players", "0008_real_table")]

    operations = [
        migrations.AddField("player", "name", models.CharField(blank=True, max_length=20)),
        migrations.AddField("player", "language", models.CharField(blank=True, max_length=10)),
    ]
