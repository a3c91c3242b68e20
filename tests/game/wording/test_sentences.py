import re

import pytest
from django.utils import translation

from game.engine import NotationError, read_move, read_position
from game.table.faces import rich
from game.wording.events import describe
from game.wording.marks import plain
from game.wording.notation import explain_error
from game.wording.refusals import explain_refusal, things_at_issue
from tests.helpers.engine import played, refused
from tests.helpers.notation_cases import BAD_MOVES, BAD_POSITIONS
from tests.helpers.refusal_cases import REFUSAL_CASES


def test_each_kind_of_refusal_has_its_own_explanation(language):
    kinds_by_wording = {}
    for code, position, move in REFUSAL_CASES:
        sentence = explain_refusal(refused(position, move))
        assert ("।" in sentence) == (language == "pa")
        kinds_by_wording.setdefault(re.sub(r"\[.*?\]|\d+", "", sentence), set()).add(code)
    assert all(len(codes) == 1 for codes in kinds_by_wording.values())


@pytest.mark.parametrize(
    ("position", "move", "sentence", "marked"),
    [
        (
            "hands=9H/2C floor=4D,6C",
            "take 9H 4D,6C",
            "4D + 6C make 10, but the value of your 9H is 9.",
            "9H 4D 6C",
        ),
        (
            "hands=8H,QH/2C,9C floor=AS,7D",
            "throw QH",
            "You can't throw yet: your 8H can take AS 7D.",
            "8H AS 7D",
        ),
        (
            "hands=5H/2C floor=6S",
            "build 11 5H 6S",
            "To build a house of 11 you need a J left in your hand.",
            "5H 6S",
        ),
    ],
)
def test_a_refusal_uses_the_real_cards_and_numbers(position, move, sentence, marked):
    refusal = refused(position, move)
    assert plain(explain_refusal(refusal)) == sentence
    assert " ".join(map(str, things_at_issue(refusal))) == marked


def test_every_notation_error_is_explained(language):
    for read, cases in [(read_position, BAD_POSITIONS), (read_move, BAD_MOVES)]:
        for _, text in cases:
            with pytest.raises(NotationError) as caught:
                read(text)
            sentence = explain_error(caught.value)
            facts = {name: fact for name, fact in caught.value.facts.items() if name != "seat"}
            assert all(fact in sentence for fact in facts.values())
            assert not re.search(r"\b(seat|field)", sentence)


def test_cards_that_joined_are_told_apart():
    step = played("hands=3H,9C/2C,3C floor=4D,5S,6D,KD", "build 9 3H 6D")
    assert plain(describe(step, 0)) == "You built a house of 9: 3H + 6D. Joined: 4D 5S."


def test_punjabi_agrees_with_the_number_of_cards():
    one = played("hands=9H/2C floor=9C,KD", "take 9H 9C")
    two = played("hands=9H/2C floor=4C,5C,KD", "take 9H 4C,5C")
    with translation.override("pa"):
        assert "ਪੱਤਾ ਚੁੱਕਿਆ" in describe(one, 0)
        assert "ਵਿਰੋਧੀ ਨੇ [9H] ਨਾਲ ਪੱਤੇ ਚੁੱਕੇ" in describe(two, 1)


def test_only_marks_become_html():
    html = rich("<b>[7H]</b> [XX] *bold*")
    assert html.startswith('&lt;b&gt;<span class="chip red" translate="no" role="img" aria-label')
    assert html.endswith("[XX] <strong>bold</strong>")
