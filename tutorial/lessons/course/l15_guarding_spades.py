from django.utils.translation import gettext_lazy as _

from tutorial.lessons.lesson import Lesson, Stage, Step
from tutorial.tasks.content import goals
from tutorial.tasks.content.task import Task, Trap

LESSON = Lesson(
    slug="guarding-spades",
    stage=Stage.READY_TO_PLAY,
    title=_("Guarding spades"),
    aim=_("Bring your big spades home, and go after your opponent's."),
    puzzles="richest-capture",
    example=(
        Step(
            _(
                "The five *big spades*, 9 to king, hold 55 of the 100 points. Throw one only when you must. Plan how each will reach your pile."
            ),
            position="hands=3H,9S,QS,QH/2D,6C,8H,KC floor=5D,7C,JH,KD",
            mark="9S,QS",
        ),
        Step(
            _("The surest way is to take with it. With two queens, take with the spade."),
            move="take QS 5D,7C",
        ),
        Step(
            _("When a house of yours has spades in it, cement it early, before it is broken."),
            position="hands=4H,TH,KC/2D,6C,QC floor=6D,JH houses=10@0:3S,7S",
            move="cement 10 4H 6D",
            mark="#10",
        ),
        Step(
            _("When their house has spades in it, break it before they cement it."),
            position="hands=2H,6C,QD/3D,7H,TC floor=6D,KH houses=10@1:4S,6S",
            move="break 10 2H",
            mark="#12",
        ),
        Step(
            _(
                "Cementing stops a break, not a capture. Never add a spade to a house whose value your opponent holds."
            ),
            position="hands=JS,JH/3D,JC floor=4C,KD houses=11@1:5D,6C",
            mark="JS,#11",
        ),
    ),
    tasks=(
        Task(
            slug="throw-wisely",
            position="hands=2H,8C,9S,KS/4D,5D,9H,KC floor=7D",
            prompt=_(
                "Make a move that keeps both your big spades, and leaves a floor that no single card can clear."
            ),
            goal=goals.keeps("9S,KS") & goals.leaves_no_seep(),
            idea=_("Of your two plain cards, which brings the floor above 13?"),
            why=_("The 8 has no points, and 7 + 8 = 15 is safe."),
            trap=Trap(
                "build 9 2H 7D",
                _("A house alone on the floor is no guard: one card takes it, for a seep."),
            ),
        ),
        Task(
            slug="take-with-the-spade",
            position="hands=KS,KH/9C,KD floor=6D,7C,9D,QH",
            prompt=_("Win 13 points in one move."),
            goal=goals.wins_points(13),
            idea=_("Both kings take the same cards. Which should go to your pile first?"),
            why=_("The [KS] is home. It might not have had another chance."),
        ),
        Task(
            slug="cement-early",
            position="hands=5H,QS,QH/AD,5D,KC floor=5C,9D,JH houses=12@0:4D,8S",
            turns=3,
            open_hand=True,
            prompt=_("Win both the [8S] in your house and the [QS] in your hand."),
            goal=goals.takes("8S,QS"),
            idea=_("They hold an ace and a king. Your house will not wait."),
            why=_("You dealt with the house before their ace could break it."),
            trap=Trap(
                "take 5H 5C", _("That capture had no points in it, and it cost you the house.")
            ),
        ),
        Task(
            slug="break-their-rich-house",
            position="hands=3H,6C,KD/5D,9C,TD floor=6D,JH,QH houses=10@1:2S,8S",
            turns=2,
            prompt=_("Win the 10 points in your opponent's house, within two moves."),
            goal=goals.takes("2S,8S"),
            idea=_("They hold a 10. Change the value before they use it."),
            why=_("A rich kachcha house is worth more than an easy capture."),
            trap=Trap("take 6C 6D", _("The sixes had no points, and the house did not wait.")),
        ),
        Task(
            slug="not-in-their-house",
            position="hands=TS,TH/TD,KH floor=4C,QH,KD houses=10@1:3D,7C",
            prompt=_("Your opponent built this house. Get your [TS] safely into your pile."),
            goal=goals.takes("TS"),
            idea=_("To build it, they had to hold a 10."),
            why=_("Whoever builds a house of 10 must hold a 10. Take it before they do."),
            trap=Trap("cement 10 TS", _("Pakka stops a break, not a capture, and they held a 10.")),
        ),
    ),
    recap=(
        _("Take with your big spades, and throw them only when you must."),
        _("Cement your own rich houses early, and break your opponent's."),
        _("Keep spades out of a house that your opponent can take."),
    ),
)
