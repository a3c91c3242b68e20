"""Deleting a player, who is first taken out of every circle and every game with people."""

from django.db import connection, transaction
from django.utils.timezone import now

from game.circles.membership import leave_all
from game.notices.models import Subscription
from game.play.seating.handover import forget
from game.players.models import Device, Player


@transaction.atomic
def erase(player: Player, why: Device.Ended, asked_by: Device | None = None) -> None:
    """Delete a player and all of their data. Raises Player.DoesNotExist if they are already gone.

    The rows of devices other than `asked_by` are kept, so that their users can be told `why`.
    """
    Subscription.objects.filter(device__player=player).delete()
    others = player.devices.exclude(pk=asked_by.pk) if asked_by else player.devices.all()
    others.update(player=None, ended=why, since=now())
    player.lock()
    leave_all(player)
    forget(player)
    Player.objects.filter(pk=player.pk).delete()


def forget_deleted_rows() -> None:
    """Remove SQLite's earlier copies of the pages that held the rows that were just deleted."""
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
