"""A wrong move or answer as a query string, and in words.

The string is built from the parsed move, so the same mistake always gives the same string, and
nothing that a pupil typed is in it.
"""

from contextlib import suppress
from urllib.parse import urlencode

from django.utils.translation import gettext as _

from game.engine.moves import Build, Move
from game.engine.position import Position
from game.engine.turn import Played
from game.table.commands import MakeMove, PlayMove, Press
from game.table.intent import try_move
from game.table.selection import fields_for
from game.table.table import CARD_VERBS
from game.wording.advice import instruct
from game.wording.marks import marks
from tutorial.tasks.content.quiz import TapCards
from tutorial.tasks.pages.question_scene import QuestionScene
from tutorial.tasks.pages.scene import Scene
from tutorial.tasks.pages.step import Result
from tutorial.teaching.answers import in_words


def write_try(result: Result) -> str:
    """Return the query for the place and the press that led to a wrong result."""
    scene, command = result.scene, result.press.command
    moves = scene.bookmark.moves
    if isinstance(scene, QuestionScene):
        given = scene.given(result.press)
        answer = given.split(",") if isinstance(scene.quiz, TapCards) else given
        press: dict[str, object] = {"action": "check"} | {scene.field: answer}
    elif not result.refusal:  # the move was legal, so it is the bookmark's last
        moves, press = moves.rpartition(";")[0], _fields_of_move(scene.bookmark.played()[-1])
    elif isinstance(command, PlayMove):
        press = _fields_of_move(command.move)
    else:
        assert isinstance(command, MakeMove)
        press = _fields_of_command(command)
    place = {"watched": bool(result.exercise.story) and 1, "moves": moves}
    return urlencode({name: value for name, value in (place | press).items() if value}, doseq=True)


def describe_try(scene: Scene, press: Press) -> str:
    """Return a press's move or answer in words, or "" if it has none."""
    if isinstance(scene, QuestionScene):
        with suppress(ValueError):
            return in_words(scene.quiz, scene.given(press))
    elif isinstance(command := press.command, MakeMove):
        if isinstance(played := try_move(scene.position, command), Played):
            return instruct(scene.position, played.move)
        return _describe_illegal(command, scene.position)
    return ""


def _describe_illegal(command: MakeMove, position: Position) -> str:
    """Say what was picked and pressed. `instruct` needs a legal move."""
    picked = command.picked
    card = marks(filter(None, [picked.card]))
    cards = marks([*picked.loose, *(h for h in position.houses if h.value in picked.houses)])
    if command.verb == "bid":
        return _("Bid %(value)s.") % {"value": command.value}
    if command.verb == "throw":
        return _("Throw %(card)s.") % {"card": card}
    if command.verb == "take":
        return _("Take %(cards)s with %(card)s.") % {"card": card, "cards": cards}
    return f"{CARD_VERBS[command.verb]}: {card} {cards}"


def _fields_of_move(move: Move) -> dict[str, object]:
    # The same cards can sometimes build houses of two values.
    return fields_for(move) | ({"action": f"build {move.value}"} if isinstance(move, Build) else {})


def _fields_of_command(command: MakeMove) -> dict[str, object]:
    picked = command.picked
    return {
        "action": command.verb if command.value is None else f"{command.verb} {command.value}",
        "card": str(picked.card or ""),
        "floor": list(map(str, picked.loose)),
        "house": picked.houses,
    }
