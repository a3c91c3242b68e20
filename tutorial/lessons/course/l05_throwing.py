from django.utils.translation import gettext_lazy as _

from game.table.table import Shows
from tutorial.lessons.lesson import Lesson, Stage, Step
from tutorial.tasks.content import goals, questions
from tutorial.tasks.content.task import Question, Task, Trap

LESSON = Lesson(
    slug="throwing",
    stage=Stage.TAKING,
    title=_("When you may throw"),
    aim=_("Learn when you can throw a card, and which one to throw."),
    teaches=Shows.THROW,
    puzzles="forced-capture",
    switches=("forced",),
    example=(
        Step(
            _(
                "You must play a card every turn. Here none of yours can take anything, so you *throw* one onto the floor."
            ),
            position="hands=2H,5S,8C/4D,5H,6C floor=7D,QD,KC",
        ),
        Step(
            _(
                "Your opponent may take a card you throw. So throw one with no points, and keep your spade."
            ),
            move="throw 8C",
        ),
        Step(
            _(
                "Now you want to throw the [3H]. But you can take something with your [8H]. *If you can take anything, you may not throw*."
            ),
            position="hands=3H,8H/4D,5H floor=AS,7D,JC,KD",
            mark="8H,AS,7D",
        ),
        Step(
            _(
                "This is the *must-take rule*. Many families let you throw one card, even when another could take something. Ask your family."
            ),
            move="take 8H AS,7D",
        ),
    ),
    tasks=(
        Task(
            slug="first-throw",
            position="hands=3H,6C/7C,KD floor=8D,QC,KH",
            prompt=_("You cannot take anything. Tap either of your cards, then press *Throw*."),
            goal=goals.plays_a_card(),
            on_paper=_("You cannot take anything. Throw either of your cards."),
            idea=_("When you throw, do not tap any floor cards."),
            why=_("Your card now lies on the floor, and it is your opponent's turn."),
        ),
        Task(
            slug="keep-the-spades",
            position="hands=4C,7S,JS/7D,JD,KD floor=9D,QC,KH",
            prompt=_("Throw a card, without giving any points away."),
            goal=goals.gives_no_points(),
            idea=_("Look for a card with no gold star."),
            why=_("The [4C] has no points, so it does not matter who takes it."),
        ),
        Question(
            slug="may-you-throw",
            position="hands=2C,8H,QH/3D,4D,5D floor=3C,5H,KD",
            prompt=_("Can you throw your [2C] here?"),
            ask=questions.can_throw,
            idea=_("Check every card in your hand, not only the 2."),
            why=_(
                "You cannot take anything with the 2. But you can take 3 + 5 with your 8, so you may not throw any card."
            ),
            trap=Trap(
                "yes", _("You cannot take anything with the 2. What about your other cards?")
            ),
        ),
        Question(
            slug="now-may-you",
            position="hands=4H,6C,7D/AD,5D,9D floor=2C,3D,8H,QC",
            prompt=_("And here: can you throw a card?"),
            ask=questions.can_throw,
            idea=_("Do any floor cards add up to 4, 6 or 7?"),
            why=_("The floor cards can make 2, 3, 5, 8 and more, but not 4, 6 or 7."),
        ),
        Task(
            slug="cheapest",
            position="hands=AH,6S,TD/6C,9D,TC floor=8C,QH,KC",
            prompt=_("Every card in your hand has points. Throw the one that costs you least."),
            goal=goals.gives_no_points(),
            idea=_("Compare the numbers beside the stars."),
            why=_(
                "If you throw the ace, you may lose 1 point. With another card you may lose 6 points."
            ),
        ),
        Task(
            slug="hidden-capture",
            position="hands=3C,5D,8H/8C,9H,TD floor=2D,6C,QH,KD",
            prompt=_("Make any move the rules allow."),
            goal=goals.plays_a_card(),
            idea=_("Before you throw, check each of your cards: do any floor cards add up to it?"),
            why=_("2 + 6 = 8, so you had to take those two cards."),
            trap=Trap("throw 3C", _("Look for cards that add up, as well as for a match.")),
        ),
    ),
    recap=(
        _("If you cannot take anything, throw a card onto the floor."),
        _("If you can take anything with any card, you may not throw."),
        _("Throw the card with the fewest points."),
    ),
)
