import pytest

from tutorial.classes.models import MOST_IN_A_CLASS
from tutorial.classes.roster import RosterError, read_roster

CLEAN = ["Aman", "ਸਿਮਰਨ", "Gur-Noor K"]
LISTS = [
    "Aman\nਸਿਮਰਨ\nGur-Noor K",
    "\ufeff\r\n  Aman \r\n\r\n\u200eਸਿਮਰਨ\xa0\r\n\t\r\nGur-Noor  K\r\n",
    "1. Aman\n2) ਸਿਮਰਨ\n(3)Gur-Noor K\n4.",
    "੧. Aman\n۲۔ ਸਿਮਰਨ\n#10 - Gur-Noor K",
    "1️⃣ Aman\n2️⃣ ਸਿਮਰਨ\n3️⃣ Gur-Noor K",
    "- Aman\n• ਸਿਮਰਨ\n* Gur-Noor K",
    "a) Aman\nb) ਸਿਮਰਨ\nc) Gur-Noor K",
    "Name\nAman\nਸਿਮਰਨ\nGur-Noor K",
    "*Student Names*\n-----\nAman,\nਸਿਮਰਨ,\nGur-Noor K.",
    "ਬੱਚਿਆਂ ਦੇ ਨਾਂ\nAman\nਸਿਮਰਨ\nGur-Noor K",
    "Sunday morning\n1 Aman\n2 ਸਿਮਰਨ\n3 Gur-Noor K",
    "Here is who is coming:\nAman\nਸਿਮਰਨ\nGur-Noor K",
    "Punjabi 2027\nAman\nਸਿਮਰਨ\nGur-Noor K",
    "Year 3 register\n\nNo.\tFirst name\n1\tAman\n2\tਸਿਮਰਨ\n3\tGur-Noor K\n4\t",
    "Last name\tFirst Name\tAge\nGill\tAman\t8\nKaur\tਸਿਮਰਨ\t9\nSingh\tGur-Noor K\t7",
    "Name;Parent's name;Phone\nAman;Raj;0123\nਸਿਮਰਨ;Pal;\nGur-Noor K;;0456",
    'first_name,last_name\n"Aman","Gill"\n"ਸਿਮਰਨ","Kaur"\n"Gur-Noor K","Singh"',
    "Aman\t8\nਸਿਮਰਨ\t9\nGur-Noor K\t7",
    "Aman\t03/04/2018\nਸਿਮਰਨ\t04/05/2017\nGur-Noor K",
    "Attendance\nBoys:\na. Aman\nGirls:\nb. ਸਿਮਰਨ\nc. Gur-Noor K",
    "Sat Sri Akal ji, here are the kids\nAman\nਸਿਮਰਨ\nGur-Noor K",
    "Aman (8)\nਸਿਮਰਨ - 07700900123\nGur-Noor K +44 7700 900456",
    "Aman ✅\nਸਿਮਰਨ (late)\nGur-Noor K 07700 900123\nThanks ji 🙏",
    "Aman, ਸਿਮਰਨ and Gur-Noor K",
    "Aman\tਸਿਮਰਨ\tGur-Noor K",
    "Our class: Aman، ਸਿਮਰਨ ਅਤੇ Gur-Noor K।",
    "1. Aman 2. ਸਿਮਰਨ 3. Gur-Noor K",
    "[31/12, 10:02 am] Raj: Aman\n[31/12, 10:05 am] Pal: ਸਿਮਰਨ\nGur-Noor K",
]


@pytest.mark.parametrize("text", LISTS)
def test_a_list_as_people_paste_it_reads_like_a_clean_one(text):
    assert read_roster(text, ["Harjit"]).names == CLEAN


@pytest.mark.parametrize("name", ["Naman", "Kidar", "Aman 2", "=Aman", "O'Neil", "<b>Jo</b>"])
def test_a_name_is_not_taken_for_a_heading_or_a_number(name):
    assert read_roster(f"{name}\nJeet", []).names == [name, "Jeet"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Simran\nAman\nSIMRAN", "Simran is in the list twice. Are these two pupils?"),
        ("Aman\nharjit", "The class already has harjit. Is this another pupil?"),
        ("Gill, Aman\nKaur, Simran", "not clear which first name is meant in “Gill, Aman”"),
        ("First name\tLast name\nAman\tGill\n\tKaur", "not clear which first name .* “Kaur”"),
        ("Aman\tYear 3\nJeet", "not clear which first name is meant in “Aman Year 3”"),
        ('Name,Age\n"Singh, Aman",7', "not clear which first name"),
        ("Aman\nJas & Meher", "not clear which first name is meant in “Jas & Meher”"),
        ("Aman\naman@example.org", "“aman@example.org” is not a first name"),
        ("Aman\n" + "x" * 21, "of up to 20 letters"),
        ("Names:\n1.\n\n", "at least one first name"),
        ("\n".join(f"Pupil{n}x" for n in range(MOST_IN_A_CLASS)), "100 people at most"),
        ("a" * 50_000, "100 people at most"),
    ],
    ids=lambda value: value[:20],
)
def test_a_list_that_is_unclear_gets_a_message_that_says_why(text, message):
    with pytest.raises(RosterError, match=message):
        read_roster(text, ["Harjit"])
