from django.utils.translation import gettext_lazy as _

from tutorial.lessons.lesson import Lesson, Stage, Step
from tutorial.tasks.content import questions
from tutorial.tasks.content.task import Question, Task, Trap
from tutorial.tasks.judging.chances import best_chance_of

WON, NOT_LOST = 100, -99  # the lowest leads that win the baazi, and that do not lose it
ACE_OR_SIX = "rules=classic hands=AC,6S/8H/JC/TD floor=4S houses=11@2:AS,2S,3D,5S,5C,6H,6D,8D,8C taken=2C,4D,5D,7D,7C,9D,9C,TS,TC,JS,KS/AH,AD,2H,2D,3S,3H,3C,4H,4C,5H,6C,7S,7H,8S,9S,9H,TH,JH,JD,QS,QH,QD,QC,KH,KD,KC last=0"
TEN_OR_KING = "rules=classic hands=TS,KH/5S,KC/9H/3S houses=9@2:AH,AC,7C,9D taken=2S,2D,3H,3D,4D,5H,5D,6S,6D,6C,7S,7H,7D,8S,8H,9S,TH,JC,QS,QH,KD/AS,AD,2H,2C,3C,4S,4H,4C,5C,6H,8D,8C,9C,TD,TC,JS,JH,JD,QD,QC,KS last=1"

LESSON = Lesson(
    slug="playing-to-the-score",
    stage=Stage.PLAYING_WELL,
    title=_("Playing to the score"),
    aim=_("Play safe when you have nearly won the baazi, and learn when to take a risk."),
    puzzles="last-rounds",
    example=(
        Step(
            _(
                "Look at the baazi before you choose. You are 85 points ahead, so you only need to win this deal by 15 points."
            ),
            position=f"{ACE_OR_SIX} lead=85",
        ),
        Step(
            _(
                "If you throw [6S], you may win the deal by 36 points, or lose it by 16. That depends on who has [TD]."
            ),
            mark="6S",
        ),
        Step(
            _(
                "Throw the ace, and you are sure to win it by 18 points. That is enough, so play safe."
            ),
            move="throw AC",
        ),
        Step(
            _(
                "Do not risk a seep just because you are behind: it usually costs you more. Take a risk only when the safe move is sure to lose."
            ),
            position=f"{TEN_OR_KING} lead=-95",
        ),
    ),
    tasks=(
        Question(
            slug="what-you-need",
            position=f"{ACE_OR_SIX} lead=64",
            prompt=_("How many points must you win this deal by, to win the baazi?"),
            ask=questions.margin_to_win,
            idea=_("A lead of 100 points wins the baazi."),
            why=_("Work this out before each deal."),
        ),
        Task(
            slug="enough-is-enough",
            position="rules=classic hands=4S,JD/2S/9C/2C floor=5C,7D taken=AS,AH,AC,3H,3D,4H,4D,4C,5H,5D,6H,6D,7S,7C,8S,8H,8D,8C,9D,JS,JH,JC,QS,QH,QD,QC,KS,KH,KD/AD,2H,2D,3S,3C,5S,6S,6C,7H,9S,9H,TS,TH,TD,TC,KC last=1 lead=85",
            turns=2,
            lists_seen=True,
            house_rule=True,
            prompt=_("You are 85 points ahead. Make sure you win the baazi in this deal."),
            goal=best_chance_of(WON),
            idea=_(
                "You have the last jack. How can you save your spade, and be the last to take cards?"
            ),
            why=_("With that house you win by enough points, whoever has the last cards."),
        ),
        Task(
            slug="no-need-to-risk",
            position=f"{TEN_OR_KING} lead=-60",
            turns=2,
            lists_seen=True,
            house_rule=True,
            prompt=_("You are 60 points behind. Play for the best chance to save the baazi."),
            goal=best_chance_of(NOT_LOST),
            idea=_(
                "If you throw the king, you lose this deal by 8 points. Would you lose the baazi too?"
            ),
            why=_(
                "You are 68 points behind, but you can still win. The other throw could have given away a seep, and the baazi."
            ),
        ),
        Task(
            slug="the-only-chance",
            position=f"{TEN_OR_KING} lead=-95",
            turns=2,
            lists_seen=True,
            house_rule=True,
            prompt=_("Now you are 95 points behind. Play for the best chance to save the baazi."),
            goal=best_chance_of(NOT_LOST),
            idea=_(
                "If you throw the king, you lose this deal by 8 points. Would you lose the baazi too?"
            ),
            why=_(
                "The safe throw was sure to lose the baazi. This one saves it two times in three."
            ),
            trap=Trap(
                "throw KH", _("You lose the deal by 8 points, so you end 103 points behind.")
            ),
        ),
    ),
    recap=(
        _("Before each deal, work out what you need to win the baazi, or to save it."),
        _("If a safe move is enough, do not take a risk."),
        _("Take a risk only when the safe move is sure to lose."),
    ),
)
