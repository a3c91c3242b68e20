"""Read and write the file of mined puzzles, in JSON Lines. docs/lessons.md has the format."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path

MINED = Path(__file__).with_name("mined.jsonl")


@dataclass(frozen=True, slots=True)
class Record:
    """A mined puzzle as it is stored."""

    id: str
    theme: str
    position: str
    goal: str
    answers: tuple[str, ...]
    rating: int
    story: str = ""  # moves from the position to the puzzle, separated by ";"


def read_records(path: Path = MINED) -> list[Record]:
    """Read the puzzles in a file. Raises ValueError, with its number, for a malformed line."""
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
    """Overwrite the file with these puzzles, sorted by theme and then by rating."""
    ordered = sorted(records, key=lambda record: (record.theme, record.rating, record.id))
    given = (
        {key: each for key, each in asdict(record).items() if each != ""} for record in ordered
    )
    lines = "".join(json.dumps(fields) + "\n" for fields in given)
    path.write_text(lines, encoding="utf-8", newline="\n")
