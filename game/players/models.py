from django.db import models


class Player(models.Model):
    # Only a digest of the cookie is kept, so a copy of the database opens nobody's games.
    token_digest = models.CharField(max_length=64, unique=True)
    warnings = models.BooleanField(default=True)
    counting = models.BooleanField(default=False)
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"guest {self.pk}"
