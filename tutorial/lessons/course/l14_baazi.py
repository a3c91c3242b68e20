from django.utils.translation import gettext_lazy as _

from game.table.table import Shows
from tutorial.lessons.lesson import Lesson, Stage, Step
from tutorial.tasks.content import goals, questions
from tutorial.tasks.content.positions import whole_deck
from tutorial.tasks.content.task import Question, Task, Trap

LESSON = Lesson(
    slug="baazi",
    stage=Stage.WHOLE_GAME,
    title=_("The baazi"),
    aim=_("Follow the lead from deal to deal, and know both ways to win."),
    teaches=Shows.LEAD,
    puzzles="endgame",
    switches=("sukki", "bidder"),
    example=(
        Step(
            _(
                "A whole game is a *baazi*. Only the difference in each deal counts. You win the first deal 65 to 35, so you *lead* by 30."
            ),
            position=whole_deck("hands=/ taken=4S,9S,TS,TD,JS,QS,KS/"),
        ),
        Step(
            _(
                "The players take turns to bid. You lose the second deal by 20, and your lead falls to 10."
            ),
            position=whole_deck("hands=/ taken=9S,TD,QS,KS/ lead=30"),
        ),
        Step(
            _(
                "In the third deal you make a seep, and win by 70. Now you lead by 80. During play, this lead shows at the top as *Baazi*."
            ),
            position=whole_deck("hands=/ taken=5S,9S,TS,JS,QS,KS/ bonus=50/0 lead=10"),
        ),
        Step(
            _(
                "The fourth brings you to 110. *A lead of 100 or more*, at the end of a deal, wins the baazi."
            ),
            position=whole_deck("hands=/ taken=AH,3S,9S,TS,TD,JS,QS,KS/ lead=80"),
        ),
        Step(
            _(
                "The other way to win is to leave your opponent *sukki*. That ends the baazi at once, however far behind you are."
            ),
            position=whole_deck(
                "hands=/ taken=AS,AH,AD,AC,2S,3S,4S,5S,6S,7S,TS,JS,QS,KS/ bonus=0/50 lead=-60"
            ),
        ),
    ),
    tasks=(
        Question(
            slug="add-the-difference",
            position=whole_deck("hands=/ taken=3S,9S,TS,JS,QS,KS/ lead=20"),
            prompt=_("What is your lead now?"),
            ask=questions.lead_after,
            idea=_("Find the difference between the two scores, and add it to the lead."),
            why=_("Only the difference is carried on."),
            trap=Trap("16", _("You won this deal by 16. Add the lead that you already had.")),
        ),
        Question(
            slug="from-behind",
            position=whole_deck("hands=/ taken=9S,TS,JS,QS,KS/ bonus=50/0 lead=-40"),
            prompt=_("You were behind, and then made a seep. What is your lead now?"),
            ask=questions.lead_after,
            idea=_("The difference first wipes out their lead. The rest is yours."),
            why=_("There is only one lead, and it swings between you."),
            trap=Trap("60", _("You won by 60, but you started 40 behind.")),
        ),
        Question(
            slug="nearly",
            position=whole_deck("hands=/ taken=4S,9S,TS,JS,QS,KS/ lead=80"),
            prompt=_("Who has won the baazi?"),
            ask=questions.baazi_winner,
            idea=_("Work out the new lead. Is it 100?"),
            why=_("98 is not enough, so there is another deal."),
            trap=Trap("you", _("You won the deal. But is your lead 100?")),
        ),
        Question(
            slug="exactly-100",
            position=whole_deck("hands=/ taken=5S,TS,QS,KS/ bonus=0/50 lead=-30"),
            prompt=_("And now: who has won the baazi?"),
            ask=questions.baazi_winner,
            idea=_("Work out the new lead. Is it 100?"),
            why=_("They are exactly 100 ahead, and that is enough."),
            trap=Trap("nobody", _("They led by 30, and won this deal by 70.")),
        ),
        Question(
            slug="sukki-comes-first",
            position=whole_deck("hands=/ taken=7S,TD,QS/ bonus=100/0 lead=70"),
            prompt=_("You made two seeps in this deal. Who has won the baazi?"),
            ask=questions.baazi_winner,
            idea=_("Something is checked before the lead."),
            why=_("You are sukki, and sukki is checked first. Your lead does not matter."),
            trap=Trap("you", _("Your lead is past 100. But look at your spades and aces.")),
        ),
        Task(
            slug="win-it",
            position=whole_deck(
                "hands=3H,8H/3C,8C floor=3S,8S,KD taken=AH,2S,4S,5S,6S,7S,9S,TS,JS,QS,TD/ last=1 lead=-70"
            ),
            turns=2,
            open_hand=True,
            prompt=_(
                "You are far behind, but your opponent has only 16 in spades and aces. Play your last two cards, and win the baazi."
            ),
            goal=goals.wins_baazi(),
            idea=_(
                "You can stop them from taking only one of the two spades. Which would bring them to 21?"
            ),
            why=_("They ended on 19, so they are sukki, and the baazi is yours."),
            trap=Trap("take 3H 3S", _("The 8 brought them to 24, so they are not sukki.")),
        ),
    ),
    recap=(
        _("The difference in each deal is added to one running lead."),
        _("A lead of 100 or more, after a deal, wins the baazi."),
        _("A sukki ends it at once, whatever the lead."),
    ),
)
