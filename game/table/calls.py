"""What can be said at a table of people. With no free chat, each reads their own language."""

from enum import StrEnum

from django.utils.translation import gettext as _

from game.wording.seats import Role


class Call(StrEnum):
    WELL_DONE = "well-done"
    YOUR_TURN = "your-turn"
    OH_NO = "oh-no"
    WAIT = "wait"
    THANKS = "thanks"
    # These the table makes for a player.
    SAT_DOWN = "sat-down"
    LEFT = "left"
    HANDED_ON = "handed-on"
    CHANGED_BROWSER = "moved"
    CAME_BACK = "came-back"
    HOSTING = "hosting"
    HINTS_ON = "hints-on"
    HINTS_OFF = "hints-off"
    HINT = "hint"
    ASKS_BACK = "asks-back"
    TOOK_BACK = "took-back"
    REFUSED = "refused"
    REMATCH = "rematch"

    @property
    def words(self) -> str:
        """Empty unless a player can say it."""
        return {
            Call.WELL_DONE: _("Shabash!"),
            Call.YOUR_TURN: _("Your turn"),
            Call.OH_NO: _("Oh no!"),
            Call.WAIT: _("One moment"),
            Call.THANKS: _("Thank you"),
        }.get(self, "")

    def told_of(self, caller: Role) -> str:
        if self.words:
            return f"{caller.label}: *{self.words}*"
        if caller is Role.YOU:
            return {
                Call.TOOK_BACK: _("Your move is taken back."),
                Call.HOSTING: _("You now decide who sits where."),
                Call.HINTS_ON: _("You may now ask for hints."),
                Call.HINTS_OFF: _("Hints are off for you in this game."),
            }.get(self, "")
        sentence = {
            Call.SAT_DOWN: _("%(who)s has sat down."),
            Call.LEFT: _("%(who)s has left the table."),
            Call.HANDED_ON: _("%(who)s's seat goes to someone else now."),
            Call.CHANGED_BROWSER: _("%(who)s now plays from another browser."),
            Call.CAME_BACK: _("%(who)s has taken the seat back."),
            Call.HINT: _("%(who)s took a hint."),
            Call.TOOK_BACK: _("%(who)s took a move back."),
            Call.REFUSED: _("%(who)s said no, so the move is not taken back."),
            Call.REMATCH: _("%(who)s has dealt a new game for you all."),
        }.get(self, "")
        return sentence % {"who": caller.who}
