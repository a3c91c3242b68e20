"""Version tracking for games and score pads, so that a merge can tell which copy is newer."""

import secrets

from django.db import models

Lineage = list[tuple[int, str]]


def new_lineage(from_revision: int = 0) -> Lineage:
    """Return a lineage of one new copy, with a random name, that starts at that revision."""
    return [(from_revision, secrets.token_hex(6))]


class Copy(models.Model):
    """An abstract model for a game or a score pad, of which export files can make more copies."""

    revision = models.PositiveIntegerField(default=0)  # incremented on every write
    # Each pair is (first revision, name of the copy that wrote the revisions from there on).
    # Loading a file makes a new copy, so two copies give the same name for a revision only if they
    # share the history up to it.
    lineage = models.JSONField(default=new_lineage)
    rewound = models.BooleanField(default=False)  # whether anything was taken back or corrected

    class Meta:
        abstract = True
