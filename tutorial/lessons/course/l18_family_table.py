from django.utils.translation import gettext_lazy as _

from game.engine.moves import Cement
from tutorial.lessons.lesson import Lesson, Stage, Step
from tutorial.tasks.content import goals, questions
from tutorial.tasks.content.task import Question, Task, Trap

LESSON = Lesson(
    slug="family-table",
    stage=Stage.READY_TO_PLAY,
    title=_("At the family table"),
    aim=_("Play with a partner, and learn what to ask before you sit down."),
    puzzles="feeding",
    example=(
        Step(
            _(
                "Most families play with four. Your *partner* sits opposite, and you share one pile. Play goes to the right, so an opponent moves between you."
            ),
            position="rules=classic hands=2H,4S/3C,8C/2D,JH/3D,9C floor=7D,QH,KD houses=11@2:5C,6D",
        ),
        Step(
            _(
                "You never see your partner's cards, but the moves give you clues. Your partner built this house, so your partner has a jack."
            ),
            mark="#11",
        ),
        Step(
            _(
                "So you may cement it with no jack of your own. That is *feeding* the house: your spade is in it now, and nobody can break it."
            ),
            move="cement 11 4S 7D",
            mark="#11",
        ),
        Step(
            _("The opponent on your right has no jack, and can no longer raise the house."),
            move="throw 3C",
        ),
        Step(
            _("Your partner takes the house, and your spade goes to the pile that you share."),
            move="take JH #11",
        ),
        Step(
            _(
                "Rules also differ. Most families let you throw the [QH] here, though your [8H] could take something. These tasks use the rules of most families."
            ),
            position="rules=classic hands=8H,QH/2C,9C/3D,5C/4H,6D floor=AH,7D,KD",
            mark="8H,QH",
        ),
    ),
    tasks=(
        Task(
            slug="feed-the-house",
            position="rules=classic hands=2C,3S/4C,TH/5D,TC/6H,8D floor=7H,QH,KD houses=10@2:4D,6C",
            prompt=_("Feed your partner's house: tap your [3S] and the [7H], then press *Cement*."),
            goal=goals.makes_house(Cement),
            on_paper=_("Feed your partner's house."),
            idea=_("Your partner has a 10, so you do not need one."),
            why=_("The house is pakka, it is still your partner's, and your spade is in it."),
        ),
        Task(
            slug="whose-house",
            position="rules=classic hands=2H,5S/3C,9C/3D,QC/6H,8D floor=4D,7C houses=9@1:3H,6C;12@2:4H,8C",
            prompt=_("Put your [5S] into a house."),
            goal=goals.makes_house(Cement, holding="5S"),
            idea=_("You have no 9 and no queen. Only one of the houses is your partner's."),
            why=_("5 + 7 = 12, and your partner has a queen."),
            trap=Trap(
                "cement 9 5S 4D",
                _("Without a card of its value, you can feed only your partner's house."),
            ),
        ),
        Task(
            slug="protect-the-house",
            position="rules=classic hands=2H,7C/3C,QC/5D,9H/4H,JD floor=2D,KH,KD houses=9@2:4S,5S",
            open_hand=True,
            prompt=_(
                "Make sure your partner can take the [4S] and the [5S] next. All cards are face up."
            ),
            goal=goals.side_wins("4S,5S"),
            idea=_("The opponent on your right moves first, and could raise the house to 12."),
            why=_(
                "A pakka house cannot be broken, so it was still a 9 when your partner's turn came."
            ),
            trap=Trap(
                "take 2H 2D",
                _("That left the house kachcha, and it was broken before your partner's turn."),
            ),
        ),
        Task(
            slug="leave-it-for-partner",
            position="rules=classic hands=9C,JH/9H,JD/3D,9D/4H,6D floor=JC houses=9@2:4S,5C",
            prompt=_(
                "An opponent moves before your partner. Leave a floor that no single card can clear."
            ),
            goal=goals.leaves_no_seep(),
            idea=_(
                "Whatever you take, one thing is left alone. Can you play your 9 without taking anything?"
            ),
            why=_("The floor still makes 20, so the next opponent cannot make a seep."),
            trap=Trap(
                "take JH JC",
                _(
                    "The house is alone, so any 9 makes a seep. An opponent plays before your partner."
                ),
            ),
        ),
        Question(
            slug="ask-about-throwing",
            position="rules=classic hands=5H,KC/2C,9C/3D,5C/4H,6D floor=2D,3C,QD",
            prompt=_(
                "You want to throw your [KC], though your [5H] could take something. Where is that allowed?"
            ),
            ask=questions.allowed_where("throw KC"),
            idea=_("Think of lesson 5, and then of this lesson's example."),
            why=_("Ask your family this first: it happens again and again."),
        ),
        Question(
            slug="ask-about-sums",
            position="rules=classic hands=2H,QC/3C,9C/3D,5C/4H,6D floor=3S,KD houses=9@1:4C,5D",
            prompt=_(
                "You want to take the 9-house and the [3S] with your [QC]. Where is that allowed?"
            ),
            ask=questions.allowed_where("take QC 3S,#9"),
            idea=_("The house would be part of a set."),
            why=_("Most families do not allow this, so ask before you try."),
        ),
        Question(
            slug="same-everywhere",
            position="rules=classic hands=2H,6C/3C,9C/3D,KC/4H,6D floor=7D,QD houses=13@2:5C,8S",
            prompt=_(
                "You have no king, and want to add 6 + 7 to your partner's 13-house. Where is that allowed?"
            ),
            ask=questions.allowed_where("cement 13 6C 7D"),
            idea=_("Whose house is it?"),
            why=_(
                "Every family lets you feed your partner's house. For any other house, ask first."
            ),
            trap=Trap(
                "ask",
                _("For an opponent's house you would have to ask. But this one is your partner's."),
            ),
        ),
    ),
    recap=(
        _("Partners sit opposite and share a pile. An opponent always moves between you."),
        _(
            "Feed your partner's house, and cement it before it is broken. You do not need a card of its value."
        ),
        _("Before you sit down, ask about throwing, taking a house in a set, cementing and sukki."),
    ),
)
