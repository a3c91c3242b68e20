from django.utils.translation import gettext_lazy as _

from tutorial.puzzles.scripted import prompts
from tutorial.tasks.content import goals
from tutorial.tasks.content.task import Task

TASKS = (
    Task(
        slug="seep-1",
        position="hands=3D,4C,7H/3H,4H,8D floor=3S,4D",
        prompt=prompts.SEEP_NOW,
        goal=goals.seeps(),
        idea=_("Add up the whole floor."),
        why=_("3 + 4 = 7."),
    ),
    Task(
        slug="seep-2",
        position="hands=3C,5D,8C/2H,JH,KC floor=3H,5S,8D",
        prompt=prompts.SEEP_NOW,
        goal=goals.seeps(),
        idea=_("Try to split it into two equal sets."),
        why=_("3 + 5 is one set of 8, and the 8 is another."),
    ),
    Task(
        slug="seep-3",
        position="hands=6C,7D,8H/3D,5C,8C floor=AH,2S,3C,4D,5H,6S",
        prompt=prompts.SEEP_NOW,
        goal=goals.seeps(),
        idea=_("Pair the biggest card with the smallest."),
        why=_("1 + 6, 2 + 5 and 3 + 4: three sets of 7."),
    ),
    Task(
        slug="seep-4",
        position="hands=5H,JC/3H,JH floor=5D,6S houses=11@1:4C,7S",
        prompt=prompts.SEEP_NOW,
        goal=goals.seeps(),
        idea=_("A seep must take the houses too."),
        why=_("The house is one set of 11, and 5 + 6 is another."),
    ),
    Task(
        slug="seep-5",
        position="hands=TC,QD,KH/4D,9C,TD floor=2S,3H,5C,7D,9H,TS",
        prompt=prompts.SEEP_NOW,
        goal=goals.seeps(),
        idea=_("The floor adds up to 36. Which of your cards goes into 36 exactly?"),
        why=_("2 + 10, 3 + 9 and 5 + 7: three sets of 12."),
    ),
    Task(
        slug="seep-6",
        position="hands=9D,KH/9C,TD floor=4S,6C,7D houses=9@1:4H,5C",
        house_rule=True,
        prompt=prompts.SEEP_NOW,
        goal=goals.seeps(),
        idea=_("In a set, a kachcha house counts as its value."),
        why=_(
            "The house and the 4 make 13, and so do 6 + 7. Not every family lets a house be part of a set."
        ),
    ),
    Task(
        slug="seep-7",
        position="hands=TD,KC/8D,8C floor=3C,5S last=1",
        turns=2,
        open_hand=True,
        prompt=prompts.SEEP_IN_TWO,
        goal=goals.seeps(),
        idea=_("Build a house. Then look at every way your opponent can play an 8."),
        why=_(
            "Your opponent's 8 and the 5 make 13. Whether your opponent cements or throws, your king takes everything."
        ),
    ),
    Task(
        slug="seep-8",
        position="hands=2S,5H,QD/6H,7H,TD floor=7C houses=10@1:2H,8H last=1",
        turns=2,
        open_hand=True,
        prompt=prompts.SEEP_IN_TWO,
        goal=goals.seeps(),
        idea=_("You can make the house yours, and your opponent has a 7."),
        why=_("After the break, your opponent had to take the 7, and only your house was left."),
    ),
    Task(
        slug="seep-9",
        position="hands=AC,4S,9D/7C,8C,KS floor=3C,5S,8S last=1",
        turns=2,
        open_hand=True,
        prompt=prompts.SEEP_IN_TWO,
        goal=goals.seeps(),
        idea=_("There are three ways to build 9. One leaves your opponent nothing to build with."),
        why=_("With only the 8 loose, your opponent could not build, and could not throw."),
    ),
    Task(
        slug="seep-10",
        position="hands=6S,9D,QH/4S,4H,KC floor=2S,3H,KH last=1",
        turns=3,
        open_hand=True,
        prompt=prompts.SEEP_IN_THREE,
        goal=goals.seeps(),
        idea=_(
            "Play your 9 and your queen, and keep the 6. Your opponent will be left with two fours."
        ),
        why=_("In the end your opponent had to throw a 4 beside the 2, and your 6 took both."),
    ),
)
