import io
import json

import pytest

from seep_site.command.engine_service import answer_lines

POSITION = "hands=2H,9H/3C,7C floor=4D,5S"


def answers(*requests):
    lines = [each if isinstance(each, bytes) else json.dumps(each).encode() for each in requests]
    written = io.StringIO()
    answer_lines(io.BytesIO(b"\n".join(lines)), written)
    return [json.loads(line) for line in written.getvalue().splitlines()]


def test_the_position_after_the_moves():
    assert answers({"position": POSITION, "moves": ["TAKE 9♥ 4d, 5s"]}) == [
        {
            "position": "hands=2H/3C,7C turn=1 taken=4D,5S,9H/ bonus=50/0 last=0",
            "legal": ["throw 3C", "throw 7C"],
            "result": None,
        }
    ]


def test_a_finished_deal():
    assert answers({"position": "hands=/ taken=5S/QS,KS", "bot": "club"}) == [
        {
            "position": "hands=/ taken=5S/QS,KS",
            "legal": [],
            "result": {"score": [5, 25], "sukki": 0},
            "move": None,
        }
    ]


def test_a_refusal_says_which_move_and_why():
    assert answers({"position": POSITION, "moves": ["take 9H 4D,5S", "take 3C"]})[0]["at"] == 1
    assert answers({"position": POSITION, "moves": ["throw 2H"]}) == [
        {
            "refused": "must-capture",
            "at": 0,
            "message": "You can't throw yet: your 9H can take 4D 5S.",
        }
    ]


@pytest.mark.parametrize("bot", ["beginner", "club", "expert"])
def test_a_bot_gives_a_legal_move_that_its_seed_repeats(bot):
    request = {"position": POSITION, "moves": ["take 9H 4D,5S"], "bot": bot, "seed": 3}
    first, second = answers(request, request)
    assert first == second
    assert first["move"] in first["legal"]


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        (b" ", "empty"),
        (b"\xff\xfe", "not JSON"),
        (b"[" * 100_000, "not JSON"),
        (b" " * 500_000, "longer than"),
        ([], "JSON object"),
        ({}, '"position"'),
        ({"position": "hands=2H/2H"}, "2H appears twice"),
        ({"position": "hands=2H/3H \ud800"}, "is not a card"),
        ({"position": POSITION, "moves": "throw 2H"}, '"moves"'),
        ({"position": POSITION, "moves": ["fly"]}, "is not a move"),
        ({"position": POSITION, "bot": ["club"]}, '"bot"'),
        ({"position": POSITION, "seed": 1.5}, '"seed"'),
        ({"position": POSITION, "move": "throw 2H"}, 'no key "move". Did you mean "moves"?'),
        ({"position": POSITION, "Moves": []}, 'mean "moves"'),
        ({"position": POSITION, "mvoes": []}, 'mean "moves"'),
        ({"postion": POSITION}, 'mean "position"'),
        ({"position": POSITION, "bots ": "club"}, 'mean "bot"'),
    ],
    ids=lambda part: part if isinstance(part, str) else "",
)
def test_an_error_names_its_cause_and_the_next_line_is_still_answered(request_, cause):
    error, following = answers(request_, {"position": POSITION})
    assert list(error) == ["error"]
    assert cause in error["error"]
    assert following["position"] == POSITION


def test_a_file_as_windows_saves_it():
    line = b"\xef\xbb\xbf" + json.dumps({"position": POSITION}).encode() + b"\r"
    assert answers(line)[0]["position"] == POSITION


def test_a_scripts_own_keys_are_ignored():
    own = dict.fromkeys(["id", "why", "legal", "note", "seat", "seep", "position_id", "mode"], 1)
    assert answers({"position": POSITION, **own}) == answers({"position": POSITION})


OPEN = "rules=sukki:off hands=2C,8H,KC/4D,6H,9H floor=2D,7C,8S last=1"


def test_the_coach_rates_each_move_and_gives_its_line_and_its_reason():
    (told,) = answers({"position": OPEN, "coach": True, "instead": "take 8♥ 8♠"})
    assert list(told["ratings"]) == told["legal"]
    assert told["line"][0] == told["best"] == max(told["ratings"], key=told["ratings"].get)
    assert "Take 2D with 2C. Your move lets any 9 make a seep." in told["why"]
    ours, theirs = answers({"position": OPEN, "moves": told["line"]})[0]["result"]["score"]
    assert ours - theirs == told["ratings"][told["best"]]


def test_with_hidden_cards_the_line_is_imagined_and_no_answer_depends_on_them():
    one, other = answers(
        *(
            {"position": f"hands=2C,8H/{hidden} floor=2D,7C,8S", "coach": True}
            for hidden in ("5D,9H later=3H,4H/6H,QD", "5D,6H later=3H,4H/9H,QD")
        )
    )
    assert one | {"position": ""} == other | {"position": ""}
    assert one["line"] == [one["best"]]
    imagined = {"position": one["imagined"]["position"], "moves": one["imagined"]["line"]}
    assert answers(imagined)[0]["result"]


@pytest.mark.parametrize(
    ("asked", "key", "told"),
    [
        ({"position": POSITION}, "why", "That is a seep."),
        ({"position": "hands=/ taken=5S/QS"}, "best", "None"),
        ({"position": POSITION, "instead": "throw 2H"}, "error", "cannot be played. You can't"),
        ({"position": POSITION, "instead": 3}, "error", "must be a move"),
    ],
)
def test_the_coach_with_nothing_to_compare(asked, key, told):
    assert told in str(answers(asked | {"coach": True})[0][key])


def test_a_scripts_own_key_called_coach_is_still_ignored():
    mine, bare = answers(
        {"position": POSITION, "coach": "Jeet", "instead": 3}, {"position": POSITION}
    )
    assert mine == bare
