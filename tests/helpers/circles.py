"""A family's circle, without a browser."""

from game.circles.models import Circle
from tests.helpers.family import NAMES, Person


def circle_of(count, title="Gill family"):
    """Return its people, with the founder first. Each is looking at the circle's page."""
    founder = Person().open("/en/circles/").click("#make", title=title, name=NAMES[0])
    link = founder.link
    others = [Person().open(link).click("#join", name=name) for name in NAMES[1:count]]
    return [at_circle(each) for each in (founder, *others)]


def at_circle(person, page=""):
    return person.open(Circle.objects.get().get_absolute_url() + page)


def id_of(person):
    return person.player.memberships.get().pk


def start_game(starter, seats=2, **chosen):
    """`chosen` has people by their sides of the drawn table, and any other fields."""
    fields = {k: id_of(v) if isinstance(v, Person) else v for k, v in chosen.items()}
    return at_circle(starter, "new/").click("#deal", seats=seats, **fields)


def ask_back_in(member):
    """Open the link on a new phone, and press "I am …"."""
    link = f"/en/circles/join/{Circle.objects.get().code}/"
    return Person().open(link).click(f"[value='claim {id_of(member)}']")


def tally_of(person):
    rows = at_circle(person).page.select("#tally tr:has(td)")
    return {row.th.get_text(): [each.get_text() for each in row.select("td")] for row in rows}
