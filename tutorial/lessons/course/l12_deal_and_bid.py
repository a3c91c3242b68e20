from django.utils.translation import gettext_lazy as _

from game.engine.set_up import fresh_deal
from tutorial.lessons.lesson import Lesson, Stage, Step
from tutorial.tasks.content import goals, questions
from tutorial.tasks.content.task import Question, Task, Trap

LESSON = Lesson(
    slug="deal-and-bid",
    stage=Stage.WHOLE_GAME,
    title=_("The deal and the bid"),
    aim=_("Bid, make the opening move, and learn how the cards are dealt."),
    puzzles="opening",
    switches=("opening", "openthrow"),
    example=(
        Step(
            _(
                "A deal begins with four cards for one player, the *bidder*, and four face down on the floor."
            ),
            position=fresh_deal("3C,7H,9D,JH", "2D,4S,QD,KD", "AH,5C,6D,8S,8C,TC,QH,KC"),
        ),
        Step(
            _(
                "The bidder names a value from 9 to 13, and must have that card. If there is none, you deal again. This *bid* is not a bet: it only decides the first move."
            ),
            mark="9D,JH",
        ),
        Step(
            _("Now the floor is turned up, and each player gets more cards, to make twelve."),
            move="bid 11",
        ),
        Step(
            _(
                "The first move must use the bid: build a house of that value, or take something with that card. If you cannot, you throw that card."
            ),
            move="build 11 7H 4S",
        ),
        Step(
            _(
                "When both hands are empty, you each get a *second hand* of twelve. The floor stays. When those are played too, the deal is over."
            )
        ),
    ),
    tasks=(
        Question(
            slug="redeal",
            position="hands=AS,5H,7S,8D/2C,3C,4C,6C",
            prompt=_("You are the bidder. Can you bid with these cards?"),
            ask=questions.can_bid,
            idea=_("A bid is from 9 to 13, and you must have a card of that value."),
            why=_("So you show your cards, and the dealer deals again."),
            trap=Trap("yes", _("An ace is 1, and a bid is at least 9.")),
        ),
        Task(
            slug="bid-high",
            position=fresh_deal("3C,5S,9H,QD", "2H,4D,7C,KH"),
            prompt=_("A high house is harder to break. Make the highest bid you can."),
            goal=goals.bids(max),
            idea=_("You can bid only the value of a card you have."),
            why=_("Only an ace can break a 12-house, and nothing can break a 13-house."),
            trap=Trap("bid 13", _("Look for your highest card.")),
        ),
        Task(
            slug="bid-nine",
            position=fresh_deal("4C,6H,9S,KD", "3D,5H,JC,QH"),
            prompt=_(
                "A low house needs only small cards, but is easier to break. Make the lowest bid you can."
            ),
            goal=goals.bids(min),
            idea=_("The lowest bid in the game is 9."),
            why=_("With your 4 and your 6, a 5 or a 3 on the floor gives you a house of 9."),
        ),
        Task(
            slug="open-with-a-house",
            position="hands=2H,7H,8C,JH/AD,5H,7D,JD floor=2D,4S,QD,KD bid=11",
            prompt=_("You bid 11. Make the opening move."),
            goal=goals.plays_a_card(),
            idea=_("Can you take anything with your jack? If not, can you build 11?"),
            why=_("The first move must use the bid, so you cannot take the 2 yet."),
            trap=Trap("take 2H 2D", _("You cannot take other cards yet.")),
        ),
        Task(
            slug="open-with-a-throw",
            position="hands=3H,5C,8H,TC/3C,8C,9D,TD floor=3D,JS,QD,KD bid=10",
            prompt=_("You bid 10. Make the opening move."),
            goal=goals.plays_a_card(),
            idea=_("Can you make 10 in any way? If not, you must throw the card you bid."),
            why=_(
                "You could not build or take 10. So you throw the 10, even though your 3 could take something."
            ),
            trap=Trap("take 3H 3D", _("You cannot take other cards yet.")),
        ),
        Task(
            slug="bid-and-open",
            position=fresh_deal("2C,6D,TH,KC", "3S,4H,7D,QC"),
            turns=2,
            prompt=_("Make any bid you can, then the opening move."),
            goal=goals.plays_a_card(),
            idea=_("After the bid, build a house of that value, or take something with that card."),
            why=_("That is how every deal begins. From here on the bid no longer matters."),
        ),
        Question(
            slug="second-hand",
            position="hands=8H/ later=2C,6H,9D,JC/4C,7D,TH,QS floor=3D,5C",
            prompt=_(
                "Your [8H] is the last card of the *first* hand, and it clears the floor. How many bonus points do you get?"
            ),
            ask=questions.bonus_for_clearing,
            idea=_("Is this the last move of the whole deal?"),
            why=_("The second hand is still to come, so this is a full seep."),
            trap=Trap("0", _("You miss the bonus only on the last move of the second hand.")),
        ),
    ),
    recap=(
        _("The bidder looks at the first four cards, and names the value of one, from 9 to 13."),
        _(
            "On the first move, build a house of that value, or take something with that card. If you cannot, throw it."
        ),
        _("Each player plays twelve cards, and then a second twelve."),
    ),
)
