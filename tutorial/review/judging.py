"""Judging a player's moves by what they could know when they made them.

Every move gets a short search. Only the few that then seem worst, and one that seems best, get the
full search, and only those are ever called a mistake or praised.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

from django.db import transaction

from game.bots import rate_moves_quickly
from game.bots.exact import TooHardError
from game.coach.advice import Judgement, Ratings, judge_move, moves_as_taught, shortlist
from game.coach.reasons import Reason, reason_against, reason_over
from game.coach.scale import MAX_COST, clear_loss
from game.coach.seeps import SeepCause, cause_of_seep
from game.coach.sukki import falls_into_sukki
from game.engine import read_move, write_move
from game.engine.moves import Move
from game.engine.turn import Played
from game.engine.view import View, view_of
from game.jobs.thinking import History, ratings_for
from game.play.models import StoredDeal
from game.play.stored.point_of_view import PointOfView
from game.players.models import Player
from game.wording.reasons import idea_in
from tutorial.puzzles.own import save_mistake_as_puzzle
from tutorial.review.models import JudgedMove

# Raise this when a change to the bots or the coach would change a review. Moves that an earlier
# version judged are then judged again, in the background, when their review is next opened.
VERSION = 4
SUSPECT = 1.8  # times a clear loss; a move that the short search finds this bad is searched in full
PUZZLES_FROM = 2  # mistakes; proving a puzzle takes a search of its own


@dataclass(frozen=True)
class ReviewedMove:
    """One of the player's moves, with the coach's judgement of it."""

    index: int
    step: Played
    judgement: Judgement
    seep_followed: bool
    expected: int | None = None  # the final lead that best play could expect, before the move
    rival: Move | None = None  # the next best move, if this one was clearly better
    edge: int = 0  # how many points better than `rival` it was
    version: int = VERSION
    in_full: bool = True  # False if it has had only the short search

    @property
    def number(self) -> int:
        return self.index + 1

    @property
    def view(self) -> View:
        """What its player could see before it."""
        return view_of(self.step.before, self.step.seat)

    @property
    def mistake(self) -> bool:
        return self.in_full and self.judgement.cost >= clear_loss(self.step.before.rules)

    @property
    def is_suspect(self) -> bool:
        """Whether it needs the full search, because it seems costly or a seep followed it."""
        seems_costly = self.judgement.cost >= SUSPECT * clear_loss(self.step.before.rules)
        return not self.in_full and (seems_costly or self.seep_followed)

    @cached_property
    def reason(self) -> Reason:
        """Why it was better than its rival, if it has one, or else why another was better."""
        if self.rival:
            return reason_over(self.view, self.step.move, self.rival)
        return reason_against(self.view, self.judgement.better, self.step.move)


class Review:
    """One player's moves in a deal, with what each cost.

    `look` and `search` are slow, so only jobs call them. Their time is charged to `asker`.
    """

    def __init__(self, pov: PointOfView, asker: Player) -> None:
        self.pov, self.asker = pov, asker
        made = (n for n, step in enumerate(pov.steps) if step.seat == pov.seat)
        self.own = [index for index in made if index not in pov.deal.by_bot]

    @cached_property
    def moves(self) -> dict[int, ReviewedMove]:
        """The player's moves that have been judged, by their index in the deal."""
        rows = self.pov.deal.judged.filter(index__in=self.own).order_by("index")
        return {row.index: self._read(row) for row in rows}

    @property
    def not_looked_at(self) -> list[int]:
        """The indexes of the player's moves that have had no search yet."""
        return [index for index in self.own if index not in self.moves]

    @property
    def to_search(self) -> list[int]:
        """The indexes of the moves that are waiting for the full search, the worst first."""
        suspects = [move for move in self.moves.values() if move.is_suspect]
        suspects.sort(key=lambda move: -move.judgement.cost)
        candidates = self._praiseworthy()
        is_over = self.pov.position.over or self.pov.baazi.outcome
        if is_over and not any(move.in_full for move in candidates):
            suspects += candidates[:1]
        return list(dict.fromkeys(move.index for move in suspects))

    @property
    def is_ready(self) -> bool:
        return not self.not_looked_at and not self.to_search

    @property
    def outdated(self) -> list[int]:
        """The indexes of the moves that an earlier version of the coach judged."""
        return [index for index, move in self.moves.items() if move.version < VERSION]

    @property
    def mistakes(self) -> list[ReviewedMove]:
        """The moves that were clearly worse than the best, the costliest first."""
        mistakes = (move for move in self.moves.values() if move.mistake)
        return sorted(mistakes, key=lambda move: -move.judgement.cost)

    @property
    def praised(self) -> list[ReviewedMove]:
        """The moves, made without a hint, that the full search found clearly the best."""
        return [move for move in self._praiseworthy() if move.in_full]

    def was_hinted(self, move: ReviewedMove) -> bool:
        return move.index in self.pov.deal.hinted

    @cached_property
    def seeps(self) -> dict[int, SeepCause]:
        """The cause of each seep by the other side, by the index of the move that it followed."""
        causes = {}
        for earlier, move in pairwise([None, *self.moves.values()]):
            if move and move.seep_followed:
                causes[move.index] = cause_of_seep(
                    move.view,
                    move.step.move,
                    move.judgement.cost,
                    after_a_mistake=bool(earlier and earlier.mistake),
                )
        return causes

    def look(self) -> None:
        """Give the short search to each move that is new, or that an earlier version judged."""
        indexes = [*self.not_looked_at, *self.outdated]
        looks = {index: rate_moves_quickly(*self.known_at(index)) for index in indexes}
        self._store({index: self._verdict(index, looks[index]) for index in indexes})

    def search(self, index: int) -> bool:
        """Give one move the full search, and store what kind of mistake it was, if it was one.

        Return False if the move has been taken back, and so nothing was stored.
        """
        ratings = ratings_for(self.asker, *self.known_at(index))
        self._store({index: self._verdict(index, ratings) | {"in_full": True}})
        if (move := self.moves.get(index)) and move.mistake and (idea := idea_in(move.reason)):
            self.pov.deal.judged.filter(index=index).update(idea=idea)
        return bool(move and move.in_full)

    def keep_mistakes(self) -> None:
        """Store the worst mistakes as the player's own puzzles, where they can be proved.

        Call this only once the deal is over, because a puzzle can show the other hands.
        """
        for move in self.mistakes[:PUZZLES_FROM]:
            step = move.step
            with suppress(TooHardError):  # a puzzle's answer must be proved
                save_mistake_as_puzzle(
                    self.pov.player, step.before, step.move, move.judgement.better
                )

    def known_at(self, index: int) -> tuple[View, History]:
        """Return the view and the history that the player of a move had just before making it."""
        step = self.pov.steps[index]
        return view_of(step.before, step.seat), self.pov.witnessed[:index]

    def _praiseworthy(self) -> list[ReviewedMove]:
        """Return the unaided moves that seem clearly the best for a reason that can be told."""
        found = (move for move in self.moves.values() if move.rival and not self.was_hinted(move))
        return sorted((move for move in found if idea_in(move.reason)), key=lambda move: -move.edge)

    def _verdict(self, index: int, ratings: Ratings) -> dict[str, Any]:
        """Judge a move by these ratings, and return the fields to store in its `JudgedMove`."""
        view, move = self.known_at(index)[0], self.pov.steps[index].move
        found = judge_move(view, ratings, move, as_taught=self.pov.is_lesson)
        # Moves that are rated just the same differ only in a suit that scores nothing.
        others = (each for each in ratings if ratings[each] != ratings[move])
        rival = max(others, key=ratings.__getitem__, default=move)
        exemplary = not found.cost and move in moves_as_taught(view, shortlist(ratings))
        edge = round(ratings[move] - ratings[rival]) if exemplary else 0
        praised = edge >= clear_loss(view.rules)
        return {
            "better": write_move(found.better),
            "cost": found.cost,
            "sukki": found.sukki,
            "expected": max(-MAX_COST, min(MAX_COST, round(ratings[found.better]))),
            "rival": write_move(rival) if praised else "",
            "edge": min(edge, MAX_COST) if praised else 0,
            "idea": "",
            "version": VERSION,
            "in_full": len(ratings) == 1,  # no search could say more
        }

    @transaction.atomic
    def _store(self, verdicts: Mapping[int, dict[str, Any]]) -> None:
        """Store verdicts by their moves' indexes, except on moves that have been taken back."""
        deal = self.pov.deal
        now = StoredDeal.objects.select_for_update().filter(pk=deal.pk).first()
        rows = [
            JudgedMove(deal=deal, index=index, **verdict)
            for index, verdict in verdicts.items()
            if now and now.moves[: index + 1] == deal.moves[: index + 1]
        ]
        deal.judged.filter(index__in=[row.index for row in rows]).delete()
        JudgedMove.objects.bulk_create(rows)
        self.moves.update((row.index, self._read(row)) for row in rows)

    def _read(self, row: JudgedMove) -> ReviewedMove:
        step, *reply = self.pov.steps[row.index : row.index + 2]
        swept = any(each.bonus and each.seat != step.seat for each in reply)
        better, view = read_move(row.better), view_of(step.before, step.seat)
        # An imported row, or one of version 1, may claim a sukki that was never proved.
        sukki = row.sukki and falls_into_sukki(view, step.move, better)
        rival = read_move(row.rival) if row.rival and not row.cost else None
        judgement = Judgement(better, row.cost, sukki)
        return ReviewedMove(
            row.index,
            step,
            judgement,
            swept,
            row.expected,
            rival,
            row.edge,
            row.version,
            row.in_full,
        )
