"""`seep --host 0.0.0.0`, when the router changes the computer's address."""

import pytest

OLD, NEW, NAME = "192.168.1.5", "192.168.1.77", "laptop.local"
LAB = "/en/lab/?position=hands=2H/3C"


@pytest.fixture
def addresses(db, settings, monkeypatch):
    settings.NETWORK_NAME, settings.ALLOWED_HOSTS = NAME, [OLD, NAME, "localhost"]
    current = [OLD]
    monkeypatch.setattr("game.players.sharing.network_addresses", lambda: current)
    return current


def test_a_new_address_is_answered_and_put_in_links_without_a_restart(client, addresses):
    assert client.get("/en/", HTTP_HOST=f"{NEW}:8000").status_code == 400
    addresses[:] = [NEW]
    assert client.get("/en/", HTTP_HOST=f"{NEW}:8000").status_code == 200
    for host in ("localhost", NAME):
        assert f'value="http://{NEW}:8000/' in client.get(LAB, HTTP_HOST=f"{host}:8000").text


def test_only_a_phone_with_nothing_to_lose_is_offered_the_name(client, addresses):
    def offered(host):
        return f'data-origin="http://{NAME}:8000"' in client.get("/en/", HTTP_HOST=host).text

    assert [offered(f"{host}:8000") for host in (OLD, NAME, "localhost")] == [True, False, False]
    client.post("/en/puzzles/", HTTP_HOST=f"{OLD}:8000")
    assert not offered(f"{OLD}:8000")


@pytest.mark.parametrize(
    ("path", "asker", "readable"),
    [("/health/", OLD, True), ("/health/", NEW, False), ("/en/", OLD, False)],
)
def test_only_this_computers_pages_can_read_the_probe(client, addresses, path, asker, readable):
    answer = client.get(path, HTTP_HOST=f"{NAME}:8000", HTTP_ORIGIN=f"http://{asker}:8000")
    assert ("Access-Control-Allow-Origin" in answer) == readable
