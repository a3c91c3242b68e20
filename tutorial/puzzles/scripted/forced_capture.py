from django.utils.translation import gettext_lazy as _

from tutorial.puzzles.scripted import prompts
from tutorial.tasks.content import goals
from tutorial.tasks.content.task import Task, Trap

TASKS = (
    Task(
        slug="forced-1",
        position="hands=4H,7C,8D/2D,4D,7D floor=2C,5D,QH,KC",
        prompt=prompts.ANY_MOVE,
        goal=goals.plays_a_card(),
        idea=_("None of your cards has a match. Do any floor cards add up to one of yours?"),
        why=_("2 + 5 = 7, so you were not allowed to throw."),
        trap=Trap("throw 4H", _("Look for cards that add up, as well as for a match.")),
    ),
    Task(
        slug="forced-2",
        position="hands=3D,QC/4H,7H floor=AH,4S,7C,KD",
        prompt=prompts.ANY_MOVE,
        goal=goals.plays_a_card(),
        idea=_("A set can have three cards."),
        why=_("1 + 4 + 7 = 12, so you had to take them with your queen."),
    ),
    Task(
        slug="forced-3",
        position="hands=QH/9H floor=AS,2D,3C,4H,7D,8S",
        prompt=prompts.ANY_MOVE,
        goal=goals.plays_a_card(),
        idea=_("You must take the most cards you can. With the queen you can take five."),
        why=_("4 + 8 and 2 + 3 + 7. Any set with the ace takes fewer cards."),
        trap=Trap("take QH AS,3C,8S", _("Count the cards here, not the points.")),
    ),
    Task(
        slug="forced-4",
        position="hands=2H,6C,8D/6H,9C,JH floor=2S,6S,9H",
        prompt=prompts.SAFE_FLOOR,
        goal=goals.leaves_no_seep(),
        idea=_(
            "You must take something, but you choose which card to play. Add up what each would leave."
        ),
        why=_("Taking the 2 leaves 6 + 9 = 15. The moves that score more give a seep away."),
    ),
    Task(
        slug="forced-5",
        position="hands=4D,7H,7D,KC/2C,5D,9D,JH floor=7C,9S",
        prompt=prompts.SAFE_FLOOR,
        goal=goals.leaves_no_seep(),
        idea=_("The must-take rule only stops you from throwing. Every other move is allowed."),
        why=_("When taking cards is bad for you, build a house instead."),
    ),
    Task(
        slug="forced-6",
        position="hands=6H,KC/3C,9C floor=4D,JC,QH houses=9@1:2S,7S",
        house_rule=True,
        prompt=prompts.ANY_MOVE,
        goal=goals.plays_a_card(),
        idea=_("In a set, a kachcha house counts as its value."),
        why=_("9 + 4 = 13: the house was part of a set. Not every family allows that."),
    ),
    Task(
        slug="forced-7",
        position="hands=4H,TD,KC/3H,4D,4C floor=3D,9S last=1",
        turns=2,
        open_hand=True,
        prompt=prompts.SEEP_IN_TWO,
        goal=goals.seeps(),
        idea=_("Build a house, and leave out a card your opponent will have to take."),
        why=_("Your opponent had to take the 3, and only your house was left on the floor."),
    ),
    Task(
        slug="forced-8",
        position="hands=7S,QH/3C,4H floor=AC,3D,6H houses=12@0:2H,TH last=1",
        turns=2,
        open_hand=True,
        prompt=prompts.SEEP_IN_TWO,
        goal=goals.seeps(),
        idea=_("Take your house last. Let your opponent clear the rest."),
        why=_("You left one loose card, and your opponent had to take it."),
    ),
    Task(
        slug="forced-9",
        position="hands=AC,6H,JC/TC,QC,KH floor=4D,6S houses=10@1:2C,8S last=1",
        turns=2,
        open_hand=True,
        prompt=prompts.SEEP_IN_TWO,
        goal=goals.seeps(),
        idea=_("Make the house yours. What must your opponent then do with the 10?"),
        why=_(
            "You broke the house, so your opponent had to take 4 + 6 with the 10. The rest was yours."
        ),
    ),
    Task(
        slug="forced-10",
        position="hands=AD,JS,KD/9S,TH,KC floor=AS,9H,TD,JD last=1",
        turns=2,
        open_hand=True,
        prompt=prompts.SEEP_IN_TWO,
        goal=goals.seeps(),
        idea=_(
            "Build so that just one loose card is left: one that matches a card in your opponent's hand."
        ),
        why=_(
            "Your ace, the other ace and the 9 made 11, and the jack joined. Your opponent had to take the 10."
        ),
    ),
)
