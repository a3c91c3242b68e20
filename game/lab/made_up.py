"""Tracking which cards of a lab position were invented, so that the page can always say so."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.engine.cards import Cards
from game.engine.notation.typed import write_cards
from game.engine.position import Position
from game.table.feedback import Line
from game.table.pages import lab_address
from game.table.selection import picked_cards
from game.wording.marks import marks


@dataclass(frozen=True, slots=True)
class InventedCards:
    """The parts of a position that the visitor did not supply. Lab URLs carry them along."""

    spare: Cards = ()  # the cards that the lab dealt to fill short hands
    guessed: bool = False  # whether the hidden cards of a game in progress were dealt at random

    @classmethod
    def read(cls, form: QueryDict) -> Self:
        """Read the values from a request's fields, ignoring a malformed list of spare cards."""
        spare: Cards = ()
        with suppress(ValueError):
            spare = picked_cards(form, "spare")
        return cls(spare, "guessed" in form)

    @property
    def fields(self) -> dict[str, object]:
        """The non-empty values, as query or form fields."""
        fields = {"spare": write_cards(self.spare), "guessed": int(self.guessed)}
        return {name: value for name, value in fields.items() if value}

    def address(self, position: Position, **more: object) -> str:
        """Return the lab's URL for the position, with these fields and any in `more`."""
        return lab_address(position, "lab", **self.fields, **more)

    def notes(self, position: Position) -> list[Line]:
        """Return lines that tell the visitor which of the cards still in play were made up."""
        told = []
        if self.guessed and not position.over:
            told.append(_("The cards you could not see are only a guess."))
        unplayed = sum((*position.hands, *position.later), ())
        if spare := [card for card in self.spare if card in unplayed]:
            sentence = ngettext(
                "A spare card was added to fill a hand: %(cards)s.",
                "Spare cards were added to fill the hands: %(cards)s.",
                len(spare),
            )
            told.append(sentence % {"cards": marks(spare)})
        return [Line(sentence, "aside") for sentence in told]
