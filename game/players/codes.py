"""The codes that sign a player in on another device: making them, and reading typed ones."""

import unicodedata
from datetime import timedelta

from django.utils.timezone import now

from game.players.cookies import digest
from game.players.models import OneTimeCode, Player

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32, which has no look-alikes
LENGTH = 24  # 120 bits
SHORT_LENGTH = 8  # 40 bits, which is enough for a code that is brief and whose tries are limited
SHORT_CODE_MINUTES = 15
CARD_LENGTH = 10  # 50 bits, for the code on a pupil's card, which lasts and whose tries are limited
GROUP, CARD_GROUP = 4, 5
LONGEST_TYPED = 300
_MISREAD = str.maketrans("OIL", "011")


def code_from(secret: bytes) -> str:
    """Return a code with one character for each of these unguessable bytes."""
    return "".join(ALPHABET[byte % len(ALPHABET)] for byte in secret)


def new_code(player: Player, secret: bytes) -> str:
    """Return a new code made from unguessable bytes, and store its digest as the player's."""
    code = code_from(secret[:LENGTH])
    player.change(link_digest=digest(code))
    return in_groups(code)


def new_short_code(player: Player, secret: bytes) -> str:
    """Return a new code that works once, and store it in place of the player's last."""
    code = code_from(secret[:SHORT_LENGTH])
    fields = {"code_digest": digest(code), "expires": now() + timedelta(minutes=SHORT_CODE_MINUTES)}
    OneTimeCode.objects.update_or_create(player=player, defaults=fields)
    return in_groups(code)


def use_short_code(code: str) -> Player | None:
    """Return the player whose short code this is, and end the code. Return None if it has ended."""
    rows = OneTimeCode.objects.filter(code_digest=digest(code), expires__gt=now())
    row = rows.select_related("player").first()
    return row.player if row and rows.delete()[0] else None


def read_code(typed: str, length: int = LENGTH) -> str:
    """Return the normalised code in a typed code or a pasted link, or "" if there is none."""
    last_part = typed[:LONGEST_TYPED].partition("?")[0].strip(" \r\n\t./।").rpartition("/")[2]
    plain = unicodedata.normalize("NFKC", last_part).upper().translate(_MISREAD)
    code = "".join(str(unicodedata.decimal(each, each)) for each in plain if each.isalnum())
    return code if len(code) == length and set(code) <= set(ALPHABET) else ""


def in_groups(code: str, size: int = GROUP) -> str:
    """Return the code split into groups by dashes, for display."""
    return "-".join(code[start : start + size] for start in range(0, len(code), size))


def owner_of(code: str) -> Player | None:
    """Return the player whose private link has that code, or None."""
    return Player.objects.filter(link_digest=digest(code)).first() if code else None
