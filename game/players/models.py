from django.db import connection, models
from django.utils.timezone import localdate


class Player(models.Model):
    warnings = models.BooleanField(default=True)
    counting = models.BooleanField(default=False)
    # What the last game was started with: a preset's name, or FAMILY.
    rule_choice = models.CharField(max_length=10, blank=True)
    seats = models.PositiveSmallIntegerField(default=2)
    family_rules = models.TextField(blank=True)  # in notation, with every switch spelt out
    # Of the private code. It is null, not blank, for the many players who have none.
    link_digest = models.CharField(max_length=64, unique=True, null=True)  # noqa: DJ001
    created = models.DateTimeField(auto_now_add=True)
    last_seen = models.DateField(default=localdate)  # the day of the latest POST

    def __str__(self) -> str:
        return f"guest {self.pk}"

    def change(self, **settings: object) -> None:
        """Saves only these, so that another tab's changes stand."""
        for name, setting in settings.items():
            setattr(self, name, setting)
        self.save(update_fields=settings)

    def lock(self) -> None:
        """Until the transaction ends, the player's other requests wait here.

        SQLite needs none: its transactions are taken one at a time.
        """
        if connection.features.has_select_for_update:
            Player.objects.select_for_update(no_key=True).filter(pk=self.pk).exists()


class Device(models.Model):
    """One browser's cookie. A private link gives a player more than one."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="devices")
    # Only a digest is kept, so a copy of the database opens nobody's games.
    token_digest = models.CharField(max_length=64, unique=True)

    def __str__(self) -> str:
        return f"device of guest {self.player_id}"


class Usage(models.Model):
    """How much of one limit a visitor has used, until `ends`."""

    key = models.CharField(max_length=100, primary_key=True)
    ends = models.DateTimeField()
    count = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return self.key
