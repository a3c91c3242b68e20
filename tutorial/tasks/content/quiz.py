"""The three ways to answer a question: tap cards, type a number, or choose."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.engine.cards import Cards, in_order, without
from game.engine.notation.typed import read_cards, write_cards
from game.engine.position import Things
from game.table.selection import read_number
from game.wording.marks import marks


@dataclass(frozen=True, slots=True)
class Group:
    """Some cards that a question shows under a heading."""

    label: str
    cards: Cards


@dataclass(frozen=True, kw_only=True)
class Quiz(ABC):
    """A question's right answer, its hints and the cards to show, worked out from a position."""

    working: str  # explains the answer; also the third hint
    groups: tuple[Group, ...] = ()
    facts: tuple[tuple[str, object], ...] = ()  # labelled numbers to show
    board: bool = False  # show the floor and the hand
    hides_points: bool = False  # hide each card's points, which would give the answer away
    clue: str = ""  # the second hint
    marked: Things = ()  # the cards and houses that the second hint highlights

    @property
    @abstractmethod
    def answer(self) -> str:
        """The right answer, in the form that `read` returns."""

    @abstractmethod
    def read(self, given: str) -> str:
        """Return the learner's answer in canonical form.

        Raises ValueError, with a message for the learner, if the answer cannot be read.
        """

    def correction(self, given: str) -> str:
        """Return what to tell a learner who gave this wrong answer, in canonical form."""
        return _("Not quite. Look again.")


@dataclass(frozen=True, kw_only=True)
class TapCards(Quiz):
    """A quiz that is answered by picking all the `right` cards from `options`."""

    options: Cards
    right: Cards

    @property
    def answer(self) -> str:
        return write_cards(in_order(self.right))

    def read(self, given: str) -> str:
        try:
            picked = set(read_cards(given))
        except ValueError:
            picked = set()
        if not picked or not picked <= set(self.options):
            raise ValueError(_("Tap the cards first, then press Check."))
        return write_cards(in_order(picked))

    def correction(self, given: str) -> str:
        picked = read_cards(given)
        if extra := without(picked, self.right):
            sentence = ngettext(
                "This card does not belong: %(cards)s.",
                "These cards do not belong: %(cards)s.",
                len(extra),
            )
            return sentence % {"cards": marks(extra)}
        missing = len(self.right) - len(picked)
        return ngettext(
            "Those are right, and there is %(count)s more to find.",
            "Those are right, and there are %(count)s more to find.",
            missing,
        ) % {"count": missing}


@dataclass(frozen=True, kw_only=True)
class TypeNumber(Quiz):
    """A quiz that is answered by typing a number."""

    right: int

    @property
    def answer(self) -> str:
        return str(self.right)

    def read(self, given: str) -> str:
        try:
            return str(read_number(given))
        except ValueError:
            raise ValueError(_("Type the answer in digits, then press Check.")) from None

    def correction(self, given: str) -> str:
        sentence = (
            _("%(number)s is too many.") if int(given) > self.right else _("%(number)s is too few.")
        )
        return sentence % {"number": given}


@dataclass(frozen=True, kw_only=True)
class Choose(Quiz):
    """A quiz that is answered with a button. `choices` maps each answer to its button's label."""

    choices: dict[str, str] = field(default_factory=dict)
    right: str

    @property
    def answer(self) -> str:
        return self.right

    def read(self, given: str) -> str:
        if given not in self.choices:
            raise ValueError(_("Press one of the buttons below."))
        return given
