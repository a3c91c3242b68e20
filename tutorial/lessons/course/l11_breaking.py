from django.utils.translation import gettext_lazy as _

from game.engine.moves import Break
from game.table.table import Shows
from tutorial.lessons.lesson import Lesson, Stage, Step
from tutorial.tasks.content import goals
from tutorial.tasks.content.task import Task, Trap

LESSON = Lesson(
    slug="breaking",
    stage=Stage.HOUSES,
    title=_("Breaking"),
    aim=_("Raise a kachcha house and make it yours. Guard your own."),
    teaches=Shows.BREAK,
    puzzles="breaking",
    example=(
        Step(
            _(
                "Your opponent is about to take this 9-house. But it is kachcha, and you have a 2 and a jack: 9 + 2 = 11."
            ),
            position="hands=2H,JC/3C,9C floor=QH,KD houses=9@1:4S,5S",
            mark="2H,JC,#9",
        ),
        Step(
            _(
                "That is *breaking*. One card from your hand raises the house's value, and it is yours. You must have a card of the new value."
            ),
            move="break 9 2H",
            mark="#11,JC",
        ),
        Step(_("Your opponent's 9 cannot take the house now."), move="throw 9C"),
        Step(
            _(
                "You cannot break a pakka house, or your own, or go past 13. So a 13-house can never be broken."
            ),
            position="hands=AH,QC/9C,KC houses=9@1:4S,5S,9D;13@1:6C,7C",
            mark="#9,#13",
        ),
        Step(
            _(
                "If you break a house, and another house already has the new value, the two become one pakka house."
            ),
            position="hands=2H,JH/9C,QC floor=KD houses=9@1:4C,5S;11@0:3D,8D",
            move="break 9 2H",
            mark="#11",
        ),
    ),
    tasks=(
        Task(
            slug="first-break",
            position="hands=3H,QC/4H,9H floor=JH,KD houses=9@1:4S,5S",
            prompt=_("Break the house: tap your [3H], then press *Break*."),
            goal=goals.makes_house(Break),
            on_paper=_("Break the house."),
            idea=_("Your 3 raises the house from 9 to 12."),
            why=_("9 + 3 = 12, and you have a queen. The house is yours."),
        ),
        Task(
            slug="hold-the-new-value",
            position="hands=AH,2D,QD/3D,TD,JC floor=7H,KC houses=10@1:4S,6S",
            prompt=_("Break the house."),
            goal=goals.makes_house(Break),
            idea=_("Raise it to the value of a card in your hand."),
            why=_("10 + 2 = 12, the value of your queen."),
            trap=Trap("break 10 AH", _("Try your other small card.")),
        ),
        Task(
            slug="which-house",
            position="hands=2H,JC,QD/4D,9C,TD floor=KH houses=9@1:4S,5S,9D;10@1:3C,7S",
            prompt=_("Break one of the two houses."),
            goal=goals.makes_house(Break),
            idea=_("You can break only a kachcha house."),
            why=_("The 9-house was pakka, so you could break only the 10-house."),
            trap=Trap("break 9 2H", _("Try the other house.")),
        ),
        Task(
            slug="break-then-take",
            position="hands=4H,KC/5H,9C floor=JH,QD houses=9@1:2S,7S",
            turns=2,
            open_hand=True,
            prompt=_("Take the two spades in the house, within two moves."),
            goal=goals.takes("2S,7S"),
            idea=_("Your opponent will take the house next turn, unless you change its value."),
            why=_("Nobody can break a 13-house, and your opponent had no king to take it."),
        ),
        Task(
            slug="no-help-from-the-floor",
            position="hands=AH,4C,KD/8C,9D,TD floor=3D,QH houses=9@1:3S,6S",
            prompt=_("Break the house."),
            goal=goals.makes_house(Break),
            idea=_("You can raise it with only one card, from your hand."),
            why=_("9 + 4 = 13, with one card from your hand."),
            trap=Trap("break 9 AH 3D", _("Find one card that can break the house by itself.")),
        ),
        Task(
            slug="cement-in-time",
            position="hands=3S,7H,9C/2H,8D,JC floor=6S,7D,KD houses=9@0:4D,5S",
            turns=3,
            open_hand=True,
            prompt=_(
                "Take the [3S], the [5S] and the [6S]. Look at your opponent's cards: is your house safe?"
            ),
            goal=goals.takes("3S,5S,6S"),
            idea=_("Your opponent has a 2 and a jack. Which kind of house cannot be broken?"),
            why=_("Once the house was pakka, your opponent could not break it with the 2."),
            trap=Trap("take 7H 7D", _("You left your house kachcha for one turn, so you lost it.")),
        ),
    ),
    recap=(
        _("One card from your hand raises a kachcha house, and makes it yours."),
        _("The new value is 13 at most, and you must have a card of that value."),
        _("Your own kachcha house is at risk too: cement it, or take it."),
    ),
)
