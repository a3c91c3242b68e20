from django.db import migrations


class Migration(migrations.Migration):
    """Hand the table of streak days to the tasks app, with its rows."""

    dependencies = [("puzzles", "0006_deviation")]
    operations = [
        migrations.AlterModelTable("solvingday", "tasks_learningday"),
        migrations.SeparateDatabaseAndState(state_operations=[migrations.DeleteModel("SolvingDay")]),
    ]
