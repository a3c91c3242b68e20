from urllib.parse import urlsplit

from game.scorepad.models import Pad
from tests.helpers.pads import enter, start
from tests.helpers.visitor import Visitor


def test_a_link_shows_the_pad_changes_nothing_and_can_be_ended(visitor):
    pad = visitor.open("/en/pad/").send({"you": "Jeet", "bidder": 0}, htmx=False).address
    visitor.client.post(f"{pad}share/")
    link = urlsplit(visitor.open(pad).page.select_one(".share input")["value"]).path
    watcher = Visitor().open(link)
    assert "Next to bid: Jeet" in watcher.text()
    assert str(Pad.objects.get().pk) not in watcher.html
    assert not watcher.page.select("main form, main .button")
    assert watcher.send({"action": "delete"}).response.status_code == 405
    assert watcher.client.post(f"{pad}share/", {"action": "end"}).status_code == 404
    visitor.client.post(f"{pad}share/", {"action": "end"})
    assert watcher.open(link).response.status_code == 404


def test_a_watcher_is_never_called_you(visitor):
    assert "Ahead by 20: You" in enter(start(visitor), 1, [], points="60").text()
    watcher = Visitor().open(visitor.click("#share").link)
    assert "Ahead by 20: Player 1" in watcher.text()
    assert "The score is kept by: Player 1" in watcher.text()
    assert "You" not in watcher.text()
