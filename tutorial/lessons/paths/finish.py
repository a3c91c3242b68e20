"""The deal without help that ends each path, and the card that the finish line earns."""

from typing import NamedTuple

from django.dispatch import receiver
from django.utils.translation import gettext_lazy as _

from game.coach.ideas import Idea
from game.coach.seeps import has_safe_move
from game.engine import legal_moves
from game.engine.dealing import new_deal
from game.engine.rules import PUNJABI
from game.engine.turn import apply
from game.engine.view import view_of
from game.play.models import Baazi, StoredDeal
from game.play.signals import game_changed
from game.play.stored import actions
from game.players.house_rules import own_rules
from game.players.models import Path, Player
from tutorial.lessons.paths.family_table import family_rules
from tutorial.lessons.paths.place import deal_key
from tutorial.tasks.content.task import Text

SLIPS_ALLOWED = 1


class Award(NamedTuple):
    """The words on the card that a path earns."""

    title: Text
    about: Text


AWARDS: dict[str, Award] = {
    Path.FAMILY: Award(_("Ready for Sunday"), _("Can play Seep with the family")),
    Path.FROM_NOTHING: Award(_("I can play Seep"), _("Has learnt the whole game")),
    Path.BETTER: Award(_("A strong player"), _("Counts the cards, and plans ahead")),
}


def start_deal(player: Player, path: str) -> Baazi:
    """Start a path's deal without help, from a new shuffle, unless one is in play."""
    bot, rules, seats = "beginner", PUNJABI, 2
    if path == Path.FAMILY:
        rules, seats = family_rules(player), 4
    elif path == Path.BETTER:
        bot, rules, seats = "club", own_rules(player) or PUNJABI, player.seats
    start = new_deal(rules, seats, actions.shuffler).position
    return actions.start_for_occasion(player, Baazi.Purpose.FINISH, path, bot, start)


def latest_deal(player: Player | None, path: str) -> StoredDeal | None:
    """Return the player's latest try at a path's deal without help, if any."""
    deals = StoredDeal.objects.filter(baazi__purpose=Baazi.Purpose.FINISH, baazi__occasion=path)
    own = deals.filter(baazi__player=player).select_related("baazi")
    return own.order_by("baazi__started").last() if player else None


def slips_in(deal: StoredDeal) -> list[Idea]:
    """Return an idea for each seep that the learner missed, or gave away with a safe move to hand.

    Winning is not asked for, because the cards decide too much of one deal.
    """
    steps, found = deal.replayed.steps, []
    for step, reply in zip(steps, [*steps[1:], None], strict=True):
        if step.seat != deal.rotation:
            continue
        before = step.before
        if not step.bonus and any(apply(before, move).bonus for move in legal_moves(before)):
            found.append(Idea.SEEP)
        elif reply and reply.seat != step.seat and reply.bonus:
            found += [Idea.SAFE_FLOOR] * has_safe_move(view_of(before, step.seat))
    return found


@receiver(game_changed)
def record_the_deal(deal: StoredDeal, **_signal: object) -> None:
    """Store that a deal without help has been passed. The first pass keeps its date."""
    baazi = deal.baazi
    is_over = baazi.purpose == Baazi.Purpose.FINISH and deal.score_0 is not None
    if is_over and len(slips_in(deal)) <= SLIPS_ALLOWED:
        baazi.player.solved.get_or_create(key=deal_key(baazi.occasion), defaults={"star": True})
