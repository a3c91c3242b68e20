"""A learner who does one thing after another at random, through the site's own pages."""

import json
from datetime import timedelta

from game.engine import legal_moves
from game.engine.rules import SETTINGS
from game.play.stored.point_of_view import Phase, PointOfView
from game.scorepad.models import Pad
from tests.helpers.history import download, load, without_ids
from tests.helpers.jobs import run_jobs
from tests.helpers.visitor import Visitor, fields_for
from tutorial.puzzles.catalogue import all_puzzles
from tutorial.tasks.content.run import Run
from tutorial.tasks.judging.checker import right_moves

PUZZLES = [f"seep-{number}" for number in (1, 2, 3)] + ["forced-1", "forced-2"]


class Learner:
    def __init__(self, random, clock, *files):
        self.random, self.clock, self.visitor = random, clock, Visitor()
        self.file()  # which makes the player
        self.load(*files)

    @property
    def player(self):
        return self.visitor.player

    def file(self):
        return download(self.visitor)

    def load(self, *files):
        for file in files:
            assert "The file is loaded" in load(self.visitor, file).text()
        return self

    def state(self):
        """All that is stored, as it would be whichever way it came to be here."""
        export = without_ids(self.file())
        for kind in ("games", "pads"):
            export[kind].sort(key=json.dumps)
        return export

    def post(self, address, **form):
        response = self.visitor.client.post(f"/en/{address}", form)
        assert response.status_code in (200, 302)
        return response

    def live(self, count):
        for _ in range(count):
            self.clock.shift(timedelta(hours=self.random.choice([0.01, 0.01, 5, 20])))
            self.random.choice(
                [self.puzzle, self.answer, self.game, self.game, self.pad, self.pad]
            )()
        return self

    def puzzle(self):
        puzzle = all_puzzles()[self.random.choice(PUZZLES)]
        right = fields_for(right_moves(puzzle.task, Run(puzzle.task.start))[0])
        form = self.random.choice([right, right, {"action": "hint"}, {"action": "next"}])
        self.post(f"puzzles/{puzzle.id}/", **form)

    def answer(self):
        switch = self.random.choice(["forced", "ten", "sums"])
        self.post(f"rules/family/{switch}/", answer=self.random.choice(SETTINGS[switch])[1])

    def game(self):
        self.post("play/", bot="beginner", seats=self.random.choice([2, 4]))
        baazi = self.random.choice(self.player.baazis.filter(outcome="").order_by("started"))
        address = f"play/{baazi.pk}/"
        for _ in range(self.random.randint(1, 5)):
            pov = PointOfView.at(baazi)
            form = {"action": "continue"}
            if pov.phase is Phase.YOUR_TURN:
                form = fields_for(self.random.choice(legal_moves(pov.position)))
            self.post(address, revision=pov.baazi.revision, **form)
        action = self.random.choice(["take-back", "take-back", "give-up", "hint", "counting-on"])
        self.post(address, revision=PointOfView.at(baazi).baazi.revision, action=action)
        if action == "give-up":
            self.visitor.open(f"/en/review/{baazi.pk}/1/")
            run_jobs()

    def pad(self):
        pads = Pad.live.filter(player=self.player).order_by("started")
        if not pads or self.random.random() < 0.15:
            self.post("pad/", bidder=0, you=f"Jeet {self.random.randrange(99)}")
        pad = self.random.choice(pads.all())
        entry = {"counted": 0, "points": self.random.randint(40, 60)}
        stored = self.random.randint(1, max(1, len(pad.deals)))
        page, form = self.random.choice(
            [(len(pad.deals) + 1, entry)] * 4
            + [(stored, entry), (stored, {"action": "remove"}), ("change", {"action": "delete"})]
            + [("change", {"bidder": 1, "right": f"Bibi {self.random.randrange(99)}"})]
        )
        self.post(f"pad/{pad.pk}/{page}/", revision=pad.revision, **form)

    def link(self):
        return self.visitor.open("/en/account/").click("#new-link").link

    def join(self, other):
        """Gives the confirming page's last column."""
        cells = self.visitor.open(other.link()).page.select(".joined td:last-child")
        assert "now the same on both devices" in self.visitor.send({}, htmx=False).text()
        return [int(cell.get_text()) for cell in cells]
