from django.db import migrations


class Migration(migrations.Migration):

    dependencies = [("puzzles", "0003_dates_to_moments")]

    operations = [
        migrations.RemoveField("firsttry", "due"),
        migrations.RemoveField("solver", "last_solved_on"),
        migrations.RemoveField("solver", "streak"),
        migrations.RemoveField("solver", "theme"),
    ]
