"""Questions whose answers the engine works out from a position. The learner is seat 0."""

from collections.abc import Callable

from django.utils.translation import gettext as _

from game.coach.rulings import reversals
from game.engine import Refusal, legal_moves, read_move
from game.engine.baazi import standing
from game.engine.captures import clearing_values
from game.engine.cards import DECK, TEN_OF_DIAMONDS, Card, Cards, Suit, in_order, without
from game.engine.legal import biddable, judge
from game.engine.moves import Take, Throw
from game.engine.position import Position, cards_in
from game.engine.rules import HOUSE_VALUES
from game.engine.scoring import leftovers, sukki_count, tally
from game.engine.turn import apply
from game.wording.advice import things_moved
from game.wording.events import describe_share
from game.wording.marks import added_up, mark, marks, rank_mark
from game.wording.refusals import explain_refusal
from game.wording.switches import state_setting
from tutorial.tasks.content.quiz import Choose, Group, Quiz, TapCards, TypeNumber


def highest_value(position: Position) -> Quiz:
    """Ask for the value of the highest card in the hand."""
    card = max(position.hand)
    return TypeNumber(
        right=card.value,
        board=True,
        clue=_("Look at your %(card)s.") % {"card": mark(card)},
        marked=(card,),
        working=f"{mark(card)} = {card.value}",
    )


def value_that_clears(position: Position) -> Quiz:
    """Ask which value of card would clear the floor. The lowest such value is the answer."""
    value = min(clearing_values(position))
    return TypeNumber(
        right=value,
        board=True,
        clue=_("Add up the floor: %(sum)s.") % {"sum": added_up(position.things)},
        working=_("One %(rank)s takes everything.") % {"rank": rank_mark(value)},
    )


def bonus_for_clearing(position: Position) -> Quiz:
    """Ask what seep bonus the learner would earn by clearing the floor now."""
    to_come = sum(map(len, position.hands + position.later)) - 1
    bonus = max(apply(position, move).bonus for move in legal_moves(position))
    return TypeNumber(
        right=bonus,
        board=True,
        clue=_("Cards still to be played after yours: %(count)s.") % {"count": to_come},
        working=_("Bonus points: *%(bonus)s*.") % {"bonus": bonus},
    )


def cards_that_score(position: Position) -> Quiz:
    """Ask the learner to tap the loose cards that are worth points."""
    return _tap(position.floor, _scoring(position, position.floor), hides_points=True)


def can_throw(position: Position) -> Quiz:
    """Ask whether the learner is allowed to throw a card."""
    moves = legal_moves(position)
    takers = in_order({move.card for move in moves if isinstance(move, Take)})
    if any(isinstance(move, Throw) for move in moves):
        return _yes_or_no(
            True, _("None of your cards can take anything."), _("Try each card in turn.")
        )
    working = _("You can take something with: %(cards)s.") % {"cards": marks(takers)}
    return _yes_or_no(False, working, _("Look at your %(card)s.") % {"card": mark(takers[0])})


def can_bid(position: Position) -> Quiz:
    """Ask whether the first four cards allow a bid."""
    able = biddable(position.hand)
    highest = max(position.hand)
    working = _("Your highest card is %(card)s, and a bid needs 9 or more.")
    return _yes_or_no(
        bool(able),
        working % {"card": mark(highest)},
        _("Look at your %(card)s.") % {"card": mark(highest)},
        groups=(Group(_("Your first four cards"), position.hand),),
    )


def allowed_where(move: str) -> Callable[[Position], Quiz]:
    """Return a question that asks whether all, some or no house rules allow the move."""

    def ask(position: Position) -> Quiz:
        asked = read_move(move)
        verdict, changes = judge(position, asked), reversals(position, asked)
        right, working = "always", _("Every family allows it.")
        if changes:
            right = "ask"
            working = _("Some families say: %(rule)s") % {"rule": state_setting(changes[0][0])}
        elif isinstance(verdict, Refusal):
            right, working = "never", explain_refusal(verdict)
        return Choose(
            choices={"always": _("Everywhere"), "ask": _("Some families"), "never": _("Nowhere")},
            right=right,
            board=True,
            clue=_("Look at the marked cards, and at the rest of your hand."),
            marked=things_moved(position, asked),
            working=working,
        )

    return ask


def pile_points(position: Position) -> Quiz:
    """Ask how many points the cards in the learner's pile are worth."""
    pile = position.taken[0]
    total = tally(position, 0).card_points
    return TypeNumber(
        right=total,
        groups=(Group(_("Your pile"), pile),),
        hides_points=True,
        clue=_("Only the marked cards count."),
        marked=_scoring(position, pile),
        working=f"{_points_sum(position, pile)} = *{total}*",
    )


def deal_score(position: Position) -> Quiz:
    """Ask for the learner's score in the deal, with seeps and any other bonus."""
    points = tally(position, 0)
    more = " + ".join(map(str, [*filter(None, [points.most_cards, points.satthi]), points.seeps]))
    sums = f"{_points_sum(position, position.taken[0])} + {more} = *{points.total}*"
    return TypeNumber(
        right=points.total,
        groups=(_own_scoring_cards(position),),
        facts=((_("Your seep bonus"), points.seeps),),
        clue=_("The cards alone make %(points)s points.") % {"points": points.card_points},
        working=sums,
    )


def is_sukki(position: Position) -> Quiz:
    """Ask whether the learner is sukki: too short of points, which loses the baazi (rule E3)."""
    counted = without(_scoring(position, position.taken[0]), [TEN_OF_DIAMONDS])
    seeps = position.bonus[0]
    return _yes_or_no(
        standing(position).result.sukki == 0,
        _("Your spades and aces: %(sum)s.")
        % {"sum": f"{_points_sum(position, counted)} = *{sukki_count(position, 0)}*"},
        _("Only the marked cards count."),
        groups=(_own_scoring_cards(position),),
        facts=((_("Your seep bonus"), seeps),) if seeps else (),
        marked=counted,
    )


def your_leftovers(position: Position) -> Quiz:
    """Ask how many of the points on the floor would go to the learner if the deal ended now."""
    shares = [share for share in leftovers(position) if share.side == 0]
    cards = in_order(card for share in shares for card in share.cards)
    return TypeNumber(
        right=position.rules.points(cards),
        board=True,
        clue=_("These come to you: %(cards)s.") % {"cards": marks(cards)},
        working=" ".join(describe_share(share, 0, position) for share in shares),
    )


def lead_after(position: Position) -> Quiz:
    """Ask what the learner's lead is once this deal's scores are added."""
    after = standing(position)
    yours, theirs = after.result.score
    return TypeNumber(
        right=after.lead,
        facts=_deal_facts(position),
        clue=f"{position.lead} + {yours} − {theirs} = ?".replace("-", "−"),
        working=f"{position.lead} + {yours} − {theirs} = *{after.lead}*".replace("-", "−"),
    )


def margin_to_win(position: Position) -> Quiz:
    """Ask by how many points the learner must win this deal to win the baazi."""
    target = position.rules.scoring.winning_lead
    return TypeNumber(
        right=target - position.lead,
        facts=((_("Your lead before this deal"), position.lead),),
        clue=f"{position.lead} + ? = {target}",
        working=f"{position.lead} + *{target - position.lead}* = {target}",
    )


def baazi_winner(position: Position) -> Quiz:
    """Ask who, if anyone, has won the baazi after this deal."""
    after = standing(position)
    counts = {"yours": sukki_count(position, 0), "theirs": sukki_count(position, 1)}
    working = _(
        "Spades and aces: you %(yours)s, opponent %(theirs)s. Your lead is now %(lead)s points."
    )
    return Choose(
        choices={"you": _("You"), "nobody": _("Nobody yet"), "opponent": _("Opponent")},
        right={0: "you", None: "nobody", 1: "opponent"}[after.winner],
        facts=(
            *_deal_facts(position),
            (_("Your spades and aces"), counts["yours"]),
            (_("Opponent's spades and aces"), counts["theirs"]),
        ),
        clue=_("First check both players for sukki. Then add the difference to the lead."),
        working=working % {**counts, "lead": str(after.lead).replace("-", "−")},
    )


def unseen_among(test: Callable[[Card], bool]) -> Callable[[Position], Quiz]:
    """Return a question that asks which of the cards that pass `test` are still unseen.

    A card has been seen if it is in the learner's hand, on the floor or in either pile.
    """

    def ask(position: Position) -> Quiz:
        options = tuple(filter(test, DECK))
        places = {
            _("In your hand"): position.hand,
            _("On the floor"): cards_in(position.things),
            _("Already taken"): in_order(position.taken[0] + position.taken[1]),
        }
        seen = [Group(label, tuple(filter(test, cards))) for label, cards in places.items()]
        right = without(options, (card for group in seen for card in group.cards))
        return _tap(options, right, groups=tuple(group for group in seen if group.cards))

    return ask


def other_hand(position: Position) -> Quiz:
    """Ask the learner to tap the cards in the opponent's hand, by ruling out all the others.

    The position must name all 52 cards. A few cards from the piles are offered as decoys.
    """
    taken = in_order(position.taken[0] + position.taken[1])
    options = in_order(position.hands[1] + taken[3::11])
    seen = (
        Group(_("Your hand and the floor"), position.hand + cards_in(position.things)),
        Group(_("Already taken"), taken),
    )
    return _tap(options, position.hands[1], groups=seen)


def is_big_spade(card: Card) -> bool:
    """Return whether the card is a spade from the 9 to the king."""
    return card.suit is Suit.SPADES and card.value in HOUSE_VALUES


def _tap(
    options: Cards, right: Cards, groups: tuple[Group, ...] = (), hides_points: bool = False
) -> Quiz:
    return TapCards(
        options=options,
        right=right,
        groups=groups,
        hides_points=hides_points,
        clue=_("Cards to find: %(count)s. One of them is %(card)s.")
        % {"count": len(right), "card": mark(right[0])},
        working=_("The answer: %(cards)s.") % {"cards": marks(right)},
    )


def _yes_or_no(
    right: bool,
    working: str,
    clue: str,
    groups: tuple[Group, ...] = (),
    facts: tuple[tuple[str, object], ...] = (),
    marked: Cards = (),
) -> Quiz:
    return Choose(
        choices={"yes": _("Yes"), "no": _("No")},
        right="yes" if right else "no",
        board=not groups,
        groups=groups,
        facts=facts,
        clue=clue,
        marked=marked,
        working=working,
    )


def _scoring(position: Position, cards: Cards) -> Cards:
    """Return those of the cards that are worth points."""
    return tuple(card for card in cards if position.rules.card_points(card))


def _points_sum(position: Position, cards: Cards) -> str:
    """Write the cards' points as a sum, such as "9 + 1 + 6", leaving out the zeros."""
    return " + ".join(str(position.rules.card_points(card)) for card in _scoring(position, cards))


def _own_scoring_cards(position: Position) -> Group:
    return Group(_("The scoring cards in your pile"), _scoring(position, position.taken[0]))


def _deal_facts(position: Position) -> tuple[tuple[str, object], ...]:
    yours, theirs = standing(position).result.score
    lead = (
        _("Your lead before this deal")
        if position.lead >= 0
        else _("Opponent's lead before this deal")
    )
    return (
        (lead, abs(position.lead)),
        (_("Your score in this deal"), yours),
        (_("Opponent's score in this deal"), theirs),
    )
