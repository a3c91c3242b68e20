"""The glossary of the game's terms, with the Punjabi word for each."""

from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy


class Entry(NamedTuple):
    word: Promise
    said: str  # the Punjabi word, for an English reader
    meaning: Promise | str = ""  # an entry without one is listed only on the English page


GLOSSARY = (
    Entry(pgettext_lazy("glossary", "seep"), "seep", _("taking the whole floor in one move")),
    Entry(pgettext_lazy("glossary", "baazi"), "baazi", _("a whole game, of one deal or many")),
    Entry(
        pgettext_lazy("glossary", "deal"), "vand", _("one round, until all the cards are played")
    ),
    Entry(
        pgettext_lazy("glossary", "bid"), "mang, boli", _("the value named before the first move")
    ),
    Entry(pgettext_lazy("glossary", "floor"), "zameen", _("the cards in the middle")),
    Entry(
        pgettext_lazy("glossary", "loose cards"),
        "khulle patte",
        _("floor cards that are not in a house"),
    ),
    Entry(pgettext_lazy("glossary", "value"), "keemat", _("what a card counts as in a set")),
    Entry(pgettext_lazy("glossary", "points"), "ank", _("what a card scores")),
    Entry(pgettext_lazy("glossary", "set"), "jor", _("cards that add up to a value")),
    Entry(pgettext_lazy("glossary", "house"), "ghar", _("a pile on the floor, from 9 to 13")),
    Entry(pgettext_lazy("glossary", "kachcha"), "kachcha", _("a house with one set")),
    Entry(pgettext_lazy("glossary", "pakka"), "pakka", _("a house with two sets or more")),
    Entry(pgettext_lazy("glossary", "sukki"), "sukki", _("losing at once, with too few points")),
    Entry(
        pgettext_lazy("glossary", "satthi"),
        "satthi",
        _("all the points of the 30-point game, counted twice"),
    ),
    Entry(pgettext_lazy("glossary", "take"), "chukkna"),
    Entry(pgettext_lazy("glossary", "build"), "ghar banauna"),
    Entry(pgettext_lazy("glossary", "cement"), "pakka karna"),
    Entry(pgettext_lazy("glossary", "break"), "torna"),
    Entry(pgettext_lazy("glossary", "throw"), "suttna"),
    Entry(pgettext_lazy("glossary", "card, hand"), "patta, hatth"),
    Entry(pgettext_lazy("glossary", "turn, move"), "vaari, chaal"),
    Entry(pgettext_lazy("glossary", "owner"), "maalak"),
    Entry(pgettext_lazy("glossary", "opponent"), "virodhi"),
    Entry(pgettext_lazy("glossary", "partner"), "saathi"),
    Entry(pgettext_lazy("glossary", "scoring"), "hisaab"),
    Entry(pgettext_lazy("glossary", "spades"), "hukam", "[2S]"),
    Entry(pgettext_lazy("glossary", "hearts"), "paan", "[2H]"),
    Entry(pgettext_lazy("glossary", "diamonds"), "itt", "[2D]"),
    Entry(pgettext_lazy("glossary", "clubs"), "chiri", "[2C]"),
    Entry(pgettext_lazy("glossary", "ace"), "ikka, yakka", "[A]"),
    Entry(pgettext_lazy("glossary", "two, three, four"), "dukki, tikki, chauki", "[2] [3] [4]"),
    Entry(pgettext_lazy("glossary", "five, six"), "panji, chhikki", "[5] [6]"),
    Entry(pgettext_lazy("glossary", "seven, eight"), "satti, atthi", "[7] [8]"),
    Entry(pgettext_lazy("glossary", "nine"), "nehla", "[9]"),
    Entry(pgettext_lazy("glossary", "ten"), "dehla", "[T]"),
    Entry(pgettext_lazy("glossary", "jack"), "gulaam, gola", "[J]"),
    Entry(pgettext_lazy("glossary", "queen"), "begam, begi", "[Q]"),
    Entry(pgettext_lazy("glossary", "king"), "baadshah", "[K]"),
)
