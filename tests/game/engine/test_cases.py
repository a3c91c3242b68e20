import json
from pathlib import Path

import pytest

from game.engine import deal_result, read_position, write_position
from tests.helpers.engine import legal, played, refused

LINES = Path(__file__).with_name("cases.jsonl").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("case", list(map(json.loads, LINES)), ids=lambda case: case["why"])
def test_worked_case(case):
    assert write_position(read_position(case["position"])) == case["position"]
    if "legal" in case:
        assert legal(case["position"]) == sorted(case["legal"])
    elif case.get("refused"):
        assert refused(case["position"], case["move"]).code
    else:
        after = played(case["position"], case["move"]).position
        assert write_position(after) == case["after"]
        result = deal_result(after)
        assert case.get("result") == (
            result and {"score": list(result.score), "sukki": result.sukki}
        )
