from django.utils.translation import gettext_lazy as _

from game.engine.rules import CLASSIC
from game.engine.set_up import fresh_deal
from tutorial.lessons.lesson import Lesson, Stage, Step
from tutorial.tasks.content.task import GuidedDeal

LESSON = Lesson(
    slug="deal-with-a-partner",
    stage=Stage.FAMILY_GAME,
    title=_("A deal with a partner"),
    aim=_("Play a whole deal for four, with the coach at your side."),
    puzzles="feeding",
    example=(
        Step(
            _(
                "Each turn, ask three questions. First: *can I make a seep?* Not here: you cannot take the whole floor."
            ),
            position="rules=classic hands=4H,6S,9C/2C,5D,KH/3D,8C,QH/2H,7C,JC floor=4D,6D,KD houses=12@2:5C,7H",
        ),
        Step(
            _(
                "Second: *how can our side get points?* You can take a spade, take cards with a spade, or feed one to your partner."
            ),
            mark="6S,6D,#12",
        ),
        Step(
            _(
                "Third: *what do I leave for the opponent on your right?* No single card can clear this floor, so it is safe."
            ),
            move="take 6S 6D",
        ),
    ),
    tasks=(
        GuidedDeal(
            slug="whole-deal",
            position=fresh_deal(
                "4C,6H,QS,QD", "2D,5H,8S,KH", "AH,3S,5C,7S,9D,TC,JH,KS", seats=4, rules=CLASSIC
            ),
            prompt=_(
                "Play this deal with a partner, win or lose. You have twelve turns, and the coach gives you an idea each time. It is saved as you go."
            ),
            idea=_("You have two queens."),
            why=_("You have played a whole deal for four."),
        ),
    ),
    recap=(
        _("First look for a seep."),
        _("Then look for points, for your pile or for your partner's house."),
        _("Before you play, check the floor you will leave."),
    ),
)
