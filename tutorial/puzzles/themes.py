"""The themes that puzzles are grouped by, in the order in which the lessons reach them."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from game.engine.rules import CLASSIC, PUNJABI, THIRTY, Rules
from game.players.models import Path
from tutorial.tasks.content.task import Text


@dataclass(frozen=True, slots=True)
class Theme:
    """A group of puzzles that practise one skill, all with the same rules and number of players."""

    slug: str  # permanent
    title: Text
    about: Text
    lesson: str  # the slug of the lesson that teaches it
    seats: int = 2
    rules: Rules = PUNJABI
    hidden_goals: tuple[str, ...] = ()  # its goals from `HIDDEN_GOALS`, if it uses those

    def is_on(self, path: str) -> bool:
        """Return whether the trainer offers this theme unasked to a learner on this path."""
        if path == Path.BETTER:
            return self.rules != THIRTY
        if path == Path.FAMILY:
            # "bid" and "safe-house-four" are taught in the last course, which is not on this path.
            for_four = self.seats == 4 and self.slug not in ("bid", "safe-house-four")
            return for_four or self.slug == "safe-floor"
        return self.rules == PUNJABI and not self.hidden_goals


THEMES = {
    theme.slug: theme
    for theme in (
        Theme(
            "take-everything",
            _("Take everything"),
            _("Find every set you can take with your card."),
            "take-everything",
        ),
        Theme(
            "richest-capture",
            _("The most points"),
            _("Find the move that takes the most points."),
            "points",
        ),
        Theme(
            "forced-capture",
            _("The must-take rule"),
            _(
                "If you can take anything, you may not throw. Find what you can take, or use this rule against your opponent."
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
        Theme("building", _("Building"), _("Find the best house to build."), "building"),
        Theme(
            "cementing",
            _("Cementing"),
            _("Make a house pakka before it is broken, and fill it with points."),
            "cementing",
        ),
        Theme(
            "breaking",
            _("Breaking"),
            _("Break your opponent's house at the right moment."),
            "breaking",
        ),
        Theme(
            "opening",
            _("The opening move"),
            _("Find the first move the bid allows."),
            "deal-and-bid",
        ),
        Theme(
            "sukki", _("Escape sukki"), _("Reach 21 points with your last few cards."), "scoring"
        ),
        Theme(
            "endgame",
            _("The endgame"),
            _("You can see both hands. Play the last cards perfectly."),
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
            _("Classic rules, with every hand shown. Help your partner, and stop your opponents."),
            "family-table",
            seats=4,
            rules=CLASSIC,
        ),
        Theme(
            "thirty",
            _("The 30-point game"),
            _("You can see both hands. Play the last cards for the points of the 30-point game."),
            "thirty",
            rules=THIRTY,
        ),
        Theme(
            "bid",
            _("Choosing a bid"),
            _("Classic rules: you start with four cards. Pick the bid most likely to work."),
            "choosing-a-bid",
            seats=4,
            rules=CLASSIC,
            hidden_goals=("house-bid", "pakka-bid"),
        ),
        Theme(
            "counted-floor",
            _("Safe by counting"),
            _("Every floor looks unsafe. Find one your opponent cannot clear."),
            "counting-one-value",
            hidden_goals=("counted",),
        ),
        Theme(
            "counted-floor-four",
            _("Safe by counting, for four"),
            _(
                "Classic rules. Count the cards and look at the houses, to tell what the next player does not have."
            ),
            "reading-the-table",
            seats=4,
            rules=CLASSIC,
            hidden_goals=("counted",),
        ),
        Theme(
            "safe-house",
            _("The safe house"),
            _("Find the value your opponent cannot have, and make a house of it."),
            "last-of-a-value",
            hidden_goals=("safe-house",),
        ),
        Theme(
            "safe-house-four",
            _("The safe house, for four"),
            _("Classic rules. Find the house that neither opponent can take."),
            "last-of-a-value",
            seats=4,
            rules=CLASSIC,
            hidden_goals=("safe-house",),
        ),
        Theme(
            "second-hand",
            _("The second hand"),
            _("The other hand is hidden. Work it out, then play the last cards perfectly."),
            "second-hand",
            hidden_goals=("deduced",),
        ),
        Theme(
            "last-rounds",
            _("The last rounds"),
            _("Classic rules, for four. Find the move that is best, whoever has the last cards."),
            "last-rounds",
            seats=4,
            rules=CLASSIC,
            hidden_goals=("deduced",),
        ),
    )
}
