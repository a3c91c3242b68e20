"""The themes, in the order in which the course reaches them."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from game.engine.rules import CLASSIC, PUNJABI, THIRTY, Rules
from tutorial.tasks.content.task import Text


@dataclass(frozen=True, slots=True)
class Theme:
    slug: str  # permanent
    title: Text
    about: Text
    lesson: str  # the one that teaches it
    seats: int = 2
    rules: Rules = PUNJABI


THEMES = {
    theme.slug: theme
    for theme in (
        Theme(
            "take-everything",
            _("Take everything"),
            _("Find every set that your card takes."),
            "take-everything",
        ),
        Theme(
            "richest-capture",
            _("The richest capture"),
            _("Of all your captures, find the one with the most points."),
            "points",
        ),
        Theme(
            "forced-capture",
            _("Forced capture"),
            _(
                "When a card can take, nothing may be thrown. Find the capture, or turn it to your use."
            ),
            "throwing",
        ),
        Theme(
            "seep",
            _("Seep"),
            _("Clear the floor with one card, or leave your opponent no way to stop you."),
            "seep",
        ),
        Theme(
            "safe-floor",
            _("Don't give a seep away"),
            _("Leave a floor that no single card can clear."),
            "safe-floors",
        ),
        Theme(
            "building", _("Building"), _("Only the right house gets the best result."), "building"
        ),
        Theme(
            "cementing",
            _("Cementing"),
            _("Make a house pakka before it is broken, and fill it with points."),
            "cementing",
        ),
        Theme("breaking", _("Breaking"), _("Raise their house at the right moment."), "breaking"),
        Theme(
            "opening",
            _("The opening move"),
            _("Find the first move that the bid allows."),
            "deal-and-bid",
        ),
        Theme("sukki", _("Escape sukki"), _("Reach 21 with your last few cards."), "scoring"),
        Theme(
            "endgame",
            _("The endgame"),
            _("Both hands are known. Play the last cards perfectly."),
            "counting",
        ),
        Theme(
            "feeding",
            _("Feed your partner"),
            _("Four players, Classic rules: add to your partner's house at the right moment."),
            "family-table",
            seats=4,
            rules=CLASSIC,
        ),
        Theme(
            "partners",
            _("Endgames for four"),
            _(
                "Classic rules, with every hand shown. Set up your partner, and shut out the other two."
            ),
            "family-table",
            seats=4,
            rules=CLASSIC,
        ),
        Theme(
            "thirty",
            _("The 30-point game"),
            _("Both hands are known. Play the last cards for the points of the 30-point game."),
            "thirty",
            rules=THIRTY,
        ),
    )
}
