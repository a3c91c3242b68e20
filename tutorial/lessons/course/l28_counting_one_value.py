from django.utils.translation import gettext_lazy as _

from tutorial.lessons.lesson import Lesson, Stage, Step
from tutorial.tasks.content import hidden_goals, inferences
from tutorial.tasks.content.task import Inference, Task, Trap

LESSON = Lesson(
    slug="counting-one-value",
    stage=Stage.PLAYING_WELL,
    title=_("Counting one value"),
    aim=_("Remember the kings, then two values, without looking at the piles."),
    puzzles="counted-floor",
    example=(
        Step(
            _(
                "At a real table, the piles are face down. Nobody remembers every card. Start with one value: the kings."
            ),
            position="hands=2H,5C,KD/4D,8C,KH floor=6C,7H,QD,KS",
            mark="KD,KS",
        ),
        Step(
            _("Count the card that was played, too. That is two kings gone."),
            move="take KD 6C,7H,KS",
        ),
        Step(
            _("Your opponent cannot take anything, and throws a king. That is three."),
            move="throw KH",
        ),
        Step(
            _(
                "Say it to yourself: *one king out*. Once you have seen all four, it is safe to leave a floor that only a king can clear."
            )
        ),
    ),
    tasks=(
        Inference(
            slug="four-moves",
            position="hands=AC,3D,4C,KD/AH,JH,KS,KC floor=8H,9H,QC,KH",
            story="take KD KH;build 13 AH QC;throw 3D;take KS #13",
            watch_for=_("Watch the moves, and remember the kings."),
            prompt=_("Tap each king you have not seen."),
            ask=inferences.still_out(13),
            on_paper=_("Circle each king you have not seen."),
            idea=_("A king that was used to take cards goes into the pile too."),
            why=_("You remembered every king."),
        ),
        Inference(
            slug="eight-moves",
            position="hands=7C,TS,JS,QC,KS,KH/2D,3H,7S,TD,TC,KC floor=4D,6S,9D,QD",
            story="take TS 4D,6S;throw TC;take QC QD;take TD TC;throw KH;take KC KH;throw 7C;take 7S 7C",
            watch_for=_("Watch the moves, and remember the kings."),
            prompt=_("Tap each king you have not seen."),
            ask=inferences.still_out(13),
            on_paper=_("Circle each king you have not seen."),
            idea=_("One is in your hand. Which two were taken?"),
            why=_("You remembered every king."),
        ),
        Task(
            slug="use-the-count",
            position="hands=2H,3S,3C,TH,JS,KD/2D,4S,4H,4C,5S,KH floor=7C,TS,KS,KC",
            story="take KD KS,KC;throw 2D;take TH TS;build 13 4S 2D,7C;throw 2H;take KH #13",
            watch_for=_("Watch the moves, and remember the kings."),
            prompt=_("Make sure the next player cannot make a seep."),
            goal=hidden_goals.next_player_cannot_seep(),
            idea=_("How many kings are still out?"),
            why=_("2 + 11 = 13. Only a king clears that floor, and all four kings have gone."),
            trap=Trap("throw 3C", _("That floor makes 5, and you have not seen any of the fives.")),
        ),
        Inference(
            slug="two-values",
            position="hands=AS,AD,8H,8C,TS,KH,KD/3D,8D,9D,QH,QC,KS,KC floor=4D,6C,QS,QD",
            story="build 13 AS QD;take KS #13;build 13 AD QS;build 12 8D 4D;take KH #13;build 9 3D 6C;throw 8H;cement 12 QH;take 8C 8H;take 9D #9",
            watch_for=_("Now remember two values: the kings and the queens."),
            prompt=_("Tap each king and each queen you have not seen."),
            ask=inferences.still_out(12, 13),
            on_paper=_("Circle each king and each queen you have not seen."),
            idea=_("Cards inside a house count too."),
            why=_("Add one value at a time. The drills give you as many deals as you like."),
        ),
    ),
    recap=(
        _("Count one value first: the kings. Then add the queens."),
        _("Count the card that was played, and the cards inside a house."),
        _("A floor is safe if every card that could clear it has gone."),
    ),
)
