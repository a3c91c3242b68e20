"""A whole turn is in view, at every size."""

import pytest

from game.engine.set_up import whole_deck
from game.players.models import Player
from seep_site.languages import BY_CODE
from tests.helpers.engine import deal_by_hand
from tests.helpers.exercises import EXERCISES, address_of
from tests.helpers.playing import rate_all_moves_alike
from tests.helpers.tables import FAULTS, fullest_states, states_of_a_game

UPRIGHT = [(320, 568), (360, 510), (360, 600), (360, 640), (412, 740), (768, 1024)]
ON_ITS_SIDE = [(568, 320), (640, 360), (740, 310), (915, 412)]
LAPTOPS = [(900, 560), (1280, 620), (1920, 1000)]
FONT_SIZES = [16, 21]
in_each_script = pytest.mark.parametrize("language", BY_CODE, indirect=True)


@pytest.mark.long
@in_each_script
def test_nothing_is_covered_or_out_of_view_in_the_fullest_states(phone, language, monkeypatch):
    rate_all_moves_alike(monkeypatch)
    faults = {}
    for state in fullest_states(phone, language):
        for font in FONT_SIZES:
            for width, height in [*UPRIGHT, *ON_ITS_SIDE, *LAPTOPS]:
                if found := phone.resize(width, height, font).page.evaluate(FAULTS):
                    faults[state, width, height, font] = found[:3]
        phone.resize(360, 510)
    assert not faults, "\n".join(map(str, faults.items()))


@pytest.mark.long
@in_each_script
def test_every_task_fits_a_small_phone_either_way_up(phone, language):
    """Upright, its targets are 44 px, and its prompt needs no scrolling."""
    faults = {}
    phone.open(f"/{language}/puzzles/seep-1/")
    for key in EXERCISES:
        # Swapping the table in is several times quicker than loading each page.
        phone.page.evaluate(
            "(to) => htmx.ajax('GET', to, { source: 'body' })", address_of(key, language)
        )
        assert phone.look().page.url.endswith(address_of(key, language))
        found = phone.resize(640, 360).page.evaluate(FAULTS)
        found += phone.resize(360, 510).page.evaluate(FAULTS)
        smallest, unread = phone.page.evaluate(
            """[Math.min(...[...document.querySelectorAll("#table label, .button, .hint-button")]
                .filter((each) => each.offsetParent)
                .flatMap((each) => [each.offsetWidth, each.offsetHeight])),
                message.scrollHeight - message.clientHeight]"""
        )
        if found or smallest < 44 or unread > 2:
            faults[key] = found[:3], smallest, unread
    assert not faults, "\n".join(map(str, faults.items()))


@pytest.mark.long
@in_each_script
def test_both_replies_to_a_warning_are_in_view(phone, language):
    game = phone.resize(360, 640).open(f"/{language}/play/").click("main button").page.url
    deal_by_hand(
        whole_deck(
            "rules=classic hands=4H,5S,6H,6D,7C,JH,QD/KH,2C,3C,4C,5C,6C,8C/KC,2D,3D,4D,8D,9D,TD/"
            "2H,3H,7H,8H,9H,TH,KD floor=5H houses=13@2:KS,AH,QS"
        )
    )
    page = phone.open(game).play("take 5S 5H").page
    box = page.locator("#message").bounding_box()
    first, second = (each.bounding_box() for each in page.locator("#message .button").all())
    assert first["y"] == second["y"]
    assert second["y"] + second["height"] <= box["y"] + box["height"]


# Each piece of text on the screen that is drawn under 18 px, with its size.
SMALL_TEXT = """() => {
  const texts = document.createTreeWalker(document.getElementById("page"), NodeFilter.SHOW_TEXT);
  const small = [];
  while (texts.nextNode()) {
    const { data, parentElement: element } = texts.currentNode;
    const forScreenReaders = element.closest(".unseen, .silent .talk");
    if (!data.trim() || !element.checkVisibility() || forScreenReaders) continue;
    const scale = element.getScreenCTM?.().a ?? 1;
    const size = parseFloat(getComputedStyle(element).fontSize) * scale;
    if (size < 18) small.push([data.trim(), size]);
  }
  return small;
}"""


@in_each_script
@pytest.mark.long_except_every(4)
def test_with_i_know_seep_no_text_is_under_18_px(phone, language):
    game = phone.resize(360, 640).open(f"/{language}/play/").click("main button").page.url
    assert phone.page.evaluate(SMALL_TEXT), "the usual table has smaller text"
    Player.objects.update(knows_seep=True)
    found = {name: phone.page.evaluate(SMALL_TEXT) for name in states_of_a_game(phone, game)}
    assert {name: small for name, small in found.items() if small} == {}
