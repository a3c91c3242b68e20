from django.utils.translation import gettext_lazy as _

from game.table.table import Shows
from tutorial.lessons.lesson import Lesson, Stage, Step
from tutorial.tasks.content import goals, questions
from tutorial.tasks.content.task import Question, Task, Trap

LESSON = Lesson(
    slug="values",
    stage=Stage.TAKING,
    title=_("Values and matching"),
    aim=_("Learn the values, from 1 for an ace to 13 for a king, and take a matching card."),
    teaches=Shows.TAKE,
    example=(
        Step(
            _(
                "Two players share an ordinary pack of 52 cards. Your *hand* is at the bottom. The cards in the middle are the *floor*. You both try to take them."
            ),
            position="hands=AC,7H,JD/3D,8C,QH floor=5S,7D,QC,KH",
        ),
        Step(
            _(
                "Every card has a *value*. For 2 to 10 it is the number. The ace [A] is 1, the jack [J] 11, the queen [Q] 12 and the king [K] 13."
            ),
            mark="AC,JD,QC,KH",
        ),
        Step(
            _(
                "On your turn you play one card. It can *take* a floor card of the same value. The suit does not matter."
            ),
            mark="7H,7D",
        ),
        Step(
            _("Both cards leave the table and go to your *pile*: the cards you have taken."),
            move="take 7H 7D",
        ),
        Step(
            _("Then it is your opponent's turn. You play one card each, turn by turn."),
            move="take QH QC",
        ),
    ),
    tasks=(
        Task(
            slug="first-match",
            position="hands=5H/3C floor=5C,9D,KH",
            prompt=_("Tap your [5H], then the [5C] on the floor, then press *Take*."),
            goal=goals.takes("5C"),
            on_paper=_("Take the [5C] with your [5H]."),
            idea=_("Your card is at the bottom of the table. A tapped card gets a tick."),
            why=_("You have taken your first card. The two cards match: both have the value 5."),
        ),
        Task(
            slug="find-the-match",
            position="hands=2C,6D,8H/6H,JH,KD floor=4S,8C,JD",
            prompt=_("One of your cards matches a card on the floor. Take it."),
            goal=goals.plays_a_card(),
            idea=_("Look for the same number in your hand and on the floor."),
            why=_("You can take any 8 with an 8. The suit does not matter."),
            trap=Trap(
                "take 6D JD", _("The same suit does not make a match. The values must be equal.")
            ),
        ),
        Question(
            slug="value-of-a-queen",
            position="hands=AH,9C,QD/3C,5D,7H floor=4H,6S",
            prompt=_("What is the value of the highest card in your hand? Type it below."),
            ask=questions.highest_value,
            on_paper=_("What is the value of the highest card in your hand?"),
            idea=_("After 10 come the jack, the queen and the king. The ace is the lowest."),
            why=_("Jack 11, queen 12, king 13. The ace is only 1."),
            trap=Trap("10", _("In Seep the picture cards have values above 10.")),
        ),
        Task(
            slug="picture-cards",
            position="hands=JH,KC/6H,9H floor=6C,QD,KH",
            prompt=_("Take one of the picture cards on the floor."),
            goal=goals.plays_a_card(),
            idea=_("Each picture card has its own value. Find two that are equal."),
            why=_("Both kings have the value 13."),
            trap=Trap("take JH QD", _("Each picture card has a different value.")),
        ),
        Task(
            slug="aces-are-low",
            position="hands=AH,7C/9C,TC floor=AC,JS,KD",
            prompt=_("Take a card with your ace."),
            goal=goals.takes("AH"),
            idea=_("The value of an ace is 1."),
            why=_("An ace is 1, so you can take only another ace with it."),
            trap=Trap(
                "take AH KD",
                _("A high card does not beat a low one here: the values must be equal."),
            ),
        ),
        Task(
            slug="only-one-card",
            position="hands=4D,9C/9D,TC floor=4C,9H,KD",
            prompt=_("Both your cards have a match, but you play only one. Take the [9H]."),
            goal=goals.takes("9H"),
            idea=_("Which of your cards has the value 9?"),
            why=_("First take the card you want most. Your opponent may take what you leave."),
        ),
    ),
    recap=(
        _("On your turn you play one card from your hand."),
        _("Ace is 1, jack 11, queen 12, king 13."),
        _("You can take a floor card that has the same value as your card, in any suit."),
    ),
)
