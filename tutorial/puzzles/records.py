"""Mined puzzles as they are stored: one JSON object a line. docs/puzzles.md has the format."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path

MINED = Path(__file__).with_name("mined.jsonl")


@dataclass(frozen=True, slots=True)
class Record:
    id: str
    theme: str
    position: str
    goal: str
    answers: tuple[str, ...]
    rating: int
    story: str = ""  # moves from the position to the puzzle, separated by ";"


def read_records(path: Path = MINED) -> list[Record]:
    """Raises ValueError, naming the line."""
    records = []
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1):
        if not line.strip():
            continue
        try:
            fields = json.loads(line)
            records.append(Record(**fields | {"answers": tuple(fields["answers"])}))
        except (ValueError, TypeError, KeyError) as error:
            raise ValueError(f"{path}, line {number}, is not a puzzle: {error}") from error
    return records


def write_records(records: Iterable[Record], path: Path = MINED) -> None:
    ordered = sorted(records, key=lambda record: (record.theme, record.rating, record.id))
    given = (
        {key: each for key, each in asdict(record).items() if each != ""} for record in ordered
    )
    lines = "".join(json.dumps(fields) + "\n" for fields in given)
    path.write_text(lines, encoding="utf-8", newline="\n")
