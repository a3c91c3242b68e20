"""Many people at once: each alone against `club`, or at tables of four."""

import json
import re
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from random import Random
from statistics import median, quantiles
from time import monotonic, sleep
from urllib.parse import urlencode, urlsplit

from benchmarks.learner import Answer, Learner
from benchmarks.presses import is_over, next_press

PACE = 3.0  # seconds from one move of a game to the next
POLL = 1.2  # as poll.js asks
POLLS_TO_THINK = 2  # with the wait to hear of the turn, that makes a move every 3 s


class Timings:
    def __init__(self) -> None:
        self.seconds: dict[str, list[float]] = defaultdict(list)
        self.errors: list[str] = []

    def note(self, kind: str, answer: Answer) -> None:
        self.seconds[kind].append(answer.seconds)

    def report(self) -> list[str]:
        every = [each for found in self.seconds.values() for each in found]
        return [
            *(
                f"{len(found):6} {kind:12} median {1000 * median(found):4.0f} ms, p95 "
                f"{1000 * quantiles(found, n=20)[-1]:4.0f} ms, slowest {1000 * max(found):4.0f} ms"
                for kind, found in [("in all", every), *sorted(self.seconds.items())]
                if len(found) > 1
            ),
            f"{len(self.errors):6} errors {self.errors[:3] or ''}",
        ]


class Alone(Learner):
    def begin(self, moves: int) -> None:
        self.sit_down(bot="club")
        for _ in range(moves):
            self.tick(Timings())

    def tick(self, timings: Timings) -> None:
        """Play one move, passing any pause before it and overruling any warning."""
        while True:
            if is_over(self.page):
                self.sit_down(bot="club")
            if not (press := next_press(self.page)):
                raise ConnectionError("there is nothing to press")
            answer = self.post(self.game, **press)
            self.page = answer.html
            moved = press.get("action") != "continue" and 'name="warned" value=""' in self.page
            timings.note("moves" if moved else "other", answer)
            if moved:
                return


class InCompany(Learner):
    thought = 0

    def tick(self, timings: Timings) -> None:
        """Poll, or make a move if it has been this player's turn for long enough."""
        self.thought += next_press(self.page) is not None
        if self.thought >= POLLS_TO_THINK:
            self.play(timings)
        else:
            self.poll(timings)

    def poll(self, timings: Timings) -> None:
        shown = json.loads(re.findall(r"""id="poll".*hx-vals='([^']*)'""", self.page)[0])
        answer = self.get(f"{self.game}?{urlencode(shown)}", htmx=True)
        self.page = answer.html or self.page
        timings.note("full polls" if answer.html else "empty polls", answer)
        if is_over(self.page):
            self.game = self.post(self.game, htmx=False, action="rematch").location
            self.page = self.get(self.game).html

    def play(self, timings: Timings) -> None:
        self.thought = 0
        while press := next_press(self.page):
            answer = self.post(self.game, **press)
            self.page = answer.html
            moved = press.get("action") != "continue" and 'name="warned" value=""' in self.page
            timings.note("moves" if moved else "other", answer)


def against_club(port: int, count: int, duration: float) -> Timings:
    learners = [Alone(port) for _ in range(count)]
    with ThreadPoolExecutor(2) as threads:  # so that they are at every phase of a deal
        list(threads.map(Alone.begin, learners, (number % 24 for number in range(count))))
    return _by_the_clock(learners, PACE, duration)


def at_tables(port: int, tables: int, duration: float) -> Timings:
    with ThreadPoolExecutor(2) as threads:
        seated = list(threads.map(lambda number: table_of_four(port, number % 12), range(tables)))
    # Real tables do not all move at the same moment.
    random, people = Random(0), [each for table in seated for each in table]
    random.shuffle(people)
    for person in people:
        person.thought = random.randrange(POLLS_TO_THINK)
    return _by_the_clock(people, POLL, duration)


def table_of_four(port: int, rounds: int) -> list[InCompany]:
    host, *guests = people = [InCompany(port) for _ in range(4)]
    host.sit_down(seats=4, people=4, name="Host")
    code = urlsplit(re.findall(r'value="(http[^"]*/join/[^"]*)"', host.page)[0]).path
    for name, guest in zip("ABC", guests, strict=True):
        guest.game = guest.post(f"/{guest.language}{code}", htmx=False, name=name).location
    for person in people:
        person.page = person.get(person.game).html
    for person in rounds * people:
        person.poll(Timings())
        person.play(Timings())
    return people


def _by_the_clock(people: Sequence[Alone | InCompany], every: float, duration: float) -> Timings:
    """Have each person act on a fixed schedule, so that a slow answer does not lighten the load."""
    timings, start = Timings(), monotonic() + 1

    def play(number: int) -> None:
        person, due = people[number], start + every * number / len(people)
        person.connection.close()  # the server may have dropped it as idle
        while due < start + duration:
            sleep(max(0, due - monotonic()))
            due += every
            try:
                person.tick(timings)
            except (OSError, HTTPException) as error:
                timings.errors.append(str(error))
                person.connection.close()

    with ThreadPoolExecutor(len(people)) as threads:
        list(threads.map(play, range(len(people))))
    return timings
