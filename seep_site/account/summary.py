"""Summary figures of a player's data, and a preview of what merging two players would give."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from game.engine.notation.rules import read_rules
from game.engine.rules import Setting
from game.play.models import games_of
from game.players.models import Player
from game.scorepad.models import Pad
from seep_site.account import schema
from seep_site.account.copy_merge import GAMES, PADS, Kind
from seep_site.account.family_games import redundant_imports
from seep_site.account.progress_merge import merged
from seep_site.account.progress_rows import progress_of
from tutorial.puzzles.models import FIRST_RATING
from tutorial.tasks.streak import Solve, streak_now


@dataclass(frozen=True, slots=True)
class Preview:
    """What merging this device's player with a link's owner would give."""

    # Each row has a label, then figures for this device, the link's owner and the two merged.
    rows: list[tuple[str, int, int, int]]
    answers: list[Setting]  # the family rule settings that would change for either player


def counts(player: Player | None) -> dict[str, int]:
    """Return the player's numbers of solved tasks, solved puzzles, games and pads, by label."""
    names = (_("Lesson tasks"), _("Puzzles"), _("Games"), _("Score pads"))
    if player is None:
        return dict.fromkeys(names, 0)
    solved = (player.solved.filter(key__startswith=kind).count() for kind in ("lesson/", "puzzle/"))
    return dict(zip(names, (*solved, *_copies(player)), strict=True))


def preview(guest: Player | None, owner: Player) -> Preview:
    """Return the figures before and after merging `guest` into `owner`. Nothing is changed."""
    names = [*counts(None), _("Your rating"), _("Days in a row")]
    theirs = progress_of(owner)
    linked = _figures(theirs, *_copies(owner))
    if guest is None:
        return Preview(
            list(zip(names, [0, 0, 0, 0, FIRST_RATING, 0], linked, linked, strict=True)), []
        )
    own = progress_of(guest)
    together = merged(own, theirs)
    games = _count_after_merge(guest, owner, GAMES) - _games_in_common(guest, owner)
    joined = _figures(together, games, _count_after_merge(guest, owner, PADS))
    rows = zip(names, _figures(own, *_copies(guest)), linked, joined, strict=True)
    return Preview(list(rows), _new_answers(together, [own, theirs]))


def _new_answers(together: schema.Progress, sides: list[schema.Progress]) -> list[Setting]:
    before = [read_rules(text) for side in sides if (text := side.settings.family_rules)]
    after = read_rules(together.settings.family_rules)
    return [each for each in after.settings if any(each not in rules.settings for rules in before)]


def _copies(player: Player) -> tuple[int, int]:
    """Return how many games and how many score pads the player has."""
    return games_of(player).count(), Pad.live.filter(player=player).count()


def _count_after_merge(guest: Player, owner: Player, kind: Kind[Any]) -> int:
    """Return the two players' total of games or pads, less the copies that a merge would drop."""
    redundant = (
        copy for step in kind.duplicates(guest, owner) for _, gone in step for copy in gone
    )
    both = sum(_copies(player)[kind is PADS] for player in (guest, owner))
    return both - sum(not getattr(copy, "deleted", False) for copy in redundant)


def _games_in_common(guest: Player, owner: Player) -> int:
    """Return how many games between people both players have, as originals or imported copies."""
    records = [*redundant_imports(guest, owner), *redundant_imports(owner, guest)]
    return len(records) + games_of(guest).filter(pk__in=games_of(owner)).count()


def _figures(progress: schema.Progress, games: int, pads: int) -> list[int]:
    """Return one column of the preview, in the order of its rows."""
    keys = [row.key for row in progress.solved]
    return [
        *(sum(key.startswith(kind) for key in keys) for kind in ("lesson/", "puzzle/")),
        games,
        pads,
        round(progress.solver.rating) if progress.solver else FIRST_RATING,
        streak_now(Solve(day.at, day.zone) for day in progress.days),
    ]
