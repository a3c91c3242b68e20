from django.utils.translation import gettext_lazy as _

from game.wording.seats import Role
from tutorial.lessons.lesson import Lesson, Stage, Step
from tutorial.tasks.content import goals, hidden_goals, inferences
from tutorial.tasks.content.task import Inference, Task, Trap

LESSON = Lesson(
    slug="keeping-a-house",
    stage=Stage.PLAYING_WELL,
    title=_("Keeping a house"),
    aim=_("Leave a house on the floor while it is safe. Take it before an opponent can."),
    puzzles="safe-house-four",
    example=(
        Step(
            _(
                "This house is pakka, and you can see all four tens. It is safe, so take the other points first."
            ),
            position="rules=classic hands=6H,TH/3C,8C/2D,JH/3D,9C floor=6S,KD houses=10@0:TS,TD,TC",
            mark="TH,#10",
        ),
        Step(
            _("While the house is on the floor, nobody can make a seep without a 10."),
            move="take 6H 6S",
        ),
        Step(
            _("This house is not safe. An opponent has cemented it, and so has a queen."),
            position="rules=classic hands=6H,QH/3C,8C/2D,JH/3D,QC floor=4D,6C,KD houses=12@03:5S,7C,QS",
            mark="#12",
        ),
        Step(_("Take it now. If you wait, it may be gone."), move="take QH #12"),
    ),
    tasks=(
        Inference(
            slug="pakka-is-not-safe",
            position="hands=3C,JH/4D,8C floor=6H,KD houses=11@0:4S,7S,JD taken=2H,9D,JS/5S,5C",
            lists_seen=True,
            prompt=_("Your house is pakka. Does your opponent have a jack to take it with?"),
            ask=inferences.does_hold(Role.OPPONENT, 11),
            idea=_("Open *Seen so far*, and count the jacks."),
            why=_("So this house is not safe. Each turn you wait is a risk."),
            trap=Trap("no", _("You have seen only three jacks.")),
        ),
        Task(
            slug="loose-points-first",
            position="hands=7H,9H/7C,2C floor=7S,QD,KD houses=9@0:9S,9D,9C",
            turns=2,
            prompt=_("Get both [7S] and [9S] into your pile, in two moves."),
            goal=goals.takes("7S,9S"),
            idea=_("Which of the two could your opponent take?"),
            why=_("Nobody else had a 9, so the house could wait."),
            trap=Trap("take 9H #9", _("The house was safe. The loose spade was not.")),
        ),
        Task(
            slug="a-guard",
            position="rules=classic hands=2H,KC/QS,8H/AH,3C/9D,QC floor=8D houses=13@0:KS,KH,KD",
            house_rule=True,
            prompt=_("Make sure the next player cannot make a seep."),
            goal=hidden_goals.next_player_cannot_seep(),
            idea=_("What would be left if you took your house?"),
            why=_("Only a king can take that house, and you have the last one."),
            trap=Trap("take KC #13", _("Without the house, one card can clear the floor.")),
        ),
        Task(
            slug="the-one-in-danger",
            position="rules=classic hands=4C,9H,QH/QD,3C,5H/2D,6H,7D/2C,8D,JD floor=KD houses=9@0:9S,9D,9C;12@01:4H,8C,QS",
            turns=2,
            prompt=_("Get both [9S] and [QS] into your pile, in two moves."),
            goal=goals.takes("9S,QS"),
            idea=_("Which house does an opponent own too?"),
            why=_("You took the house that was in danger. The other could wait."),
            trap=Trap(
                "take 9H #9",
                _("That house was safe. The opponent on your right has a queen for the other."),
            ),
        ),
    ),
    recap=(
        _("A house is safe if it is pakka, and no card of its value is still out."),
        _("Leave a safe house on the floor, and take other points first."),
        _("If you know an opponent has a card of your house's value, take the house now."),
    ),
)
