from django.utils.translation import gettext_lazy as _

from game.engine.moves import Cement
from tutorial.puzzles.scripted import prompts
from tutorial.tasks.content import goals
from tutorial.tasks.content.task import Task

TASKS = (
    Task(
        slug="cementing-1",
        position="hands=QS,QH/8C,KH floor=8D,KC houses=12@0:5D,7C",
        prompt=prompts.cement_for(12, keeping="QH"),
        goal=goals.makes_house(Cement, points=12) & goals.keeps("QH"),
        idea=_("A card of the house's value is a set by itself."),
        why=_("The spade is in the house, and your other queen can take it."),
    ),
    Task(
        slug="cementing-2",
        position="hands=2H,5C,JD/6H,8D,KD floor=6S,9D,KH houses=11@0:3D,8C",
        prompt=prompts.cement_for(6, keeping="JD"),
        goal=goals.makes_house(Cement, points=6) & goals.keeps("JD"),
        idea=_("Two of your cards can make 11. Which brings a spade with it?"),
        why=_("5 + 6 = 11, and the spade came too."),
    ),
    Task(
        slug="cementing-3",
        position="hands=AS,TC/9H,TD floor=4S,5S,KD houses=10@1:3D,7H",
        prompt=prompts.cement_for(10, keeping="TC"),
        goal=goals.makes_house(Cement, points=10) & goals.keeps("TC"),
        idea=_("A set can have three cards."),
        why=_("1 + 4 + 5 = 10, and you now share the house."),
    ),
    Task(
        slug="cementing-4",
        position="hands=2C,6H,JD/6D,9D,JH floor=3D,5S,8S,9S houses=11@0:4C,7D",
        prompt=prompts.cement_for(17, keeping="JD"),
        goal=goals.makes_house(Cement, points=17) & goals.keeps("JD"),
        idea=_("Count the set that will join by itself, too."),
        why=_("2 + 9 went in, and 3 + 8 joined."),
    ),
    Task(
        slug="cementing-5",
        position="hands=4H,6C,9D/3C,8D,QH floor=5S,6D,KH houses=9@0:2S,7S last=1",
        turns=3,
        open_hand=True,
        prompt=_("Take the [2S], the [5S] and the [7S]."),
        goal=goals.takes("2S,5S,7S"),
        idea=_("Your opponent has a 3 and a queen, and can break your house."),
        why=_("One move saved the house, and put the third spade into it."),
    ),
    Task(
        slug="cementing-6",
        position="hands=2H,8S,9H/AC,3D,KS floor=AS,6C,TH,JC houses=9@0:2S,7S last=1",
        turns=3,
        open_hand=True,
        prompt=prompts.score_at_least(18),
        goal=goals.gains(18),
        idea=_("You cannot take anything with your [8S]. How else can it reach your pile?"),
        why=_("Cementing with 8 + 1 put two more spades into your house."),
    ),
    Task(
        slug="cementing-7",
        position="hands=JD,QS,KH/3C,4C,9H floor=AC,3D houses=12@0:4S,8H last=1",
        turns=3,
        open_hand=True,
        prompt=prompts.score_at_least(67),
        goal=goals.gains(67),
        idea=_(
            "You need a seep. Put one loose card into the house, and let your opponent take the other."
        ),
        why=_(
            "The jack and the ace cemented the house. Your opponent had to take the 3, and only the house was left."
        ),
    ),
    Task(
        slug="cementing-8",
        position="hands=5D,6H,TH/AC,9D,JH floor=3C,5S,6S houses=10@0:AD,9S last=1",
        turns=3,
        open_hand=True,
        prompt=prompts.score_at_least(65),
        goal=goals.gains(65),
        idea=_(
            "Your opponent has an ace and a jack, and can break your house. Stop that. What must your opponent then do with the 9?"
        ),
        why=_(
            "Cementing saved the house. Your opponent had to take cards, and that gave you a seep."
        ),
    ),
    Task(
        slug="cementing-9",
        position="hands=2H,7H,JS/5S,QC,KD floor=2C,4C,TH houses=11@0:AS,TS last=1",
        turns=3,
        open_hand=True,
        prompt=prompts.score_at_least(72),
        goal=goals.gains(72),
        idea=_(
            "You need a seep. Leave only the loose cards your opponent must take with the queen."
        ),
        why=_(
            "With the 4 in the house, your opponent had to take 2 + 10. Then your jack made a seep."
        ),
    ),
    Task(
        slug="cementing-10",
        position="hands=5S,7H,JC/2D,9S,KC floor=3H,4H,TC,QC houses=11@0:2C,9H last=1",
        turns=3,
        open_hand=True,
        prompt=prompts.score_at_least(14),
        goal=goals.gains(14),
        idea=_(
            "Both spades will end up loose, and go to whoever took cards last. Take your house late."
        ),
        why=_(
            "You cemented the house, so you could take it later. You took cards last, and got both spades."
        ),
    ),
)
