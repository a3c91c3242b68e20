"""The standalone copy's end of syncing: merging what came down, and writing what is to go up.

A hosted learner is known by the tag of their token there. Here their token is made from that tag.
"""

import json
from contextlib import suppress

from game.circles.erasing import erase
from game.players import cookies
from game.players.models import Device, Player
from game.scorepad.scoreboard import Scoreboard
from seep_site.account import merge
from seep_site.account.export import export_of
from seep_site.account.parts import BadFileError, split_export
from seep_site.account.versions import from_a_file
from seep_site.standalone import HOSTED_TOKEN
from seep_site.standalone.bridge import Site

MOST_GAMES_AT_A_TIME = 50


def take_in(tag: str, export: str) -> None:
    """Merge a hosted learner's progress into their learner here, who is made if need be."""
    token = _token(tag)
    player = _player(tag)
    if player is None:
        player = Player.objects.create()
        Device.objects.update_or_create(
            token_digest=cookies.digest(token), defaults={"player": player}
        )
    # The file is not checked again, since that is slow and the site itself wrote it.
    with suppress(BadFileError):  # the site may be a version ahead, until this copy is renewed
        merge.merge(player, [from_a_file(split_export(export.encode())[0])])


def delete(tag: str) -> None:
    """Delete a hosted learner's data here."""
    if player := _player(tag):
        erase(player, Device.Ended.DELETED)


def switch_to(site: Site, tag: str) -> None:
    """Make a hosted learner the current one, or with "" nobody. The others stay on the device."""
    current, listed = (
        site.cookies.get(name, ("", None))[0] for name in (cookies.COOKIE, cookies.LEARNERS)
    )
    token = _token(tag) if tag else ""
    every = dict.fromkeys(filter(None, [*listed.split("."), current, token]))
    site.set_cookie(cookies.COOKIE, token)
    site.set_cookie(cookies.LEARNERS, ".".join(every) if list(every) != [token] else "")


def to_send(tag: str, sent_json: str) -> str:
    """Return, as JSON, a learner's export and its games' and pads' ids, or "" if they are gone.

    It has their progress, and whatever is finished and is not among the ids that have been sent.
    """
    player = _player(tag)
    if player is None:
        return ""
    sent = json.loads(sent_json)
    finished = player.baazis.exclude(outcome="").exclude(pk__in=sent).order_by("started")
    games = list(finished.values_list("pk", flat=True)[:MOST_GAMES_AT_A_TIME])
    pads = [pad.pk for pad in player.pads.exclude(pk__in=sent) if Scoreboard(pad).winner]
    file = b"".join(export_of(player, games, pads)).decode()
    return json.dumps({"file": file, "ids": list(map(str, games + pads))})


def _token(tag: str) -> str:
    return HOSTED_TOKEN + tag


def _player(tag: str) -> Player | None:
    return Player.objects.filter(devices__token_digest=cookies.digest(_token(tag))).first()
