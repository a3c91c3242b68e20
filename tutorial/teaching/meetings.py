"""The page for teachers: a plan for six meetings, and each lesson's sheets and slides."""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from tutorial.lessons.course import LESSONS, LESSONS_BY_SLUG
from tutorial.lessons.lesson import Lesson
from tutorial.rulebook.glossary import GLOSSARY
from tutorial.tasks.content.task import Text
from tutorial.teaching.worksheets import table_tasks


@dataclass(frozen=True, kw_only=True)
class Meeting:
    """About an hour of a class."""

    title: Text
    projects: tuple[str, ...]  # the slugs of lessons
    prints: tuple[str, ...]
    steps: tuple[Text, ...]  # a game with real cards that needs only what has been taught so far
    words: tuple[str, ...]  # each is the `said` of an entry in the glossary


MEETINGS = (
    Meeting(
        title=_("Taking cards"),
        projects=("values", "sums"),
        prints=("sums",),
        steps=(
            _(
                "Pupils sit in pairs. Put four cards face up between the two: these are the floor. Deal six cards each."
            ),
            _(
                "In turn, play one card. Take a floor card of the same value, or cards that add up to it: a 9 takes a 4 and a 5. Your own card goes to your pile too."
            ),
            _(
                "A card that takes nothing stays on the floor. When the hands are empty, the bigger pile wins."
            ),
        ),
        words=("patta, hatth", "zameen", "keemat", "jor", "chukkna"),
    ),
    Meeting(
        title=_("Points and throwing"),
        projects=("take-everything", "points", "throwing"),
        prints=("points", "throwing"),
        steps=(
            _(
                "Each pair sorts out the cards with points. A spade scores its value, the other aces 1 each, and the ten of diamonds 6. Check that the total is 100."
            ),
            _(
                "Play last time's game with twelve cards each, and count points instead of cards. Not every card is dealt, so the total is under 100."
            ),
            _("Say each card's suit in Punjabi as you play it."),
        ),
        words=("ank", "suttna", "hukam", "paan", "itt", "chiri"),
    ),
    Meeting(
        title=_("Seeps"),
        projects=("seep", "safe-floors"),
        prints=("safe-floors",),
        steps=(
            _(
                "One pupil lays out a floor of three cards. The other says which value would take all three, or that no card can. Then swap."
            ),
            _(
                "Play with twelve cards each. Whoever takes the whole floor calls out “Seep!”, and scores 50 more."
            ),
        ),
        words=("seep", "vaari, chaal", "virodhi", "ikka, yakka"),
    ),
    Meeting(
        title=_("Houses"),
        projects=("building", "house-rules"),
        prints=("building",),
        steps=(
            _("Play with twelve cards each, with both hands face up."),
            _(
                "To build a house, pile your card with floor cards to make 9, 10, 11, 12 or 13. Say its value, and point to your card of that value."
            ),
            _("Either player can take the house with a card of that value."),
        ),
        words=("ghar", "ghar banauna", "maalak", "nehla", "dehla"),
    ),
    Meeting(
        title=_("Cementing and breaking"),
        projects=("cementing", "breaking"),
        prints=("cementing", "breaking"),
        steps=(
            _("Play with twelve cards each, with the hands hidden."),
            _(
                "A house with one set is kachcha, and the opponent can raise it. A second set of its value makes it pakka, and then nobody can."
            ),
            _(
                "After each move on a house, both players say its value, and whether it is kachcha or pakka."
            ),
        ),
        words=("kachcha", "pakka", "torna", "gulaam, gola", "begam, begi", "baadshah"),
    ),
    Meeting(
        title=_("The whole game"),
        projects=("deal-and-bid", "scoring"),
        prints=("scoring",),
        steps=(
            _(
                "Follow the worked example of “The deal and the bid” on the projector, while each pair does the same with a pack."
            ),
            _(
                "Play the deal to its end, and count both piles. The points on the cards must add up to 100. Then add the seeps."
            ),
            _("A pair that has time can join another, with partners sitting opposite."),
        ),
        words=("vand", "mang, boli", "hisaab", "sukki", "baazi", "saathi"),
    ),
)


@require_safe
def teachers(request: HttpRequest) -> HttpResponse:
    """Show the six meetings, and then the links for every lesson."""
    meetings = [
        {
            "title": meeting.title,
            "steps": meeting.steps,
            "projects": [LESSONS_BY_SLUG[slug] for slug in meeting.projects],
            "prints": [LESSONS_BY_SLUG[slug] for slug in meeting.prints],
            "words": [_word(said) for said in meeting.words],
        }
        for meeting in MEETINGS
    ]
    lessons: list[tuple[Lesson, bool]] = [(each, bool(table_tasks(each))) for each in LESSONS]
    return render(request, "teaching/teachers.html", {"meetings": meetings, "lessons": lessons})


def _word(said: str) -> dict[str, str]:
    """Return a word of the glossary in Punjabi and in English. The English page gets Gurmukhi."""
    (entry,) = (each for each in GLOSSARY if each.said == said)
    language = translation.get_language() or "en"
    script = "pa" if language == "en" else language
    with translation.override(script):
        punjabi = str(entry.word)
    with translation.override("en"):
        # The English keeps some of the table's own words, so those need their meaning.
        english = entry.meaning if str(entry.word) == said else entry.word
        return {"script": script, "punjabi": punjabi, "said": said, "english": str(english)}
