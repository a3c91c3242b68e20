from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("puzzles", "0005_puzzle_rating")]
    operations = [
        migrations.RenameField("solver", "doubt", "deviation"),
        migrations.RenameField("puzzlerating", "doubt", "deviation"),
    ]
