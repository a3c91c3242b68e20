from django.utils.translation import gettext_lazy as _

from tutorial.lessons.lesson import Lesson, Stage, Step
from tutorial.tasks.content import goals
from tutorial.tasks.content.task import Task, Trap

LESSON = Lesson(
    slug="sums",
    stage=Stage.TAKING,
    title=_("Adding up"),
    aim=_("Take several cards that add up to yours."),
    puzzles="take-everything",
    example=(
        Step(
            _(
                "There is no 9 on this floor, but your [9H] can still take something. Look at the [4D] and the [5C]."
            ),
            position="hands=2C,9H/3S,QH floor=2D,4D,5C,KD",
            mark="9H,4D,5C",
        ),
        Step(
            _(
                "4 + 5 = 9. You can take floor cards that add up to your card's value. A group like this is called a *set*."
            ),
            move="take 9H 4D,5C",
        ),
        Step(
            _(
                "A set can have any number of cards, and picture cards take sets too. A queen is 12, and 2 + 3 + 7 = 12."
            ),
            position="hands=6D,QH/4S,8H floor=2D,3C,7H,KD",
            mark="QH,2D,3C,7H",
        ),
        Step(
            _(
                "You played one card and took three. Add up only floor cards: your own card is the answer."
            ),
            move="take QH 2D,3C,7H",
        ),
    ),
    tasks=(
        Task(
            slug="first-sum",
            position="hands=8H/TD floor=3C,5D,QH,KC",
            prompt=_("Tap your [8H], then both the [3C] and the [5D], then press *Take*."),
            goal=goals.takes("3C,5D"),
            on_paper=_("Take the [3C] and the [5D] with your [8H]."),
            idea=_("You can tap more than one floor card. The total shows as you tap."),
            why=_("3 + 5 = 8, so you take both with your 8."),
        ),
        Task(
            slug="find-the-sum",
            position="hands=2H,7C/7H,JD floor=3D,4H,TC,QD",
            prompt=_("Take two cards from the floor in one move."),
            goal=goals.takes_cards(2),
            idea=_("Add up the small cards on the floor."),
            why=_("3 + 4 = 7."),
        ),
        Task(
            slug="ace-in-a-sum",
            position="hands=6D,8C/8H,TD floor=AH,5C,JD,KH",
            prompt=_("Take the [AH]."),
            goal=goals.takes("AH"),
            idea=_("An ace counts as 1 in a set."),
            why=_("The ace is 1, and 1 + 5 = 6."),
        ),
        Task(
            slug="three-cards",
            position="hands=QH/4H floor=2D,4C,6H,9C,KD",
            prompt=_("Take three cards with your queen."),
            goal=goals.takes_cards(3),
            idea=_("A queen is 12. Leave the 9 out, and add the small ones."),
            why=_("2 + 4 + 6 = 12, the value of a queen."),
        ),
        Task(
            slug="choose-the-sum",
            position="hands=5H,JC/8C,TH floor=2C,3D,8H,QD",
            prompt=_("Take the [8H]."),
            goal=goals.takes("8H"),
            idea=_(
                "You have no 8. Which floor card can you add to the 8, to make the value of one of your cards?"
            ),
            why=_("8 + 3 = 11, the value of a jack."),
        ),
        Task(
            slug="not-your-own-card",
            position="hands=3H,7C/3D,TD floor=2C,5D,8H,KD",
            prompt=_("Take two cards from the floor in one move."),
            goal=goals.takes_cards(2),
            idea=_("The floor cards alone must add up to the card you play."),
            why=_("2 + 5 = 7. The set is on the floor, and your card equals it."),
            trap=Trap(
                "take 3H 5D,8H", _("When you take cards, your own card is never part of the set.")
            ),
        ),
    ),
    recap=(
        _("You can take floor cards that add up to your card's value."),
        _("A set can have two cards, or many."),
        _("Your own card is the total, not a part of the set."),
    ),
)
