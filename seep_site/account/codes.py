"""The private link's code, which signs a player in on another device. Only its digest is stored."""

import unicodedata

from game.players.cookies import digest
from game.players.models import Player

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32, which has no look-alikes
LENGTH = 24  # 120 bits
GROUP = 4
LONGEST_TYPED = 300
_MISREAD = str.maketrans("OIL", "011")


def new_code(player: Player, secret: bytes) -> str:
    """Return a new code made from unguessable bytes, and store it in place of the player's last."""
    code = "".join(ALPHABET[byte % len(ALPHABET)] for byte in secret[:LENGTH])
    player.change(link_digest=digest(code))
    return in_groups(code)


def read_code(typed: str) -> str:
    """Return the normalised code in a typed code or a pasted link, or "" if there is none."""
    last_part = typed[:LONGEST_TYPED].partition("?")[0].strip(" \r\n\t./।").rpartition("/")[2]
    plain = unicodedata.normalize("NFKC", last_part).upper().translate(_MISREAD)
    code = "".join(str(unicodedata.decimal(each, each)) for each in plain if each.isalnum())
    return code if len(code) == LENGTH and set(code) <= set(ALPHABET) else ""


def in_groups(code: str) -> str:
    """Return the code split into groups by dashes, for display."""
    return "-".join(code[start : start + GROUP] for start in range(0, len(code), GROUP))


def owner_of(code: str) -> Player | None:
    """Return the player whose private link has that code, or None."""
    return Player.objects.filter(link_digest=digest(code)).first() if code else None
