from django.utils.translation import gettext_lazy as _

from game.table.table import Shows
from tutorial.lessons.lesson import Lesson, Stage, Step
from tutorial.tasks.content import goals, questions
from tutorial.tasks.content.task import Question, Task, Trap

LESSON = Lesson(
    slug="seep",
    stage=Stage.SEEPS,
    title=_("Seep"),
    aim=_("Clear the whole floor with one card, for 50 points."),
    teaches=Shows.SEEPS,
    puzzles="seep",
    switches=("firstseep",),
    example=(
        Step(
            _("Your [9H] can take every card on this floor."),
            position="hands=2C,9H/6D,JC floor=4D,5S,9C",
            mark="9H,4D,5S,9C",
        ),
        Step(
            _(
                "That is a *seep*, the move that gives the game its name. It earns 50 bonus points, every time."
            ),
            move="take 9H 4D,5S,9C",
        ),
        Step(
            _("After a seep there is nothing to take, so the next player has to throw."),
            move="throw JC",
        ),
        Step(
            _(
                "One round of play, until all the cards are gone, is a *deal*. Here you have the very last card of the deal."
            ),
            position="hands=7H/ floor=7S",
            mark="7H,7S",
        ),
        Step(
            _("You get the cards, but no bonus. This happens only on the last move."),
            move="take 7H 7S",
        ),
    ),
    tasks=(
        Task(
            slug="first-seep",
            position="hands=3C,8H/5H,JH floor=3D,5C",
            prompt=_("Make a seep: take every card on the floor."),
            goal=goals.seeps(),
            idea=_("Add up the whole floor."),
            why=_(
                "3 + 5 = 8, and the floor is empty. One seep is worth half of all the points in the pack."
            ),
        ),
        Question(
            slug="which-value",
            position="hands=3C,8H/6D,7D floor=2C,4D,5H",
            prompt=_("What value do you need to make a seep here?"),
            ask=questions.value_that_clears,
            idea=_("Add up the whole floor."),
            why=_("When the floor adds up to 13 or less, one card clears it."),
        ),
        Task(
            slug="two-set-seep",
            position="hands=6H,7C/7D,8C floor=AD,3H,4S,6C",
            prompt=_("Make a seep."),
            goal=goals.seeps(),
            idea=_("The floor adds up to 14. That may be two sets."),
            why=_(
                "1 + 6 and 3 + 4. Cards that add up to more than 13 can still be cleared, in equal sets."
            ),
        ),
        Task(
            slug="big-seep",
            position="hands=JC,KH/3C,9C floor=4C,6H,7S,9D",
            prompt=_("Make a seep."),
            goal=goals.seeps(),
            idea=_("Pair the biggest card with the smallest."),
            why=_("4 + 9 and 6 + 7 both make 13."),
            trap=Trap(
                "take JC 4C,7S",
                _(
                    "That scores 7 points, but misses the 50 points for a seep. Look for a seep before anything else."
                ),
            ),
        ),
        Task(
            slug="six-cards",
            position="hands=4H,6C,8D/AH,5H,TD floor=AS,2H,4C,5C,6H,6D",
            prompt=_("Make a seep."),
            goal=goals.seeps(),
            idea=_("The floor adds up to 24. Which of your cards can take it all?"),
            why=_("Four sets of 6: the two sixes, 1 + 5, and 2 + 4."),
        ),
        Question(
            slug="last-move",
            position="hands=8H/ floor=3D,5C",
            prompt=_(
                "Your [8H] is the last card of the whole deal, and it clears the floor. How many bonus points do you get?"
            ),
            ask=questions.bonus_for_clearing,
            idea=_("Remember: on one move, a seep does not count."),
            why=_("A seep never counts on the last move of a deal."),
            trap=Trap(
                "50",
                _(
                    "On any other move you would get that bonus. But this is the last card of the deal."
                ),
            ),
        ),
    ),
    recap=(
        _("Taking everything on the floor is a seep: 50 bonus points."),
        _("A seep can be one set or several. Look for it first, every turn."),
        _("A seep does not count on the very last move of a deal."),
    ),
)
