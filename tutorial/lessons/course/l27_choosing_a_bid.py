from statistics import mode

from django.utils.translation import gettext_lazy as _

from game.engine.rules import CLASSIC
from game.engine.set_up import fresh_deal
from tutorial.lessons.lesson import Lesson, Stage, Step
from tutorial.puzzles.hidden_tasks import hidden_task
from tutorial.tasks.content import goals
from tutorial.tasks.content.task import Task, Trap


def _four_cards(hand: str, floor: str) -> str:
    """Return a four-player Classic deal, in notation, with this first hand and floor."""
    return fresh_deal(hand, floor, seats=4, rules=CLASSIC)


LESSON = Lesson(
    slug="choosing-a-bid",
    stage=Stage.PLAYING_WELL,
    title=_("Choosing a bid"),
    aim=_("Learn how to choose between two or three bids."),
    puzzles="bid",
    example=(
        Step(
            _(
                "You could bid 9 or 13. For a 9-house, you can build only with your [3H] or [6C]. For a 13-house, your [9D] can help too."
            ),
            position=_four_cards("3H,6C,9D,KC", "4S,8D,JH,QH"),
            mark="9D,KC",
        ),
        Step(
            _("So a high bid gives you more ways to build. A high house is also harder to break."),
            move="bid 13",
        ),
        Step(_("Here only a bid of 13 lets you build."), move="build 13 9D 4S"),
        Step(
            _(
                "A pair is good too. With two jacks, one can go into the house, and the other players have only two more."
            ),
            position=_four_cards("2H,JH,JD,QC", "5D,6S,8C,KH"),
            mark="JH,JD",
        ),
        Step(
            _("If you bid 11, you can make a pakka house with any set of 11 on the floor."),
            move="bid 11",
        ),
        Step(
            _("One jack makes the house pakka at once, and you keep the other."),
            move="build 11 JH 5D,6S",
        ),
    ),
    tasks=(
        hidden_task("house-bid", _four_cards("5C,9H,JD,KH", "2S,7D,TC,QD"), slug="more-ways"),
        Task(
            slug="fewest-out",
            position=_four_cards("4D,TS,TH,QC", "3C,6H,7S,KD"),
            prompt=_("Bid the value the other players are least likely to have."),
            goal=goals.bids(mode),
            idea=_("There are four cards of each value. How many of each are in your hand?"),
            why=_("Only two tens are still out, but three queens are."),
            trap=Trap("bid 12", _("Three queens are still out. Count the tens.")),
        ),
        Task(
            slug="never-broken",
            position=_four_cards("3S,9C,QH,KD", "AH,4C,8D,TH"),
            prompt=_("Bid so that nobody can break the house you build."),
            goal=goals.bids(max),
            idea=_("Breaking a house raises its value. How high can a house go?"),
            why=_("A house cannot go past 13. A 12-house can still be broken with an ace."),
            trap=Trap("bid 12", _("An ace would raise that house to 13.")),
        ),
        hidden_task("pakka-bid", _four_cards("TH,TC,JD,QH", "2C,4S,6D,KH"), slug="pakka-at-once"),
    ),
    recap=(
        _("A high bid gives more ways to build, and a house that is harder to break."),
        _("Bidding a pair helps you start with a pakka house."),
        _(
            "By the end of a deal, the bid makes almost no difference to the score. So do not worry about it."
        ),
    ),
)
