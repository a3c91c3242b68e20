from django.db import models


class Player(models.Model):
    # Only a digest of the cookie is kept, so a copy of the database opens nobody's games.
    token_digest = models.CharField(max_length=64, unique=True)
    warnings = models.BooleanField(default=True)
    counting = models.BooleanField(default=False)
    # What the last game was started with: a preset's name, or FAMILY.
    rule_choice = models.CharField(max_length=10, blank=True)
    seats = models.PositiveSmallIntegerField(default=2)
    family_rules = models.TextField(blank=True)  # in notation, with every switch spelt out
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"guest {self.pk}"

    def change(self, **settings: object) -> None:
        """Saves only these, so that another tab's changes stand."""
        for name, setting in settings.items():
            setattr(self, name, setting)
        self.save(update_fields=settings)
