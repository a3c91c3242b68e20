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


BROWSER = """({ share, clipboard, command }) => {
  const refuse = (name) => () => Promise.reject(new DOMException("", name));
  const answer = (way, error) => error ? refuse(error) : async () => { window.sentBy = way; };
  navigator.share = share === "missing" ? undefined : answer("sheet", share);
  navigator.clipboard.writeText = answer("clipboard", clipboard);
  document.execCommand = () => { if (command) window.sentBy = "command"; return command; };
  window.sentBy = null;
}"""


def test_share_sends_or_copies_the_link_or_says_how_to(phone):
    refused, page = "NotAllowedError", phone.page
    for share, clipboard, command, sent_by, said in [
        ("", "", True, "sheet", ""),
        (refused, "", True, "clipboard", "Copied"),
        ("missing", refused, True, "command", "Copied"),
        (refused, refused, False, None, "The link was not sent"),
        ("AbortError", "", True, None, "The link was not sent"),
    ]:
        phone.open(LAB)
        page.evaluate(BROWSER, {"share": share, "clipboard": clipboard, "command": command})
        page.dispatch_event("[data-share]", "click")
        expect(page.locator("#announcer")).to_contain_text(said)
        assert page.evaluate("sentBy") == sent_by
        assert page.locator(".share .note").is_visible() == (sent_by is None)
