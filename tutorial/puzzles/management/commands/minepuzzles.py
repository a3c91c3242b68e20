"""The `minepuzzles` command, which finds new puzzles in deals that the bots play."""

from collections import Counter
from pathlib import Path
from random import Random
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from tutorial.puzzles.mining.hidden_miner import mine_hidden
from tutorial.puzzles.mining.miner import mine_deal
from tutorial.puzzles.records import MINED, read_records, write_records

QUOTAS = {
    "take-everything": 80,
    "richest-capture": 120,
    "forced-capture": 110,
    "seep": 110,
    "safe-floor": 130,
    "building": 50,
    "cementing": 70,
    "breaking": 42,
    "opening": 70,
    "sukki": 45,
    "endgame": 220,
    "feeding": 40,
    "partners": 40,
    "thirty": 40,
    "bid": 40,
    "counted-floor": 80,
    "counted-floor-four": 70,
    "safe-house": 50,
    "safe-house-four": 50,
    "second-hand": 80,
    "last-rounds": 65,
}


class Command(BaseCommand):
    help = "Add puzzles from the bots' deals until each theme has its quota. None is removed."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--seed", type=int, default=0)
        parser.add_argument("--deals", type=int, default=20_000, help="give up after this many")
        parser.add_argument("--file", type=Path, default=MINED)

    def handle(self, *args: Any, seed: int, deals: int, file: Path, **options: Any) -> None:
        try:
            file.touch()
            records = {record.id: record for record in read_records(file)}
        except (OSError, ValueError) as error:
            raise CommandError(error) from error
        missing = Counter(QUOTAS) - Counter(record.theme for record in records.values())
        with tqdm(total=missing.total(), unit="puzzle", mininterval=1) as progress:
            try:
                for deal in range(deals):
                    if not missing:
                        break
                    random = Random(f"{seed}/{deal}")
                    for record in mine_deal(random, missing) + mine_hidden(random, missing):
                        if records.setdefault(record.id, record) is record:
                            missing -= Counter([record.theme])
                            progress.update()
                    progress.set_postfix(deals=deal + 1, themes_left=len(missing), refresh=False)
            finally:  # an interrupted run keeps what it found
                write_records(records.values(), file)
        self.stdout.write(f"{len(records)} puzzles in {file}. Still wanted: {dict(missing)}")
