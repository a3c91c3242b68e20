from django.utils.translation import gettext_lazy as _

from game.engine.moves import Cement
from game.engine.rules import CLASSIC
from game.engine.set_up import fresh_deal
from tutorial.lessons.lesson import Lesson, Stage, Step
from tutorial.tasks.content import goals, real_table
from tutorial.tasks.content.task import Question, Task, Trap

LESSON = Lesson(
    slug="real-cards",
    stage=Stage.FAMILY_GAME,
    title=_("With real cards"),
    aim=_("Deal, stack a house, count a pile, and learn what players call out."),
    example=(
        Step(
            _(
                "The player on the dealer's right gets four cards, and four go face down. That player bids aloud. With no card from 9 to 13, deal again."
            ),
            position=fresh_deal("2H,4C,7S,TH", "3D,5C,JD,KC", seats=4, rules=CLASSIC),
        ),
        Step(
            _(
                "Then the floor is turned up, and the bidder makes the first move. The dealer deals the rest, four at a time, to the right."
            ),
            move="bid 10",
        ),
        Step(
            _(
                "A house is one neat stack. Say its value as you make it. If you forget, you may always ask what is in it."
            ),
            move="build 10 7S 3D",
        ),
        Step(
            _(
                "The suits are *hukam* [2S], *paan* [2H], *itt* [2D] and *chiri* [2C]. A house is a *ghar*. Cement one, and say *ghar pakka*."
            ),
            position="rules=classic hands=9H,TD,JC,QS,KH/3C,4C,5C,6C,7C/3D,4D,5D,6D,7D/3H,4H,5H,6H,7H floor=2S,2H,2D,2C",
        ),
        Step(
            _(
                "[9H] is a *nehla*, [TD] a *dehla*, [JC] a *gola*, [QS] a *begi* and [KH] a *baadshah*. The suit comes first, then di or da: *hukam di begi*."
            )
        ),
        Step(
            _(
                "Your side keeps one pile, face down. Mark each seep with one card face up in it. At the end, count the pile, and add each seep's bonus."
            ),
            position="rules=classic hands=2H,9H/3C,8C/3D,JH/5H,JC floor=4S,5D",
            move="take 9H 4S,5D",
        ),
    ),
    tasks=(
        Question(
            slug="hukam-di-begi",
            position="rules=classic hands=2H/3C/3D/5H floor=9S,JS,QS,QH,QC,KS",
            prompt=_("Someone says *hukam di begi*. Tap that card."),
            ask=real_table.card_called("QS"),
            on_paper=_("Someone says *hukam di begi*. Circle that card."),
            idea=_("*Hukam* is the suit that scores. A *begi* is a queen."),
            why=_("You will also hear the queen called *begam*."),
        ),
        Question(
            slug="itt-da-nehla",
            position="rules=classic hands=2H/3C/3D/5H floor=9H,9D,9C,TH,TD,JD",
            prompt=_("Someone says *itt da nehla*. Tap that card."),
            ask=real_table.card_called("9D"),
            on_paper=_("Someone says *itt da nehla*. Circle that card."),
            idea=_("*Itt* means brick: it is the suit of diamonds."),
            why=_("A *nehla* is a 9, and a *dehla* is a 10."),
        ),
        Question(
            slug="the-rest-of-the-deal",
            position=fresh_deal("2H,4C,7S,TH", "3D,5C,JD,KC", seats=4, rules=CLASSIC).replace(
                "bid=?", "bid=10"
            ),
            prompt=_(
                "You make the first move with these four cards. How many more cards do you get after that?"
            ),
            ask=real_table.cards_dealt_after_opening,
            idea=_("The bidder's first four cards are part of the hand."),
            why=_("The other three players get twelve each."),
            trap=Trap("12", _("You have had four cards already.")),
        ),
        Question(
            slug="what-is-in-it",
            position="rules=classic hands=2H/JC/3D/5H houses=11@1:3S,4D,7C,8H",
            prompt=_("You ask what is in a pakka house, and see these cards. What is its value?"),
            ask=real_table.value_of_the_stack,
            idea=_("A pakka house has at least two sets. Each set makes the value of the house."),
            why=_("With real cards a house has no label, so say its value aloud."),
            trap=Trap("22", _("That is both sets together. A house is from 9 to 13.")),
        ),
        Task(
            slug="ghar-pakka",
            position="rules=classic hands=2H,5C,QD/6S,9D,KC/7C,QH,9C/7S,8S,KD floor=7D,KH houses=12@0:4S,8C",
            prompt=_("Make the move that lets you say *ghar pakka*."),
            goal=goals.makes_house(Cement),
            idea=_("A *ghar* is a house. It is *pakka* when it has two sets."),
            why=_("Put both cards on the stack, and say it: *ghar pakka!*"),
        ),
        Question(
            slug="count-the-pile",
            position="rules=classic hands=2C/3C/3D/5H taken=AH,2H,4S,6D,7C,9S,TD,QH/ bonus=50/0",
            prompt=_("Your side made one seep. What is its score?"),
            ask=real_table.score_of_the_pile(),
            idea=_(
                "A spade scores its value, an ace 1, and the ten of diamonds 6. Then add the seep."
            ),
            why=_("Without the seeps, the two sides' piles always make 100 points."),
            trap=Trap("20", _("Those are the points in the cards. Now add the seep.")),
        ),
    ),
    recap=(
        _("Say each bid and each house aloud. You may ask what is in a house."),
        _("*Hukam* is spades, a *begi* is a queen, a *nehla* is a 9 and a *dehla* is a 10."),
        _("Mark each seep with a card face up in your pile."),
    ),
)
