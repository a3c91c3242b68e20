from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("players", "0012_quick_and_large_table")]
    operations = [migrations.AddField("player", "place", models.CharField(blank=True, max_length=30))]
