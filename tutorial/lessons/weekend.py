"""The weekend path: a crash course of the lessons' key tasks, each after a short explanation."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from tutorial.lessons.course import find_task
from tutorial.lessons.lesson import Lesson
from tutorial.tasks.content.task import Exercise, Text


@dataclass(frozen=True, slots=True)
class Stop:
    """One task on the weekend path, with the explanation that comes before it."""

    lesson: Lesson
    task: Exercise
    primer: Text  # all that the task needs, for someone who has taken no lesson

    @property
    def key(self) -> str:
        return self.lesson.key(self.task)

    @property
    def address(self) -> str:
        return reverse("weekend-primer", args=[self.lesson.slug, self.task.slug])

    @property
    def follows(self) -> str:
        """The key of the task before this one in its lesson, or "" if this is the first."""
        index = self.lesson.tasks.index(self.task)
        return self.lesson.key(self.lesson.tasks[index - 1]) if index else ""


def _stop(lesson_slug: str, task_slug: str, primer: Text) -> Stop:
    return Stop(*find_task(lesson_slug, task_slug), primer)


STOPS = (
    _stop(
        "values",
        "first-match",
        _(
            "Each turn you play one card from your hand. It can *take* a card of the same value from the *floor*, the cards in the middle."
        ),
    ),
    _stop(
        "sums",
        "three-cards",
        _(
            "A card also takes floor cards that *add up* to its value. An ace is 1, a jack 11, a queen 12 and a king 13."
        ),
    ),
    _stop(
        "take-everything",
        "two-sums",
        _(
            "Cards that add up to your card are a *set*. Your card must take every set that it can, all in one move."
        ),
    ),
    _stop(
        "points",
        "own-card-counts",
        _(
            "Cards with a star score *points*. A spade scores its value, any ace 1, and the [TD] 6. You keep the cards that you take, and the card that takes them."
        ),
    ),
    _stop(
        "throwing",
        "keep-the-spades",
        _(
            "You can also *throw* a card onto the floor. Choose one with no points, as your opponent may take it. You may never throw a card that can take."
        ),
    ),
    _stop(
        "seep",
        "two-set-seep",
        _(
            "Take the whole floor in one move, and you make a *seep*: 50 bonus points. The whole pack has only 100 points."
        ),
    ),
    _stop(
        "safe-floors",
        "leave-two",
        _(
            "So never leave a floor that one card can clear: a single card, a total of 13 or less, or equal sets."
        ),
    ),
    _stop(
        "building",
        "first-house",
        _(
            "You can *build* your card and floor cards into a *house* of 9 to 13, to take later. You must have another card of that value."
        ),
    ),
    _stop(
        "house-rules",
        "cards-join",
        _(
            "Floor cards that are in no house are *loose*. When you make a house, any other loose set of that value *joins* it by itself."
        ),
    ),
    _stop(
        "cementing",
        "with-the-floor",
        _(
            "A house with one set is *kachcha*. Add a second set, or one card of its value, to *cement* it. Then it is *pakka*: its value is fixed. Here too, keep a card of that value."
        ),
    ),
    _stop(
        "cementing",
        "pakka-can-be-taken",
        _(
            "Owning a house does not protect it. Anyone with a card of its value can take it, kachcha or pakka."
        ),
    ),
    _stop(
        "breaking",
        "first-break",
        _(
            "You can *break* another player's kachcha house: add one card to raise its value, and it is yours. You must have a card of the new value."
        ),
    ),
    _stop(
        "deal-and-bid",
        "open-with-a-house",
        _(
            "A deal starts with a *bid*: one player gets four cards, and names the value of one, from 9 to 13. That player must build a house of that value, or take with that card, or else throw that card."
        ),
    ),
    _stop(
        "baazi",
        "add-the-difference",
        _(
            "Each deal's difference in score adds to a *lead*. A lead of 100 wins the game, the *baazi*. With too few points in spades and aces you are *sukki*, and lose at once."
        ),
    ),
    _stop(
        "family-table",
        "feed-the-house",
        _(
            "With four players, your *partner* sits opposite and shares your pile. You may *feed* your partner's house: cement it without a card of its value."
        ),
    ),
)
