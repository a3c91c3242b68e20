from django.utils.translation import gettext_lazy as _

from tutorial.lessons.lesson import Lesson, Stage, Step
from tutorial.tasks.content import goals
from tutorial.tasks.content.task import Task, Trap

LESSON = Lesson(
    slug="take-everything",
    stage=Stage.TAKING,
    title=_("Take everything"),
    aim=_("Take every set at once, and choose when sets share a card."),
    puzzles="take-everything",
    switches=("take",),
    example=(
        Step(
            _("Your [9H] has two sets here: the [9C] alone, and [4D] + [5C]."),
            position="hands=2C,9H/3S,8H floor=4D,5C,9C,QD",
            mark="9H,4D,5C,9C",
        ),
        Step(
            _(
                "You must take both sets in one move. You may never leave a set of your card's value behind."
            ),
            move="take 9H 4D,5C,9C",
        ),
        Step(
            _(
                "A card can be in only one set. This [3C] makes 10 with either 7, so you choose which 7 goes with it."
            ),
            position="hands=2C,TH/4S,8H floor=3C,7H,7D,KD",
            mark="3C,7H,7D",
        ),
        Step(
            _(
                "If one choice takes more cards, you must pick that one. Here 11 is 5 + 6, or 2 + 3 + 6."
            ),
            position="hands=7C,JH/4S,8H floor=2H,3C,5D,6D,KD",
            mark="JH,2H,3C,5D,6D",
        ),
        Step(
            _(
                "Three cards are more than two. Many families let you choose freely here, so ask yours."
            ),
            move="take JH 2H,3C,6D",
        ),
    ),
    tasks=(
        Task(
            slug="two-sets",
            position="hands=3H,8H/AD,4D floor=2C,6D,8C,QD",
            prompt=_(
                "Your [8H] can take two sets: the other 8, and two cards that add up to 8. Take all three cards."
            ),
            goal=goals.takes_cards(3),
            idea=_("Tap the matching card, and also the two that add up to 8."),
            why=_("The 8 is one set, and 2 + 6 is another."),
        ),
        Task(
            slug="two-sums",
            position="hands=7H/QH floor=AC,3H,4C,6D,JD,KH",
            prompt=_("Take everything your [7H] can take."),
            goal=goals.plays_a_card(),
            idea=_("There are two different ways to make 7, with no card in both."),
            why=_("1 + 6 and 3 + 4: two sets of 7, taken together."),
            trap=Trap("take 7H 3H,4C", _("After one set, always look for another.")),
        ),
        Task(
            slug="overlap",
            position="hands=2C,TH/4D,7C floor=3C,7S,7H,KD",
            prompt=_("The [3C] can go with only one of the sevens. Take the [7S]."),
            goal=goals.takes("7S"),
            idea=_("Make one set of 10, with the seven you want."),
            why=_("Both choices take two cards, so the choice is yours."),
            trap=Trap("take TH 3C,7S,7H", _("The 3 cannot be used twice.")),
        ),
        Task(
            slug="most-cards",
            position="hands=QH/TD floor=2H,3C,5D,7D,KD",
            prompt=_(
                "There are two ways to make 12 for your queen. Take the set the rules say you must take."
            ),
            goal=goals.plays_a_card(),
            idea=_("Both ways use the 7. Which takes more cards?"),
            why=_("2 + 3 + 7 is three cards, and 5 + 7 is only two."),
            trap=Trap("take QH 5D,7D", _("When sets share a card, count the cards in each set.")),
        ),
        Task(
            slug="best-card",
            position="hands=4H,6C/AH,8C floor=AD,2D,4C,5C,6H,KD",
            prompt=_("You may play either card. Take five cards from the floor."),
            goal=goals.takes_cards(5),
            idea=_("One of your cards can take three sets."),
            why=_("6, then 1 + 5, then 2 + 4: three sets of 6."),
        ),
        Task(
            slug="not-a-total",
            position="hands=9C/2H floor=4H,5C,8D,TH",
            prompt=_("Take everything your [9C] can take."),
            goal=goals.plays_a_card(),
            idea=_("Each set must make exactly 9 by itself."),
            why=_("Only 4 + 5 makes 9. The 8 and the 10 make 18, but that is not two sets of 9."),
            trap=Trap(
                "take 9C 4H,5C,8D,TH", _("Do not add up the whole floor. Check each set by itself.")
            ),
        ),
    ),
    recap=(
        _("You take every set of your card's value, all in one move."),
        _("A floor card cannot be in two sets."),
        _(
            "When sets share a card, take the most cards. If both ways take the same number, you choose."
        ),
    ),
)
