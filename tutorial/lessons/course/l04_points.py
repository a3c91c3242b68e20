from django.utils.translation import gettext_lazy as _

from game.table.table import Shows
from tutorial.lessons.lesson import Lesson, Stage, Step
from tutorial.tasks.content import goals, questions
from tutorial.tasks.content.task import Question, Task, Trap

LESSON = Lesson(
    slug="points",
    stage=Stage.TAKING,
    title=_("Points"),
    aim=_("Learn how value and points differ, and which 17 cards score."),
    teaches=Shows.POINTS,
    puzzles="richest-capture",
    switches=("ten", "points"),
    example=(
        Step(
            _(
                "You take cards by value, but you win with *points*. Only 17 cards have points, and from now on each shows a gold star."
            ),
            position="hands=7H,KC/3D,8C floor=2S,7S,KS,KH",
        ),
        Step(
            _(
                "Each of the 13 *spades* scores its own value: 2 points for the [2S], 13 for the [KS]. That is 91 points. The [KH] scores nothing."
            ),
            mark="2S,7S,KS",
        ),
        Step(
            _(
                "The other three aces score 1 point each, and the ten of diamonds scores 6. With the spades, that makes 100 points in the pack."
            ),
            position="hands=7H,KC/3D,8C floor=AH,AD,AC,TD",
            mark="AH,AD,AC,TD",
        ),
        Step(
            _("The card you play goes to your pile too, so its points count."),
            position="hands=2C,9S/3D,8C floor=4S,5H,JD,KD",
            mark="9S,4S,5H",
        ),
        Step(
            _(
                "You score 9 points for your spade, and 4 for the one on the floor. Your points show at the top."
            ),
            move="take 9S 4S,5H",
        ),
    ),
    tasks=(
        Question(
            slug="spades-score",
            position="hands=2H/2D floor=3S,8C,9S,JS,QD,KH",
            prompt=_(
                "The stars are hidden now. Tap every card that has points, then press *Check*."
            ),
            ask=questions.cards_that_score,
            on_paper=_("Circle every card that has points."),
            idea=_("Look at the suits, not at the pictures."),
            why=_("Every spade scores. A king or a queen of another suit does not."),
        ),
        Question(
            slug="the-other-four",
            position="hands=2H/2D floor=AH,AC,2S,5D,9D,TH,TD,TC,KC",
            prompt=_("Again, tap every card that has points."),
            ask=questions.cards_that_score,
            on_paper=_("Circle every card that has points."),
            idea=_("Look for spades, aces, and one of the tens."),
            why=_("Only spades, aces and the ten of diamonds score."),
        ),
        Task(
            slug="small-spade",
            position="hands=4C,KH/4D,5D floor=4S,8H,KD",
            prompt=_("Score 4 points in one move."),
            goal=goals.wins_points(4),
            idea=_("A card with a high value may have no points."),
            why=_("The small spade has 4 points. The two kings have none."),
            trap=Trap(
                "take KH KD",
                _("Those kings have a high value, but no points. You needed to take the spade."),
            ),
        ),
        Task(
            slug="own-card-counts",
            position="hands=8S,8H/3C,JD floor=8D,JH,QC",
            prompt=_("Score 8 points in one move."),
            goal=goals.wins_points(8),
            idea=_("The card you play goes to your pile as well."),
            why=_("When you take cards with a spade, its points go safely to your pile."),
        ),
        Task(
            slug="ten-of-diamonds",
            position="hands=4C,TH/2D,TC floor=4S,TD,KC",
            prompt=_("Score 6 points in one move."),
            goal=goals.wins_points(6),
            idea=_("One card that is not a spade has 6 points."),
            why=_("The ten of diamonds has the value 10, and 6 points."),
        ),
        Question(
            slug="count-a-pile",
            position="hands=2H/2D taken=AH,3S,9H,TD,QS,KC/",
            prompt=_("How many points are in this pile?"),
            ask=questions.pile_points,
            idea=_("A spade scores its value, an ace 1, and the ten of diamonds 6."),
            why=_("The [9H] and the [KC] have no points."),
            trap=Trap("26", _("The ten of diamonds has 6 points, not 10.")),
        ),
    ),
    recap=(
        _("Each spade scores its value: 91 points in all."),
        _("The other aces score 1 point each, and the ten of diamonds scores 6."),
        _("The card you play counts too."),
    ),
)
