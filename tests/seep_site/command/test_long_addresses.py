"""An address has the same limit under both servers."""

from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlencode

import pytest

from game.engine.notation.typed import LONGEST_TEXT
from tests.helpers.processes import NEEDS_FORK, sharing_the_database

# An invisible tag character takes the most room that any can: 12 bytes when escaped.
POSITION = "hands=2♥️,9♥️/3♣️,7♣️ floor=4♦️".ljust(LONGEST_TEXT, "\U000e0020")
LONGEST = f"/en/lab/?{urlencode({'position': POSITION, 'move': 'throw 2♥️'})}"


@pytest.mark.parametrize("address", ["/pa/lab/?position=", "/pa/"])
def test_a_long_address_gets_a_short_page_in_the_visitors_language(client, address):
    page = client.get(address + "x" * 40_000)
    assert page.status_code == 414
    assert "ਪਤਾ ਵੱਧ ਤੋਂ ਵੱਧ 32 KB" in page.text
    assert "xxxx" not in page.text
    assert "Seep-Refusal" in client.get(address + "x" * 40_000, headers={"HX-Request": "true"})


@pytest.mark.long
@pytest.mark.parametrize("workers", [1, pytest.param(2, marks=NEEDS_FORK)])
def test_each_server_opens_the_labs_longest_address_and_refuses_a_longer(
    transactional_db, tmp_path, workers
):
    with sharing_the_database(tmp_path, workers=workers) as (port, _):

        def get(address, **headers):
            with closing(HTTPConnection("127.0.0.1", port)) as connection:
                connection.request("GET", address, headers=headers)
                answer = connection.getresponse()
                return answer.status, answer.read().decode()

        status, page = get(LONGEST, **{"HX-Current-URL": LONGEST})
        assert (status, 'id="table"' in page) == (200, True)
        status, page = get(f"/en/lab/?position={'x' * 200_000}")
        assert (status, "32 KB at most" in page) == (414, True)
        status, page = get(f"/en/lab/?position={'x' * 263_000}")
        assert status in (414, 431)
        assert len(page) < 1000
        assert get("/en/", **{f"X-{n}": "x" * 8000 for n in range(34)})[0] == 431
