"""The coach's warnings, which come before a move is played."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.coach.effects import SeepRisk
from game.coach.warnings import Danger, EndsInSukki
from game.wording.marks import mark, marks, rank_mark
from game.wording.names import points_name


def warn(danger: Danger) -> str:
    """Return the sentences that warn of a danger."""
    if isinstance(danger, EndsInSukki):
        sentence = ngettext(
            "After that move you could end up sukki. You need %(count)s more point, and another "
            "move gives you a chance.",
            "After that move you could end up sukki. You need %(count)s more points, and another "
            "move gives you a chance.",
            danger.needed,
        )
        return sentence % {"count": danger.needed}
    if isinstance(danger, SeepRisk):
        return _seep_left(danger)
    sentence = _("After that move, the other side could take %(card)s, worth %(points)s.")
    return sentence % {"card": mark(danger.card), "points": points_name(danger.points)}


def _seep_left(risk: SeepRisk) -> str:
    facts = {"cards": marks(risk.things), "rank": rank_mark(risk.value), "count": risk.unseen}
    if risk.certain:
        sentence = _(
            "That move leaves %(cards)s: any %(rank)s makes a seep, and the other side has one."
        )
    else:
        sentence = ngettext(
            "That move leaves %(cards)s. Any %(rank)s would give the other side a seep, and "
            "%(count)s such card is still out.",
            "That move leaves %(cards)s. Any %(rank)s would give the other side a seep, and "
            "%(count)s such cards are still out.",
            risk.unseen,
        )
    return sentence % facts
