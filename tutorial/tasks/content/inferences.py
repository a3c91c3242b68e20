"""Questions about the hidden cards, and the reasons for their answers."""

from collections.abc import Callable

from django.utils.translation import gettext as _

from game.engine.cards import DECK, without
from game.wording.events import describe
from game.wording.marks import marks, rank_mark
from game.wording.seats import Role
from tutorial.tasks.content.knowledge import Knowledge
from tutorial.tasks.content.quiz import Choose, Group, Quiz, TapCards

Ask = Callable[[Knowledge], Quiz]


def still_out(*values: int) -> Ask:
    """Return a question that asks which cards of these values the learner has not seen.

    It tests memory: cards in the hand or on the floor are shown, but captured cards are not.
    """

    def ask(known: Knowledge) -> Quiz:
        options = tuple(card for card in DECK if card.value in values)
        right = tuple(card for card in known.unseen if card in options)
        in_sight = tuple(card for card in known.in_sight if card in options)
        gone = without(options, right + in_sight)
        return TapCards(
            options=options,
            right=right,
            groups=(Group(_("In your hand or on the floor"), in_sight),) if in_sight else (),
            clue=_("Already taken: %(cards)s.") % {"cards": marks(gone)}
            if gone
            else _("None of these has been taken."),
            working=_("Still out: %(cards)s.") % {"cards": marks(right)},
        )

    return ask


def who_must_hold(value: int) -> Ask:
    """Return a question, for four players, that asks who must hold a card of this value.

    Asking it raises ValueError if more than one of the other players must.
    """

    def ask(known: Knowledge) -> Quiz:
        holders = known.holders(value)
        if len(holders) > 1:
            raise ValueError(f"more than one player must hold a {value}")
        return Choose(
            choices=_other_seats() | {"unknown": _("Cannot tell")},
            right=known.role_of(holders[0]).value if holders else "unknown",
            board=True,
            clue=_("Think of the bid, and of each house of %(value)s.") % {"value": value},
            working=why_held(known, holders[0], value)
            if holders
            else _("You cannot tell from the moves who has a %(rank)s now.")
            % {"rank": rank_mark(value)},
        )

    return ask


def who_takes_the_house(value: int) -> Ask:
    """Return a question that asks which player will capture the house of this value.

    Asking it raises ValueError unless it is the last round and the holder of every unseen card of
    that value is known.
    """

    def ask(known: Knowledge) -> Quiz:
        view, holders = known.view, known.holders(value)
        if max(view.hand_sizes) > 1 or len(holders) != len(known.still_out(value)):
            raise ValueError("it cannot be told who takes that house")
        first = min(holders, key=lambda seat: (seat - view.turn) % view.seats)
        return Choose(
            choices=_other_seats(),
            right=known.role_of(first).value,
            board=True,
            clue=_("Each owner's last card must be a %(rank)s.") % {"rank": rank_mark(value)},
            working=why_held(known, first, value),
        )

    return ask


def does_hold(role: Role, value: int) -> Ask:
    """Return a question that asks whether that player holds the value: yes, no or cannot tell."""

    def ask(known: Knowledge) -> Quiz:
        seat = known.seat_of(role)
        right, working = (
            "maybe",
            _("There is a %(rank)s that you have not seen, and the moves do not show where it is."),
        )
        working %= {"rank": rank_mark(value)}
        if seat in known.holders(value):
            right, working = "yes", why_held(known, seat, value)
        elif not known.may_hold(seat, value):
            right, working = "no", why_not_held(known, seat, value)
        return Choose(
            choices={"yes": _("Yes"), "maybe": _("Cannot tell"), "no": _("No")},
            right=right,
            board=True,
            clue=_("Cards of that value that you have not seen: %(count)s.")
            % {"count": len(known.still_out(value))},
            working=working,
        )

    return ask


def why_held(known: Knowledge, seat: int, value: int) -> str:
    """Explain how the learner can tell that the seat holds a card of this value."""
    facts = _facts(known, seat, value)
    if step := known.move_that_showed(seat, value):
        return (
            f"{describe(step, known.seat)} "
            + _("A player needs a %(rank)s to make that move.") % facts
        )
    return _("%(who)s must have kept a %(rank)s for the house of %(value)s.") % facts


def why_not_held(known: Knowledge, seat: int, value: int) -> str:
    """Explain how the learner can tell that the seat holds no card of this value."""
    facts = _facts(known, seat, value)
    if not known.still_out(value):
        return _("You have seen all four cards of value %(value)s.") % facts
    if known.has_shown_none(seat, value):
        return (
            _(
                "%(who)s threw a card, so has no %(rank)s. With one, throwing would not have been "
                "allowed."
            )
            % facts
        )
    held = (why_held(known, holder, value) for holder in known.holders(value))
    return " ".join([*held, _("You have seen every other %(rank)s.") % facts])


def _other_seats() -> dict[str, str]:
    return {"left": _("Left"), "partner": _("Partner"), "right": _("Right")}


def _facts(known: Knowledge, seat: int, value: int) -> dict[str, object]:
    """Return the values for the placeholders in a sentence about this seat and value."""
    who = known.role_of(seat).who
    return {"who": who, "value": value, "rank": rank_mark(value)}
