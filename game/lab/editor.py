"""The position editor, in which the visitor picks cards from the pack and says where they go."""

from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import permutations
from typing import Self

from django.http import QueryDict
from django.utils.translation import gettext as _

from game.engine import NotationError, read_position, write_position
from game.engine.cards import DECK, Cards
from game.engine.notation.positions import read_unchecked
from game.engine.notation.rules import read_rules
from game.engine.position import SEAT_COUNTS, House, Position, cards_in, renumbered, side_of
from game.engine.rules import HOUSE_VALUES, SETTINGS, Setting
from game.lab import draft as drafts
from game.lab.draft import FLOOR, Spot
from game.lab.spares import with_spares
from game.table.selection import picked_cards, read_number
from game.wording.marks import mark
from game.wording.notation import explain_error
from game.wording.seats import IN_TURN, side_names


@dataclass(frozen=True, slots=True)
class Row:
    """A place where cards can be put, as the editor lists it."""

    action: str  # the value of the button that puts the picked cards here
    name: str
    cards: Cards
    main: bool  # whether it is always shown; the other rows' buttons are in a collapsed section


@dataclass
class Editor:
    """The state of the editor page during one request. The template reads its properties."""

    draft: Position
    picked: Cards = ()
    problem: str = ""  # an error that may quote the visitor, so never pass it to the `rich` filter
    typed: str = ""  # the notation that the visitor typed, if it had an error
    deals_spares: bool = True  # whether to fill short hands with spare cards on leaving the editor
    mover: int = 0  # the original number of the seat that is seat 0 in the draft

    @classmethod
    def read(cls, text: str) -> Self:
        """Return an editor for a position in notation. Raises NotationError if it is malformed."""
        given = read_unchecked(text)
        return cls(renumbered(given, given.turn), mover=given.turn)

    @classmethod
    def after_error(cls, text: str, error: NotationError, blank: Position) -> Self:
        """Return an editor that shows the error and the typed text.

        It also shows the position if the text can be parsed, and otherwise `blank`.
        """
        editor = cls(blank)
        with suppress(NotationError):
            editor = cls.read(text)
        return replace(editor, problem=explain_error(error), typed=text)

    def press(self, form: QueryDict) -> tuple[Position, Cards] | None:
        """Apply the submitted form to the editor, setting `problem` if something is wrong.

        If the form asks to open the position and it is playable, return the position and any spare
        cards that were dealt. Otherwise return None.
        """
        action = form.get("action", "")
        if not action:
            self.deals_spares = form.get("deal", "" if self._playable() else "on") == "on"
            return None
        self.deals_spares = "deal" in form
        try:
            self.picked = picked_cards(form, "card")
            self._read_details(form)
            if action == "open":
                return self._open()
            self._act(action)
        except NotationError as error:
            self.problem = explain_error(error)
        except ValueError:
            self.problem = _("Seep points and the lead must be whole numbers, such as 50.")
        return None

    @property
    def position(self) -> Position:
        """The draft with its original seat numbers, except that a bidder is always seat 0."""
        return self.draft if self.draft.bid else renumbered(self.draft, -self.mover)

    @property
    def text(self) -> str:
        return write_position(self.position)

    @property
    def rows(self) -> list[Row]:
        return [
            Row(
                f"put {spot[0]} {spot[1]}",
                name,
                drafts.cards_at(self.draft, spot),
                spot[0] in ("hands", "floor"),
            )
            for spot, name in self._spots().items()
        ]

    @property
    def pack(self) -> list[tuple[str, str, str, bool]]:
        """A (code, mark, location, is picked) tuple for each of the 52 cards, suit by suit."""
        where = {card: row.name for row in self.rows for card in row.cards}
        where |= dict.fromkeys(cards_in(self.draft.houses), _("House"))
        by_suit = sorted(DECK, key=lambda card: card.suit)
        return [
            (str(card), mark(card), where.get(card, ""), card in self.picked) for card in by_suit
        ]

    @property
    def houses(self) -> list[tuple[House, str, list[int]]]:
        """Each house, with its owners as a form value, and the values that it could have."""
        return [
            (
                house,
                "".join(map(str, house.owners)),
                sorted({house.value, *drafts.house_values(house.cards)}),
            )
            for house in self.draft.houses
        ]

    @property
    def owners(self) -> dict[str, str]:
        """The choices for a house's owners, as a map from form value to label."""
        roles = IN_TURN[self.draft.seats]
        shared = _("%(first)s, then %(second)s")
        return {str(seat): role.label for seat, role in enumerate(roles)} | {
            f"{first}{second}": shared
            % {"first": roles[first].label, "second": roles[second].label}
            for first, second in permutations(range(len(roles)), 2)
            if side_of(first) != side_of(second)
        }

    @property
    def stages(self) -> dict[str, str]:
        """The choices for the `bid` field, as a map from form value to label."""
        opening = _("The opening move, after a bid of %(bid)s")
        bids = {str(value): opening % {"bid": value} for value in HOUSE_VALUES}
        return {"": _("In the middle of the deal"), "?": _("Before the bid"), **bids}

    @property
    def sides(self) -> tuple[str, str]:
        return side_names(self.draft.seats)

    @property
    def switches(self) -> list[list[tuple[Setting, bool]]]:
        """For each rule switch, its possible settings, each with whether it is selected."""
        present = self.draft.rules.settings
        return [[(way, way in present) for way in ways] for ways in SETTINGS.values()]

    def _spots(self) -> dict[Spot, str]:
        roles = IN_TURN[self.draft.seats]
        later = _("Still to be dealt: %(name)s")
        return {
            ("hands", 0): _("Your hand"),
            FLOOR: _("Floor"),
            **{("hands", seat): role.label for seat, role in enumerate(roles) if seat},
            ("taken", 0): _("Your pile"),
            ("taken", 1): _("Other side's pile"),
            **{("later", seat): later % {"name": role.label} for seat, role in enumerate(roles)},
        }

    def _act(self, action: str) -> None:
        """Carry out a button's action, other than "open"."""
        spots = {f"put {field} {index}": (field, index) for field, index in self._spots()}
        seats = {f"seats {count}": count for count in SEAT_COUNTS}
        if action in seats:
            self.draft = drafts.with_seats(self.draft, seats[action])
        elif action == "clear":
            self.draft = drafts.with_seats(drafts.blank(self.draft.rules), self.draft.seats)
        elif not self.picked:
            self.problem = _("First tap some cards in the pack, then choose where to put them.")
        elif action in spots:
            self.draft, self.picked = drafts.moved(self.draft, self.picked, spots[action]), ()
        elif action != "house":
            self.draft, self.picked = drafts.removed(self.draft, self.picked), ()
        elif housed := drafts.with_house(self.draft, self.picked):
            self.draft, self.picked = housed, ()
        else:
            self.problem = _(
                "A house is two cards or more, in sets that each make one value from 9 to 13."
            )

    def _open(self) -> tuple[Position, Cards] | None:
        """Return the playable position and its spare cards, or set `problem` and return None.

        Raises NotationError if the position is invalid.
        """
        if self.picked:
            self.problem = _("You have picked some cards. First choose where to put them.")
        elif not self.draft.hand and not any(self.draft.taken):
            self.problem = _("Put at least one card in your hand.")
        elif self.deals_spares and not (self._playable() and self._all_dealt()):
            return with_spares(self.position)
        else:
            return read_position(self.text), ()
        return None

    def _all_dealt(self) -> bool:
        """Return whether every seat has a card, either in hand or still to be dealt."""
        draft = self.draft
        return all(hand or later for hand, later in zip(draft.hands, draft.later, strict=True))

    def _playable(self) -> bool:
        try:
            return not read_position(self.text).over
        except NotationError:
            return False

    def _read_details(self, form: QueryDict) -> None:
        """Update the draft's rules, houses, bid, last capture and scores from the form.

        A missing field changes nothing, and nor does an unknown choice for a house, the bid or the
        last capture. Raises NotationError for an unknown rule, and ValueError for a bad number.
        """
        draft = self.draft
        settings = [f"{switch}:{form[switch]}" for switch in SETTINGS if switch in form]
        houses = [self._read_house(form, index, house) for index, house in enumerate(draft.houses)]
        bids = {"": None, "?": "?", **{str(value): value for value in HOUSE_VALUES}}
        self.draft = replace(
            draft,
            rules=read_rules(",".join([draft.rules.preset, *settings]))
            if settings
            else draft.rules,
            houses=tuple(sorted(houses, key=lambda house: house.value)),
            bid=bids.get(form.get("bid", "-"), draft.bid),  # type: ignore[arg-type]
            last={"": None, "0": 0, "1": 1}.get(form.get("last", "-"), draft.last),
        )

        def number(name: str, present: int) -> int:
            typed = form.get(name, str(present))
            return present if typed == str(present) else read_number(typed.strip() or "0")

        bonus = tuple(number(f"bonus{side}", each) for side, each in enumerate(draft.bonus))
        if min(bonus) < 0:
            raise ValueError("a bonus below zero")
        self.draft = replace(self.draft, bonus=bonus, lead=number("lead", draft.lead))

    def _read_house(self, form: QueryDict, index: int, house: House) -> House:
        owners, value = form.get(f"owners{index}", ""), form.get(f"value{index}")
        return House(
            {str(each): each for each in HOUSE_VALUES}.get(value or "", house.value),
            tuple(map(int, owners)) if owners in self.owners else house.owners,
            house.cards,
        )
