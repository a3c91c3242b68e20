"""What a chat app shows for a link."""

from urllib.parse import urlsplit

from django.contrib.staticfiles import finders

from game.play.models import Baazi
from tests.helpers.playing import MID_DEAL
from tests.helpers.visitor import Visitor


def preview(visitor, address):
    tags = visitor.open(address).page.select("meta[property]")
    return {tag["property"].removeprefix("og:"): tag["content"] for tag in tags}


def test_a_public_page_has_its_own_title_a_sentence_and_a_picture(visitor, language):
    addresses = ["", "lessons/", "lessons/sums/", "puzzles/themes/", "puzzles/seep-1/", "play/"]
    addresses += ["rules/", "play/daily/"]
    addresses += ["puzzles/themes/breaking/", "weekend/", "lab/"]
    previews = [preview(visitor, f"/{language}/{address}") for address in addresses]
    assert len({each["title"] for each in previews}) == len(addresses)
    for each in previews:
        assert len(each["description"]) > 8
        assert not set(each["title"] + each["description"]) & set("[]*")
        picture = urlsplit(each["image"])
        assert picture.netloc == "testserver"
        assert finders.find(picture.path.removeprefix("/static/"))


def test_a_lab_links_title_is_its_ruling(visitor):
    shown = preview(visitor, "/en/lab/?position=hands=8H,QH/2C,9C+floor=AS,7D&move=throw+QH")
    assert shown["title"] == "Not allowed. You can't throw yet: your 8♥ can take A♠ 7♦."
    assert shown["description"] == "In the hand: 8♥, Q♥. On the floor: A♠, 7♦."


def test_a_private_page_shows_only_what_the_home_page_does(visitor):
    game = visitor.sit_down(MID_DEAL).address
    pad = visitor.open("/en/pad/").send({"you": "Jeet", "bidder": 0}, htmx=False).address
    link = visitor.open("/en/account/").click("#new-link").link
    private = [game, pad, "/en/progress/", "/en/account/", link]
    for reader in (visitor, Visitor()):
        for address in private:
            shown, home = (preview(reader, each) | {"url": ""} for each in (address, "/en/"))
            assert shown == home, address


def test_a_page_that_is_shared_gives_its_own_address(visitor):
    visitor.open("/en/play/").send({"people": 2, "name": "Simran"}, htmx=False)
    invitation = f"/pa/play/join/{Baazi.objects.get().invitation}/"
    for address in (invitation, "/en/", "/en/lab/?position=hands%3D2H%2F3C&move=throw+2H"):
        assert preview(Visitor(), address)["url"] == f"http://testserver{address}"


def test_no_preview_has_a_private_links_code(visitor):
    link = "/en/account/link/7K2M-9QXD/"
    for address in (link, f"/en/rules/?back={link}", f"/en/account/learners/?next={link}"):
        assert "7K2M" not in str(preview(visitor, address))
