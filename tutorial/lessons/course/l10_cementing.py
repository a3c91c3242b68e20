from django.utils.translation import gettext_lazy as _

from game.engine.moves import Cement
from game.table.table import Shows
from tutorial.lessons.lesson import Lesson, Stage, Step
from tutorial.tasks.content import goals
from tutorial.tasks.content.task import Task, Trap

LESSON = Lesson(
    slug="cementing",
    stage=Stage.HOUSES,
    title=_("Cementing"),
    aim=_("Add a set to a house, to make it pakka."),
    teaches=Shows.CEMENT,
    puzzles="cementing",
    switches=("sums", "cement"),
    example=(
        Step(
            _(
                "Your 11-house has one set, so it is *kachcha*, unbaked. You can add a second set of 11: your [4H] with the [7S]."
            ),
            position="hands=4H,JH,JC/2C,3C,9D floor=7S,QH,KD houses=11@0:5C,6S",
            mark="4H,7S,#11",
        ),
        Step(
            _(
                "That is *cementing*. The house is still 11, but now it is *pakka*, solid, and shows a lock. It cannot be part of a set, or be broken. Breaking is in the next lesson."
            ),
            move="cement 11 4H 7S",
            mark="#11",
        ),
        Step(
            _(
                "You can cement your opponent's house too. A card of its value is a set all by itself."
            ),
            position="hands=QH,QD/3C,QC floor=9D,KD houses=12@1:4C,8S",
            mark="QH,#12",
        ),
        Step(
            _(
                "Now you *share* it: if it is still there when the deal ends, its cards are split between you."
            ),
            move="cement 12 QH",
            mark="#12",
        ),
        Step(
            _(
                "But anyone with a queen can still take this pakka house. Your opponent needed a queen to build it."
            ),
            move="take QC #12",
        ),
        Step(
            _(
                "On this site you may cement without keeping a card of the house's value. *Most families do not allow that*, so in these tasks you keep one."
            )
        ),
    ),
    tasks=(
        Task(
            slug="one-card",
            position="hands=JH,JC/3C,KH floor=4D,KD houses=11@0:5C,6S",
            prompt=_("Make your house pakka: tap one of your jacks, then press *Cement*."),
            goal=goals.makes_house(Cement),
            on_paper=_("Make your house pakka."),
            idea=_("A jack is a whole set of 11 by itself."),
            why=_("Two sets of 11 make it pakka, and your other jack can take it."),
        ),
        Task(
            slug="with-the-floor",
            position="hands=3H,TH/7C,8C floor=7S,KC houses=10@0:4D,6C",
            prompt=_("Cement your house, and keep your [TH] to take it later."),
            goal=goals.makes_house(Cement) & goals.keeps("TH"),
            idea=_("Your other card makes 10 with a card on the floor."),
            why=_("3 + 7 is a second set of 10, and it brought a spade into the house."),
        ),
        Task(
            slug="share-theirs",
            position="hands=3C,QH/9C,QD floor=9D,KD houses=12@1:4C,8D",
            prompt=_("Share your opponent's house, and keep your [QH]."),
            goal=goals.makes_house(Cement) & goals.keeps("QH"),
            idea=_("Cementing a house makes you one of its owners."),
            why=_("3 + 9 = 12. The house is pakka now, and shared."),
        ),
        Task(
            slug="cement-then-take",
            position="hands=9S,9H/AD,3C floor=QH,KD houses=9@0:4S,5D",
            turns=2,
            open_hand=True,
            prompt=_("Cement your house with your [9S], then take it on your next turn."),
            goal=goals.makes_house(Cement, holding="9S") & goals.takes("4S,9S"),
            idea=_(
                "First tap the spade and press Cement. Your other 9 takes the house afterwards."
            ),
            why=_(
                "Your opponent had no 9, so you had time to add points to the house before you took it."
            ),
            trap=Trap(
                "take 9S #9", _("That scores the points, but this task asks you to cement first.")
            ),
        ),
        Task(
            slug="no-sums",
            position="hands=4C,KH/4H,9H floor=4S,QD,JH houses=9@1:3C,6C,9D",
            prompt=_("Take the [4S]."),
            goal=goals.takes("4S"),
            idea=_("The house is pakka. Can it be part of a set?"),
            why=_(
                "The two 4s match. The king could have taken 9 + 4 only while the house was kachcha."
            ),
            trap=Trap("take KH 4S,#9", _("Find another way to take the spade.")),
        ),
        Task(
            slug="pakka-can-be-taken",
            position="hands=2C,9H/8H,9C floor=7D,QH,KD houses=9@1:4S,5S,9D",
            prompt=_("Take the two spades in your opponent's pakka house."),
            goal=goals.takes("4S,5S"),
            idea=_("The value of a pakka house cannot change. But the house can still be taken."),
            why=_("You can take any 9-house with a 9, even if it is pakka or someone else's."),
            trap=Trap(
                "cement 9 2C 7D",
                _("Sharing the house did not help: your opponent had a 9, and took it first."),
            ),
        ),
    ),
    recap=(
        _("Adding another set of its value makes a house pakka."),
        _("Cement your opponent's house, and you share it."),
        _("Anyone with a card of its value can still take a pakka house."),
    ),
)
