"""The lines that the message area shows at each phase of a game."""

from collections.abc import Sequence
from functools import lru_cache

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from game.engine.events import Event, NextHandTakenUp
from game.engine.houses import cements_without_value
from game.engine.moves import Bid, Cement
from game.engine.notation.typed import read_cards
from game.engine.position import side_of
from game.engine.turn import Played
from game.play.models import Baazi
from game.play.stored.point_of_view import Phase, PointOfView
from game.table.faces import rich
from game.table.feedback import Line
from game.wording.events import describe, describe_events, describe_leftovers
from game.wording.marks import marks, rank_mark
from game.wording.seats import Role


def narrate(pov: PointOfView) -> list[Line]:
    """Return the lines that describe the game's current phase to the player."""
    match pov.phase:
        case Phase.WELCOME:
            return _welcome(pov)
        case Phase.REDEAL:
            return _redeal(pov)
        case Phase.SECOND_HAND:
            return [*recent_moves(pov), _second_hand()]
        case Phase.LEFTOVERS:
            return [*recent_moves(pov), *_leftovers(pov)]
        case Phase.SCORE_SHEET:
            return []
        case Phase.COUNT:
            return [Line(_("Count your pile. How many points are its cards worth?"), rule="V2")]
        case Phase.GIVEN_UP if pov.baazi.winner == pov.own.side:
            return [Line(_("*You win:* the other side gave up."), "good")]
        case Phase.GIVEN_UP if pov.baazi.shared and not pov.own.gave_up:
            return [Line(_("Your side gave up this game."))]
        case Phase.GIVEN_UP if pov.baazi.shared:
            return [Line(_("You gave up this game."))]
        case Phase.GIVEN_UP if pov.is_baazi:
            return [Line(_("You gave up this baazi. You can start a new one at any time."))]
        case Phase.GIVEN_UP:
            return [Line(_("You stopped this deal."))]
    if pov.knows_seep:
        return [*recent_moves(pov), *_bidding(pov)]
    if pov.baazi.shared and pov.deal.redealt and not pov.steps:
        return [*_redeal(pov), *_turn_notes(pov)]
    return [*recent_moves(pov), *_practice_note(pov), *_turn_notes(pov)]


def recent_moves(pov: PointOfView) -> list[Line]:
    """Return a line for the player's last move and for each move since.

    The seats show these moves, so the lines are only for screen readers and for reading aloud.
    """
    return [
        Line(describe(step, pov.seat, with_points=not pov.real_table), "move spoken")
        for step in pov.recent_steps
    ]


def taken_back(undone: Sequence[Played]) -> list[Line]:
    """Return the line that confirms a take-back, and says if the undone moves dealt new cards."""
    told = [_("Your move is taken back. This game now counts as played with help.")]
    if any(NextHandTakenUp() in step.events for step in undone):
        told.append(_("You have already seen your second hand, and will get the same cards."))
    elif rest_was_dealt(undone):
        told.append(_("You have already seen the rest of your hand, and will get the same cards."))
    return [Line(" ".join(told), "aside")]


def rest_was_dealt(undone: Sequence[Played]) -> bool:
    """Return whether the player of the first of these moves has since been dealt more cards."""
    seat = undone[0].seat
    return len(undone[-1].position.later[seat]) < len(undone[0].before.later[seat])


def history(pov: PointOfView, steps: Sequence[Played]) -> SafeString:
    """Return `steps`, which must be the deal's last moves, as HTML list items, latest first."""
    language, points = get_language(), not pov.real_table
    items = [
        _item(step.events, pov.role_of(step.seat), points, language, index in pov.deal.by_bot)
        for index, step in enumerate(steps, len(pov.steps) - len(steps))
    ]
    return mark_safe("".join(reversed(items)))


@lru_cache(maxsize=4000)
def _item(
    events: tuple[Event, ...], mover: Role, with_points: bool, language: str, by_bot: bool
) -> str:
    told = describe_events(events, mover, with_points)
    if by_bot:
        told = " ".join([told, _("(A bot made this move.)")])
    return f'<li class="{mover}">{rich(told, language)}</li>'


def _practice_note(pov: PointOfView) -> list[Line]:
    if pov.baazi.revision:
        return []
    if pov.is_a_test:
        return [Line(_("This deal has no hints. Good luck!"), "aside")]
    if pov.baazi.purpose not in (Baazi.Purpose.RETRY, Baazi.Purpose.LAB):
        return []
    return [
        Line(_("This is one deal, for practice. It does not change your other games."), "aside")
    ]


def _welcome(pov: PointOfView) -> list[Line]:
    """Return the lines that explain the aim of the game, before its first move."""
    scoring = pov.view.rules.scoring
    aim = _("Get %(lead)s points ahead to win the *baazi*. This can take several deals.")
    if not pov.is_baazi:
        aim = _("Score more points than the other side to win this deal.")
    lines = [Line(aim % {"lead": scoring.winning_lead})]
    if pov.view.seats > 2:
        seats = _("Your partner sits opposite, and you score together. Play goes to the right.")
        lines.insert(0, Line(seats))
    if not scoring.every_spade_scores:
        prizes = _(
            "[TD] is worth 12 points and [9S] 9 points. [2S] and each ace are worth 1 point. The "
            "side with more cards gets 4 points."
        )
        return [*lines, Line(prizes, rule="P1")]
    if not scoring.sukki_threshold:
        return lines
    sukki = (
        _(
            "But if you score less than %(line)s points in a deal, you are *sukki*: you "
            "lose at once."
        )
        if scoring.sukki_counts_all
        else _(
            "But if you end a deal with less than %(line)s points in spades and aces, you "
            "are *sukki*: you lose at once."
        )
    )
    where = "" if pov.real_table else _("Tap the score to see if you are safe.")
    return [*lines, Line(f"{sukki % {'line': scoring.sukki_threshold}} {where}".strip(), rule="E3")]


def _redeal(pov: PointOfView) -> list[Line]:
    hands = " · ".join(marks(read_cards(hand)) for hand in pov.deal.redealt)
    sentence = (
        _("You had no card of 9 or more to bid: %(cards)s. So the cards were dealt again.")
        if pov.seat == 0
        else _("%(who)s had no card of 9 or more to bid: %(cards)s. So the cards were dealt again.")
    )
    return [Line(sentence % {"who": pov.role_of(0).who, "cards": hands}, rule="D1")]


def _second_hand() -> Line:
    sentence = _("*Second hand:* twelve new cards each. The floor stays, and play goes on.")
    return Line(sentence, rule="D5")


def _leftovers(pov: PointOfView) -> list[Line]:
    """Return the lines that say who gets the cards left on the floor at the end of the deal."""
    if pov.real_table and pov.leftovers:  # the usual sentences would reveal the points
        own = [
            card
            for share in pov.leftovers
            if share.side == side_of(pov.seat)
            for card in share.cards
        ]
        if not own:
            return [
                Line(
                    _("The deal is over. The other side gets what is left on the floor."), rule="E1"
                )
            ]
        sentence = _("The deal is over. From the floor, you get: %(cards)s.")
        return [Line(sentence % {"cards": marks(own)}, rule="E1")]
    shares = [Line(text) for text in describe_leftovers(pov.steps[-1], pov.seat)]
    return shares or [Line(_("The deal is over, with nothing left on the floor."))]


def _turn_notes(pov: PointOfView) -> list[Line]:
    """Return the lines that explain the bid, the opening move or a cement, where one applies."""
    view, yours = pov.view, pov.phase is Phase.YOUR_TURN
    if view.bid == "?":
        if not yours:
            sentence = _("%(who)s is looking at four cards, and will bid the value of one.")
            return [Line(sentence % {"who": pov.role_of(0).who})]
        sentence = _(
            "*Bid* the value of one of your cards, from 9 to 13. Then the floor is turned up, "
            "and your first move must use that value."
        )
        return [Line(sentence, rule="D2")]
    if isinstance(view.bid, int):
        sentence = (
            _(
                "Start with your bid: build a house of %(bid)s, or take cards with a %(rank)s. If "
                "you cannot, throw that card."
            )
            if yours
            else _("So the bidder has a %(rank)s, and the first move must use %(bid)s.")
        )
        return [Line(sentence % {"bid": view.bid, "rank": rank_mark(view.bid)}, rule="D4")]
    return [*_bid_note(pov), *_free_cement_note(pov)]


def _bid_note(pov: PointOfView) -> list[Line]:
    """Return a line that says what another player's bid has shown of their hand."""
    if not (bid := _bid_before_own_move(pov)):
        return []
    facts = {"who": pov.role_of(0).who, "value": bid, "rank": rank_mark(bid)}
    return [Line(_("%(who)s bid %(value)s, and so had a %(rank)s.") % facts, rule="D2")]


def _bidding(pov: PointOfView) -> list[Line]:
    """Return what someone who knows Seep is told of the bid: that it is theirs, or its value."""
    if pov.position.bidding:
        return [Line(_("What do you bid?"))] if pov.phase is Phase.YOUR_TURN else []
    if bid := _bid_before_own_move(pov):
        return [Line(_("The bid was %(value)s.") % {"value": bid})]
    return []


def _bid_before_own_move(pov: PointOfView) -> int | None:
    """Return the value that another player bid, if the player has not yet moved in this deal."""
    first = pov.steps[0].move if pov.steps else None
    has_moved = any(step.seat == pov.seat for step in pov.steps)
    return first.value if isinstance(first, Bid) and not has_moved else None


def _free_cement_note(pov: PointOfView) -> list[Line]:
    """Return a note that most families forbid cementing without holding the house's value (H4).

    It is shown the first time in a deal that the player does so. It is also shown at the first
    cement by anyone else, whether or not they hold the value, so that it reveals nothing about
    their hand.
    """
    if pov.view.rules.cement != "free":
        return []
    recent = [step for step in pov.recent_steps if isinstance(step.move, Cement)]
    if not recent:
        return []
    cements = [step for step in pov.steps if isinstance(step.move, Cement)]
    own = [step for step in cements if step.seat == pov.seat]
    own = [step for step in own if cements_without_value(step.before, step.move)]
    theirs = [step for step in cements if step.seat != pov.seat]
    if own and own[0] in recent:
        sentence = _(
            "You cemented without keeping a card of that value. Most families do not allow this."
        )
    elif theirs and theirs[0] in recent:
        sentence = _(
            "Here anyone may cement without a card of that value. Most families do not allow this."
        )
    else:
        return []
    return [Line(sentence, "hint", rule="H4")]
