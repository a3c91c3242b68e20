"""Rate limits for visitors. The counts are in the database, so that all processes share them."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from ipaddress import IPv4Address, ip_address, ip_network
from math import ceil

from django.db.models import F
from django.utils.crypto import salted_hmac
from django.utils.functional import Promise
from django.utils.timezone import now
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.players.models import Player, Usage


@dataclass(frozen=True, slots=True)
class Limit:
    """A rate limit of `most` uses in `minutes`, with the sentence that explains it to a visitor."""

    name: str
    most: int
    minutes: int
    sentence: Promise


NEW_GAMES = Limit(
    "games", 60, 60, _("You may start %(most)s games and score pads in %(minutes)s minutes.")
)
THINKING = Limit(
    "thinking", 600, 10, _("The computer may think %(most)s times for you in %(minutes)s minutes.")
)
FILES = Limit("files", 20, 60, _("You may download or load %(most)s files in %(minutes)s minutes."))
SYNCS = Limit(
    "syncs", 240, 60, _("You may download or load %(most)s files in %(minutes)s minutes.")
)
# A whole school or wedding hall may be behind one address.
NEW_GUESTS = Limit(
    "guests", 1000, 60, _("%(most)s new visitors may come from one network in %(minutes)s minutes.")
)
CODES = Limit(
    "codes", 60, 10, _("One network may try %(most)s short codes in %(minutes)s minutes.")
)
# One pupil's wrong codes use up their own tablet's limit long before the school's.
WRONG_CARDS_IN_BROWSER = Limit(
    "cards-browser",
    20,
    10,
    _("One device may try %(most)s wrong codes in %(minutes)s minutes. A QR code still works."),
)
WRONG_CARDS = Limit(
    "cards",
    300,
    10,
    _("One network may try %(most)s wrong codes in %(minutes)s minutes. A QR code still works."),
)


class OverLimitError(Exception):
    """A rate limit is reached, and resets in `seconds`. The message is for the visitor."""

    def __init__(self, limit: Limit, seconds: int) -> None:
        self.seconds = seconds
        reached = str(limit.sentence) % {"most": limit.most, "minutes": limit.minutes}
        wait = gettext(
            "You have reached that limit. Nothing is lost. Minutes to wait: %(minutes)s."
        )
        super().__init__(f"{reached} {wait % {'minutes': ceil(seconds / 60)}}")


def spend(player: Player, limit: Limit) -> None:
    """Count one use against the player's limit. Raises OverLimitError if none is left."""
    _spend(str(player.pk), limit)


def spend_for_network(address: str, limit: Limit) -> None:
    """Count one use against the limit of an address's network. Raises OverLimitError.

    Unlike a player's own limits, this cannot be reset by clearing a cookie.
    """
    _spend(_disguised(_network(address)), limit)


@contextmanager
def counting_wrong_cards(address: str, browser: str) -> Iterator[None]:
    """Count a try at a card's code, unless the block ends without an exception.

    Raises OverLimitError before the block runs. `browser` is any text that identifies one.
    """
    visitors = {
        WRONG_CARDS_IN_BROWSER: _disguised(browser),
        WRONG_CARDS: _disguised(_network(address)),
    }
    for limit, visitor in visitors.items():
        _spend(visitor, limit)
    yield
    keys = [f"{limit.name}/{visitor}" for limit, visitor in visitors.items()]
    Usage.objects.filter(key__in=keys, count__gt=0).update(count=F("count") - 1)


def _disguised(visitor: str) -> str:
    return salted_hmac("network", visitor).hexdigest()


def _spend(visitor: str, limit: Limit) -> None:
    key, timestamp = f"{limit.name}/{visitor}", now()
    row, ends = Usage.objects.filter(key=key), timestamp + timedelta(minutes=limit.minutes)
    with_room = row.filter(ends__gt=timestamp, count__lt=limit.most)
    if with_room.update(count=F("count") + 1):
        return
    usage, _new = Usage.objects.get_or_create(key=key, defaults={"ends": ends})
    row.filter(ends__lte=timestamp).update(ends=ends, count=0)
    if not with_room.update(count=F("count") + 1):
        raise OverLimitError(limit, max(1, ceil((usage.ends - timestamp).total_seconds())))


def _network(address: str) -> str:
    """Return the key for an IP address. For IPv6 it is the /64, as one subscriber has all of it."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return address
    if isinstance(parsed, IPv4Address) or parsed.ipv4_mapped:
        return address
    return str(ip_network((parsed, 64), strict=False))
