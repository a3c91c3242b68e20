"""A teacher and her pupils, who use the site without a browser."""

from urllib.parse import urlsplit

from game.circles.models import Member
from tests.helpers.visitor import Visitor
from tutorial.classes.models import AssignedTask, Card


class Teacher(Visitor):
    def __init__(self, names="Aman\nSimran\nਜੀਤ", title="Sunday", name="Harjit"):
        super().__init__()
        self.open("/en/classes/").click("#make", title=title, name=name, names=names)
        self.home = urlsplit(self.address).path.removesuffix("pupils/")

    def go(self, page=""):
        return self.open(self.home + page)

    def set_work(self, **work):
        return self.go("work/").click("#set", **work)

    def member(self, name):
        return self.go(f"pupils/{Member.objects.get(name=name).pk}/")

    def task(self, key):
        return self.go(f"tasks/{AssignedTask.objects.get(key=key).pk}/")

    def invite(self, name, visitor=None):
        """Have someone ask to join by the link, and say yes."""
        visitor = ask_to_join(self.go("pupils/").link, name, visitor)
        self.go("pupils/").click(".asked .button:not(.quiet)")
        return visitor

    def marks(self, name):
        """Each cell of a pupil's row, as its kind and its text."""
        rows = self.go().page.select(".grid tbody tr")
        (row,) = (each for each in rows if each.th.get_text() == name)
        return [" ".join([*td.get("class", []), *td.stripped_strings]) for td in row.select("td")]


def ask_to_join(link, name, visitor=None):
    return (visitor or Visitor()).open(link).click("#join", name=name)


def card_of(name):
    return Card.objects.get(member__name=name)


def sign_in(name, tablet=None, code=None):
    code = card_of(name).short_code if code is None else code
    return (tablet or Visitor()).open("/en/card/").click("#sign-in", code=code)
