from django.utils.translation import gettext_lazy as _

from tutorial.lessons.lesson import Lesson, Stage, Step
from tutorial.tasks.content import goals
from tutorial.tasks.content.task import Task, Text, Trap


def _forcing(slug: str, position: str, idea: Text, trap: Trap | None = None) -> Task:
    """Return a task in which the learner forces a capture, and then makes a seep."""
    return Task(
        slug=slug,
        position=position,
        turns=2,
        open_hand=True,
        house_rule=True,
        prompt=_("You have counted your opponent's cards. Make a seep on your second move."),
        goal=goals.seeps(),
        idea=idea,
        why=_("Your opponent had to take cards, and you took the rest."),
        trap=trap,
    )


LESSON = Lesson(
    slug="forcing",
    stage=Stage.PLAYING_WELL,
    title=_("Forcing"),
    aim=_("Make your opponent take cards, then take the rest for a seep."),
    puzzles="forced-capture",
    switches=("forced",),
    example=(
        Step(
            _(
                "By the two-player rules, you cannot throw if you can take anything. Your opponent must take [KH]."
            ),
            position="hands=AD,4S,TH/8S,8C,KS floor=3C,KH",
            open_hand=True,
            mark="KH",
        ),
        Step(
            _(
                "So look at the floor as it will be without the king. Make it add up to a card of yours."
            ),
            move="throw AD",
            open_hand=True,
        ),
        Step(_("Your opponent has no other move."), move="take KS KH", open_hand=True),
        Step(
            _("1 + 3 = 4. This works when you know the other hand."),
            move="take 4S AD,3C",
            open_hand=True,
        ),
    ),
    tasks=(
        _forcing(
            "one-choice",
            "hands=AH,7S,9D/2D,TH,QC floor=6S,QH",
            _("Your opponent must take the queen. What will be left?"),
        ),
        _forcing(
            "which-throw",
            "hands=3C,5H,7H/AH,2D,KS floor=4C,KD",
            _("First find the card your opponent must take."),
            Trap("throw 5H", _("You have no card to clear what is left.")),
        ),
        _forcing(
            "a-set-goes",
            "hands=2C,QD,KH/3D,7S,TS floor=4S,6S,JS",
            _("Your opponent can take a set. What will be left?"),
        ),
        _forcing(
            "four-cards",
            "hands=AS,2D,3H,8C/3S,4H,6S,9D floor=7H,9S,9C",
            _("Make sure the card you play does not give your opponent another move."),
        ),
    ),
    recap=(
        _("Find the cards your opponent must take."),
        _("Make the rest of the floor add up to a card of yours."),
        _("Check your opponent has no other move. Most families allow more throws."),
    ),
)
