from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('review', '0002_long_moves'),
    ]

    operations = [
        migrations.AddField(
            model_name='judgedmove',
            name='version',
            field=models.PositiveSmallIntegerField(default=1),
        ),
    ]
