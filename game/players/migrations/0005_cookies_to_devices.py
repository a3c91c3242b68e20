from django.db import migrations


class Migration(migrations.Migration):

    dependencies = [("players", "0004_devices")]

    operations = [
        migrations.RunSQL(
            "INSERT INTO players_device (player_id, token_digest) SELECT id, token_digest FROM players_player"
        ),
    ]
