"""The job that sends the notices that are due, if they are still true and it is not night."""

from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, time, timedelta

from django.db.models import QuerySet
from django.utils import translation
from django.utils.timezone import now
from django.utils.translation import gettext as _

from game.notices import push
from game.notices.models import Notice, Subscription
from game.notices.push import Delivery
from game.play.models import Seat
from game.players.zones import zone_named

NIGHT, MORNING = time(22), time(8)
JUST_PLAYED = timedelta(minutes=20)  # someone who was at a table this lately is awake
FIRST_RETRY = timedelta(seconds=30)  # each later wait is twice as long
MOST_TRIES = 8
AT_A_TIME = 16


def send_due_notices() -> None:
    """Send some of the notices that are due. Any others are left for the next job."""
    rows = Notice.objects.select_related("subscription__device", "seat__baazi", "seat__player")
    ready = []
    for notice in rows.filter(due__lte=now()).order_by("due")[:AT_A_TIME]:
        if not _is_still_news(notice):
            _unchanged(notice).delete()
        elif morning := _held_until(notice):
            _unchanged(notice).update(due=morning)
        else:
            ready.append((notice, message_for(notice)))
    if not ready:
        return
    key = push.signing_key()
    with ThreadPoolExecutor(AT_A_TIME) as pool:
        results = list(pool.map(lambda each: push.send(each[0].subscription, each[1], key), ready))
    for (notice, _message), result in zip(ready, results, strict=True):
        _record(notice, result)


def message_for(notice: Notice) -> dict[str, str]:
    """Return what the service worker shows. It has names, which are text, and never a card."""
    seat, language = notice.seat, notice.subscription.language
    assert seat.player
    with translation.override(language):
        titles: dict[str, str] = {
            Notice.Kind.TURN: _("%(name)s, it is your turn"),
            Notice.Kind.DEAL_OVER: _("%(name)s, the deal is over. See the score."),
            Notice.Kind.STARTED: _("%(name)s, your game has started"),
            Notice.Kind.SEATED: _("%(name)s, you have a seat at a new game"),
        }
        return {
            "title": titles[notice.kind] % {"name": seat.player.name or seat.label},
            "body": _("Seep with %(names)s") % {"names": seat.opponent},
            "lang": language,
            "tag": seat.baazi_id.hex,
            "url": f"{seat.baazi.get_absolute_url()}?for={seat.place}",
        }


def _is_still_news(notice: Notice) -> bool:
    """Return whether the notice is true, and its reader has not seen the table since."""
    seat = notice.seat
    is_theirs = seat.player_id and seat.player_id == notice.subscription.device.player_id
    if not is_theirs or seat.last_deal is not None or seat.stand_in or seat.seen > notice.made:
        return False
    if notice.kind in (Notice.Kind.STARTED, Notice.Kind.SEATED):
        return not seat.baazi.outcome
    return seat.is_awaited


def _held_until(notice: Notice) -> datetime | None:
    """Return the reader's next morning if it is their night, unless they have just been playing."""
    local = now().astimezone(zone_named(notice.subscription.zone))
    if MORNING <= local.time() < NIGHT:
        return None
    seats = Seat.objects.filter(player=notice.seat.player_id, baazi__shared=True)
    if seats.filter(seen__gt=now() - JUST_PLAYED).exists():
        return None
    day = local.date() + timedelta(days=local.time() >= NIGHT)
    return datetime.combine(day, MORNING, local.tzinfo)


def _record(notice: Notice, result: Delivery) -> None:
    if result is Delivery.GONE:
        gone = notice.subscription
        Subscription.objects.filter(pk=gone.pk, endpoint=gone.endpoint).delete()
    elif result is Delivery.BUSY and notice.tries + 1 < MOST_TRIES:
        later = now() + FIRST_RETRY * 2**notice.tries
        _unchanged(notice).update(due=later, tries=notice.tries + 1)
    else:
        _unchanged(notice).delete()


def _unchanged(notice: Notice) -> QuerySet[Notice]:
    """Return the notice's row, unless a later notice has replaced it."""
    return Notice.objects.filter(pk=notice.pk, made=notice.made, kind=notice.kind)
