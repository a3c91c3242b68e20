"""Everything that a player has, as plain values and as a file."""

import json
from typing import Any, TypeVar

import msgspec

from game.play.disguise import disguised
from game.play.models import Baazi
from game.players.models import Player
from game.scorepad.entry import Entry
from game.scorepad.models import Pad
from seep_site.account import schema
from seep_site.account.progress_rows import progress_of
from seep_site.account.versions import for_a_file

S = TypeVar("S", bound=msgspec.Struct)


def belongings(player: Player) -> schema.Export:
    """With every card as it lies, so this must never reach a browser."""
    games = player.baazis.order_by("started").prefetch_related("deals__judged")
    return schema.Export(
        **msgspec.structs.asdict(for_a_file(progress_of(player))),
        games=[_game(baazi) for baazi in games],
        pads=[_pad(pad) for pad in player.pads.filter(deleted=False).order_by("started")],
    )


def export_file(player: Player) -> bytes:
    """In ASCII, which no editor's choice of encoding can damage."""
    export = belongings(player)
    for game in export.games:
        if not game.outcome:
            last = game.deals[-1]
            last.start, last.moves = disguised(last.start, last.moves, last.seat)
    return json.dumps(msgspec.to_builtins(export), indent=1).encode() + b"\n"


def _game(baazi: Baazi) -> schema.Game:
    deals = [
        _copy(
            schema.Deal, deal, judged=[_copy(schema.JudgedMove, each) for each in deal.judged.all()]
        )
        for deal in baazi.deals.all()
    ]
    return _copy(schema.Game, baazi, deals=deals)


def _pad(pad: Pad) -> schema.Pad:
    return _copy(schema.Pad, pad, deals=list(map(Entry.stored, pad.deals)))


def _copy(kind: type[S], row: object, **others: Any) -> S:
    return kind(**{name: getattr(row, name) for name in kind.__struct_fields__} | others)
