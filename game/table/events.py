"""Messages between the people in a game. They are stored as codes and translated when shown."""

from enum import StrEnum

from django.utils.translation import gettext as _

from game.wording.seats import Role


class Call(StrEnum):
    """One of the fixed phrases that a player can send to the others. There is no free chat."""

    WELL_DONE = "well-done"
    YOUR_TURN = "your-turn"
    OH_NO = "oh-no"
    WAIT = "wait"
    THANKS = "thanks"

    @property
    def words(self) -> str:
        return {
            Call.WELL_DONE: _("Shabash!"),
            Call.YOUR_TURN: _("Your turn"),
            Call.OH_NO: _("Oh no!"),
            Call.WAIT: _("One moment"),
            Call.THANKS: _("Thank you"),
        }[self]

    def sentence(self, who: Role) -> str:
        """Return the phrase with its speaker's role in front."""
        return f"{who.label}: *{self.words}*"


class Notice(StrEnum):
    """Something that a player has done, or that has been done to their seat."""

    SAT_DOWN = "sat-down"
    LEFT = "left"
    HANDED_ON = "handed-on"  # only in stored games: a bot now stands in instead
    STAND_IN = "stand-in"
    CHANGED_BROWSER = "moved"
    CAME_BACK = "came-back"
    HOSTING = "hosting"
    HINTS_ON = "hints-on"
    HINTS_OFF = "hints-off"
    HINT = "hint"
    TOOK_BACK = "took-back"
    TAKE_BACK_AGREED = "back-agreed"
    REFUSED = "refused"
    REMATCH = "rematch"

    def sentence(self, who: Role) -> str:
        """Return the sentence about the player in role `who`, or "" if none should be shown."""
        if who is Role.YOU:
            return {
                Notice.TAKE_BACK_AGREED: _("Your move is taken back."),
                Notice.HOSTING: _("You now decide who sits where."),
                Notice.HINTS_ON: _("You may now ask for hints."),
                Notice.HINTS_OFF: _("Hints are off for you in this game."),
            }.get(self, "")
        sentence = {
            Notice.SAT_DOWN: _("%(who)s has sat down."),
            Notice.LEFT: _("%(who)s has left the table."),
            Notice.HANDED_ON: _("%(who)s's seat goes to someone else now."),
            Notice.STAND_IN: _("%(who)s is away, so a bot plays in that seat."),
            Notice.CHANGED_BROWSER: _("%(who)s now plays from another browser."),
            Notice.CAME_BACK: _("%(who)s has taken the seat back."),
            Notice.HINT: _("%(who)s took a hint."),
            Notice.TOOK_BACK: _("%(who)s took a move back."),
            Notice.TAKE_BACK_AGREED: _("%(who)s took a move back."),
            Notice.REFUSED: _("%(who)s said no, so the move is not taken back."),
            Notice.REMATCH: _("%(who)s has dealt a new game for you all."),
        }.get(self, "")
        return sentence % {"who": who.who}


EVENT_KINDS: dict[str, Call | Notice] = {kind.value: kind for kind in (*Call, *Notice)}
