from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("scorepad", "0003_copies")]

    operations = [
        migrations.AddField(
            "pad", "watch_code", models.CharField(max_length=32, null=True, unique=True)
        ),
    ]
