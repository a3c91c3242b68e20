"""Which of two copies of one game or pad makes the other needless."""

from collections.abc import Sequence

from game.players.timestamps import in_ticks
from seep_site.account.schema import Copy, Game, Pad


def identity(copy: Copy) -> object:
    """Copies share the moment that they started. An id changes where another player has it."""
    started = in_ticks(copy.started)
    if not isinstance(copy, Game):
        return started
    if copy.shared:  # two people's files tell one game from two seats
        return started, copy.deals[0].seat, copy.deals[0].start
    return started, copy.bot, copy.purpose


def has_finished_deals_of(game: Game, copy: Game) -> bool:
    """Return whether every deal that is finished in the copy is in the game, from the same seat."""
    played = [(deal.seat, deal.moves) for deal in game.deals]
    finished = (deal for deal in copy.deals if deal.own_score is not None)
    return all((deal.seat, deal.moves) in played for deal in finished)


def supersedes(one: Game | Pad, other: Game | Pad) -> bool:
    """Whether `one` is a later state of `other`, or has all that it has."""
    if _descends(one, other) or _descends(other, one):
        return _descends(one, other)
    if _maker(other, other.revision) is None and one.rewound and not _ended(other):
        return True  # a copy from a file of version 1 is taken to be from before the correction
    story, whole = _story(other), _story(one)
    return story == whole or (story == whole[: len(story)] and not other.rewound)


def replaces(brought: Game | Pad, held: Game | Pad) -> bool:
    """Of two that are as good as each other, the one that is held stays, unless it knows less."""
    as_good = supersedes(held, brought)
    return supersedes(brought, held) and (not as_good or brought.rewound > held.rewound)


def _descends(one: Copy, other: Copy) -> bool:
    maker = _maker(other, other.revision)
    return bool(maker) and other.revision <= one.revision and _maker(one, other.revision) == maker


def _maker(copy: Copy, revision: int) -> str | None:
    return next((name for first, name in reversed(copy.lineage) if first <= revision), None)


def _ended(copy: Game | Pad) -> bool:
    return isinstance(copy, Game) and copy.outcome not in ("", "left")


def _story(copy: Game | Pad) -> Sequence[object]:
    if isinstance(copy, Pad):
        return (
            ["deleted"]
            if copy.deleted
            else [copy.rules, copy.names, copy.first_bidder, *copy.deals]
        )
    moves = [move for deal in copy.deals for move in ("deal", *deal.moves)]
    return [*moves, copy.outcome] if _ended(copy) else moves
