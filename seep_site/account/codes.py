"""The private code that carries a player to another device. Only its digest is stored."""

import unicodedata

from game.players.cookies import digest
from game.players.models import Player

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's, which has no look-alikes
LENGTH = 24  # 120 bits
GROUP = 4
LONGEST_TYPED = 300
_MISREAD = str.maketrans("OIL", "011")


def new_code(player: Player, secret: bytes) -> str:
    """Make a code from unguessable bytes, and let it replace the player's private link."""
    code = "".join(ALPHABET[byte % len(ALPHABET)] for byte in secret[:LENGTH])
    player.change(link_digest=digest(code))
    return in_groups(code)


def read_code(typed: str) -> str:
    """The code in what was typed, which may be the whole link. Empty if there is none."""
    last_part = typed[:LONGEST_TYPED].partition("?")[0].strip(" \r\n\t./।").rpartition("/")[2]
    plain = unicodedata.normalize("NFKC", last_part).upper().translate(_MISREAD)
    code = "".join(str(unicodedata.decimal(each, each)) for each in plain if each.isalnum())
    return code if len(code) == LENGTH and set(code) <= set(ALPHABET) else ""


def in_groups(code: str) -> str:
    return "-".join(code[start : start + GROUP] for start in range(0, len(code), GROUP))


def owner_of(code: str) -> Player | None:
    return Player.objects.filter(link_digest=digest(code)).first() if code else None
