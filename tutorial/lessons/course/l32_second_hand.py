from django.utils.translation import gettext_lazy as _

from game.engine.set_up import whole_deck
from tutorial.lessons.lesson import Lesson, Stage, Step
from tutorial.puzzles.hidden_tasks import hidden_task
from tutorial.tasks.content import questions
from tutorial.tasks.content.task import Question

LESSON = Lesson(
    slug="second-hand",
    stage=Stage.PLAYING_WELL,
    title=_("The second hand"),
    aim=_("Work out your opponent's cards, and plan which of yours to play first."),
    puzzles="second-hand",
    example=(
        Step(
            _(
                "In the second hand of a game for two, your opponent has every card you have not seen. Here two are missing: a 5 and a 10."
            ),
            position=whole_deck("hands=5H,8H/5C,TC floor=5S,8S,KD taken=JS,QS,KS/ last=1"),
        ),
        Step(
            _("Now plan the order. Your opponent can take [5S], but not [8S]. So the 8 can wait."),
            open_hand=True,
            mark="5S",
        ),
        Step(_("First take the card that is in danger."), move="take 5H 5S", open_hand=True),
        Step(_("Your opponent must throw."), move="throw 5C", open_hand=True),
        Step(_("Both spades are yours."), move="take 8H 8S", open_hand=True),
    ),
    tasks=(
        Question(
            slug="three-missing",
            position=whole_deck("hands=3H,8C,JD/2D,7C,KH floor=4H,9C"),
            prompt=_("Tap the three cards in your opponent's hand."),
            ask=questions.other_hand,
            on_paper=_("Circle the three cards in your opponent's hand."),
            idea=_("Count each value. Which have fewer than four cards?"),
            why=_("If you have not seen a card, your opponent has it."),
        ),
        hidden_task(
            "deduced",
            "hands=4D,8H,8C/5S,6S,TD floor=3S,JD taken=AS,AH,AD,AC,2H,2D,2C,3H,3D,3C,4C,5H,5D,5C,6H,7S,7H,7D,7C,8S,8D,9S,9H,9C,TS,TH,TC,JH,JC,QS,QH,QD,QC,KS,KH,KD,KC/2S,4S,4H,6D,6C,9D,JS last=0",
            slug="keep-the-eights",
        ),
        hidden_task(
            "deduced",
            "hands=2H,7H,7C/AD,5S,8S floor=AH,TH,KD taken=AS,AC,2S,2D,2C,3S,3H,3D,3C,4D,4C,5H,5D,6S,6H,6D,6C,7S,7D,8H,8D,9S,9H,9D,9C,TC,JS,JH,JD,JC/4S,4H,5C,8C,TS,TD,QS,QH,QD,QC,KS,KH,KC last=0",
            slug="what-will-be-thrown",
        ),
        hidden_task(
            "deduced",
            "hands=AD,TD,QH/AS,JC floor=8C,JH houses=13@0:4D,9C,KH taken=AH,2S,2H,2C,3S,3H,3D,3C,4S,4H,5D,5C,6C,7H,7D,8H,9H,TS,JS,KS,KD,KC/AC,2D,4C,5S,5H,6S,6H,6D,7S,7C,8S,8D,9S,9D,TH,TC,JD,QS,QD,QC last=1",
            slug="hide-it-in-a-house",
        ),
    ),
    recap=(
        _("In the second hand, the missing cards are your opponent's hand."),
        _("First take what your opponent could take."),
        _("See what your opponent will have to throw, and keep a card for it."),
    ),
)
