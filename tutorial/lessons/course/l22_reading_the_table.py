from django.utils.translation import gettext_lazy as _

from game.engine.rules import CLASSIC
from game.engine.set_up import fresh_deal
from game.wording.seats import Role
from tutorial.lessons.lesson import Lesson, Stage, Step
from tutorial.tasks.content import inferences
from tutorial.tasks.content.task import Inference, Trap

LESSON = Lesson(
    slug="reading-the-table",
    stage=Stage.FAMILY_GAME,
    title=_("Reading the table"),
    aim=_("Watch the moves, and work out which cards each player has."),
    puzzles="counted-floor-four",
    example=(
        Step(
            _(
                "Moves give you clues. A player who bids a value, or builds a house of it, must have a card of that value."
            ),
            position="rules=classic hands=2H,7C/4C,5H,JD/3D,8C,JH/2D,6S,9C floor=3C,5D,7H,KD turn=1",
            move="build 11 4C 7H",
        ),
        Step(
            _(
                "Your partner has cemented an opponent's house. That needs a jack too. Now you know where two jacks are."
            ),
            move="cement 11 8C 3C",
        ),
        Step(
            _(
                "The opponent on your left only fed a partner's house. You can do that without a jack, so it tells you nothing."
            ),
            move="cement 11 6S 5D",
        ),
        Step(
            _(
                "The opponent on your left could have taken the house with a jack, and did not. So that player probably has no jack, but you cannot be sure."
            ),
            mark="#11",
        ),
    ),
    tasks=(
        Inference(
            slug="the-bid",
            position=fresh_deal("2H,6C,QD,QH", "3D,4S,7H,KC", seats=4, rules=CLASSIC),
            seat=1,
            story="bid 12;build 12 2H 3D,7H",
            watch_for=_("Watch the bid, and the opening move."),
            prompt=_("Which other player must have a queen?"),
            ask=inferences.who_must_hold(12),
            idea=_("Who bid 12?"),
            why=_("An owner must keep a card for the house."),
        ),
        Inference(
            slug="a-cement",
            position="rules=classic hands=2H,7C/4C,5H,8D/3D,8C,TH/4H,TC,JC floor=6D,7H,KD turn=1",
            story="throw 5H;build 10 3D 7H;cement 10 4H 6D",
            prompt=_("Does the opponent on your left have a 10?"),
            ask=inferences.does_hold(Role.LEFT, 10),
            idea=_("Whose house did the opponent on your left cement?"),
            why=_("Your partner has one too, and plays first."),
        ),
        Inference(
            slug="a-feed",
            position="rules=classic hands=2H,7C/4C,5H,9D/3D,8C,QH/2S,6C,JC floor=5D,7H,KD turn=1",
            story="build 9 4C 5D;throw 8C;cement 9 2S 7H",
            prompt=_("Does the opponent on your left have a 9?"),
            ask=inferences.does_hold(Role.LEFT, 9),
            idea=_("The two opponents are partners."),
            why=_("You can feed your partner's house without a card of its value."),
            trap=Trap("yes", _("That was a partner's house, so that player did not need a 9.")),
        ),
        Inference(
            slug="left-standing",
            position="rules=classic hands=2H,4D,JD/3C,5H,8D/3D,6C,9H/2C,7C,9C floor=QH,KD houses=11@0:5S,6S",
            story="throw 2H;throw 8D;throw 3D;throw 7C",
            watch_for=_("Your house has 11 points in it. Watch who leaves it there."),
            prompt=_("Does the opponent on your right have a jack?"),
            ask=inferences.does_hold(Role.RIGHT, 11),
            idea=_("Does a player who can take a house have to take it?"),
            why=_(
                "Probably not, or your house would be gone. But that player did not have to take it."
            ),
            trap=Trap(
                "no",
                _(
                    "That is likely, but not certain. A player may leave a house, and throw another card."
                ),
            ),
        ),
        Inference(
            slug="all-four",
            position="rules=classic hands=2H,KC/4C,5H,8D/3D,6C,KH/2C,KS,KD floor=7H,JD turn=1",
            story="throw 5H;build 13 6C 7H;cement 13 KS",
            prompt=_("Does the opponent on your right have a king?"),
            ask=inferences.does_hold(Role.RIGHT, 13),
            idea=_("There are four kings. Work out where each one is."),
            why=_("The other two kings are in your hand and in the house."),
            trap=Trap("maybe", _("You can tell. Count the kings you see, and the owners.")),
        ),
    ),
    recap=(
        _("A player who bids, builds, or cements an opponent's house has a card of that value."),
        _("Feeding a partner's house does not show which cards a player has."),
        _("A player who leaves points on the floor probably cannot take them."),
    ),
)
