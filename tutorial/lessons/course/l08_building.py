from django.utils.translation import gettext_lazy as _

from game.engine.moves import Build
from game.table.table import Shows
from tutorial.lessons.lesson import Lesson, Stage, Step
from tutorial.tasks.content import goals
from tutorial.tasks.content.task import Task, Trap

# Under the default rules, a card of a house's value may always cement it. Some tasks use
# `cement:hold`, as most families do, so that no move is legal that has not been taught.
LESSON = Lesson(
    slug="building",
    stage=Stage.HOUSES,
    title=_("Building"),
    aim=_("Build a house, and take it a turn later."),
    teaches=Shows.BUILD,
    puzzles="building",
    switches=("keep",),
    example=(
        Step(
            _(
                "You want the [5S], but you cannot take it yet. You do have a 4 and a 9, and 4 + 5 = 9."
            ),
            position="hands=4H,9C/5D,8C floor=5S,QH,KD",
            mark="4H,9C,5S",
        ),
        Step(
            _(
                "Put your 4 on the 5 and call it 9. That pile is a *house*. You may build one only if you have a card of its value."
            ),
            move="build 9 4H 5S",
            mark="#9,9C",
        ),
        Step(
            _(
                "A house stays together, so your opponent's 5 cannot take your spade. Cards outside a house are called *loose*. Tap the house to see inside."
            ),
            move="throw 5D",
            mark="#9",
        ),
        Step(
            _(
                "Your 9 takes the house. Anyone with a 9 could have taken it, so do not wait too long."
            ),
            move="take 9C #9",
        ),
        Step(
            _(
                "A house shows its value, its owner and its points. *Kachcha* means it has one set; with more it is *pakka*."
            ),
            position="hands=2C,JH/5D,8C floor=KD houses=11@0:3H,8S",
            mark="#11",
        ),
    ),
    tasks=(
        Task(
            slug="first-house",
            position="hands=4H,9C/5H,6C floor=5D,KH",
            prompt=_("Build a house of 9: tap your [4H] and the [5D], then press *Build*."),
            goal=goals.makes_house(Build, value=9),
            on_paper=_("Build a house of 9."),
            idea=_("When you build, your own card is part of the set."),
            why=_("4 + 5 = 9, and you still have a 9 to take it with."),
        ),
        Task(
            slug="take-your-house",
            position="rules=cement:hold hands=2D,TC/4C,8D floor=QH,KD houses=10@0:3H,7S",
            prompt=_("You built this house last turn. Now take it."),
            goal=goals.takes("7S"),
            idea=_("Tap the card of its value, then the house, then press Take."),
            why=_("Every card in the house goes to your pile."),
        ),
        Task(
            slug="three-card-house",
            position="hands=2H,QC/8H,TD floor=4S,6D,KH",
            prompt=_("Build a house."),
            goal=goals.makes_house(Build),
            idea=_("You have a queen, so make 12. You may use more than one floor card."),
            why=_("2 + 4 + 6 = 12, and you have a queen to take the house with."),
        ),
        Task(
            slug="build-then-take",
            position="rules=cement:hold hands=3H,JC/8H,9H floor=8S,QH,KD",
            turns=2,
            open_hand=True,
            prompt=_(
                "Take the [8S] within two moves. In this task you can see your opponent's cards."
            ),
            goal=goals.takes("8S"),
            idea=_(
                "Your opponent has no jack. Put the spade in a house now, and take the house next turn."
            ),
            why=_(
                "Inside the house, an 8 could not take the spade. A jack could have, but your opponent had none."
            ),
        ),
        Task(
            slug="house-a-spade",
            position="rules=cement:hold hands=7S,KC/2H,7C floor=6D,JH,QD",
            turns=2,
            open_hand=True,
            prompt=_("Get your own [7S] into your pile within two moves."),
            goal=goals.takes("7S"),
            idea=_(
                "You cannot take anything with it, and if you throw it you may lose it. Can it go into a house?"
            ),
            why=_(
                "Your opponent had no king, so your spade was safe in the house until you took it."
            ),
        ),
        Task(
            slug="hold-the-value",
            position="hands=4C,TH/2C,TD floor=5D,6S,KH",
            prompt=_("Build a house."),
            goal=goals.makes_house(Build),
            idea=_("First find a high card to keep. Then build a house of its value."),
            why=_("You have a 10, so you can build a house with 4 + 6."),
            trap=Trap("build 9 4C 5D", _("Build a house of a value you have in your hand.")),
        ),
    ),
    recap=(
        _("To build, add one card from your hand to cards on the floor."),
        _("You must have another card of the house's value."),
        _("Either player can take a house, with all its cards."),
    ),
)
