from django.utils.translation import gettext_lazy as _

from game.engine.set_up import whole_deck
from tutorial.lessons.lesson import Lesson, Stage, Step
from tutorial.tasks.content import goals, questions
from tutorial.tasks.content.task import Question, Task, Trap

LESSON = Lesson(
    slug="counting",
    stage=Stage.READY_TO_PLAY,
    title=_("Counting cards"),
    aim=_("Remember which cards have gone, work out your opponent's hand, and use it."),
    puzzles="endgame",
    switches=("sukki",),
    example=(
        Step(
            _(
                "Good players remember which cards have gone. Start with the five big spades. Until you have seen them, keep cards that could take them."
            ),
            position="hands=4H,TD,KH/2C,8D,KS floor=3C,7H,JS",
            mark="JS,KH",
        ),
        Step(
            _(
                "Once the big spades have gone, few points are left. Then seeps, and reaching 21 points, matter more than any one card."
            )
        ),
        Step(
            _(
                "Next, count by value. There are four of each. You have two nines, and the other two are in your house. So nobody else can take it."
            ),
            position="hands=9H,9C/2C,8D floor=KD houses=9@0:4S,5S,9S,9D",
            mark="9H,9C,#9",
        ),
        Step(
            _(
                "In the second hand, every card you have not seen is in your opponent's hand. If you count well, you know that whole hand."
            ),
            position=whole_deck("hands=5S,8D/2C,5H floor=3D,5C taken=4S,QS/ last=1"),
            open_hand=True,
        ),
        Step(
            _(
                "You needed 5 more points to escape sukki, so you played the spade. After a seep, you would have had to throw it. The 3 is safe: your opponent has no 3."
            ),
            move="take 5S 5C",
            open_hand=True,
        ),
    ),
    tasks=(
        Question(
            slug="big-spades",
            position="hands=4H,TS/2C,8D floor=3C,7H taken=KS/9S",
            prompt=_("Tap the big spades you have not seen yet."),
            ask=questions.unseen_among(questions.is_big_spade),
            on_paper=_("Circle the big spades you have not seen yet."),
            idea=_("Leave out those in your hand, on the floor or already taken."),
            why=_("23 points are still to come, so a jack or a queen is worth keeping."),
        ),
        Question(
            slug="count-a-value",
            position="hands=3H,JD/2C,8D floor=8S,JC taken=JH/",
            prompt=_(
                "You would like to build a house of 11. Tap every jack your opponent could have."
            ),
            ask=questions.unseen_among(lambda card: card.value == 11),
            on_paper=_(
                "You would like to build a house of 11. Circle every jack your opponent could have."
            ),
            idea=_("There are four jacks. Which have you seen?"),
            why=_("Only one card in the pack could take that house from you."),
        ),
        Question(
            slug="the-other-hand",
            position=whole_deck("hands=5H,TC/4D,QH floor=2H,8C"),
            prompt=_("Two cards each are left in the deal. Tap the two in your opponent's hand."),
            ask=questions.other_hand,
            on_paper=_(
                "Two cards each are left in the deal. Circle the two in your opponent's hand."
            ),
            idea=_("For each card below, look for it in the lists above."),
            why=_("If you have not seen a card, your opponent has it."),
        ),
        Task(
            slug="use-the-count",
            position=whole_deck("hands=2H,3C,5C/6D,7H,8C floor=4D taken=TS,QS,KS/ last=0"),
            turns=3,
            open_hand=True,
            prompt=_(
                "You have counted, so your opponent's cards are shown. Finish the deal without giving a seep away."
            ),
            goal=goals.concedes_no_seep(),
            idea=_("A floor is unsafe only if your opponent has the card that clears it."),
            why=_("Before each move, you checked which cards your opponent really had."),
        ),
        Task(
            slug="seep-or-sukki",
            position=whole_deck("hands=6S,8H/3C,6H floor=2D,6C taken=4S,JS/ last=1"),
            turns=2,
            open_hand=True,
            prompt=_(
                "You have 15 points in spades and aces. You need 21. Escape sukki with your last two cards."
            ),
            goal=goals.escapes_sukki(),
            idea=_("A seep cannot save you from sukki. How can your spade reach your pile?"),
            why=_("Never lose the baazi just to make a seep."),
            trap=Trap(
                "take 8H 2D,6C",
                _(
                    "You made a seep, but now you must throw your spade, and your opponent's 6 will take it."
                ),
            ),
        ),
    ),
    recap=(
        _("Keep track of the big spades, then of the other cards, one value at a time."),
        _("In the second hand, your opponent has every card you have not seen."),
        _("Always escape sukki, even if you must give up a seep."),
    ),
)
