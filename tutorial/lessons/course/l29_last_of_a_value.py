from django.utils.translation import gettext_lazy as _

from game.wording.seats import Role
from tutorial.lessons.lesson import Lesson, Stage, Step
from tutorial.puzzles.hidden_tasks import hidden_task
from tutorial.tasks.content import goals, inferences
from tutorial.tasks.content.task import Inference, Task, Trap

LESSON = Lesson(
    slug="last-of-a-value",
    stage=Stage.PLAYING_WELL,
    title=_("The last card of a value"),
    aim=_("Build a house of that value, fill it, and take it near the end."),
    puzzles="safe-house",
    example=(
        Step(
            _(
                "Three queens have gone, and you have the last. So nobody else can take a pakka house of 12."
            ),
            position="hands=4S,7S,QH/3D,JH,KC floor=2C,5D,8H,TH taken=QS,QD/QC,6D",
            mark="QH",
        ),
        Step(
            _("Build a house of 12. The other set of 12 joins, so the house is pakka."),
            move="build 12 4S 2C,8H,TH",
        ),
        Step(_("Your opponent cannot take it, or break it."), move="throw KC"),
        Step(
            _("Do not take it yet. Fill it first, with a spade you might have had to throw."),
            move="cement 12 7S 5D",
        ),
        Step(_("The house is still safe."), move="throw JH"),
        Step(_("Now take the house, with both spades in it."), move="take QH #12"),
    ),
    tasks=(
        Inference(
            slug="is-it-the-last",
            position="hands=3C,JH/4D,8C floor=6H,JD,KD taken=2H,9D,JS/5S,5C,JC",
            lists_seen=True,
            prompt=_("Does your opponent have a jack?"),
            ask=inferences.does_hold(Role.OPPONENT, 11),
            idea=_("Open *Seen so far*, and count the jacks."),
            why=_("So only you can take a pakka house of 11."),
            trap=Trap("maybe", _("You can tell. Look at the cards you have seen.")),
        ),
        hidden_task(
            "safe-house",
            "hands=2S,TH,JC/JD,KH,8S floor=8D,9C,TC,JH taken=TS,3H,7C/TD,4H,6C",
            slug="which-value",
            trap=Trap("build 11 2S 9C,JH", _("Two jacks are still out. Count the tens.")),
        ),
        Task(
            slug="fill-then-take",
            position="hands=8S,KH/8C,2C floor=5D,JH houses=13@0:KS,KD taken=/4H,9D,KC",
            lists_seen=True,
            turns=2,
            prompt=_("Get both [8S] and [KS] into your pile, in two moves."),
            goal=goals.takes("8S,KS"),
            idea=_("You have the last king, so the house can wait. What can go into it?"),
            why=_("Your spade was safe in the house until you took it."),
            trap=Trap(
                "take KH #13",
                _(
                    "Now you cannot take anything with your other spade. The house could have waited."
                ),
            ),
        ),
        hidden_task(
            "safe-house",
            "rules=classic hands=3S,9H,QC/QD,6H,2C/8D,KS,8S/JH,5D,2S floor=6D,9D,QH taken=9S,2H,7C/9C,4H,5C",
            slug="for-four",
        ),
    ),
    recap=(
        _("If you have the last card of a value, build a pakka house of that value."),
        _("Fill that house with your spades."),
        _("Take the house near the end. Until then, keep a card of its value."),
    ),
)
