"""Goals that depend on cards which the learner cannot see, but can work out."""

from django.utils.translation import gettext as _

from game.engine.captures import would_clear
from game.engine.events import Housed
from game.engine.position import House, side_of
from game.wording.marks import rank_mark
from game.wording.seats import role_of
from tutorial.tasks.content.goals import Goal
from tutorial.tasks.content.run import Run


def next_player_cannot_seep() -> Goal:
    """Return the goal of leaving a floor that no card in the next player's actual hand clears."""

    def shortfall(run: Run) -> str | None:
        after = run.own_steps[-1].position
        if danger := [card for card in after.hand if would_clear(after, card.value)]:
            sentence = _("That leaves a floor that one %(rank)s can clear.")
            return sentence % {"rank": rank_mark(danger[0].value)}
        return None

    return Goal(shortfall)


def pakka_house_made(run: Run) -> House | None:
    """Return the cemented (pakka) house that the learner's last move made or added to, if any.

    Returns None unless their side can take it later: the learner holds its value, or their partner
    owns it.
    """
    step = run.own_steps[-1]
    if isinstance(event := step.events[0], Housed) and event.house.cemented:
        before, house = step.before, event.house
        if before.partner_owns(house) or before.holds(house.value, event.move.card):
            return house
    return None


def fills_a_safe_house() -> Goal:
    """Return the goal of playing into a cemented house that only the learner's side can take."""

    def shortfall(run: Run) -> str | None:
        if (house := pakka_house_made(run)) is None:
            made = any(event.house.cemented for event in run.own_events(Housed))
            return (
                _("You have no card left to take that house with.")
                if made
                else _("That move does not put a card into a pakka house.")
            )
        for seat, hand in enumerate(run.start.hands):
            if side_of(seat) != run.side and any(card.value == house.value for card in hand):
                who = role_of(seat, run.seat, run.start.seats).who
                sentence = _("%(who)s has a %(rank)s, and can take that house.")
                return sentence % {"who": who, "rank": rank_mark(house.value)}
        return None

    return Goal(shortfall)
