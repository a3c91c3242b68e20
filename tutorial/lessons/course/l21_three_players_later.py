from django.utils.translation import gettext_lazy as _

from tutorial.lessons.lesson import Lesson, Stage, Step
from tutorial.puzzles.hidden_tasks import hidden_task
from tutorial.tasks.content import goals, real_table
from tutorial.tasks.content.task import Question, Task, Trap

LESSON = Lesson(
    slug="three-players-later",
    stage=Stage.FAMILY_GAME,
    title=_("Three turns later"),
    aim=_("See who plays before your next turn, and what each can take."),
    puzzles="partners",
    example=(
        Step(
            _(
                "Three players move before your next turn. If you build a house, both opponents get a chance to take it."
            ),
            position="rules=classic hands=4S,9H/3C,8C/3D,JH/2H,9C floor=5D,QH,KD",
            move="build 9 4S 5D",
        ),
        Step(
            _(
                "The opponent on your right always plays next, and gets the first chance at the cards you leave."
            ),
            move="throw 3C",
        ),
        Step(_("Then comes your partner."), move="throw JH"),
        Step(
            _("Then comes the opponent on your left, who has a 9. Your turn came too late."),
            move="take 9C #9",
        ),
        Step(
            _(
                "Your partner's house is safer: only the opponent on your right plays before your partner. The other opponent is too late."
            ),
            position="rules=classic hands=2H,4C/3C,8C/3D,JH/5H,JC floor=QH,KD houses=11@23:5C,6D,JS",
            mark="#11",
        ),
    ),
    tasks=(
        Question(
            slug="before-your-turn",
            position="rules=classic hands=2H,TH/3C,8C/3D,JH/5H,JC floor=QH,KD houses=10@0:4S,6D",
            prompt=_(
                "You leave your house on the floor. How many opponents play before you can take it?"
            ),
            ask=real_table.opponents_before_the_owner,
            idea=_("Go round the table, to the right, until you are back at your seat."),
            why=_("Either of them may have a 10."),
        ),
        Question(
            slug="before-your-partner",
            position="rules=classic hands=2H,4C/3C,8C/3D,JH/5H,JC floor=QH,KD houses=11@2:5S,6D",
            prompt=_(
                "After your move, how many opponents play before your partner can take this house?"
            ),
            ask=real_table.opponents_before_the_owner,
            idea=_("Go round the table, to the right, as far as your partner."),
            why=_("The opponent on your left plays after your partner."),
            trap=Trap("2", _("One of the two plays after your partner.")),
        ),
        Task(
            slug="which-house-first",
            position="rules=classic hands=TC,JH,QH/JC,3S,4C/TH,JD,7S/TD,2S,2D floor=2C,KD houses=10@23:4D,6C,TS;11@21:5D,6H,JS",
            prompt=_("Tap each house to see its owners. Make sure your side gets [TS] and [JS]."),
            goal=goals.side_wins("TS,JS"),
            on_paper=_("Look at who owns each house. Make sure your side gets [TS] and [JS]."),
            idea=_("Look at the owners of each house. Which opponent plays before your partner?"),
            why=_(
                "You took the house the opponent on your right could take. Your partner reached the other one first."
            ),
            trap=Trap(
                "take TC #10",
                _("That house could wait: your partner plays before the opponent on your left."),
            ),
        ),
        hidden_task(
            "counted",
            "rules=classic hands=5H,QD/4H,5D/2S,JD/QC,TD floor=5S houses=12@3:QS,QH",
            slug="who-plays-next",
            trap=Trap(
                "take QD #12",
                _(
                    "Any 5 can clear that floor. But only the opponent on your left can have a queen."
                ),
            ),
        ),
    ),
    recap=(
        _("The opponent on your right gets the first chance at the cards you leave."),
        _(
            "Two opponents get a chance at your own house. Only one gets a chance at your partner's."
        ),
        _("First take what the opponent on your right could take."),
    ),
)
