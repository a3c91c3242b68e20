"""Several visitors at one table."""

from datetime import timedelta

from django.db.models import F

from game.engine import legal_moves, read_position, write_position
from game.play.models import Baazi, Seat
from game.play.stored.point_of_view import Phase, PointOfView
from game.play.stored.revisions import finish_change
from game.players.models import Player
from tests.helpers.visitor import Visitor

NAMES = ("Jeet", "Nani", "Simran", "Gopi")


class Person(Visitor):
    @property
    def pov(self):
        return PointOfView.read(self.player, Baazi.objects.latest("started").pk)

    def invite(self, **table):
        self.open("/en/play/").send({"name": NAMES[0], "people": 2, **table}, htmx=False)
        return self

    def join(self, link, name, **more):
        return self.open(link).send({"name": name, **more}, htmx=False)

    def look(self):
        return self.open(Baazi.objects.latest("started").get_absolute_url())

    def arrange(self, action):
        self.open(f"{Baazi.objects.latest('started').get_absolute_url()}seats/")
        return self.send({"action": action})

    def claim(self, place):
        """Open the invitation, and press "I am …"."""
        return self.open(Baazi.objects.latest("started").invitation_url).click(f"#claim-{place}")


def let_time_pass(minutes=3):
    """As if nobody had looked at any game for that long."""
    Seat.objects.update(seen=F("seen") - timedelta(minutes=minutes))


def sitters():
    return [seat.label for seat in Seat.objects.filter(last_deal=None)]


def family(position=None, people=2, **table):
    """By place. With a position, the host is its seat 0."""
    seats = read_position(position).seats if position else table.pop("seats", 2)
    host = Person().invite(people=people, seats=seats, **table)
    link = host.link
    everyone = [host, *(Person().join(link, name) for name in NAMES[1:people])]
    Player.objects.update(warnings=False)
    if position:
        start = write_position(read_position(position), every_switch=True)
        Baazi.objects.latest("started").deals.update(start=start, rotation=0, redealt=[], moves=[])
        finish_change(Baazi.objects.latest("started").pk)
    return [each.look() for each in everyone]


def play_the_deal(people):
    Player.objects.update(warnings=False)  # a move that is warned of would never be played
    while not people[0].pov.position.over:
        mover = next(each for each in people if each.pov.phase is Phase.YOUR_TURN)
        mover.look().play(legal_moves(mover.pov.position)[0])
    return [each.look() for each in people]
