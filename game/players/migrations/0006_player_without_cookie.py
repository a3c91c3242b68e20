from django.db import migrations


class Migration(migrations.Migration):
    """Apart from the copy, because PostgreSQL cannot alter a table that has checks pending."""

    dependencies = [("players", "0005_cookies_to_devices")]

    operations = [migrations.RemoveField("player", "token_digest")]
