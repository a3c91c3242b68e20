"""Give games against bots the fields that only games with people had, and store who is awaited."""

from typing import Any

from django.db import migrations
from django.db.models import F, Max, OuterRef, Subquery

from game.engine import Refusal, play, read_move, read_position


def fill(apps: Any, schema_editor: Any) -> None:
    Baazi, Seat, StoredDeal = (apps.get_model("play", n) for n in ("Baazi", "Seat", "StoredDeal"))
    Baazi.objects.filter(shared=False).update(moved=F("revision"))
    deals = StoredDeal.objects.filter(baazi=OuterRef("baazi")).order_by().values("baazi")
    latest = Subquery(deals.annotate(latest=Max("number")).values("latest"))
    Seat.objects.filter(baazi__shared=False).update(at_deal=latest)
    for baazi in Baazi.objects.filter(outcome="", gathering=False).iterator():
        seats = list(Seat.objects.filter(baazi=baazi, last_deal=None).order_by("place"))
        deal = StoredDeal.objects.filter(baazi=baazi).latest("number")
        awaited = [seat for seat in seats if seat.player_id]
        if awaited and deal.score_0 is None:
            awaited = [seats[(turn_in(deal) - deal.rotation) % len(seats)]]
        # If the player has yet to pass a pause, the bot's job finds that, and corrects these.
        bot = next((seat.bot for seat in awaited if not seat.free), "")
        places = [seat.place for seat in awaited]
        Baazi.objects.filter(pk=baazi.pk).update(awaited=places, bot_due=bot)


def turn_in(deal: Any) -> int:
    position = read_position(deal.start)
    for move in deal.moves:
        played = play(position, read_move(move))
        assert not isinstance(played, Refusal), "only legal moves are stored"
        position = played.position
    return position.turn


class Migration(migrations.Migration):
    dependencies = [("play", "0014_one_protocol")]
    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
