"""Keeping a score pad, without a browser."""

from game.scorepad.models import Pad

BIG = ["TS", "JS", "QS", "KS"]  # 46 points


def start(visitor, rules="punjabi", seats=2, bidder=0, **names):
    form = {"rules": rules, "seats": seats, "bidder": bidder, **names}
    return visitor.open("/en/pad/").send(form, htmx=False)


def enter(visitor, number, cards, **more):
    visitor.open(f"{Pad.objects.get().get_absolute_url()}{number}/")
    revision = visitor.page.select_one("[name=revision]")["value"]
    return visitor.send({"revision": revision, "counted": 0, "card": cards, **more}, htmx=False)
