from django.utils.translation import gettext_lazy as _

from game.engine.set_up import whole_deck
from game.table.table import Shows
from tutorial.lessons.lesson import Lesson, Stage, Step
from tutorial.tasks.content import goals, questions
from tutorial.tasks.content.task import Question, Task, Trap

LESSON = Lesson(
    slug="scoring",
    stage=Stage.WHOLE_GAME,
    title=_("Scoring and sukki"),
    aim=_("Share out the last cards, count a deal, and get at least 21 points."),
    teaches=Shows.SUKKI,
    puzzles="sukki",
    switches=("ten", "sukki"),
    example=(
        Step(
            _(
                "Your opponent is about to play the last card of the deal. You were the last to take anything."
            ),
            position="hands=/2H floor=6S,KD houses=9@1:4C,5S turn=1 last=0",
        ),
        Step(
            _(
                "Loose cards go to whoever took cards last: you get the [6S]. A house goes to its owner: your opponent gets the [5S]."
            ),
            move="throw 2H",
        ),
        Step(
            _(
                "You cemented your opponent's house. A shared house is dealt out in turn, most points first. Your opponent gets [KS], you [8S], your opponent [5S]."
            ),
            position="hands=/2H houses=13@10:5S,8S,KS turn=1",
            mark="#13",
        ),
        Step(
            _(
                "Then each player adds up card points and seeps. The next step explains the shaded row."
            ),
            position=whole_deck("hands=/ taken=AH,4S,9S,TD,QS,KS/ bonus=50/0"),
        ),
        Step(
            _(
                "But with under 21 points in spades and aces you are *sukki*, dry, and lose the whole game at once. Seeps and the [TD] cannot save you."
            ),
            position=whole_deck("hands=/ taken=AH,6S,TD,QS/ bonus=100/0"),
        ),
    ),
    tasks=(
        Question(
            slug="leftovers",
            position="hands=/2H floor=AH,3S,9D houses=10@1:4D,6S turn=1 last=0",
            prompt=_(
                "The deal ends with this floor, and you were the last to take cards. How many of its points come to you?"
            ),
            ask=questions.your_leftovers,
            idea=_("Loose cards go to whoever took cards last. A house goes to its owner."),
            why=_("The house goes to its owner. It does not matter who took cards last."),
            trap=Trap("10", _("The house is your opponent's, so your opponent gets its 6 points.")),
        ),
        Question(
            slug="shared-house",
            position="hands=/2H houses=11@01:4S,7S,JS turn=1 last=1",
            prompt=_(
                "The deal ends. You built this house of [4S] [7S] [JS], and your opponent cemented it. How many points come to you?"
            ),
            ask=questions.your_leftovers,
            idea=_("You take turns to get one card, most points first. The first owner starts."),
            why=_("You get 11 points, your opponent gets 7, and then you get 4."),
            trap=Trap("11", _("The jack is yours. Who gets the third card?")),
        ),
        Question(
            slug="count-the-deal",
            position=whole_deck("hands=/ taken=AC,5S,TS,TD,QS/ bonus=50/0"),
            prompt=_("The deal is over. What is your score?"),
            ask=questions.deal_score,
            idea=_("Add the points on your cards, then the seep bonus."),
            why=_("A score is card points plus seeps."),
            trap=Trap("34", _("Those are your card points. Now add the seep.")),
        ),
        Question(
            slug="rich-but-sukki",
            position=whole_deck("hands=/ taken=AD,6S,TD,KS/ bonus=50/0"),
            prompt=_("The deal is over. Are you sukki?"),
            ask=questions.is_sukki,
            idea=_("Count spades and aces only. You need 21 points."),
            why=_("You scored 76 points, but only 20 came from spades and aces."),
            trap=Trap("no", _("The seep and the ten of diamonds do not count here.")),
        ),
        Question(
            slug="exactly-21",
            position=whole_deck("hands=/ taken=AH,AC,8S,JS/"),
            prompt=_("And with this pile: are you sukki?"),
            ask=questions.is_sukki,
            idea=_("Count spades and aces only. You need 21 points."),
            why=_("With exactly 21 points you are safe. You are sukki only with less."),
            trap=Trap(
                "yes", _("Count again, with both aces. You are sukki with less than 21 points.")
            ),
        ),
        Task(
            slug="reach-21",
            position=whole_deck("hands=4H,TH/4C,TC floor=4S,TD,KD taken=5S,KS/ last=1"),
            turns=2,
            open_hand=True,
            prompt=_(
                "At the top you see 18 of the 21 points you need. Play your last two cards, and escape sukki."
            ),
            on_paper=_(
                "You have 18 of the 21 points you need. Play your last two cards, and escape sukki."
            ),
            goal=goals.escapes_sukki(),
            idea=_("Which card on the floor counts towards the 21 points?"),
            why=_(
                "The [4S] has fewer points than the [TD], but only the spade saves you from sukki."
            ),
            trap=Trap(
                "take TH TD",
                _("The ten of diamonds has more points, but it cannot save you from sukki."),
            ),
        ),
    ),
    recap=(
        _(
            "At the end, loose cards go to the player who took cards last. Each house goes to its owner."
        ),
        _("Your score is your card points plus 50 points for each seep."),
        _("With under 21 points in spades and aces you are sukki, and lose the game."),
    ),
)
