"""What lets two copies of one game or pad be put in order, when devices and files are merged."""

import secrets

from django.db import models

Lineage = list[tuple[int, str]]


def new_lineage(from_revision: int = 0) -> Lineage:
    return [(from_revision, secrets.token_hex(6))]


class Copy(models.Model):
    revision = models.PositiveIntegerField(default=0)  # rises on every write
    # Pairs of a revision and the name of the copy that made it and those after it. Loading a file
    # makes a new copy, so two copies agree on a revision's maker only if they shared that history.
    lineage = models.JSONField(default=new_lineage)
    rewound = models.BooleanField(default=False)  # something in it was taken back or corrected

    class Meta:
        abstract = True
