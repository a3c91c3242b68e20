"""Judge a player's moves, one at a time, by what they could know when they made them."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from django.db import transaction

from game.bots.exact import TooHardError
from game.coach.advice import MAX_COST, Judgement, clear_loss, judge_move, shortlist
from game.coach.course import moves_as_taught
from game.coach.ideas import idea_in
from game.coach.reasons import Reason
from game.coach.seeps import SeepCause, cause_of_seep
from game.coach.sukki import falls_into_sukki
from game.engine import read_move, write_move
from game.engine.moves import Move
from game.engine.turn import Played
from game.engine.view import View, view_of
from game.jobs.client import NotReadyError
from game.jobs.models import Job
from game.jobs.thinking import History, ratings_for, reason_for
from game.play.models import StoredDeal
from game.play.stored.point_of_view import PointOfView
from game.players.limits import OverLimitError
from game.players.models import Player
from tutorial.puzzles.own import save_mistake_as_puzzle
from tutorial.review.models import JudgedMove

# Raise this when a change to the bots or the coach would change a review. Moves that an earlier
# version judged are then judged again, in the background, when their review is next opened.
VERSION = 4
MISTAKES_SHOWN = 3
BEST_MOVES_SHOWN = 2


@dataclass(frozen=True, slots=True)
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

    @property
    def number(self) -> int:
        return self.index + 1

    @property
    def mistake(self) -> bool:
        return self.judgement.cost >= clear_loss(self.step.before.rules)


class Review:
    """One player's moves in a deal, with what each cost.

    The time that the coach spends thinking is charged to `asker`.
    """

    def __init__(self, pov: PointOfView, asker: Player) -> None:
        self.pov, self.asker = pov, asker
        self.awaited_job: Job | None = None  # set if a reason was asked for and is not ready
        self.own = [n for n, step in enumerate(pov.steps) if step.seat == pov.seat]

    @cached_property
    def moves(self) -> dict[int, ReviewedMove]:
        """The player's moves that have been judged, by their index in the deal."""
        rows = self.pov.deal.judged.filter(index__in=self.own).order_by("index")
        return {row.index: self._read(row) for row in rows}

    @property
    def waiting(self) -> list[int]:
        """The indexes of the player's moves that have not been judged yet."""
        return [index for index in self.own if index not in self.moves]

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
    def costliest(self) -> list[ReviewedMove]:
        """The few worst mistakes, which the summary comments on."""
        return self.mistakes[:MISTAKES_SHOWN]

    @property
    def best(self) -> list[ReviewedMove]:
        """The few moves, made without a hint, that were furthest ahead of the next best."""
        found = (move for move in self.unaided if move.rival)
        return sorted(found, key=lambda move: -move.edge)[:BEST_MOVES_SHOWN]

    @property
    def unaided(self) -> list[ReviewedMove]:
        """The moves that were made without a hint."""
        return [move for move in self.moves.values() if move.index not in self.pov.deal.hinted]

    @cached_property
    def seeps(self) -> dict[int, SeepCause]:
        """The cause of each seep by the other side, by the index of the move that it followed."""
        causes = {}
        for earlier, move in pairwise([None, *self.moves.values()]):
            if move and move.seep_followed:
                causes[move.index] = cause_of_seep(
                    view_of(move.step.before, move.step.seat),
                    move.step.move,
                    move.judgement.cost,
                    after_a_mistake=bool(earlier and earlier.mistake),
                )
        return causes

    def judge_next(self) -> None:
        """Judge and store a waiting or outdated move. It is slow, so only a job calls it."""
        for index in (self.waiting or self.outdated)[:1]:
            if row := self._store(index, self._verdict(index)):
                self.moves[index] = self._read(row)
                self._store_kind_of_mistake(row)

    def keep_mistakes(self) -> None:
        """Store the mistakes as the player's own puzzles, where they can be proved.

        Call this only once the deal is over, because a puzzle can show the other hands.
        """
        for move in self.mistakes:
            step = move.step
            with suppress(TooHardError):  # a puzzle's answer must be proved
                save_mistake_as_puzzle(
                    self.pov.player, step.before, step.move, move.judgement.better
                )

    def reason(self, move: ReviewedMove) -> Reason | None:
        """Return why a move was a mistake, or why it was better than its rival.

        Returns None if the asker is over their limit, or if the answer is not ready. In the second
        case it sets `awaited_job`.
        """
        played, other = move.step.move, move.rival or move.judgement.better
        pair = (other, played) if move.mistake else (played, other)
        try:
            return reason_for(self.asker, *self.known_at(move.index), *pair)
        except NotReadyError as error:
            self.awaited_job = self.awaited_job or error.job
        except OverLimitError:
            pass  # the review still opens, without reasons
        return None

    def known_at(self, index: int) -> tuple[View, History]:
        """Return the view and the history that the player of a move had just before making it."""
        deal = self.pov.replayed.before(index)
        return deal.view(deal.position.turn), deal.witnessed(deal.position.turn)

    def _store_kind_of_mistake(self, row: JudgedMove) -> None:
        """Store which kind of mistake the move was, if it was one and the coach can tell."""
        move = self.moves[row.index]
        if move.mistake and (reason := self.reason(move)) and (idea := idea_in(reason)):
            JudgedMove.objects.filter(pk=row.pk).update(idea=idea)

    def _verdict(self, index: int) -> dict[str, object]:
        """Judge a move, and return the fields to store in its `JudgedMove`."""
        (view, history), move = self.known_at(index), self.pov.steps[index].move
        ratings = ratings_for(self.asker, view, history)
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
        }

    @transaction.atomic
    def _store(self, index: int, verdict: dict[str, object]) -> JudgedMove | None:
        """Store a verdict and return its row, or None if the move has since been taken back."""
        deal = self.pov.deal
        now = StoredDeal.objects.select_for_update().filter(pk=deal.pk).first()
        if now is None or now.moves[: index + 1] != deal.moves[: index + 1]:
            return None
        return JudgedMove.objects.update_or_create(deal=deal, index=index, defaults=verdict)[0]

    def _read(self, row: JudgedMove) -> ReviewedMove:
        step, *reply = self.pov.steps[row.index : row.index + 2]
        swept = any(each.bonus and each.seat != step.seat for each in reply)
        better, view = read_move(row.better), view_of(step.before, step.seat)
        # An imported row, or one of version 1, may claim a sukki that was never proved.
        sukki = row.sukki and falls_into_sukki(view, step.move, better)
        rival = read_move(row.rival) if row.rival and not row.cost else None
        judgement = Judgement(better, row.cost, sukki)
        return ReviewedMove(
            row.index, step, judgement, swept, row.expected, rival, row.edge, row.version
        )
