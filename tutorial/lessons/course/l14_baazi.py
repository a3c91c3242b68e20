from django.utils.translation import gettext_lazy as _

from game.engine.set_up import whole_deck
from game.table.table import Shows
from tutorial.lessons.lesson import Lesson, Stage, Step
from tutorial.tasks.content import goals, questions
from tutorial.tasks.content.task import Question, Task, Trap

LESSON = Lesson(
    slug="baazi",
    stage=Stage.WHOLE_GAME,
    title=_("The baazi"),
    aim=_("Keep score from deal to deal, and learn both ways to win."),
    teaches=Shows.LEAD,
    puzzles="endgame",
    switches=("sukki", "bidder"),
    example=(
        Step(
            _(
                "A whole game is a *baazi*. Only the difference in each deal counts. You win the first deal 65 to 35, so you *lead* by 30 points."
            ),
            position=whole_deck("hands=/ taken=4S,9S,TS,TD,JS,QS,KS/"),
        ),
        Step(
            _(
                "The players take turns to bid. You lose the second deal by 20 points, and your lead falls to 10 points."
            ),
            position=whole_deck("hands=/ taken=9S,TD,QS,KS/ lead=30"),
        ),
        Step(
            _(
                "In the third deal you make a seep, and win by 70 points. Now you lead by 80 points. Here the lead shows as *Baazi*. In a game, tap the score to see it."
            ),
            position=whole_deck("hands=/ taken=5S,9S,TS,JS,QS,KS/ bonus=50/0 lead=10"),
        ),
        Step(
            _(
                "After the fourth deal you lead by 110 points. *A lead of 100 points or more*, at the end of a deal, wins the baazi."
            ),
            position=whole_deck("hands=/ taken=AH,3S,9S,TS,TD,JS,QS,KS/ lead=80"),
        ),
        Step(
            _(
                "The other way to win is to make your opponent *sukki*. That ends the baazi at once, however far behind you are."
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
            why=_("Only the difference is added to the lead."),
            trap=Trap("16", _("You won this deal by 16 points. Add the lead you already had.")),
        ),
        Question(
            slug="from-behind",
            position=whole_deck("hands=/ taken=9S,TS,JS,QS,KS/ bonus=50/0 lead=-40"),
            prompt=_("You were behind, and then made a seep. What is your lead now?"),
            ask=questions.lead_after,
            idea=_(
                "Find how many points you won this deal by. Take away your opponent's lead. What is left is your lead."
            ),
            why=_("Only one player is ahead at a time: you or your opponent."),
            trap=Trap("60", _("You won by 60 points, but you started 40 points behind.")),
        ),
        Question(
            slug="nearly",
            position=whole_deck("hands=/ taken=4S,9S,TS,JS,QS,KS/ lead=80"),
            prompt=_("Who has won the baazi?"),
            ask=questions.baazi_winner,
            idea=_("Work out the new lead. Is it 100 points?"),
            why=_("A lead of 98 points is not enough, so there is another deal."),
            trap=Trap("you", _("You won the deal. But is your lead 100 points?")),
        ),
        Question(
            slug="exactly-100",
            position=whole_deck("hands=/ taken=5S,TS,QS,KS/ bonus=0/50 lead=-30"),
            prompt=_("And now: who has won the baazi?"),
            ask=questions.baazi_winner,
            idea=_("Work out the new lead. Is it 100 points?"),
            why=_("Your opponent is exactly 100 points ahead, and that is enough."),
            trap=Trap(
                "nobody", _("Your opponent led by 30 points, and won this deal by 70 points.")
            ),
        ),
        Question(
            slug="sukki-comes-first",
            position=whole_deck("hands=/ taken=7S,TD,QS/ bonus=100/0 lead=70"),
            prompt=_("You made two seeps in this deal. Who has won the baazi?"),
            ask=questions.baazi_winner,
            idea=_("Before you look at the lead, check if anyone is sukki."),
            why=_("You are sukki, so you lose. Your lead does not matter."),
            trap=Trap("you", _("Your lead is over 100 points. But look at your spades and aces.")),
        ),
        Task(
            slug="win-it",
            position=whole_deck(
                "hands=3H,8H/3C,8C floor=3S,8S,KD taken=AH,2S,4S,5S,6S,7S,9S,TS,JS,QS,TD/ last=1 lead=-70"
            ),
            turns=2,
            open_hand=True,
            prompt=_(
                "You are far behind, but your opponent has only 16 points in spades and aces. Win the baazi with your last two cards."
            ),
            goal=goals.wins_baazi(),
            idea=_(
                "You can take only one of the two spades. Which one would bring your opponent to 21 points?"
            ),
            why=_(
                "Your opponent has only 19 points in spades and aces, and is sukki. The baazi is yours."
            ),
            trap=Trap(
                "take 3H 3S", _("With the 8, your opponent reached 24 points, and is not sukki.")
            ),
        ),
    ),
    recap=(
        _("After each deal, the difference in score is added to the lead."),
        _("A lead of 100 points or more, after a deal, wins the baazi."),
        _("If a player is sukki, the baazi ends at once. The lead does not matter."),
    ),
)
