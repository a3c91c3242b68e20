"""Converting a player's progress between database rows and the export file's structs."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any, TypeVar

from django.db.models import Model
from msgspec import Struct

from game.players.models import Player
from seep_site.account import schema
from tutorial.puzzles.models import FirstTry, OwnPuzzle, Solver
from tutorial.tasks.models import LearningDay, Solved

S = TypeVar("S", bound=Struct)


def progress_of(player: Player) -> schema.Progress:
    """Read a player's progress from the database. Raises Player.DoesNotExist if they are deleted.

    The lists are sorted here, so that their order does not depend on the database.
    """
    fields = Player.objects.values("name", *columns(schema.Settings, Player)).get(pk=player.pk)
    chosen_at = {name: datetime.fromisoformat(at) for name, at in fields["chosen_at"].items()}
    return schema.Progress(
        name=fields.pop("name"),
        settings=schema.Settings(**fields | {"chosen_at": chosen_at}),
        solved=sorted(_read(schema.Solved, Solved, player), key=solved_order),
        solver=next(iter(_read(schema.Solver, Solver, player)), None),
        first_tries=sorted(_read(schema.FirstTry, FirstTry, player), key=try_order),
        own_puzzles=sorted(_read(schema.OwnPuzzle, OwnPuzzle, player)),
        days=sorted(_read(schema.LearningDay, LearningDay, player)),
    )


def store_progress(player: Player, held: schema.Progress, merged: schema.Progress) -> None:
    """Write whatever `merged` adds to `held`, or changes in it. Merging removes nothing."""
    if merged.name != held.name:
        player.change(name=merged.name)
    if merged.settings != held.settings:
        stamps = {name: at.isoformat() for name, at in merged.settings.chosen_at.items()}
        player.change(**fields_of(merged.settings, Player) | {"chosen_at": stamps})
    if merged.solver and merged.solver != held.solver:
        Solver.objects.update_or_create(player=player, defaults=fields_of(merged.solver, Solver))
    _upsert(Solved, player, "key", held.solved, merged.solved)
    _upsert(FirstTry, player, "puzzle", held.first_tries, merged.first_tries)
    _upsert(OwnPuzzle, player, "puzzle", held.own_puzzles, merged.own_puzzles)
    days = set(merged.days) - set(held.days)
    LearningDay.objects.bulk_create(LearningDay(player=player, at=d.at, zone=d.zone) for d in days)


def solved_order(row: schema.Solved) -> tuple[datetime, str]:
    return row.at, row.key


def try_order(row: schema.FirstTry) -> tuple[datetime, str]:
    return row.at, row.puzzle


def columns(kind: type[Struct], model: type[Model]) -> list[str]:
    """Return the names of the fields that a struct and a model share."""
    stored = {field.name for field in model._meta.fields}
    return [name for name in kind.__struct_fields__ if name in stored]


def fields_of(struct: Struct, model: type[Model]) -> dict[str, Any]:
    """Return a struct's values for the fields that it shares with the model."""
    return {name: getattr(struct, name) for name in columns(type(struct), model)}


def _read(kind: type[S], model: type[Model], player: Player) -> list[S]:
    rows = model._default_manager.filter(player=player.pk).order_by()
    return [kind(**row) for row in rows.values(*columns(kind, model))]


def _upsert(
    model: type[Model], player: Player, key: str, held: Iterable[S], merged: Iterable[S]
) -> None:
    before = {getattr(row, key): row for row in held}
    if changed := [row for row in merged if before.get(getattr(row, key)) != row]:
        model._default_manager.bulk_create(
            (model(player=player, **fields_of(row, model)) for row in changed),
            update_conflicts=True,
            unique_fields=["player", key],
            update_fields=[name for name in fields_of(changed[0], model) if name != key],
        )
