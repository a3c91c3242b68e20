from django.utils.translation import gettext_lazy as _

from game.engine.moves import Cement
from tutorial.lessons.lesson import Lesson, Stage, Step
from tutorial.tasks.content import goals
from tutorial.tasks.content.task import Task, Trap

LESSON = Lesson(
    slug="partners-house",
    stage=Stage.FAMILY_GAME,
    title=_("Your partner's house"),
    aim=_("Fill it with spades, and learn who should take it."),
    puzzles="feeding",
    example=(
        Step(
            _(
                "Your partner built this house, so your partner has a queen. You may add to it even if you do not have a queen."
            ),
            position="rules=classic hands=2H,7S/3C,8C/2D,QH/3D,9C floor=5D,JH,KD houses=12@2:4C,8D",
            mark="#12",
        ),
        Step(
            _("That is *feeding* the house. Now it is pakka, and your spade will go with it."),
            move="cement 12 7S 5D",
        ),
        Step(
            _(
                "Here is another way to feed it. Break a kachcha house with your [2H], to raise it to the same value."
            ),
            position="rules=classic hands=2H,7S/3C,TC/2D,QH/3D,9C floor=JH,KD houses=10@1:4S,6D;12@2:4C,8D",
            mark="2H,#10",
        ),
        Step(
            _("The house is still your partner's, so you do not need a queen."), move="break 10 2H"
        ),
        Step(
            _(
                "You could take your partner's house. But two kings are in it, you have the third, and your partner has the fourth. It can wait."
            ),
            position="rules=classic hands=4H,KC/3C,8C/2D,KH/3D,9C floor=4S,JH,QD houses=13@2:KS,KD",
            mark="KC,#13",
        ),
        Step(
            _(
                "Here an opponent has cemented it, and so has a jack too. Tap a shared house to see its owners. This opponent plays before your partner."
            ),
            position="rules=classic hands=4H,JC/3C,JD/2D,JH/3D,9C floor=4S,QD,KD houses=11@21:5C,6D,JS",
            mark="JC,#11",
        ),
        Step(_("So take it yourself, now."), move="take JC #11"),
    ),
    tasks=(
        Task(
            slug="feed-with-two",
            position="rules=classic hands=4S,KH/6C,KC/JC,JS/7C,4H floor=2D,5H,QD houses=11@2:3H,8C",
            prompt=_("Feed your partner's house: add a set of 11 that has your [4S] in it."),
            goal=goals.makes_house(Cement, holding="4S"),
            idea=_("You need two floor cards. Tap them and your spade, then press *Cement*."),
            why=_("4 + 2 + 5 = 11. You did not need a jack, because the house is your partner's."),
        ),
        Task(
            slug="spades-in",
            position="rules=classic hands=3H,8S,QH/KS,QD,TD/TC,4C,9C/JS,9S,6D floor=2C,7D,KD houses=10@2:4D,6C",
            prompt=_("Put 8 points into your partner's house."),
            goal=goals.makes_house(Cement, points=8),
            idea=_("Two of your cards can feed it. Which one scores?"),
            why=_(
                "If you throw a spade, anyone might take it. In this house, only a 10 can take it."
            ),
            trap=Trap("cement 10 3H 7D", _("You fed the house, but did not add any points.")),
        ),
        Task(
            slug="leave-it",
            position="rules=classic hands=5H,9C/5C,3H/9H,TS/5D,TD floor=5S,QH,KD houses=9@2:9S,9D",
            prompt=_("Make sure your side gets both [5S] and [9S]."),
            goal=goals.side_wins("5S,9S"),
            idea=_("Count the nines. Can an opponent have one?"),
            why=_(
                "The last 9 was your partner's, so the house could wait. The loose spade was in danger."
            ),
            trap=Trap(
                "take 9C #9",
                _("Your partner could have taken that house. The loose spade was in danger."),
            ),
        ),
        Task(
            slug="take-it-yourself",
            position="rules=classic hands=6C,TH/TC,KS/TD,4C/8H,JC floor=6S,QH,KD houses=10@21:3D,7C,TS",
            prompt=_(
                "The opponent on your right owns this house too. Make sure your side gets [TS]."
            ),
            goal=goals.side_wins("TS"),
            idea=_("Each owner has a 10. Which of them plays first?"),
            why=_("The opponent on your right would have taken it before your partner's turn."),
            trap=Trap(
                "take 6C 6S",
                _("The opponent on your right had a 10, and played before your partner."),
            ),
        ),
    ),
    recap=(
        _("Feed your partner's house, with spades if you can."),
        _("If no opponent can take it, leave it for your partner."),
        _("If the opponent on your right owns it too, take it yourself."),
    ),
)
