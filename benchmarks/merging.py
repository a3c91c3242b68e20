"""A long history is loaded, downloaded, joined and deleted, while another visitor plays on."""

import json
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from itertools import cycle, islice
from random import Random
from time import monotonic, sleep
from typing import Any
from uuid import uuid4

from benchmarks.learner import Learner
from benchmarks.server import Server
from game.bots import choose_move
from game.engine import write_move, write_position
from game.engine.dealing import new_deal
from game.engine.rules import PUNJABI
from game.engine.turn import apply
from game.engine.view import view_of
from game.play.stored.actions import ending_of
from game.players.models import Usage
from game.players.timestamps import LONG_AGO
from tutorial.puzzles.catalogue import all_puzzles

DIFFERENT_DEALS = 300
BETWEEN_MOVES = 0.05  # seconds


def report(server: Server, deals: int) -> Iterator[str]:
    file, visitor = long_history(deals), Learner(server.port)
    owner, twin, newcomer = (Learner(server.port, "en") for _ in range(3))
    visitor.sit_down(bot="club")
    newcomer.post("/en/puzzles/seep-1/", action="hint")  # so that the rating is worked out again
    downloaded: list[str] = []

    def join(guest: Learner, to: Learner) -> object:
        link = to.private_link()
        return guest.get(link), guest.post(link)

    tasks: dict[str, Callable[[], object]] = {
        f"load {len(file) / 1e6:.1f} MB of version 1": lambda: owner.load(file),
        "download": lambda: downloaded.append(owner.post("/en/account/download/").html),
        "load that elsewhere": lambda: twin.load(downloaded[0].encode()),
        "join the two copies": lambda: join(twin, owner),
        "join that to a newcomer": lambda: join(owner, newcomer),
        "delete": lambda: newcomer.post("/en/account/delete/"),
    }
    for name, task in tasks.items():
        for each in (owner, twin, newcomer):
            each.connection.close()  # the server may have dropped it as idle
        yield f"{name:28}{_meanwhile(server, visitor, task)}"


def _meanwhile(server: Server, visitor: Learner, task: Callable[[], object]) -> str:
    waits, memory, began = [], [], monotonic()
    Usage.objects.all().delete()  # the visitor plays far faster than any person
    with ThreadPoolExecutor(1) as thread:
        running = thread.submit(task)
        while not running.done():
            waits.append(visitor.step(bot="club")[1].seconds)
            memory.append(server.megabytes())
            sleep(BETWEEN_MOVES)
        running.result()
    own, others = max(each[0] for each in memory), max(max(each[1:], default=0) for each in memory)
    return (
        f"{monotonic() - began:5.1f} s; slowest other move {1000 * max(waits):4.0f} ms; "
        f"server {own:.0f} MB, its largest process {others:.0f} MB"
    )


def long_history(deals: int) -> bytes:
    """Return an export of version 1, with that many reviewed games and a try at every puzzle."""
    played = islice(
        cycle([_game(Random(seed)) for seed in range(min(deals, DIFFERENT_DEALS))]), deals
    )
    games = [
        game | {"id": str(uuid4()), "started": (LONG_AGO + timedelta(hours=number)).isoformat()}
        for number, game in enumerate(played)
    ]
    tried = {"right": True, "rating_change": 0, "rating_after": 900, "due": None, "gap": 0}
    puzzles = all_puzzles().values()
    export = {
        "format": "seep-export",
        "version": 1,
        "settings": {"warnings": True, "counting": False, "seats": 2}
        | {"rule_choice": "", "family_rules": ""},
        "solved": [{"key": each.key, "star": True, "at": LONG_AGO.isoformat()} for each in puzzles],
        "solver": {"rating": 900, "doubt": 60, "unfinished": "", "unfinished_place": ""},
        "first_tries": [{"puzzle": each.id, "theme": each.theme.slug} | tried for each in puzzles],
        "own_puzzles": [],
        "games": games,
        "pads": [],
    }
    return json.dumps(export, indent=1).encode()


def _game(random: Random) -> dict[str, Any]:
    start = position = new_deal(PUNJABI, 2, random).position
    moves: list[str] = []
    judged = []
    while not position.over:
        move = choose_move("beginner", view_of(position, position.turn), seed=len(moves))
        if position.turn == 0:
            judged.append(
                {"index": len(moves), "better": write_move(move), "cost": 0, "sukki": False}
            )
        moves.append(write_move(move))
        position = apply(position, move).position
    deal = {"seat": 0, "start": write_position(start, every_switch=True), "moves": moves}
    deal |= {"redealt": [], "pauses_seen": ["welcome"], "judged": judged}
    outcome = {0: "won", 1: "lost", None: "given-up"}[ending_of(position, 0, "baazi").winner]
    return {"bot": "club", "purpose": "baazi", "helped": False, "outcome": outcome, "deals": [deal]}
