"""The names of cards, houses and points in words, for screen readers and for sentences."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from game.engine.cards import Card


def card_name(card: Card) -> str:
    suits = [_("spades"), _("hearts"), _("diamonds"), _("clubs")]
    names = [
        _("ace of %(suit)s"),
        _("2 of %(suit)s"),
        _("3 of %(suit)s"),
        _("4 of %(suit)s"),
        _("5 of %(suit)s"),
        _("6 of %(suit)s"),
        _("7 of %(suit)s"),
        _("8 of %(suit)s"),
        _("9 of %(suit)s"),
        _("10 of %(suit)s"),
        _("jack of %(suit)s"),
        _("queen of %(suit)s"),
        _("king of %(suit)s"),
    ]
    return names[card.value - 1] % {"suit": suits[card.suit]}


def rank_name(value: int) -> str:
    """Return "ace", "jack", "queen" or "king", translated, or else the value in digits."""
    names = {
        1: pgettext("card", "ace"),
        11: pgettext("card", "jack"),
        12: pgettext("card", "queen"),
        13: pgettext("card", "king"),
    }
    return names.get(value, str(value))


def house_name(value: int) -> str:
    return _("%(value)s-house") % {"value": value}


def points_name(points: int) -> str:
    """Return a number of points with its noun, such as "1 point" or "5 points"."""
    return ngettext("%(points)s point", "%(points)s points", points) % {"points": points}
