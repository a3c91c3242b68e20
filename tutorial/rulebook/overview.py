"""The game on one screen, with which the rule book opens."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from game.engine.rules import Rules


class Row(NamedTuple):
    anchor: str  # of the rule that says more
    picture: str  # cards and houses, as marks
    text: str


def overview(rules: Rules) -> list[Row]:
    """Return one short row for each thing that a player can do, and for how a game is won."""
    scoring = rules.scoring
    points = Row("V2", "[9S][AH][TD]", _("Spades, aces and the ten of diamonds *score*."))
    seep = _("Take the whole floor: a *seep*, for 50 points.")
    if not scoring.every_spade_scores:
        points = Row("P1", "[9S][2S][AH][TD]", _("Only these cards and the aces *score*."))
        seep = _("Take the whole floor: a *seep*, for your card's value.")
    win = _("Get %(lead)s points ahead to *win* the baazi.") % {"lead": scoring.winning_lead}
    return [
        Row("C1", "[3C]+[5D]=[8H]", _("*Take* cards that add up to your card.")),
        Row("H2", "[4H]+[5D]=[#9]", _("Or *build* a house, from 9 to 13.")),
        Row("H4", "[#9]+[9C]", _("Or *cement* a house, with a second set.")),
        Row("H5", "[#9]+[3H]", _("Or *break* a kachcha house, by raising it.")),
        Row("T1", "[4C]", _("Or *throw* your card on the floor.")),
        points,
        Row("S1", "[4C][9D]=[KH]", seep),
        Row("B1", f"+{scoring.winning_lead}", win),
    ]
