"""Judging the player's moves, a few at a time, by what they could know when they made them."""

from dataclasses import dataclass
from functools import cached_property

from game.coach.advice import COSTLY, Judgement, judge_move
from game.coach.sukki import falls_into_sukki
from game.engine import read_move, write_move
from game.engine.turn import Played
from game.engine.view import View, view_of
from game.play.point_of_view import PointOfView
from game.players.models import Player
from game.thinking.service import analyse
from tutorial.puzzles.own import keep_mistake
from tutorial.review.models import JudgedMove

MARKED = 3


@dataclass(frozen=True, slots=True)
class Reviewed:
    index: int
    step: Played
    judgement: Judgement
    seep_followed: bool

    @property
    def number(self) -> int:
        return self.index + 1

    @property
    def view(self) -> View:
        return view_of(self.step.before, self.step.seat)

    @property
    def mistake(self) -> bool:
        return self.judgement.cost >= COSTLY


class Review:
    def __init__(self, pov: PointOfView) -> None:
        self.pov = pov
        self.own = [n for n, step in enumerate(pov.steps) if step.seat == pov.seat]

    @cached_property
    def moves(self) -> dict[int, Reviewed]:
        rows = self.pov.deal.judged.filter(index__in=self.own).order_by("index")
        return {row.index: self._read(row) for row in rows}

    @property
    def waiting(self) -> list[int]:
        return [index for index in self.own if index not in self.moves]

    @property
    def mistakes(self) -> list[Reviewed]:
        """The costliest first."""
        mistakes = (move for move in self.moves.values() if move.mistake)
        return sorted(mistakes, key=lambda move: -move.judgement.cost)

    @property
    def costliest(self) -> list[Reviewed]:
        return self.mistakes[:MARKED]

    def judge_next(self, asker: Player, count: int) -> None:
        steps, seat = self.pov.steps, self.pov.seat
        for index in self.waiting[:count]:
            view = view_of(steps[index].before, seat)
            history = self.pov.replayed.before(index).witnessed(seat)
            analysis = analyse(asker, view, history)
            found = judge_move(
                view, analysis.ratings, steps[index].move, as_taught=self.pov.is_lesson
            )
            verdict = {"better": write_move(found.better), "cost": found.cost, "sukki": found.sukki}
            row, _ = JudgedMove.objects.get_or_create(
                deal=self.pov.deal,
                index=index,
                defaults=verdict | {"version": analysis.version},
            )
            self.moves[index] = self._read(row)
            if self.moves[index].mistake:
                step, player = steps[index], self.pov.player
                keep_mistake(player, step.before, step.move, found.better)

    def _read(self, row: JudgedMove) -> Reviewed:
        step, *reply = self.pov.steps[row.index : row.index + 2]
        swept = any(each.bonus for each in reply)
        better, view = read_move(row.better), view_of(step.before, step.seat)
        # A row from a file, or of version 1, may claim a sukki that was never proved.
        sukki = row.sukki and falls_into_sukki(view, step.move, better)
        return Reviewed(row.index, step, Judgement(better, row.cost, sukki), swept)
