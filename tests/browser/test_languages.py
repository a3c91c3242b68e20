"""Changing script, its fonts, and listening."""

import json

import pytest
from playwright.sync_api import expect

TASK = "lessons/what-changes/no-house-in-a-set/"
VOICES = """
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => %s.map((voice) => voice.lang ? voice : { lang: voice }),
  speak: ({ text, lang }) => text ? said.push(`${lang} ${text}`) : (window.unlocked = true),
  cancel: () => {},
}});
"""


def with_voices(phone, *voices):
    phone.page.add_init_script(VOICES % json.dumps(voices))
    return phone


def heard(phone, count=1):
    phone.page.wait_for_function("(count) => said.length >= count", arg=count)
    return phone.page.evaluate("said")


@pytest.mark.parametrize(
    ("code", "fonts"),
    [
        ("en", {"latin"}),
        ("pa-latn", {"latin"}),
        ("pa", {"latin", "gurmukhi"}),
        ("pa-arab", {"latin", "arabic"}),
    ],
)
@pytest.mark.long_except_every(3)
def test_a_visitor_fetches_only_their_own_scripts_fonts(phone, code, fonts):
    fetched = set()
    phone.page.on("request", lambda request: fetched.add(request.url))
    for page in ("", "rules/", TASK):
        phone.open(f"/{code}/{page}").page.click(".bar summary")
        assert phone.overflow[0] == 0
    assert {each.split("-")[-2] for each in fetched if each.endswith(".woff2")} == {*fonts, "menu"}


def test_each_language_is_named_without_the_devices_fonts(phone):
    phone.open("/en/").page.evaluate("document.fonts.ready")
    send = phone.tools.send
    send("DOM.enable"), send("CSS.enable")
    root = send("DOM.getDocument")["root"]["nodeId"]
    found = send("DOM.querySelectorAll", {"nodeId": root, "selector": ".hero .languages a"})
    used = [send("CSS.getPlatformFontsForNode", {"nodeId": id})["fonts"] for id in found["nodeIds"]]
    assert [{font["isCustomFont"] for font in fonts} for fonts in used] == [{True}] * 4


@pytest.mark.long
def test_any_script_is_two_taps_away_and_keeps_the_place(phone):
    phone.open(f"/en/{TASK}").click("#do-hint").page.check("#card-3H")
    for code in ("pa-arab", "pa-latn", "pa", "en"):
        phone.change_language(code)
        assert phone.page.url.endswith(f"/{code}/{TASK}?hint=1&helped=1")
        expect(phone.page.locator("#card-3H")).to_be_checked()


def test_the_table_is_not_mirrored_in_shahmukhi(phone):
    def across(selector):
        return phone.page.locator(selector).bounding_box()["x"]

    phone.open(f"/pa-arab/{TASK}")
    assert across(".seat.left") < across(".seat.right")
    assert across("#card-3H") < across("#card-QC")
    assert across(".bar summary") < across(".bar h1")


def test_with_no_voice_for_the_language_there_is_no_button(phone):
    with_voices(phone, "en-GB").open(f"/en/{TASK}")
    expect(phone.page.locator("#listen")).to_be_visible()
    phone.open(f"/pa/{TASK}").page.wait_for_function("() => speechSynthesis.onvoiceschanged")
    expect(phone.page.locator("#listen")).to_be_hidden()


@pytest.mark.parametrize("code", ["pa", "pa-arab", "pa-latn"])
@pytest.mark.long_except_every(3)
def test_a_punjabi_voice_is_given_the_gurmukhi_with_the_cards_by_name(phone, code):
    with_voices(phone, "en-GB", "pa-IN").open(f"/{code}/{TASK}").page.click("#listen")
    assert heard(phone) == ["pa-IN ਹੁਕਮ ਦੀ ਤਿੱਕੀ ਚੁੱਕੋ।"]
    assert phone.page.goto("/").url.endswith(f"/{code}/"), "listening chooses no language"


@pytest.mark.parametrize("code", ["pa-arab", "pa-latn"])
@pytest.mark.long_except_every(3)
def test_what_is_read_out_is_the_message_on_the_screen(phone, code):
    """A refusal of a press with no card has no address, so it cannot be fetched again."""
    with_voices(phone, "pan-IND-f000").open(f"/pa/{TASK}").click("#do-take").page.click("#listen")
    gurmukhi = heard(phone)
    assert len(gurmukhi) == 2
    phone.open(f"/{code}/{TASK}").click("#do-take").page.click("#listen")
    assert heard(phone) == gurmukhi


def test_a_real_voice_is_chosen_and_started_inside_the_tap(phone):
    joke = {"lang": "en-US", "default": True, "voiceURI": "com.apple.speech.synthesis.voice.Bells"}
    real = {"lang": "eng-GBR-f000", "default": True, "voiceURI": "com.apple.voice.Daniel"}
    with_voices(phone, joke, real).open(f"/en/{TASK}").page.click("#listen")
    assert heard(phone) == ["eng-GBR-f000 Take the 3 of spades."]
    assert phone.page.evaluate("unlocked")


def test_a_setting_reads_each_message_as_it_comes(phone):
    with_voices(phone, "en-GB").open(f"/en/{TASK}").page.click(".opens-side")
    phone.look().page.click("#read-aloud")
    assert heard(phone) == ["en-GB Take the 3 of spades."]
    phone.open(f"/en/{TASK}")
    assert heard(phone) == ["en-GB Take the 3 of spades."], "it is remembered"
    assert "You took 3 of spades with 3 of hearts" in heard(phone.play("take 3H 3S"), 2)[1]


def test_a_screen_reader_is_told_the_table_words_too(phone):
    phone.open("/en/lessons/what-changes/keep-the-card/").click("#do-hint")
    expect(phone.page.locator("#announcer")).to_contain_text("Make your house pakka.")


def test_a_tap_on_a_table_word_shows_its_meaning(phone):
    phone.open("/en/lessons/what-changes/keep-the-card/").page.click("#message .word")
    expect(phone.page.locator("dialog")).to_contain_text("two sets or more")
    expect(phone.page.locator("dialog")).to_contain_text("PUCK-kaa")
    phone.page.click("dialog button")
    expect(phone.page.locator("dialog")).to_have_count(0)
