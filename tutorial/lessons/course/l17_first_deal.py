from django.utils.translation import gettext_lazy as _

from game.engine.set_up import fresh_deal
from tutorial.lessons.lesson import Lesson, Stage, Step
from tutorial.tasks.content.task import GuidedDeal

LESSON = Lesson(
    slug="first-deal",
    stage=Stage.READY_TO_PLAY,
    title=_("Your first deal"),
    aim=_("Play a whole deal, from the bid to the score, with the coach to help you."),
    puzzles="safe-floor",
    example=(
        Step(
            _(
                "Each turn, ask three questions. First: *can I make a seep?* Not here: this floor makes 24, and you cannot take it all."
            ),
            position="hands=4H,8C,JS/2C,5D,KH floor=4S,7D,KD",
        ),
        Step(
            _(
                "Second: *which move scores the most points?* Take 4 + 7 with the [JS], and you get 15 points."
            ),
            mark="JS,4S,7D",
        ),
        Step(
            _(
                "Third: *what does it leave?* Play the jack, and the king is left alone: an easy seep. Taking the 4 leaves a safe floor."
            ),
            move="take 4H 4S",
        ),
    ),
    tasks=(
        GuidedDeal(
            slug="whole-deal",
            position=fresh_deal("3C,6H,JS,JH", "2D,5S,8D,KH", "AH,TC,KS,7C,4S,9D,7H,6D"),
            prompt=_(
                "Play this deal to its end, win or lose. The coach gives you an idea each turn, and warns you of danger. It takes about ten minutes, and is saved as you go."
            ),
            idea=_("You have two jacks."),
            why=_("You have played a whole deal."),
        ),
    ),
    recap=(
        _("First look for a seep."),
        _("Then look for points, most of all in spades."),
        _("Before you play, check the floor you will leave."),
    ),
)
