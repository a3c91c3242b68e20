from django.utils.translation import gettext_lazy as _

from game.engine.set_up import whole_deck
from tutorial.lessons.lesson import Lesson, Stage, Step
from tutorial.tasks.content import goals, questions
from tutorial.tasks.content.task import Question, Task, Trap

RULES = "rules=classic,points:30"
ALL_SEVEN = "AS,AH,AD,AC,2S,9S,TD"
TWENTY_MORE = ",".join(rank + suit for rank in "34567" for suit in "SHDC")

LESSON = Lesson(
    slug="thirty",
    stage=Stage.FAMILY_GAME,
    title=_("The 30-point game"),
    aim=_("Play for the ten of diamonds and the nine of spades."),
    puzzles="thirty",
    only_for="thirty",
    example=(
        Step(
            _(
                "Many families play for 30 points. In this game [TD] is worth 12 points and [9S] is worth 9. [KS] is worth nothing."
            ),
            position=f"{RULES} hands=9H,TH,KH/3C,KC,6D floor=2S,9S,TD,KS",
            mark="9S,TD",
        ),
        Step(
            _("So take [TD] first. Each ace and [2S] also score, 1 point each."), move="take TH TD"
        ),
        Step(
            _("In this game a seep scores the value of the card you play."),
            position=f"{RULES} hands=2H,8H/3C,KC floor=3D,5C",
        ),
        Step(_("You make a seep with your [8H], for 8 points."), move="take 8H 3D,5C"),
        Step(
            _(
                "The side with more cards gets the last 4 points. Get all 30, and you score 60: a *satthi*. There is no sukki, and a lead of 30 points wins the baazi."
            ),
            position=whole_deck(f"{RULES} hands=/ taken={ALL_SEVEN},{TWENTY_MORE}/"),
        ),
    ),
    tasks=(
        Question(
            slug="seven-cards",
            position=f"{RULES} hands=3H/3C floor=AH,2S,9S,9D,TD,KS",
            prompt=_("Tap every card that scores in the 30-point game."),
            ask=questions.cards_that_score,
            on_paper=_("Circle every card that scores in the 30-point game."),
            idea=_("Look for the aces, two of the spades, and one diamond."),
            why=_("Most spades score nothing in this game."),
        ),
        Task(
            slug="nine-not-king",
            position=f"{RULES} hands=9H,KH/3C,9C floor=7D,9S,KS",
            prompt=_("Score 9 points in one move."),
            goal=goals.wins_points(9),
            idea=_("Which of the two spades scores in this game?"),
            why=_("[9S] is worth 9 points, and [KS] is worth nothing."),
            trap=Trap("take KH KS", _("That king is worth nothing in this game.")),
        ),
        Task(
            slug="bank-the-ten",
            position=f"{RULES} hands=TS,TD/7C,KC floor=4H,6C,KD",
            prompt=_("Score 12 points in one move."),
            goal=goals.wins_points(12),
            idea=_("The card you play goes to your pile too."),
            why=_("[TD] is now safe in your pile."),
            trap=Trap("take TS 4H,6C", _("That ten is worth nothing here. Use your other ten.")),
        ),
        Question(
            slug="small-seep",
            position=f"{RULES} hands=2H,QH/3C,KC floor=5D,7C",
            prompt=_("You clear this floor with your [QH]. How many points does the seep score?"),
            ask=questions.bonus_for_clearing,
            idea=_("What is the value of a queen?"),
            why=_("In this game a seep scores the value of its card."),
            trap=Trap("50", _("That is too many. Look at the value of the card you play.")),
        ),
        Question(
            slug="satthi",
            position=whole_deck(f"{RULES} hands=/ taken={ALL_SEVEN},{TWENTY_MORE}/ bonus=8/0"),
            prompt=_("You also took the most cards. What is your score?"),
            ask=questions.deal_score,
            idea=_("All 30 points count twice. Then add your seep."),
            why=_("A satthi is 60 points, and you add the seep to it."),
            trap=Trap("38", _("You got all 30 points, so each point counts twice.")),
        ),
    ),
    recap=(
        _(
            "[TD] is worth 12 points and [9S] 9 points. [2S] and each ace are worth 1 point. The side with more cards gets 4 points."
        ),
        _("In this game a seep scores the value of its card."),
        _("Get all 30 points, and you score 60."),
    ),
)
