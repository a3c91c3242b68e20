"""The `clearguests` command, which deletes idle players who have nothing worth keeping."""

from datetime import timedelta
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db.models import Exists, OuterRef
from django.utils.timezone import localdate, now

from game.circles.models import Member
from game.play.models import Seat, StoredDeal
from game.players.cookies import COOKIE_AGE
from game.players.models import Device, Player, Usage
from game.scorepad.models import Pad
from tutorial.puzzles.models import FirstTry, OwnPuzzle
from tutorial.tasks.models import Solved


class Command(BaseCommand):
    help = "Delete guests who have long been idle and have no progress, name or private link."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--days", type=int, default=90, help="idle for this long (default: 90)")
        parser.add_argument("--dry-run", action="store_true", help="only count them")

    def handle(self, *args: Any, days: int, dry_run: bool, **options: Any) -> None:
        if not 1 <= days <= 36_500:
            raise CommandError("--days must be from 1 to 36500")
        guest = OuterRef("pk")
        progress = [
            *(rows.objects.filter(player=guest) for rows in (Solved, FirstTry, OwnPuzzle, Member)),
            StoredDeal.objects.filter(baazi__player=guest).exclude(moves=[]),
            Seat.objects.filter(player=guest, baazi__shared=True),
            Pad.objects.filter(player=guest).exclude(deals=[]),
        ]
        idle = Player.objects.filter(
            *(~Exists(rows) for rows in progress),
            last_seen__lt=localdate() - timedelta(days),
            family_rules="",
            name="",
            link_digest=None,
        )
        count = idle.count()
        if not dry_run:
            idle.delete()
            Device.objects.filter(player=None, since__lt=now() - COOKIE_AGE).delete()
            Usage.objects.filter(ends__lt=now()).delete()
        self.stdout.write(f"Idle guests with no progress{'' if dry_run else ', deleted'}: {count}")
