"""The `provepuzzles` command, which checks that every puzzle is sound and fair."""

from collections import Counter
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from game.engine import NotationError
from game.engine.deal import RefusedMoveError
from tutorial.puzzles.catalogue import SCRIPTED
from tutorial.puzzles.mining.proof import prove
from tutorial.puzzles.records import MINED, read_records
from tutorial.tasks.judging.fairness import scripted_faults


class Command(BaseCommand):
    help = "Prove every puzzle again, mined and scripted."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--file", type=Path, default=MINED)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            records = read_records(file)
        except (OSError, ValueError) as error:
            raise CommandError(error) from error
        counts = Counter(record.id for record in records)
        found = [f"{each}: appears twice" for each, count in counts.items() if count > 1]
        tasks = [task for tasks in SCRIPTED.values() for task in tasks]
        found += [f"{task.slug}: {fault}" for task in tasks for fault in scripted_faults(task)]
        for record in tqdm(records, unit="puzzle", mininterval=1):
            try:
                found += [f"{record.id}: {fault}" for fault in prove(record)]
            except (NotationError, RefusedMoveError) as error:
                found.append(f"{record.id}: the position cannot be read: {error}")
        if found:
            raise CommandError("\n".join(found))
        self.stdout.write(f"{len(records)} mined and {len(tasks)} scripted puzzles are proved.")
