"""Saving a match's finished deals to a file, so that an interrupted match can resume."""

import json
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from game.bots.arena.match import Match, Outcome


class Journal:
    """A JSON Lines file of a match's outcomes. `outcomes` has those that it held when opened.

    The first line describes the match, and opening another match's file raises ValueError.
    """

    def __init__(self, path: Path, match: Match) -> None:
        self.path = path
        heading = json.dumps(
            {key: each for key, each in asdict(match).items() if each is not False}
        )
        text = path.read_text(encoding="utf-8") if path.exists() else ""
        first, *lines = text.splitlines() or [heading]
        if first != heading:
            raise ValueError(f"{path} is not a journal of this match")
        self.outcomes: list[Outcome] = []
        for line in lines:
            with suppress(json.JSONDecodeError):  # an interruption can truncate a line
                self.outcomes.append(Outcome(**json.loads(line)))
        if not text.endswith("\n"):
            self._write_line("" if text else heading)

    def add(self, outcome: Outcome) -> None:
        self._write_line(json.dumps(asdict(outcome)))

    def _write_line(self, line: str) -> None:
        with self.path.open("a", encoding="utf-8") as file:
            file.write(line + "\n")
