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
    plays: Text  # a game with real cards that needs only what has been taught so far
    words: tuple[str, ...]  # each is the `said` of an entry in the glossary


MEETINGS = (
    Meeting(
        title=_("Taking cards"),
        projects=("values", "sums"),
        prints=("sums",),
        plays=_(
            "In pairs, put four cards face up on the floor and deal six each. In turn, play one card. Take a card of its value, or cards that add up to it. If it takes nothing, leave it on the floor. Whoever takes more cards wins."
        ),
        words=("patta, hatth", "zameen", "keemat", "jor", "chukkna"),
    ),
    Meeting(
        title=_("Points and throwing"),
        projects=("take-everything", "points", "throwing"),
        prints=("points", "throwing"),
        plays=_(
            "First have each pair sort a pack into cards with points and cards without, and count to 100. Then play last time's game with twelve cards each, and count points instead of cards. Say each card's suit in Punjabi."
        ),
        words=("ank", "suttna", "hukam", "paan", "itt", "chiri"),
    ),
    Meeting(
        title=_("Seeps"),
        projects=("seep", "safe-floors"),
        prints=("safe-floors",),
        plays=_(
            "One pupil lays out a floor of three cards. The other says which value would clear it, or says that it is safe. Swap over. Then play with twelve cards each, and call out “Seep!” for 50 points."
        ),
        words=("seep", "vaari, chaal", "virodhi", "ikka, yakka"),
    ),
    Meeting(
        title=_("Houses"),
        projects=("building", "house-rules"),
        prints=("building",),
        plays=_(
            "Play with twelve cards each, with both hands face up. Whoever builds a house says its value aloud, and points to the card that will take it."
        ),
        words=("ghar", "ghar banauna", "maalak", "nehla", "dehla"),
    ),
    Meeting(
        title=_("Cementing and breaking"),
        projects=("cementing", "breaking"),
        prints=("cementing", "breaking"),
        plays=_(
            "Play with twelve cards each, with the hands hidden. After each move on a house, both players say its value, and whether it is kachcha or pakka."
        ),
        words=("kachcha", "pakka", "torna", "gulaam, gola", "begam, begi", "baadshah"),
    ),
    Meeting(
        title=_("The whole game"),
        projects=("deal-and-bid", "scoring"),
        prints=("scoring",),
        plays=_(
            "In pairs, play one whole deal from the bid, and count both piles. The points on the cards must add up to 100. Anyone who has time can try four players, with a partner sitting opposite."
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
            "plays": meeting.plays,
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
        return {"script": script, "punjabi": punjabi, "said": said, "english": str(entry.word)}
