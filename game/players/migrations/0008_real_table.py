from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("players", "0007_chosen_at")]

    operations = [migrations.AddField("player", "real_table", models.BooleanField(default=False))]
