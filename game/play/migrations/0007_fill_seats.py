"""On its own, since PostgreSQL cannot alter a table in the transaction that fills it."""

from typing import Any

from django.db import migrations


def fill_seats(apps: Any, _editor: Any) -> None:
    """The one player takes place 0, so that what was their own is side 0's."""
    baazis, seat = apps.get_model("play", "Baazi").objects, apps.get_model("play", "Seat")
    for baazi in baazis.prefetch_related("deals").iterator(chunk_size=100):
        deals = list(baazi.deals.all())
        hands = deals[0].start.partition("hands=")[2].split()[0] if deals else "/"
        partner = "club" if baazi.bot == "beginner" else baazi.bot
        bots = [baazi.bot, partner, baazi.bot][: hands.count("/")]
        pauses = {str(deal.number): deal.pauses_seen for deal in deals if deal.pauses_seen}
        own = seat(baazi=baazi, place=0, player_id=baazi.player_id, helped=baazi.helped, pauses_seen=pauses)
        others = (seat(baazi=baazi, place=place, bot=bot) for place, bot in enumerate(bots, 1))
        seat.objects.bulk_create([own, *others])
    baazis.filter(outcome="won").update(winner=0)
    baazis.filter(outcome="lost").update(winner=1, outcome="won")
    baazis.filter(outcome="given-up").update(winner=1)


class Migration(migrations.Migration):
    dependencies = [("play", "0006_seats")]

    operations = [migrations.RunPython(fill_seats)]
