from django.utils.translation import gettext_lazy as _

from tutorial.lessons.lesson import Lesson, Stage, Step
from tutorial.tasks.content import goals, questions
from tutorial.tasks.content.positions import whole_deck
from tutorial.tasks.content.task import Question, Task, Trap

LESSON = Lesson(
    slug="counting",
    stage=Stage.READY_TO_PLAY,
    title=_("Counting cards"),
    aim=_("Track what has gone, work out the other hand, and use it."),
    puzzles="endgame",
    switches=("sukki",),
    example=(
        Step(
            _(
                "Good players remember what has gone. Start with the five big spades. While they are unseen, hold cards that could take them."
            ),
            position="hands=4H,TD,KH/2C,8D,KS floor=3C,7H,JS",
            mark="JS,KH",
        ),
        Step(
            _(
                "Once the big spades have gone, few points are left. Then seeps, and reaching 21, matter more than any one card."
            )
        ),
        Step(
            _(
                "Next, count by value. There are four of each. You hold two nines, and the other two are in your house. So nobody else can take it."
            ),
            position="hands=9H,9C/2C,8D floor=KD houses=9@0:4S,5S,9S,9D",
            mark="9H,9C,#9",
        ),
        Step(
            _(
                "In the second hand, every card that you have not seen is in your opponent's hand. Count well, and you can play as if it were face up."
            ),
            position=whole_deck("hands=5S,8D/2C,5H floor=3D,5C taken=4S,QS/ last=1"),
            open_hand=True,
        ),
        Step(
            _(
                "You needed 5 more against sukki. After a seep with your 8, you would have had to throw the spade to their 5. And they hold no 3."
            ),
            move="take 5S 5C",
            open_hand=True,
        ),
    ),
    tasks=(
        Question(
            slug="big-spades",
            position="hands=4H,TS/2C,8D floor=3C,7H taken=KS/9S",
            prompt=_("Tap the big spades that you have not seen yet."),
            ask=questions.unseen_among(questions.is_big_spade),
            idea=_("Cross off those in your hand, on the floor and already taken."),
            why=_("23 points are still to come, so a jack or a queen is worth keeping."),
        ),
        Question(
            slug="count-a-value",
            position="hands=3H,JD/2C,8D floor=8S,JC taken=JH/",
            prompt=_(
                "You would like to build a house of 11. Tap every jack that your opponent could hold."
            ),
            ask=questions.unseen_among(lambda card: card.value == 11),
            idea=_("There are four jacks. Which have you seen?"),
            why=_("Only one card in the pack could take that house from you."),
        ),
        Question(
            slug="the-other-hand",
            position=whole_deck("hands=5H,TC/4D,QH floor=2H,8C"),
            prompt=_("Two cards each are left in the deal. Tap the two in your opponent's hand."),
            ask=questions.other_hand,
            idea=_("For each card below, look for it in the lists above."),
            why=_("Whatever is nowhere else must be in their hand."),
        ),
        Task(
            slug="use-the-count",
            position=whole_deck("hands=2H,3C,5C/6D,7H,8C floor=4D taken=TS,QS,KS/ last=0"),
            turns=3,
            open_hand=True,
            prompt=_(
                "You have counted their cards, so they are shown. Play out the deal without giving a seep away."
            ),
            goal=goals.concedes_no_seep(),
            idea=_("A floor is unsafe only if they hold the card that clears it."),
            why=_("You checked each floor against the cards that they really held."),
        ),
        Task(
            slug="seep-or-sukki",
            position=whole_deck("hands=6S,8H/3C,6H floor=2D,6C taken=4S,JS/ last=1"),
            turns=2,
            open_hand=True,
            prompt=_("You have 15 of 21. Play your last two cards, and escape sukki."),
            goal=goals.escapes_sukki(),
            idea=_("A seep does not count against sukki. How can your spade reach your pile?"),
            why=_("No seep is worth losing the baazi for."),
            trap=Trap(
                "take 8H 2D,6C",
                _("A seep, but now your spade has nothing to take, and their 6 is waiting for it."),
            ),
        ),
    ),
    recap=(
        _("Keep track of the big spades, then of each value."),
        _("In the second hand, the unseen cards are your opponent's."),
        _("Escape sukki at any cost, even the cost of a seep."),
    ),
)
