from django.utils.translation import gettext_lazy as _

from tutorial.lessons.lesson import Lesson, Stage, Step
from tutorial.tasks.content import goals, questions
from tutorial.tasks.content.task import Question, Task, Trap

LESSON = Lesson(
    slug="safe-floors",
    stage=Stage.SEEPS,
    title=_("Don't give a seep away"),
    aim=_("Leave a floor that no single card can clear."),
    puzzles="safe-floor",
    example=(
        Step(
            _(
                "Your opponent wants seeps too. Before you move, look at what you will leave. Say you take the [8S]."
            ),
            position="hands=2C,8H/5D,9H floor=2D,7C,8S",
            mark="8H,8S",
        ),
        Step(_("You have 8 points. But the floor now adds up to 9."), move="take 8H 8S"),
        Step(
            _(
                "If you leave one card, or cards that add up to 13 or less, your opponent may make a seep, for 50 points."
            ),
            move="take 9H 2D,7C",
        ),
        Step(
            _(
                "Say you take the 2 instead. Now the floor makes 15, and no card is that big. It is *safe*."
            ),
            position="hands=2C,8H/5D,9H floor=2D,7C,8S",
            move="take 2C 2D",
        ),
        Step(
            _("More than 13 is not always safe. This floor makes 20, but it is two sets of 10."),
            position="hands=2C,8H/5D,TH floor=3C,7H,TC",
            mark="3C,7H,TC",
        ),
    ),
    tasks=(
        Task(
            slug="leave-two",
            position="hands=3H,8C/4D,QH floor=3D,8H,9C",
            prompt=_("Take a card, and leave a floor that no single card can clear."),
            goal=goals.leaves_no_seep(),
            idea=_("For each card you could take, add up what would be left."),
            why=_("8 + 9 = 17: too much for any one card."),
        ),
        Task(
            slug="safe-throw",
            position="hands=2H,5C,8D/4C,9D,QD floor=7H",
            prompt=_("Throw a card, and leave a floor that no single card can clear."),
            goal=goals.leaves_no_seep(),
            idea=_("Bring the floor's total above 13."),
            why=_(
                "7 + 8 = 15. When the floor has only a few cards, it is safer to throw a high card."
            ),
        ),
        Question(
            slug="spot-the-danger",
            position="hands=2C,7H/6D,7D floor=3C,5D,8H",
            prompt=_("This floor adds up to 16, but it is not safe. What value clears it?"),
            ask=questions.value_that_clears,
            idea=_("Try to split it into two equal sets."),
            why=_("3 + 5 is one set of 8, and the 8 is another."),
        ),
        Task(
            slug="two-sets-trap",
            position="hands=4C,6H/3C,9C floor=5D,9H",
            prompt=_("Throw a card, and leave a floor that no single card can clear."),
            goal=goals.leaves_no_seep(),
            idea=_("Both throws bring the total above 13. Does either make equal sets?"),
            why=_("5, 6 and 9 cannot be split into equal sets."),
            trap=Trap("throw 4C", _("That makes 18, but in two sets of 9: 4 + 5, and the 9.")),
        ),
        Task(
            slug="all-four-seen",
            position="hands=5H,8H,8D,8C/5C,6D,TD,KC floor=5D,8S",
            prompt=_(
                "Whatever you take, one card is left. Leave the one your opponent cannot take."
            ),
            goal=goals.leaves_no_seep(),
            idea=_("A pack has four cards of each value. Count the eights you can see."),
            why=_("You have the other three eights, so nobody else can take the [8S]."),
        ),
        Task(
            slug="short-game",
            position="hands=3H,4C,7H,8H/8S,TD,QS,KH floor=4S,8C,9C",
            turns=4,
            prompt=_(
                "Your first game: four cards each. Play them all, without giving a seep away."
            ),
            goal=goals.never_leaves_a_seep(),
            idea=_("Before each move, add up what it would leave on the floor."),
            why=_("You played a whole hand, and gave no seep away."),
        ),
    ),
    recap=(
        _("Before you move, look at the floor you will leave."),
        _("The floor is not safe if it adds up to 13 or less, or splits into equal sets."),
        _("Never give a seep away just to score a few points."),
    ),
)
