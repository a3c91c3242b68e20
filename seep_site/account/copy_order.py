"""Deciding which of two copies of one game or score pad is the newer."""

from collections.abc import Sequence

from game.players.timestamps import to_milliseconds
from seep_site.account.schema import Copy, Game, Pad


def identity(copy: Copy) -> object:
    """Return a key that all copies of one game or pad share, based on its start time.

    The id cannot be used, because an imported copy gets a new one if its own is already taken.
    """
    started = to_milliseconds(copy.started)
    if not isinstance(copy, Game):
        return started
    if copy.shared:  # two people's files describe one game from different seats
        return started, copy.deals[0].seat, copy.deals[0].start
    return started, copy.bot, copy.purpose


def has_finished_deals_of(game: Game, copy: Game) -> bool:
    """Return whether every deal that is finished in the copy is in the game, from the same seat."""
    played = [(deal.seat, deal.moves) for deal in game.deals]
    finished = (deal for deal in copy.deals if deal.own_score is not None)
    return all((deal.seat, deal.moves) in played for deal in finished)


def supersedes(one: Game | Pad, other: Game | Pad) -> bool:
    """Return whether `one` is a later state of `other`, or has everything that `other` has."""
    if _descends(one, other) or _descends(other, one):
        return _descends(one, other)
    if _writer_of(other, other.revision) is None and one.rewound and not _ended(other):
        # A copy from a version 1 file has no lineage, so assume it predates the correction.
        return True
    contents, whole = _contents(other), _contents(one)
    return contents == whole or (contents == whole[: len(contents)] and not other.rewound)


def replaces(incoming: Game | Pad, held: Game | Pad) -> bool:
    """Return whether an incoming copy should replace a stored one.

    If each supersedes the other, the stored one is kept, unless only the incoming one records a
    take-back or a correction.
    """
    as_good = supersedes(held, incoming)
    return supersedes(incoming, held) and (not as_good or incoming.rewound > held.rewound)


def _descends(one: Copy, other: Copy) -> bool:
    """Return whether the lineages show that `one` is `other` at the same or a later revision."""
    writer = _writer_of(other, other.revision)
    return (
        bool(writer)
        and other.revision <= one.revision
        and _writer_of(one, other.revision) == writer
    )


def _writer_of(copy: Copy, revision: int) -> str | None:
    """Return the name of the copy that wrote that revision, or None if the lineage does not say."""
    return next((name for first, name in reversed(copy.lineage) if first <= revision), None)


def _ended(copy: Game | Pad) -> bool:
    return isinstance(copy, Game) and copy.outcome not in ("", "left")


def _contents(copy: Game | Pad) -> Sequence[object]:
    """Return a copy's contents as a list, to which further play only appends."""
    if isinstance(copy, Pad):
        return (
            ["deleted"]
            if copy.deleted
            else [copy.rules, copy.names, copy.first_bidder, *copy.deals]
        )
    moves = [move for deal in copy.deals for move in ("deal", *deal.moves)]
    return [*moves, copy.outcome] if _ended(copy) else moves
