from django.utils.translation import gettext_lazy as _

from tutorial.lessons.lesson import Lesson, Stage, Step
from tutorial.puzzles.hidden_tasks import hidden_task
from tutorial.tasks.content import goals, inferences
from tutorial.tasks.content.task import Inference, Task, Trap

LESSON = Lesson(
    slug="last-rounds",
    stage=Stage.FAMILY_GAME,
    title=_("The last rounds"),
    aim=_("Work out who will take each house, and be the last to take cards."),
    puzzles="last-rounds",
    example=(
        Step(
            _(
                "An owner must keep a card for the house. So, near the end, you know one card in each owner's hand."
            ),
            position="rules=classic hands=3C,9H/JD/5H/7C floor=QS,KD houses=9@0:9S,9D,9C;11@1:4C,7H",
            mark="#9,#11",
        ),
        Step(
            _(
                "At the end, the side that took cards last gets the loose cards. The other three 9s are in your house, so let it wait."
            ),
            move="throw 3C",
            mark="QS,#9",
        ),
        Step(_("The last card of the opponent on your right must be a jack."), move="take JD #11"),
        Step(_("Your partner cannot take anything."), move="throw 5H"),
        Step(_("The opponent on your left cannot take anything either."), move="throw 7C"),
        Step(
            _(
                "You are the last to take cards. So your side gets every card that is left, with the big spade."
            ),
            move="take 9H #9",
        ),
    ),
    tasks=(
        Inference(
            slug="who-takes-it",
            position="rules=classic hands=3C/4H/QH/QD floor=7D,KD houses=12@32:QS,QC",
            prompt=_(
                "Everyone has one card left. Tap the house to see its owners. Who will take it?"
            ),
            ask=inferences.who_takes_the_house(12),
            on_paper=_("Everyone has one card left. Look at who owns the house. Who will take it?"),
            idea=_("The house has two owners. Which of them plays first?"),
            why=_(
                "Both owners have a queen, and your partner plays before the opponent on your left."
            ),
            trap=Trap("left", _("The opponent on your left built it, but plays last.")),
        ),
        Inference(
            slug="too-late",
            position="rules=classic hands=3C/TH/TC/5D floor=8D,KD houses=10@21:TS,TD",
            prompt=_(
                "Everyone has one card left. Tap the house to see its owners. Who will take it?"
            ),
            ask=inferences.who_takes_the_house(10),
            on_paper=_("Everyone has one card left. Look at who owns the house. Who will take it?"),
            idea=_("The house has two owners. Which of them plays first?"),
            why=_("Your partner has a 10 too, but plays one turn too late."),
        ),
        Task(
            slug="take-last",
            position="rules=classic hands=2H,JC/8C/7D/4H floor=4D,KS houses=11@0:JS,JH,JD last=1",
            turns=2,
            house_rule=True,
            prompt=_(
                "You play the last card of the deal. Make sure you are the last to take cards."
            ),
            goal=goals.takes_last(),
            idea=_("Nobody else has a jack. When do you have to use yours?"),
            why=_("Your house was safe, so you kept it for the last move."),
            trap=Trap(
                "take JC #11",
                _(
                    "Now you cannot take anything with your last card. Your house could have waited."
                ),
            ),
        ),
        hidden_task(
            "deduced",
            "rules=classic hands=3S,9S/4S,8D/TC/KC floor=6S,QD taken=AH,AD,2H,2D,3D,4H,4D,4C,5H,5D,6D,6C,7C,8S,8H,JS,JH,KH,KD/AS,AC,2S,2C,3H,3C,5S,5C,6H,7S,7H,7D,8C,9H,9D,9C,TS,TH,TD,JD,JC,QS,QH,QC,KS last=1",
            slug="a-last-house",
        ),
    ),
    recap=(
        _(
            "Each owner has a card for the house. If nobody else has one, the first owner to play in the last round takes it."
        ),
        _("The side that takes cards last gets the loose cards."),
        _("Keep a safe house for your last move."),
    ),
)
