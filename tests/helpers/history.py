"""A visitor with some of everything that can be stored."""

import json
import re
from pathlib import Path

from django.core.files.uploadedfile import SimpleUploadedFile

from game.play.stored.point_of_view import Phase
from tests.helpers.pads import BIG, start
from tests.helpers.playing import TEMPTING, go_on, go_until

RELEASED = Path(__file__).parents[1] / "released"
# Never regenerate these: they stand for what users have downloaded. The last two are one learner's,
# before and after correcting a pad and giving up a game.
STORED, EARLIER, FULL = (
    (RELEASED / f"stored-export-1{name}.json").read_bytes() for name in ("", "-earlier", "-full")
)


def do_some_of_everything(visitor):
    visitor.open("/en/lessons/values/first-match/").play("take 5H 5C")
    visitor.open("/en/puzzles/seep-1/").press("hint")
    visitor.open("/en/puzzles/seep-2/").press("hint")
    go_until(visitor.sit_down(TEMPTING, bot="club").play("take 8H 8S"), Phase.SCORE_SHEET)
    review = f"/en/review/{visitor.pov.baazi.pk}/1/"
    visitor.press("give-up").open(review)
    visitor.open("/en/rules/family/ten/").send({"answer": "2"})
    start(visitor, you="ਜੀਤ").open(f"{visitor.address}1/")
    visitor.send({"revision": 0, "counted": 0, "card": BIG, "seeps0": 1})
    visitor.sit_down(rules="family", seats=4)
    for _ in range(9):
        go_on(visitor)
    return visitor


def download(visitor, **form):
    return visitor.client.post("/en/account/download/", form).getvalue()


def load(visitor, content, language="en", **form):
    content = content if isinstance(content, bytes) else json.dumps(content).encode()
    visitor.address = f"/{language}/account/load/"
    return visitor.send({"file": SimpleUploadedFile("seep.json", content), **form}, htmx=False)


def without_ids(content):
    """Less what tells copies apart, and the hidden cards, which a download deals anew."""
    export = json.loads(content)
    for each in export["games"] + export["pads"]:
        for name in ("id", "revision", "lineage"):
            each.pop(name, None)
        if each.get("outcome") == "":
            del each["deals"][-1]["start"]
    return export


def holds_all_of(content, earlier):
    """Whether a download has every value of an earlier one. It may have fields that are newer."""

    def cut_down(new, old):
        if isinstance(old, dict):
            return {name: cut_down(new[name], value) for name, value in old.items()}
        if isinstance(old, list) and len(new) == len(old):
            return list(map(cut_down, new, old))
        if isinstance(old, str) and "bidder:" in old and new != old:
            return re.sub(r"(bidder:\w+)(,\w+:\w+)+", r"\1", new)  # less any newer switch
        return new

    old = without_ids(earlier)
    del old["version"]
    if old["solver"]:
        old["solver"].pop("theme", None)  # the theme in hand is now in the address
    assert cut_down(without_ids(content), old) == old
    return True
