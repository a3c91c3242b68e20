from django.utils.translation import gettext_lazy as _

from game.engine.moves import Break, Cement
from game.engine.rules import CLASSIC
from game.engine.set_up import fresh_deal
from tutorial.lessons.lesson import Lesson, Stage, Step
from tutorial.tasks.content import goals
from tutorial.tasks.content.task import Task, Trap

LESSON = Lesson(
    slug="what-changes",
    stage=Stage.FAMILY_GAME,
    title=_("What changes"),
    aim=_("Play by the rules most families use."),
    puzzles="feeding",
    switches=("forced", "sums", "cement", "keep", "limit", "opening", "firstseep", "sukki"),
    example=(
        Step(
            _(
                "The earlier lessons use the two-player rules. Most families play with four, by the *Classic* rules. Here is what changes."
            ),
            position="rules=classic hands=8H,QH/2C,9C/3D,5C/4H,6D floor=AH,7D,KD",
        ),
        Step(_("You and your partner are one side. The turn passes to the right.")),
        Step(
            _(
                "Your [8H] can take something, so you may not throw it. But you may throw a card that takes nothing, like [QH]."
            ),
            move="throw QH",
        ),
        Step(
            _(
                "Only a 9 can take this house. To cement it, you also need a 9 left in your hand. You have none."
            ),
            position="rules=classic hands=3H,QC/2C,9C/3D,5C/4H,6H floor=6D,KD houses=9@1:4C,5D",
            mark="#9",
        ),
        Step(
            _(
                "This house is yours, so you must keep a jack for it. You may play your last jack only to take the house."
            ),
            position="rules=classic hands=2H,JH/2C,9C/3D,5C/4H,6H floor=7D,KD houses=11@0:3C,8S",
            mark="JH,#11",
        ),
        Step(
            _(
                "The bidder makes the opening move with only four cards. The other cards are dealt after that move."
            ),
            position=fresh_deal("2H,4C,7S,TH", "3D,5C,JD,KC", seats=4, rules=CLASSIC),
            move="bid 10",
        ),
        Step(
            _(
                "A seep on the opening move scores 25 points, not 50. And to escape *sukki*, your side needs only 9 points in a deal, not 21."
            ),
            move="build 10 7S 3D",
        ),
    ),
    tasks=(
        Task(
            slug="throw-instead",
            position="rules=classic hands=6H,JD/TD,QD/2D,4S/QS,6S floor=2C,4D,QH",
            house_rule=True,
            prompt=_(
                "You do not have to take anything. Leave a floor that no single card can clear."
            ),
            goal=goals.leaves_no_seep(),
            idea=_("What would be left if you played your 6?"),
            why=_("You could not take anything with your jack, so you were free to throw it."),
            trap=Trap(
                "take 6H 2C,4D", _("That left the queen alone. Here you may throw your other card.")
            ),
        ),
        Task(
            slug="card-to-cement",
            position="rules=classic hands=3H,TC/9C,JD/5H,AS/TH,4D floor=6D,7C houses=9@1:4C,5D;10@3:2D,8H",
            prompt=_("Cement one of the houses with your [3H] and a floor card."),
            goal=goals.makes_house(Cement),
            idea=_("Which house's value do you have in your hand?"),
            why=_("You have a 10, so you may cement the 10-house. Now you own it too."),
            trap=Trap("cement 9 3H 6D", _("Try the other house.")),
        ),
        Task(
            slug="keep-the-card",
            position="rules=classic hands=4C,JH/KS,2D/7C,TC/7S,TD floor=7D,KD houses=11@0:3C,8S",
            prompt=_("Make your house pakka."),
            goal=goals.makes_house(Cement),
            idea=_("You must keep your jack. What else makes 11?"),
            why=_("4 + 7 = 11, and you still have your jack to take the house with."),
            trap=Trap("cement 11 JH", _("Use your other card.")),
        ),
        Task(
            slug="no-house-in-a-set",
            position="rules=classic hands=3H,QC/9C,3D/5S,3C/TC,AD floor=3S,KD houses=9@1:4C,5D",
            prompt=_("Take the [3S]."),
            goal=goals.takes("3S"),
            idea=_("The house and the 3 do not make a set here."),
            why=_("By these rules, only a 9 can take a 9-house."),
            trap=Trap("take QC 3S,#9", _("Take the 3 by itself.")),
        ),
        Task(
            slug="three-houses",
            position="rules=classic hands=2H,9D,JC,QD/TC,6S,6D,9S/QC,4H,2D,5H/KH,JS,AS,JD houses=9@0:4C,5D;10@1:3D,7H;13@3:6H,7C,KD",
            house_rule=True,
            prompt=_("Here there are three houses. Break one with your [2H]."),
            goal=goals.makes_house(Break),
            idea=_("You cannot break a pakka house, or your own."),
            why=_("10 + 2 = 12, and you have a queen. The house is now yours."),
            trap=Trap("break 9 2H", _("Look for an opponent's kachcha house.")),
        ),
        Task(
            slug="open-from-four",
            position=fresh_deal("3C,6H,7D,QS", "2D,4S,9H,KH", seats=4, rules=CLASSIC),
            turns=2,
            house_rule=True,
            prompt=_("Bid. Then build a house of the value you bid."),
            goal=goals.plays_a_card(),
            idea=_("You can only bid the value of a card you have, from 9 to 13."),
            why=_(
                "You made the first move with only four cards. Now every player has a whole hand."
            ),
        ),
    ),
    recap=(
        _(
            "You may throw any card that cannot take anything. To take a house, you need a card of its value."
        ),
        _("To cement a house, you need a card of its value, unless the house is your partner's."),
        _("Keep a card for your own house. The bidder makes the first move with only four cards."),
    ),
)
