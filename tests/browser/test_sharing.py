"""Getting a link to another device, and what that device does with it."""

import pytest
from playwright.sync_api import expect

from game.players.models import Player

LAB = "/en/lab/?position=hands=2H/3C"
NAME = "laptop.localhost"  # Chromium resolves this by itself


@pytest.fixture
def at_home(settings, monkeypatch, live_server):
    """The port of a site that lets phones in. 127.0.0.1 stands for the address from the router."""
    settings.NETWORK_NAME, settings.ALLOWED_HOSTS = NAME, [NAME]
    monkeypatch.setattr("game.players.sharing.network_addresses", lambda: ["127.0.0.1"])
    return live_server.thread.port


def test_a_phone_becomes_a_guest_at_the_name_and_is_found_again_from_an_ip_address(phone, at_home):
    def arrive():
        phone.page.goto(f"http://127.0.0.1:{at_home}/en/pad/?a=b#c", wait_until="commit")
        phone.page.wait_for_url(f"http://{NAME}:{at_home}/en/pad/?a=b#c")
        return phone.look()

    arrive().click("#start")
    expect(arrive().page.locator("main")).to_contain_text("Carry on with your pad")
    assert Player.objects.count() == 1


def test_a_phone_that_cannot_reach_the_name_stays(phone, at_home):
    phone.page.route(f"http://{NAME}:{at_home}/**", lambda route: route.abort("namenotresolved"))
    with phone.page.expect_event("requestfailed"):
        phone.open(f"http://127.0.0.1:{at_home}/en/pad/")
    assert phone.click("#start").page.url.startswith("http://127.0.0.1:")
    phone.errors[:] = [error for error in phone.errors if "ERR_NAME_NOT_RESOLVED" not in error]
