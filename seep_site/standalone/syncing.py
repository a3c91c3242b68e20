"""The standalone copy's end of syncing: merging what came down, and writing what is to go up.

A hosted learner is known by the tag that `hosted.py` gives. Here their token is made from that tag.
"""

import json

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


def take_in(tag: str, export: str) -> bool:
    """Merge a hosted learner's progress into their learner here, who is made if need be.

    Returns False if the file is from a later version of the site than this copy.
    """
    token = _token(tag)
    player = _player(tag)
    if player is None:
        player = Player.objects.create()
        Device.objects.update_or_create(
            token_digest=cookies.digest(token), defaults={"player": player}
        )
    # The file is not checked again, since that is slow and the site itself wrote it.
    try:
        progress = from_a_file(split_export(export.encode())[0])
    except BadFileError:
        return False
    if progress.name:  # a merge would keep the name from before it was changed on the site
        player.change(name=progress.name)
    merge.merge(player, [progress])
    return True


def delete(tag: str) -> None:
    """Delete a hosted learner's data here."""
    if player := _player(tag):
        erase(player, Device.Ended.DELETED)


def switch_to(site: Site, tag: str) -> None:
    """Make a hosted learner the current one, or with "" nobody. The others stay on the device."""
    _set_learners(site, _token(tag) if tag else "", _tokens(site))


def sign_out(site: Site, tag: str) -> None:
    """Take a hosted learner off the device. Their data stays, for when they sign in again."""
    current, token = site.cookies.get(cookies.COOKIE, ("", None))[0], _token(tag)
    others = [each for each in _tokens(site) if each != token]
    _set_learners(site, "" if current == token else current, others)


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


def _tokens(site: Site) -> list[str]:
    values = (site.cookies.get(name, ("", None))[0] for name in (cookies.LEARNERS, cookies.COOKIE))
    return ".".join(values).split(".")


def _set_learners(site: Site, current: str, others: list[str]) -> None:
    every = list(dict.fromkeys(filter(None, [*others, current])))
    site.set_cookie(cookies.COOKIE, current)
    site.set_cookie(cookies.LEARNERS, ".".join(every) if every != [current] else "")


def _token(tag: str) -> str:
    return HOSTED_TOKEN + tag


def _player(tag: str) -> Player | None:
    return Player.objects.filter(devices__token_digest=cookies.digest(_token(tag))).first()
