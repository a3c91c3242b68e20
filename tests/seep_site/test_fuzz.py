"""The readers that this project wrote give a value or a clear error, whatever they are sent."""

import json
import os
import re

from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.engine import (
    NotationError,
    Refusal,
    legal_moves,
    play,
    read_move,
    read_position,
    write_move,
    write_position,
)
from game.engine.notation.positions import FIELDS
from game.play.models import Baazi
from game.players.models import Player
from game.scorepad.models import Pad
from game.wording.notation import explain_error
from seep_site.account.merge import merge
from seep_site.account.parts import BadFileError
from seep_site.account.reader import read_export
from tests.helpers.history import STORED, download
from tests.helpers.refusal_cases import REFUSAL_CASES

TIMES = int(os.environ.get("SEEP_FUZZ", "1"))  # for a longer run, by hand

WORDS = st.sampled_from(
    [
        *FIELDS,
        *"=,/;:@#?- ",
        "take",
        "build",
        "break",
        "cement",
        "bid",
        "classic",
        "limit:none",
        *"0123",
        "9",
        "11",
        "13",
        "99999999999",
        "AS",
        "10♦",
        "KH",
        "5c",
        "੯",
        "²",
        "\x00",
        "\ud800",
    ]
)
ANYTHING = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=8)
    | WORDS
    | st.sampled_from(
        ["0001-01-01T00:00:00+14:00", "9999-12-31", "best", "seep", "won", "lab", 0, 1, 2, 3]
    ),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=3,
)


def fuzzed(examples):
    return settings(
        max_examples=examples * TIMES,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )


def read_or_cause(read, given):
    try:
        return read(given)
    except NotationError as error:
        return explain_error(error)
    except BadFileError as error:
        return str(error)


def read_whole(content):
    return list(read_export(content))


def is_a_cause(outcome):
    if isinstance(outcome, str):
        assert re.fullmatch(r"[A-Z“].{10,300}\.", outcome, re.DOTALL), "a short, whole sentence"
        assert not re.search("not a deal|Expected|invalid", outcome), "one of our own"
    return isinstance(outcome, str)


@st.composite
def damaged(draw, text):
    for _ in range(draw(st.integers(0, 3))):
        start = draw(st.integers(0, len(text)))
        end = start + draw(st.integers(0, 3))
        text = text[:start] + draw(WORDS | st.text(max_size=2)) + text[end:]
    return text


@st.composite
def position_and_move(draw):
    _, position, move = draw(st.sampled_from(REFUSAL_CASES))
    return draw(damaged(position)), draw(damaged(move))


def places_in(node):
    keys = node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ()
    for key in keys:
        yield node, key
        yield from places_in(node[key])


@st.composite
def damaged_export(draw):
    export = json.loads(STORED)
    places = list(places_in(export))
    node, key = places[draw(st.integers(0, len(places) - 1))]
    others = st.integers(0, len(places) - 1).map(
        lambda n: json.loads(json.dumps(places[n][0][places[n][1]]))
    )
    if draw(st.integers(0, 5)) == 5:
        del node[key]
    else:
        node[key] = draw(ANYTHING | others | damaged(str(node[key])[:400]))
    return json.dumps(export).encode()


@fuzzed(400)
@given(position_and_move())
def test_the_position_and_move_readers(texts):
    position, move = read_or_cause(read_position, texts[0]), read_or_cause(read_move, texts[1])
    if is_a_cause(position) | is_a_cause(move):
        return
    assert read_position(write_position(position)) == position
    assert read_move(write_move(move)) == move
    played = getattr(play(position, move), "move", None)
    assert isinstance(play(position, move), Refusal) or played in legal_moves(position)


@fuzzed(40)
@given(position_and_move(), st.sampled_from(["", "open", "house", "seats 4", "put later 1"]))
def test_the_lab_answers_any_text(client, db, texts, action):
    position, move = (text.encode(errors="replace") for text in texts)
    assert client.get("/pa/lab/", {"position": position, "move": move}).status_code == 200
    form = {"position": position, "action": action, "card": "4S,5C"}
    assert client.get("/pa/lab/set-up/", form, follow=True).status_code == 200


@fuzzed(60)
@given(
    damaged_export()
    | damaged(STORED.decode()).map(lambda text: text.encode(errors="surrogatepass"))
)
def test_a_file_is_refused_with_its_cause_or_else_every_page_can_show_it(visitor, content):
    if is_a_cause(export := read_or_cause(read_whole, content)):
        return
    with transaction.atomic():
        download(visitor)
        merge(Player.objects.get(), export)
        pages = [f"/en/{page}/" for page in ("progress", "play", "pad", "puzzles")]
        pages += [each.get_absolute_url() for each in (*Baazi.objects.all(), *Pad.live.all())]
        pages += [f"/en/review/{each.pk}/1/" for each in Baazi.objects.exclude(outcome="")]
        pages += [f"/en/puzzles/{each.puzzle}/" for each in export[0].own_puzzles]
        assert {visitor.client.get(page, follow=True).status_code for page in pages} == {200}
        assert visitor.client.post("/en/puzzles/", follow=True).status_code == 200
        read_whole(download(visitor))
        transaction.set_rollback(True)
