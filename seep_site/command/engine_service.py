"""`seep engine`, which writes one line of JSON for each that it reads. See docs/notation.md."""

import json
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any, BinaryIO, TextIO

from django.conf import settings

from game.bots import LEVELS, choose_move, rate_moves
from game.coach.advice import best_move
from game.coach.lines import lines_after
from game.coach.reasons import reason_against, reason_for
from game.coach.scale import clear_loss
from game.engine import (
    NotationError,
    Refusal,
    deal_result,
    legal_moves,
    play,
    read_move,
    read_position,
    write_move,
    write_position,
)
from game.engine.deal import Deal, RefusedMoveError
from game.wording.advice import instruct
from game.wording.marks import plain
from game.wording.notation import explain_error
from game.wording.reasons import explain
from game.wording.refusals import explain_refusal

LONGEST_LINE = 200_000  # bytes; a position and a deal's moves, each at its limit, are shorter
DEFAULTS: dict[str, Any] = {"position": None, "moves": [], "bot": None, "seed": 0}
COACHING: dict[str, Any] = {"coach": False, "instead": None}


class BadRequestError(Exception):
    """A request is malformed. The message is sent back as the answer's "error"."""


def answer_lines(requests: BinaryIO, answers: TextIO) -> None:
    """Write one line of JSON to `answers` for each line of `requests`, until the input ends."""
    if not settings.configured:
        settings.configure(USE_I18N=False)  # the sentences need no more of Django than this
    for line in _lines(requests):
        print(json.dumps(answer(line)), file=answers, flush=True)


def answer(line: bytes) -> dict[str, Any]:
    """Return the answer to one request, or `{"error": ...}` if the request cannot be read."""
    try:
        return _answer(**_read_request(line))
    except BadRequestError as error:
        return {"error": str(error)}
    except NotationError as error:
        return {"error": explain_error(error)}


def _lines(requests: BinaryIO) -> Iterator[bytes]:
    """Yield each line of input, cutting any that is too long just past `LONGEST_LINE` bytes."""
    while line := requests.readline(LONGEST_LINE + 1):
        rest = line
        while len(rest) > LONGEST_LINE and not rest.endswith(b"\n"):
            rest = requests.readline(LONGEST_LINE + 1)
        yield line


def _read_request(line: bytes) -> dict[str, Any]:
    """Validate a request, and return the arguments for `_answer`. Raises BadRequestError."""
    if len(line) > LONGEST_LINE:
        raise BadRequestError(f"The line is longer than {LONGEST_LINE} bytes.")
    if not line.strip():  # it still gets an answer, so that answers stay in step with requests
        raise BadRequestError("The line is empty.")
    try:
        given = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError) as error:
        raise BadRequestError(f"The line is not JSON in UTF-8: {error}.") from error
    if not isinstance(given, dict):
        raise BadRequestError("The line must be a JSON object.")
    for key in given:
        if meant := _likely_typo_of(key):
            raise BadRequestError(f'There is no key {json.dumps(key)}. Did you mean "{meant}"?')
    request = {key: DEFAULTS[key] if given.get(key) is None else given[key] for key in DEFAULTS}
    moves, bot = request["moves"], request["bot"]
    if not isinstance(request["position"], str):
        raise BadRequestError('"position" is required, as text.')
    if not isinstance(moves, list) or not all(isinstance(move, str) for move in moves):
        raise BadRequestError('"moves" must be a list of texts.')
    if bot is not None:
        request["bot"] = str(bot).strip().lower()
        if request["bot"] not in LEVELS:
            raise BadRequestError(f'"bot" must be one of: {", ".join(LEVELS)}.')
    if type(request["seed"]) is not int:
        raise BadRequestError('"seed" must be a whole number.')
    return request | _read_coaching(given)


def _read_coaching(given: dict[str, Any]) -> dict[str, Any]:
    """Return the request's coaching options, which are ignored unless it has `"coach": true`.

    A calling script may use keys with the same names for its own data.
    """
    if given.get("coach") is not True:
        return COACHING
    if not isinstance(given.get("instead"), str | None):
        raise BadRequestError('"instead" must be a move, as text.')
    return {"coach": True, "instead": given.get("instead")}


def _likely_typo_of(key: str) -> str | None:
    """Return the known key that this one seems to be a typo of, or None.

    Other unknown keys belong to the calling script, and are ignored.
    """
    typed = key.strip().lower()
    alike = [known for known in DEFAULTS if abs(len(known) - len(typed)) <= 1]
    return None if key in DEFAULTS else next(iter(get_close_matches(typed, alike, 1, 0.8)), None)


def _answer(
    position: str, moves: list[str], bot: str | None, seed: int, coach: bool, instead: str | None
) -> dict[str, Any]:
    try:
        deal = Deal(read_position(position)).play(map(read_move, moves))
    except RefusedMoveError as refused:
        message = plain(explain_refusal(refused.refusal))
        return {"refused": refused.refusal.code, "at": refused.index, "message": message}
    now = deal.position
    result = deal_result(now)
    reply: dict[str, Any] = {
        "position": write_position(now),
        "legal": [write_move(move) for move in legal_moves(now)],
        "result": result and {"score": result.score, "sukki": result.sukki},
    }
    if bot and now.over:
        reply["move"] = None
    elif bot:
        move = choose_move(bot, deal.view(now.turn), deal.witnessed(now.turn), seed)
        reply["move"] = write_move(move)
    return reply | (_coaching(deal, seed, instead) if coach else {})


def _coaching(deal: Deal, seed: int, instead: str | None) -> dict[str, Any]:
    """Return the coach's part of an answer: the ratings, the best move, its variation and why."""
    now = deal.position
    tried = None if instead is None else play(now, read_move(instead))
    if isinstance(tried, Refusal):
        raise BadRequestError(f'"instead" cannot be played. {plain(explain_refusal(tried))}')
    if now.over:
        return {"ratings": {}, "best": None, "line": [], "imagined": None, "why": None}
    view, history = deal.view(now.turn), deal.witnessed(now.turn)
    ratings = rate_moves(view, history, seed)
    top = max(ratings.values())
    best = best_move(view, {move: top for move in ratings if ratings[move] == top})
    if tried and top - ratings[tried.move] >= clear_loss(view.rules):
        reason = reason_against(view, best, tried.move)
    else:
        reason = reason_for(view, best, ratings)
    why = f"{instruct(now, best)} {explain(reason)}"
    if tried and tried.move != best and top - ratings[tried.move] < clear_loss(view.rules):
        why = f"{instruct(now, best)} It is about as good to play {write_move(tried.move)}."
    lines = lines_after(view, history, best, reason.rival or best)
    variation = [write_move(move) for move in lines.better]
    return {
        "ratings": {write_move(move): round(value, 2) for move, value in ratings.items()},
        "best": write_move(best),
        # Moves with imagined cards could not be played from the position that was given.
        "line": variation[:1] if lines.imagined else variation,
        "imagined": {"position": write_position(lines.start), "line": variation}
        if lines.imagined
        else None,
        "why": plain(why),
    }
