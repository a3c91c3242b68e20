"""The prompts that several puzzles share."""

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from tutorial.tasks.content.task import Text

ANY_MOVE = _("Make any move the rules allow.")
SAFE_FLOOR = _("Make a move that leaves a floor that no single card can clear.")
SEEP_NOW = _("Make a seep.")
SEEP_IN_TWO = _("Make a seep on your second move, whatever your opponent plays.")
SEEP_IN_THREE = _("Make a seep within three moves, whatever your opponent plays.")


def score_at_least(points: int) -> Text:
    sentence = _(
        "Finish the deal, and score {points} points or more, with seeps. The last loose cards go to whoever took cards last."
    )
    return format_lazy(sentence, points=points)


def cement_for(points: int, keeping: str) -> Text:
    sentence = _("Cement the house so that it is worth {points} points, and keep your {card}.")
    return format_lazy(sentence, points=points, card=f"[{keeping}]")
