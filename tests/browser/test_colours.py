"""Whatever colours a browser imposes, a card is white, its suit shows, and so does picking it."""

from io import BytesIO

import pytest
from PIL import Image
from rcssmin import cssmin

from seep_site.resources import PACKAGE
from tests.helpers.phone import Phone

TASK = "/en/lessons/values/first-match/"


def shades(page, selector, margin=0):
    """The darkest and the lightest grey on the screen there, and the picture itself."""
    box = page.locator(selector).first.bounding_box()
    clip = {"x": box["x"] - margin, "y": box["y"] - margin}
    clip |= {"width": box["width"] + 2 * margin, "height": box["height"] + 2 * margin}
    picture = Image.open(BytesIO(page.screenshot(clip=clip))).convert("L")
    return *picture.getextrema(), picture


def assert_cards_are_black_on_white(page):
    for card in ("[data-place='5C']", "#message .chip"):
        darkest, lightest, _picture = shades(page, card, margin=-3)
        assert darkest < 80 < 240 < lightest, card


def test_the_theme_follows_the_device_and_the_cards_stay_white(open_phone):
    for scheme, dark in [("light", False), ("dark", True)]:
        page = open_phone(color_scheme=scheme).open(TASK).page
        assert (shades(page, "#message", margin=-5)[2].getpixel((0, 0)) < 60) is dark
        assert_cards_are_black_on_white(page)


@pytest.mark.long
def test_forced_dark_mode_leaves_the_cards_readable(chromium, live_server, chromium_path):
    forcing = ["--blink-settings=forceDarkModeEnabled=true"]
    with chromium.browser_type.launch(executable_path=chromium_path, args=forcing) as browser:
        for scheme in ("light", "dark"):
            page = browser.new_page(color_scheme=scheme, base_url=live_server.url)
            Phone(page, live_server.url).open(TASK).page.wait_for_selector("#card-5C")
            if scheme == "dark":
                assert_cards_are_black_on_white(page)
            darkest, lightest, _picture = shades(page, "[data-place='5C']", margin=-3)
            assert darkest < 80 < 200 < lightest, "it darkens a page even against its will"


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_under_forced_colours_a_card_has_an_edge_and_looks_picked(open_phone, scheme):
    page = open_phone(forced_colors="active", color_scheme=scheme).open(TASK).page
    page.wait_for_selector("#card-5C")
    assert_cards_are_black_on_white(page)
    face = page.locator("[data-place='5C'] .face")
    ring = "(face) => parseFloat(getComputedStyle(face).boxShadow.match(/[\\d.]+px/g)[3])"
    assert face.evaluate(ring) == 1
    page.check("#card-5C")
    assert face.evaluate(ring) == 4


def test_a_translator_is_kept_off_every_card(phone):
    for address in (TASK, "/en/", "/en/rules/", "/en/lab/set-up/"):
        translated = phone.open(address).page.eval_on_selector_all(
            ".card, .chip, .tile b", "(all) => all.map((each) => each.translate)"
        )
        assert set(translated) == {False}, address


def test_a_stylesheet_means_the_same_once_it_is_made_small(phone):
    as_parsed = """(css) => {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(css);
        // A custom property keeps its own spaces, and only those round a sign matter.
        return [...sheet.cssRules].map((rule) => rule.cssText
            .replace(/\\/\\*.*?\\*\\//gs, "").replace(/\\s([+-])\\s/g, "_$1_")
            .replace(/\\s/g, ""));
    }"""
    for path in (PACKAGE / "static" / "css").iterdir():
        css = path.read_text("utf-8")
        assert phone.page.evaluate(as_parsed, cssmin(css)) == phone.page.evaluate(as_parsed, css)
