"""The stops on the family path. Each is a lesson's task, after a few words that are all it needs.

A stop is saved under its lesson's key, so a task that is solved in one place is solved in both.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from game.engine.rules import SETTINGS, Rules, Setting
from game.table.table import Shows
from game.wording.switches import state_setting
from tutorial.lessons.course import find_task
from tutorial.lessons.lesson import NOTHING_NEW, Lesson
from tutorial.lessons.paths.family_table import for_the_family
from tutorial.tasks.content.task import Exercise, Text

HUNDRED: Setting = ("points", 100)
THIRTY: Setting = ("points", 30)
# For a lesson that the coach links to, the lessons whose tasks teach its subject on this path.
SAME_SUBJECT = {
    "points": ("points", "thirty"),
    "guarding-spades": ("throwing",),
    "partners-house": ("family-table",),
    "choosing-a-bid": ("deal-and-bid",),
    "keeping-a-house": ("cementing",),
    "scoring": ("baazi",),
}


@dataclass(frozen=True)
class Stop:
    """One task on the family path, with the explanation that comes before it."""

    source: str  # the slugs of a lesson and its task, as "lesson/task"
    title: Text
    primer: Text  # it may use %(lead)s, for the lead that wins a baazi
    states: Sequence[Setting] = ()  # those of these that are in force are stated after the primer
    only_with: tuple[Setting, ...] = ()  # under other rules the stop is left out
    shows: Shows = NOTHING_NEW  # what it adds to the table; `stops_under` adds the earlier ones'

    @property
    def lesson(self) -> Lesson:
        return find_task(*self.source.split("/"))[0]

    @property
    def lesson_slug(self) -> str:
        return self.source.split("/")[0]

    @property
    def slug(self) -> str:
        return self.source.split("/")[1]

    @property
    def key(self) -> str:
        return f"lesson/{self.source}"

    @property
    def address(self) -> str:
        return reverse("stop", args=self.source.split("/"))

    @property
    def task_address(self) -> str:
        return reverse("stop-task", args=self.source.split("/"))

    def task(self, rules: Rules) -> Exercise:
        return for_the_family(find_task(*self.source.split("/"))[1], rules)

    def explanation(self, rules: Rules) -> str:
        """Return the primer, followed by the settings that it needs from these rules."""
        stated = (state_setting(each) for each in rules.in_force if each in self.states)
        sentences = [str(self.primer) % {"lead": rules.scoring.winning_lead}, *stated]
        if set(SETTINGS["sukki"]) <= set(self.states) and rules.scoring.sukki_threshold:
            sentences.append(str(_("Whoever is sukki loses the baazi at once.")))
        return " ".join(sentences)


@dataclass(frozen=True)
class Part:
    """A few stops under one heading."""

    title: Text
    stops: tuple[Stop, ...]


@lru_cache(maxsize=100)
def parts_under(rules: Rules) -> list[Part]:
    """Return the parts with only the stops that suit these rules, each showing all taught so far."""
    parts, shows = [], NOTHING_NEW
    for part in _PARTS:
        stops = []
        for stop in part.stops:
            if set(stop.only_with) <= set(rules.in_force):
                shows |= stop.shows
                stops.append(replace(stop, shows=shows))
        parts.append(replace(part, stops=tuple(stops)))
    return parts


def stops_under(rules: Rules) -> list[Stop]:
    """Return the family path's stops for these rules, in order. The last is the guided deal."""
    return [stop for part in parts_under(rules) for stop in part.stops]


def stop_about(lesson: Lesson, rules: Rules) -> Stop | None:
    """Return the first stop that teaches the same thing as a lesson, if there is one."""
    slugs = SAME_SUBJECT.get(lesson.slug, (lesson.slug,))
    return next((stop for stop in stops_under(rules) if stop.lesson_slug in slugs), None)


_TAKING = (
    Stop(
        "values/first-match",
        _("Take a card"),
        _(
            "Four people play, and you take turns. On your turn you play one card. It can *take* a card of the same value from the *floor*, in the middle."
        ),
        shows=Shows.TAKE,
    ),
    Stop(
        "values/value-of-a-queen",
        _("Picture cards"),
        _("Every card has a *value*. An ace is 1, a jack is 11, a queen is 12 and a king is 13."),
    ),
    Stop(
        "sums/first-sum",
        _("Add cards up"),
        _(
            "Your card can also take floor cards that *add up* to its value. These cards are called a *set*."
        ),
    ),
    Stop("sums/three-cards", _("A bigger set"), _("A set can have any number of cards.")),
    Stop(
        "take-everything/two-sums",
        _("Take every set"),
        _("Your card must take every set that it can, all in one move."),
    ),
)
_POINTS = (
    Stop(
        "points/small-spade",
        _("Cards that score"),
        _("Cards with a star score *points*. A spade scores its value, and any ace scores 1."),
        states=SETTINGS["ten"],
        only_with=(HUNDRED,),
        shows=Shows.POINTS,
    ),
    Stop(
        "thirty/nine-not-king",
        _("Cards that score"),
        _(
            "Cards with a star score *points*. The ten of diamonds scores 12, and the nine of spades 9. The two of spades and each ace score 1."
        ),
        only_with=(THIRTY,),
        shows=Shows.POINTS,
    ),
    Stop(
        "points/own-card-counts",
        _("Your own card scores"),
        _(
            "You and your *partner*, who sits opposite, share one pile. The cards you take go there, with the card you played."
        ),
        only_with=(HUNDRED,),
    ),
    Stop(
        "thirty/seven-cards",
        _("Your pile"),
        _(
            "You and your *partner*, who sits opposite, share one pile. The cards you take go there, with the card you played."
        ),
        only_with=(THIRTY,),
    ),
    Stop(
        "throwing/keep-the-spades",
        _("Throw a card"),
        _(
            "You can also *throw* a card onto the floor. An opponent may take it, so choose one with no points."
        ),
        states=SETTINGS["forced"],
        only_with=(HUNDRED,),
        shows=Shows.THROW,
    ),
    Stop(
        "throwing/first-throw",
        _("Throw a card"),
        _(
            "You can also *throw* a card onto the floor. An opponent may take it, so choose one with no points."
        ),
        states=SETTINGS["forced"],
        only_with=(THIRTY,),
        shows=Shows.THROW,
    ),
)
_SEEPS = (
    Stop(
        "seep/first-seep",
        _("Make a seep"),
        _("Take the whole floor in one move, and you make a *seep*. It scores 50 bonus points."),
        only_with=(HUNDRED,),
        shows=Shows.SEEPS,
    ),
    Stop(
        "thirty/small-seep",
        _("Make a seep"),
        _(
            "Take the whole floor in one move, and you make a *seep*. It scores the value of your card."
        ),
        only_with=(THIRTY,),
        shows=Shows.SEEPS,
    ),
    Stop(
        "seep/two-set-seep",
        _("A seep with two sets"),
        _("One card can take two sets at once. So look for a seep on every turn."),
    ),
    Stop(
        "safe-floors/leave-two",
        _("Leave a safe floor"),
        _(
            "The opponent on your right plays after you, and wants a seep too. So do not leave only one card or house, only cards that add up to 13 or less, or only equal sets."
        ),
    ),
    Stop(
        "what-changes/throw-instead",
        _("Throw to stay safe"),
        _("Taking is not always best. Check what you would leave on the floor."),
        states=SETTINGS["forced"],
        only_with=(("forced", "card"),),
    ),
)
_HOUSES = (
    Stop(
        "building/first-house",
        _("Build a house"),
        _(
            "You can *build* a *house*: add your card to floor cards, to make 9, 10, 11, 12 or 13. You must have another card of that value, to take it later."
        ),
        shows=Shows.BUILD,
    ),
    Stop(
        "cementing/one-card",
        _("Make it pakka"),
        _(
            "A house with one set is *kachcha*. Add a second set, or a card of its value, to *cement* it. Then it is *pakka*: its value cannot change. Sets of that value on the floor join it by themselves."
        ),
        shows=Shows.CEMENT,
    ),
    Stop(
        "cementing/pakka-can-be-taken",
        _("Take a house"),
        _("Anyone with a card of its value can take a house, whoever built it."),
        states=[*SETTINGS["sums"], ("keep", "yes")],
    ),
    Stop(
        "breaking/first-break",
        _("Break a house"),
        _(
            "You can *break* another player's kachcha house. Add one card to raise its value, and it is yours. You must have a card of the new value."
        ),
        shows=Shows.BREAK,
    ),
)
_PARTNER = (
    Stop(
        "family-table/feed-the-house",
        _("Feed your partner"),
        _(
            "Adding a set to your partner's house is called *feeding* it. You do it with the Cement button."
        ),
        states=SETTINGS["cement"],
    ),
    Stop(
        "partners-house/spades-in",
        _("Feed it points"),
        _("Your partner's points are your points. So feed the house a card that scores."),
        only_with=(HUNDRED,),
    ),
)
_DEAL = (
    Stop(
        "deal-and-bid/open-with-a-house",
        _("The bid"),
        _(
            "A deal starts with a *bid*. One player looks at four cards, and names the value of one, from 9 to 13. That player starts, by building a house of that value or taking with that card. If neither is possible, that card is thrown."
        ),
        states=[("openthrow", "free"), ("opening", "four")],
    ),
    Stop(
        "real-cards/count-the-pile",
        _("Count the score"),
        _(
            "When all the cards are played, each side adds up its pile and its seeps. That is its *score* for the deal."
        ),
        only_with=(("ten", 6),),
    ),
    Stop(
        "thirty/satthi",
        _("Count the score"),
        _(
            "At the end, each side adds up its pile and its seeps. The larger pile gets 4 points. A side that gets all 30 points scores them twice: a *satthi*."
        ),
        only_with=(THIRTY,),
    ),
    Stop(
        "baazi/add-the-difference",
        _("Win the baazi"),
        _(
            "The side that scored more adds the difference to its *lead*. A lead of %(lead)s wins the whole game, the *baazi*."
        ),
        states=SETTINGS["sukki"],
        shows=Shows.LEAD,
    ),
    Stop(
        "deal-with-a-partner/whole-deal",
        _("A deal with a partner"),
        _(
            "Each turn, ask three questions. Can I make a seep? Can our side get points? What do I leave for the next player? At the end, the loose cards left on the floor go to the last side to take cards."
        ),
    ),
)
_PARTS = (
    Part(_("Taking cards"), _TAKING),
    Part(_("Points"), _POINTS),
    Part(_("Seeps"), _SEEPS),
    Part(_("Houses"), _HOUSES),
    Part(_("Your partner"), _PARTNER),
    Part(_("A whole deal"), _DEAL),
)
