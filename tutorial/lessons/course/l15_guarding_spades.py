from django.utils.translation import gettext_lazy as _

from tutorial.lessons.lesson import Lesson, Stage, Step
from tutorial.tasks.content import goals
from tutorial.tasks.content.task import Task, Trap

LESSON = Lesson(
    slug="guarding-spades",
    stage=Stage.READY_TO_PLAY,
    title=_("Guarding spades"),
    aim=_("Get your big spades into your pile. Try to take your opponent's too."),
    puzzles="richest-capture",
    example=(
        Step(
            _(
                "The five *big spades*, 9 to king, are worth 55 of the 100 points. Throw one only when you must. Plan how each will reach your pile."
            ),
            position="hands=3H,9S,QS,QH/2D,6C,8H,KC floor=5D,7C,JH,KD",
            mark="9S,QS",
        ),
        Step(
            _("The safest way is to take cards with it. If you have two queens, use the spade."),
            move="take QS 5D,7C",
        ),
        Step(
            _(
                "When a house of yours has spades in it, cement it early, before your opponent breaks it."
            ),
            position="hands=4H,TH,KC/2D,6C,QC floor=6D,JH houses=10@0:3S,7S",
            move="cement 10 4H 6D",
            mark="#10",
        ),
        Step(
            _("When your opponent's house has spades in it, break it before it is cemented."),
            position="hands=2H,6C,QD/3D,7H,TC floor=6D,KH houses=10@1:4S,6S",
            move="break 10 2H",
            mark="#12",
        ),
        Step(
            _(
                "Nobody can break a pakka house. But anyone with a card of its value can take it. If your opponent has that card, never add a spade."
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
            idea=_("Two of your cards have no points. Which brings the floor's total above 13?"),
            why=_("The 8 has no points, and 7 + 8 = 15 is safe."),
            trap=Trap(
                "build 9 2H 7D",
                _(
                    "A house alone on the floor is not safe: your opponent could take it and make a seep."
                ),
            ),
        ),
        Task(
            slug="take-with-the-spade",
            position="hands=KS,KH/9C,KD floor=6D,7C,9D,QH",
            prompt=_("Score 13 points in one move."),
            goal=goals.wins_points(13),
            idea=_(
                "You can take the same cards with either king. Which should go to your pile first?"
            ),
            why=_("The [KS] is safe in your pile. You might not have had another chance."),
        ),
        Task(
            slug="cement-early",
            position="hands=5H,QS,QH/AD,5D,KC floor=5C,9D,JH houses=12@0:4D,8S",
            turns=3,
            open_hand=True,
            prompt=_("Get the [8S] in your house, and your [QS], into your pile."),
            goal=goals.takes("8S,QS"),
            idea=_("Your opponent has an ace and a king, and can break your house. Save it now."),
            why=_("You saved the house before your opponent could break it with the ace."),
            trap=Trap("take 5H 5C", _("Those cards had no points, and you lost the house.")),
        ),
        Task(
            slug="break-their-rich-house",
            position="hands=3H,6C,KD/5D,9C,TD floor=6D,JH,QH houses=10@1:2S,8S",
            turns=2,
            open_hand=True,
            prompt=_("Take the 10 points in your opponent's house, within two moves."),
            goal=goals.takes("2S,8S"),
            idea=_("Your opponent has a 10 and can take this house. Change its value first."),
            why=_("Break a kachcha house that is full of points before you take other cards."),
            trap=Trap("take 6C 6D", _("The sixes had no points, and you lost the house.")),
        ),
        Task(
            slug="not-in-their-house",
            position="hands=TS,TH/TD,KH floor=4C,QH,KD houses=10@1:3D,7C",
            prompt=_("Your opponent built this house. Get your [TS] safely into your pile."),
            goal=goals.takes("TS"),
            idea=_("To build this house, your opponent needed a 10."),
            why=_(
                "Whoever builds a house of 10 must have a 10. Take the house before your opponent does."
            ),
            trap=Trap(
                "cement 10 TS",
                _("A pakka house cannot be broken, but it can be taken. Your opponent had a 10."),
            ),
        ),
    ),
    recap=(
        _("Take cards with your big spades, and throw them only when you must."),
        _(
            "When a house is full of points, cement it early if it is yours. Break it if it is your opponent's."
        ),
        _("Keep spades out of a house your opponent can take."),
    ),
)
