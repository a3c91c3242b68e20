"""The rule book's chapters, in the order of the Punjabi guide that the rules follow."""

from django.utils.translation import gettext_lazy as _

from game.engine.set_up import fresh_deal
from tutorial.rulebook.moves import BUILDING, CEMENTING_AND_BREAKING, TAKING, THROWING
from tutorial.rulebook.parts import Chapter, Example, Rule

GAME = Chapter(
    "game",
    _("What Seep is"),
    (
        Rule(
            "aim",
            _("The aim"),
            _(
                "Two players, or four in two pairs, use one pack of 52 cards. Cards lie face up on the *floor* between them. Each turn you play one card from your hand, and try to take floor cards that add up to it. Get 100 points ahead, over as many deals as it takes, and you win the *baazi*."
            ),
            variants={
                ("points", 30): _(
                    "Two players, or four in two pairs, use one pack of 52 cards. Cards lie face up on the *floor* between them. Each turn you play one card from your hand, and try to take floor cards that add up to it. Get 30 points ahead, over as many deals as it takes, and you win the *baazi*."
                )
            },
        ),
    ),
)
CARDS = Chapter(
    "cards",
    _("Values and points"),
    (
        Rule(
            "V1",
            _("Value"),
            _(
                "A card's *value* is what it counts as when you take cards or build a house. An ace is 1, a number card is its number, a jack is 11, a queen 12 and a king 13."
            ),
        ),
        Rule(
            "V2",
            _("Points"),
            _(
                "Only 17 cards have *points*: every spade scores its value, the other three aces 1 each, and the ten of diamonds scores too. There are 100 points in each deal."
            ),
            variants={
                ("points", 30): _(
                    "Only seven cards have *points*, 26 in all. The side with more cards gets 4 more points."
                )
            },
        ),
        Rule(
            "V3",
            _("Sets"),
            _(
                "A *set* is one or more cards that add up to a value. A card cannot be in two sets. Each set must make the value exactly: 8 + 10 is not two sets of 9."
            ),
            (Example("hands=9H/2C floor=8D,TC", "take 9H 8D,TC", refused=True),),
        ),
    ),
)
DEAL = Chapter(
    "deal",
    _("The deal"),
    (
        Rule(
            "D1",
            _("The first cards"),
            _(
                "One player, the *bidder*, gets four cards, and four more lie face down on the floor. If none of the bidder's cards is 9 or more, the bidder shows them, and the cards are dealt again."
            ),
        ),
        Rule(
            "D3",
            _("Twelve each"),
            _(
                "After the bid the floor is turned up, and each player gets twelve cards. The bidder's first four are part of those twelve."
            ),
        ),
        Rule(
            "D5",
            _("The second hand"),
            _(
                "You play one card each, in turn. With two players, when both hands are empty, each takes up a second hand of twelve. When every card is played, the deal is over."
            ),
            ruling=_("The floor and its houses do not change when the second hand begins."),
        ),
    ),
)
BID = Chapter(
    "bid",
    _("The bid and the opening"),
    (
        Rule(
            "D2",
            _("The bid"),
            _(
                "The bidder looks at only those four cards, and names the value of one of them, from 9 to 13."
            ),
            (Example(fresh_deal("3C,7H,9D,JH", "2D,4S,QD,KD"), "bid 13", refused=True),),
        ),
        Rule(
            "D4",
            _("The opening move"),
            _(
                "The bidder moves first, and must use the bid: build a house of that value, take something with a card of that value, or throw a card of that value."
            ),
            (Example("hands=2H,7H,JH/3C,4C,5C floor=2D,4S,QD,KD bid=11", "build 11 7H 4S"),),
            ruling=_(
                "If the bidder cannot build or take the bid value, the bidder throws a card of that value, even when another card could take something."
            ),
        ),
    ),
)
SEEP = Chapter(
    "seep",
    _("Seep"),
    (
        Rule(
            "S1",
            _("Clearing the floor"),
            _(
                "Take every loose card and every house in one move, and you make a *seep*: 50 bonus points, each time. A seep does not count on the very last move of a deal."
            ),
            (
                Example("hands=2H,9H/3C,KC floor=4D,5S,9C", "take 9H 4D,5S,9C"),
                Example("hands=7H/ floor=7S", "take 7H 7S"),
            ),
            variants={
                ("firstseep", 25): _(
                    "Take every loose card and every house in one move, and you make a *seep*: usually 50 bonus points. A seep does not count on the very last move of a deal."
                ),
                ("points", 30): _(
                    "Take every loose card and every house in one move, and you make a *seep*. It scores the value of the card you played. A seep does not count on the very last move of a deal."
                ),
            },
        ),
    ),
)
SCORING = Chapter(
    "scoring",
    _("The end of a deal"),
    (
        Rule(
            "E1",
            _("What is left"),
            _(
                "Loose cards go to the player who took cards last, and a house goes to its owner. A shared house is split. This does not count as a seep."
            ),
            (Example("hands=2H/ floor=6S houses=13@10:5S,8S,KS last=0", "throw 2H"),),
            ruling=_(
                "A shared house is dealt out one card each, most points first, starting with its first owner. If nobody has taken anything, the loose cards go to the dealer."
            ),
        ),
        Rule(
            "E2",
            _("The score"),
            _("Your score is the points on the cards in your pile, plus your seep bonuses."),
            variants={
                ("ten", 2): _(
                    "Your score is the points on the cards in your pile, any points for more cards, and your seep bonuses."
                ),
                ("points", 30): _(
                    "Your score is the points on the cards in your pile, any points for more cards or a satthi, and your seeps."
                ),
            },
        ),
        Rule(
            "E3",
            _("Sukki"),
            _(
                "End a deal with too few points and you are *sukki*: you lose the baazi at once, whatever your lead. If you have exactly the points needed, you are safe."
            ),
            variants={
                ("sukki", "off"): _(
                    "By these rules nobody is ever *sukki*, even with no points in a deal."
                ),
                ("points", 30): _("In the 30-point game nobody is ever *sukki*."),
            },
        ),
    ),
)
BAAZI = Chapter(
    "baazi",
    _("Winning the baazi"),
    (
        Rule(
            "B1",
            _("The lead"),
            _(
                "After each deal, the difference between the two scores is added to the lead. A lead of 100 points or more wins. Win by 30 points, lose by 20, then win by 70 and by 30: your lead goes 30, 10, 80, 110, and the baazi is yours."
            ),
            variants={
                ("points", 30): _(
                    "After each deal, the difference between the two scores is added to the lead. A lead of 30 points or more wins."
                )
            },
        ),
        Rule(
            "B2",
            _("Who bids next"),
            _("The first bidder is chosen by chance. The player before the bidder is the dealer."),
        ),
    ),
)
FOUR = Chapter(
    "four",
    _("Four players"),
    (
        Rule(
            "partners",
            _("Partners"),
            _(
                "Your *partner* sits opposite you, and play goes round to the right. Each player gets twelve cards, and there is no second hand. Partners share one pile and one score, but never see each other's cards."
            ),
        ),
        Rule(
            "feeding",
            _("Your partner's house"),
            _(
                "In every family, you may cement your partner's house without a card of its value. It stays your partner's. You may also take it, or break it while it is kachcha."
            ),
            (
                Example(
                    "hands=2H,4S/3C,8C/2D,JH/3D,9C floor=7D,KD houses=11@2:5C,6S", "cement 11 4S 7D"
                ),
            ),
        ),
    ),
)
THIRTY = Chapter(
    "thirty",
    _("The 30-point game"),
    (
        Rule(
            "P1",
            _("Seven cards score"),
            _(
                "Many families in Punjab play for 30 points, with the same moves. In that game [TD] is worth 12 points, [9S] 9, [2S] 1 and each ace 1. The side with more cards gets 4 points, and nobody is ever sukki. We have only heard these rules from others, so ask your family."
            ),
            ruling=_("If both sides have 26 cards, each gets 2 points."),
            variants={
                ("points", 100): _(
                    "Many families in Punjab play for 30 points, with the same moves. In that game [TD] is worth 12 points, [9S] 9, [2S] 1 and each ace 1. The side with more cards gets 4 points, and nobody is ever sukki. We have only heard these rules from others, so ask your family. The other chapters are about the 100-point game:"
                )
            },
        ),
        Rule(
            "P2",
            _("A smaller seep"),
            _(
                "In the 30-point game a seep scores the value of the card that makes it, on the opening move too: 13 for a king, and 1 for an ace."
            ),
        ),
        Rule(
            "P3",
            _("Satthi"),
            _(
                "In the 30-point game a side that gets all 30 points makes a *satthi*, and scores 60 for them. Its seeps are added to that."
            ),
        ),
        Rule(
            "P4",
            _("A shorter baazi"),
            _(
                "In the 30-point game a lead of 30 points wins the baazi. If [TD] or [9S] is among the first four floor cards, the cards are dealt again before the bid."
            ),
        ),
    ),
)
ADVICE = Chapter(
    "advice",
    _("Playing well"),
    (
        Rule(
            "guard",
            _("Guard your spades"),
            _(
                "The spades are worth 91 of the 100 points. Take cards with a big spade when you can, and throw one only when you must."
            ),
            only_with=("points", 100),
        ),
        Rule(
            "early",
            _("Cement early, and break early"),
            _(
                "Everyone wants to break a kachcha house with points in it. Cement yours, and break your opponent's before it is cemented. Nobody can break a pakka house. But anyone with a card of its value can take it."
            ),
        ),
        Rule(
            "watch",
            _("Watch the floor"),
            _(
                "Never leave one card, one house, or a total of 13 or less, unless you know your opponent does not have the card that clears it. Equal sets are just as dangerous."
            ),
        ),
        Rule(
            "count",
            _("Count the cards"),
            _(
                "Remember which big spades have gone. In the second hand of a game for two, every card you have not seen is in your opponent's hand."
            ),
            variants={
                ("points", 30): _(
                    "Remember if [TD] and [9S] have gone, and count the tens and nines. In the second hand of a game for two, every card you have not seen is in your opponent's hand."
                )
            },
        ),
        Rule(
            "survive",
            _("Reach 21 points first"),
            _(
                "Until you have 21 points in spades and aces, any spade matters more than the ten of diamonds. It can even be right to give up a seep, to get a spade from your hand into your pile."
            ),
            only_with=("sukki", 21),
        ),
    ),
)

CHAPTERS = (
    GAME,
    CARDS,
    DEAL,
    BID,
    TAKING,
    BUILDING,
    CEMENTING_AND_BREAKING,
    THROWING,
    SEEP,
    SCORING,
    BAAZI,
    FOUR,
    THIRTY,
    ADVICE,
)
