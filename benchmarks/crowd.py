"""Many people at once: learners against `club`, tables of four, and bursts of hints and reviews.

They know only what their pages say, so they can also use an earlier version of the site.
"""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from random import Random
from statistics import median, quantiles
from time import monotonic, sleep
from typing import Any, NamedTuple
from urllib.parse import urlencode, urlsplit

from benchmarks.learner import Learner
from benchmarks.presses import is_over, next_press

PACE = 3.0  # seconds from one move of a game to the next
POLL = 1.2  # as poll.js asks
POLLS_TO_THINK = 2  # with the wait to hear of the turn, that makes a move every 3 s
MOVES_A_DEAL = 24
HINTS_BEFORE = (5, 15)  # which of a deal's moves
READING = 20  # seconds spent on a review


class Site(NamedTuple):
    port: int
    next_press: Callable[[str], dict[str, Any] | None] = next_press  # from that version


class Timings:
    def __init__(self) -> None:
        self.seconds: dict[str, list[float]] = defaultdict(list)
        self.errors: list[str] = []

    def note(self, kind: str, seconds: float) -> None:
        self.seconds[kind].append(seconds)

    def report(self) -> list[str]:
        return [
            *(
                f"{len(found):6} {kind:12} median {1000 * median(found):4.0f} ms, p95 "
                f"{1000 * _p95(found):4.0f} ms, slowest {1000 * max(found):4.0f} ms"
                for kind, found in sorted(self.seconds.items())
                if len(found) > 1
            ),
            f"{len(self.errors):6} errors {self.errors[:3] or ''}",
        ]


def _p95(values: list[float]) -> float:
    return quantiles(values, n=20, method="inclusive")[-1]


class Person(Learner):
    def __init__(self, site: Site) -> None:
        super().__init__(site.port)
        self.next_press = site.next_press

    def tick(self, timings: Timings) -> float:
        """Do whatever is next, and return the seconds until the next thing."""
        raise NotImplementedError

    def send(self, press: dict[str, Any], timings: Timings) -> bool:
        """Press a button, and return whether that made a move."""
        answer = self.post(self.game, **press)
        self.page = answer.html
        moved = press.get("action") != "continue" and 'name="warned" value=""' in self.page
        timings.note("moves" if moved else "other", answer.seconds)
        return moved


class Alone(Person):
    """A learner who plays single deals against `club`, takes hints, and reads each review."""

    moves = 0

    def begin(self, moves: int = 0) -> None:
        """Start a deal, and make that many moves of it at once."""
        self.sit_down(bot="club", length="deal")
        self.moves = 0
        while self.moves < moves and not is_over(self.page):
            self.move(Timings())

    def tick(self, timings: Timings) -> float:
        if 'id="table"' not in self.page:
            self.begin()
        elif is_over(self.page):
            began = monotonic()
            self.open_review(timings)
            return monotonic() - began + READING
        else:
            if self.moves in HINTS_BEFORE:
                self.take_hint(timings)
            self.move(timings)
        return PACE

    def move(self, timings: Timings) -> None:
        """Play one move, passing any pause before it and overruling any warning."""
        while (press := self.next_press(self.page)) and not self.send(press, timings):
            pass
        self.moves += 1

    def take_hint(self, timings: Timings) -> None:
        """Ask for a hint, wait for it, and then ask for its second step."""
        began = monotonic()
        self.press(action="hint")
        self.wait()
        timings.note("hints", monotonic() - began)
        self.press(action="hint", hint=1)

    def open_review(self, timings: Timings) -> None:
        began, address = monotonic(), self.game.replace("/play/", "/review/") + "1/"
        self.page = self.get(address).html
        self.wait()
        while 'hx-trigger="load' in self.page:  # a form that htmx sends by itself
            self.page = self.post(address).html
        timings.note("reviews", monotonic() - began)


class InCompany(Person):
    thought = 0
    news_since = 0.0  # when the oldest move that this player has not seen was made
    others: Sequence["InCompany"] = ()

    def tick(self, timings: Timings) -> float:
        """Poll, or make a move if it has been this player's turn for long enough."""
        self.thought += self.next_press(self.page) is not None
        if self.thought >= POLLS_TO_THINK:
            self.play(timings)
        else:
            self.poll(timings)
        return POLL

    def poll(self, timings: Timings) -> None:
        shown = json.loads(re.findall(r"""hx-vals='({"since[^']*)'""", self.page)[0])
        answer = self.ask_for_news(f"{self.game}?{urlencode(shown)}")
        if answer.html:
            self.catch_up(timings)
        self.page = answer.html or self.page
        timings.note("full polls" if answer.html else "empty polls", answer.seconds)
        if is_over(self.page):
            self.game = self.post(self.game, htmx=False, action="rematch").location
            self.page = self.get(self.game).html

    def catch_up(self, timings: Timings) -> None:
        """Note how long the others' moves took to reach this player's page."""
        if self.news_since:
            timings.note("news", monotonic() - self.news_since)
            self.news_since = 0.0

    def play(self, timings: Timings) -> None:
        self.thought = 0
        while press := self.next_press(self.page):
            self.catch_up(timings)
            began = monotonic()
            if self.send(press, timings):
                for other in self.others:
                    other.news_since = other.news_since or began


def against_club(site: Site, count: int, duration: float) -> Timings:
    """Time learners who are at every stage of a deal."""
    learners = _learners(site, [number * MOVES_A_DEAL // count for number in range(count)])
    return _by_the_clock(learners, PACE, duration)


def hints_at_once(site: Site, count: int) -> Timings:
    moves = [HINTS_BEFORE[number % 2] for number in range(count)]
    return _at_once(_learners(site, moves), Alone.take_hint)


def reviews_at_once(site: Site, count: int) -> Timings:
    return _at_once(_learners(site, [2 * MOVES_A_DEAL] * count), Alone.open_review)


def at_tables(site: Site, tables: int, duration: float) -> Timings:
    with ThreadPoolExecutor(2) as threads:
        seated = list(threads.map(lambda number: table_of_four(site, number % 6), range(tables)))
    # Real tables do not all move at the same moment.
    random, people = Random(0), [each for table in seated for each in table]
    random.shuffle(people)
    for table in seated:
        for person in table:
            person.others = [each for each in table if each is not person]
    for person in people:
        person.thought = random.randrange(POLLS_TO_THINK)
    return _by_the_clock(people, POLL, duration)


def table_of_four(site: Site, rounds: int) -> list[InCompany]:
    host, *guests = people = [InCompany(site) for _ in range(4)]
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


def _learners(site: Site, moves: list[int]) -> list[Alone]:
    """Return a learner for each number, who has made that many moves of a deal."""
    learners = [Alone(site) for _ in moves]
    with ThreadPoolExecutor(2) as threads:
        list(threads.map(Alone.begin, learners, moves))
    return learners


def _at_once(learners: list[Alone], act: Callable[[Alone, Timings], None]) -> Timings:
    timings = Timings()

    def play(learner: Alone) -> None:
        try:
            act(learner, timings)
        except (OSError, HTTPException) as error:
            timings.errors.append(str(error))

    with ThreadPoolExecutor(len(learners)) as threads:
        list(threads.map(play, learners))
    return timings


def _by_the_clock(people: Sequence[Person], spread: float, duration: float) -> Timings:
    """Have each person act on a schedule, so that a slow answer does not lighten the load."""
    timings, start = Timings(), monotonic() + 1

    def play(number: int) -> None:
        person, due = people[number], start + Random(number).uniform(0, spread)
        person.connection.close()  # the server may have dropped it as idle
        while max(due, monotonic()) < start + duration:
            sleep(max(0, due - monotonic()))
            try:
                due += person.tick(timings)
            except (OSError, HTTPException) as error:
                timings.errors.append(str(error))
                person.connection.close()
                due += spread

    with ThreadPoolExecutor(len(people)) as threads:
        list(threads.map(play, range(len(people))))
    return timings
