from django.utils.translation import gettext_lazy as _

from game.engine.moves import Build
from tutorial.lessons.lesson import Lesson, Stage, Step
from tutorial.tasks.content import goals
from tutorial.tasks.content.task import Task, Trap

LESSON = Lesson(
    slug="house-rules",
    stage=Stage.HOUSES,
    title=_("The rules of houses"),
    aim=_("Learn which houses you can build, and what joins them."),
    puzzles="building",
    switches=("sums", "limit"),
    example=(
        Step(
            _(
                "A house is always *from 9 to 13*. So 3 + 5 cannot be a house, even though you have an 8. But 3 + 7 can."
            ),
            position="hands=3H,8C,TD/2D,JC,QC floor=4S,5D,6H,7C,KD",
            mark="3H,7C,TD",
        ),
        Step(
            _(
                "As you build, any other set of 10 among the loose cards *joins* the house by itself. Here 4 + 6 came in."
            ),
            move="build 10 3H 7C",
            mark="#10",
        ),
        Step(
            _(
                "There can be *at most two houses* on the floor, and never two of one value. Many families allow more than two."
            ),
            position="hands=4H,JC/9C,KC floor=7D houses=9@1:4C,5C;13@1:6C,7C",
            mark="#9,#13",
        ),
        Step(
            _(
                "A kachcha house and loose cards can make one set: this king can take the 9-house and the 4. Many families do not allow this."
            ),
            position="hands=2H,KH/3C,9C floor=4S,JH,QD houses=9@1:4C,5S",
            mark="KH,4S,#9",
        ),
        Step(
            _(
                "If you can build, you may do that instead of taking cards. Here, taking the 6 would leave the 9 alone, and your opponent could make a seep."
            ),
            position="hands=2H,6C,JD/3C,9C,KC floor=6D,9S",
            move="build 11 2H 9S",
        ),
    ),
    tasks=(
        Task(
            slug="nine-to-thirteen",
            position="hands=3H,8C,QD/4D,5C,8H floor=5S,9D,KH",
            prompt=_("Build a house."),
            goal=goals.makes_house(Build),
            idea=_("A house is from 9 to 13. Which of your cards has one of those values?"),
            why=_("3 + 9 = 12. You cannot build a house of 8."),
            trap=Trap("build 8 3H 5S", _("Having an 8 does not help.")),
        ),
        Task(
            slug="cards-join",
            position="hands=2H,JC/9C,TD floor=4S,7S,9D,KH",
            prompt=_("Build a house with 11 points inside."),
            goal=goals.makes_house(Build, points=11),
            idea=_("Build with your 2, and watch what joins."),
            why=_("You built 2 + 9. The 4 and the 7 also make 11, so that set joined."),
        ),
        Task(
            slug="second-card",
            position="hands=4C,9H/7C,KD floor=5D,9S,KC",
            prompt=_("Build a house with the [9S] in it."),
            goal=goals.makes_house(Build, holding="9S"),
            idea=_("Your 9 must stay in your hand. Start the house with your other card."),
            why=_("You built 4 + 5 and kept your 9. The loose 9 joined by itself."),
            trap=Trap("build 9 9H 9S", _("Try your other card.")),
        ),
        Task(
            slug="no-third-house",
            position="rules=cement:hold hands=4H,JC/TC,KC floor=7D houses=10@1:4C,6C;13@1:5H,8C",
            prompt=_("Make any move the rules allow."),
            goal=goals.plays_a_card(),
            idea=_(
                "Count the houses. If you cannot build a house or take anything, what can you do?"
            ),
            why=_("With two houses on the floor and nothing to take, you could only throw."),
            trap=Trap("build 11 4H 7D", _("Someone must take one of the two houses first.")),
        ),
        Task(
            slug="house-in-a-sum",
            position="rules=cement:hold hands=6H,QH/8C,9D floor=3D,JC,KD houses=9@1:4S,5S",
            house_rule=True,
            prompt=_("You have no 9, but you can still take your opponent's house. Take it."),
            goal=goals.takes("4S,5S"),
            idea=_("In a set, a kachcha house counts as its value."),
            why=_("The house counts as 9, and 9 + 3 = 12. Ask if your family allows this."),
        ),
        Task(
            slug="build-to-stay-safe",
            position="hands=3H,5C,QD/AD,8H,9C floor=5D,9S",
            prompt=_("Make a move that leaves a floor that no single card can clear."),
            goal=goals.leaves_no_seep(),
            idea=_(
                "You may not throw, and if you take a card, only one is left. What else can you do?"
            ),
            why=_("Now the floor has a house and a card, which add up to 17."),
            trap=Trap(
                "take 5C 5D", _("You did not have to take a card: you could have built instead.")
            ),
        ),
    ),
    recap=(
        _("A house is from 9 to 13, and there can be two at a time."),
        _("Other sets of its value join a house by themselves."),
        _("You may build even when you could take cards."),
    ),
)
