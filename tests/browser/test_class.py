"""A class's first meeting, its sheets on paper and its slides, in real browsers."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tutorial.classes.models import Card
from tutorial.lessons.course import LESSONS
from tutorial.teaching.worksheets import table_tasks

PASTED = "Sunday class:\n\n1. Aman\n2. ਸਿਮਰਨ\n3) Jeet\n\n4 - Noor\n"
LAPTOP = {"viewport": {"width": 1280, "height": 720}}
TRAP, RIGHT = "take 3H 5D,8H", "take 7C 2C,5D"
# The smallest text that is drawn, in points, counting the scale of any SVG that it is in.
SMALLEST_TEXT = """() => {
  const walker = document.createTreeWalker(document.querySelector(".paper"), NodeFilter.SHOW_TEXT);
  let least = [99];
  while (walker.nextNode()) {
    const { parentElement: element, data } = walker.currentNode;
    if (!data.trim() || !element.checkVisibility()) continue;
    const size = parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1) * 0.75;
    if (size < least[0]) least = [size, data];
  }
  return least;
}"""  # noqa: E501
CUT_OFF = """() => [...document.querySelectorAll(
    "html, #message, .spread, .sheet, .last-slide")]
  .filter((each) => each.scrollHeight > Math.min(each.clientHeight, innerHeight) + 4)
  .concat([...document.querySelectorAll("main :is(.card, .house, .button)")].filter((each) => {
    const { left, right, bottom } = each.getBoundingClientRect();
    return left < 0 || right > innerWidth || bottom > innerHeight;
  })).map((each) => each.id || each.className || each.tagName)"""


def type_code(device, code):
    device.open("/card/").page.fill("[name=code]", code.lower())
    return device.click("#sign-in")


@pytest.mark.long
def test_a_first_meeting(open_phone):
    teacher, tablet, phone = open_phone(**LAPTOP), open_phone(), open_phone()
    page = teacher.open("/en/teachers/").click("#classes").page
    for field, text in {"title": "Sunday", "name": "Harjit", "names": PASTED}.items():
        page.fill(f"[name={field}]", text)
    teacher.click("#make").click("#cards")
    names, codes = (
        page.locator(f".pupil-card {each}").all_inner_texts() for each in ("h2", ".code")
    )
    assert names == ["Aman", "Jeet", "Noor", "ਸਿਮਰਨ"]
    page.emulate_media(media="print")
    assert page.evaluate(SMALLEST_TEXT)[0] >= 10.99
    page.emulate_media(media="screen")
    teacher.click(".on-screen a:text('Set work')").page.check("[value=sums]")
    teacher.click("#set")

    task = "/en/lessons/sums/not-your-own-card/"
    for code in codes[:3]:
        type_code(tablet, code)
        expect(tablet.page.locator("#next-step")).to_contain_text("Adding up")
        tablet.open(task).play(TRAP)
    tablet.play(TRAP)
    phone.open(f"/card/{Card.objects.get(member__name='ਸਿਮਰਨ').long_code}/").click("#sign-in")
    phone.open(task).click("#do-hint").play(RIGHT)
    expect(page.locator(".grid td.done-hinted")).to_have_count(1)
    expect(page.locator(".grid td.trying")).to_have_count(2)
    expect(page.locator("#stuck a")).to_have_text(["Noor"])

    teacher.click("#stuck a")
    expect(page.locator(".mistake")).to_contain_text("3 pupils tried this.")
    mistakes = page.url
    teacher.click(".mistake .button")
    assert not any(name in page.content() for name in names)
    assert page.locator("#table input:checked").count() == 3
    teacher.click("#message button")
    expect(page.locator("#message .bad")).to_contain_text("never part of the set")
    teacher.swap(lambda: page.keyboard.press("a"))
    assert page.locator("#table .picked").count() == 3
    teacher.swap(lambda: page.keyboard.press("PageDown"))
    expect(page.locator(".last-slide")).to_be_visible()
    teacher.swap(lambda: page.keyboard.press("ArrowLeft"))
    assert urlsplit(page.url).path.endswith("/not-your-own-card/")
    assert teacher.click("#way-out").page.url == mistakes


@pytest.mark.long
@pytest.mark.parametrize("code", ["pa", "pa-arab"])
def test_every_sheet_fits_the_paper_with_no_text_under_11_pt(open_phone, code):
    # A4 is the narrower, and Letter the shorter. Both are in CSS pixels, within the margins.
    width, height = 703, 965
    page = open_phone(viewport={"width": width, "height": height}).page
    page.emulate_media(media="print")
    for lesson in filter(table_tasks, LESSONS):
        page.goto(f"/{code}/worksheets/{lesson.slug}/?answers&english")
        page.evaluate("document.fonts.ready")
        size, text = page.evaluate(SMALLEST_TEXT)
        assert size >= 10.99, (lesson.slug, text)
        assert page.evaluate("document.documentElement.scrollWidth") <= width, lesson.slug
        parts = page.locator(".question, .answer")
        tallest = max(parts.evaluate_all("(all) => all.map((each) => each.offsetHeight)"))
        assert tallest < height, lesson.slug


@pytest.mark.long
@pytest.mark.parametrize(
    ("code", "width", "height", "half"), [("en", 1280, 720, 0), ("pa", 1024, 768, 1)]
)
def test_slides_and_their_answers_fit_the_screen(open_phone, code, width, height, half):
    screen, cut_off = open_phone(viewport={"width": width, "height": height}), []
    page = screen.page

    def press(key):
        screen.swap(lambda: page.keyboard.press(key))
        if found := page.evaluate(CUT_OFF):
            cut_off.append((page.url.partition("projector")[2], found))

    for lesson in LESSONS[half::2]:
        screen.open(f"/{code}/projector/{lesson.slug}/")
        while page.locator("#next").count():
            press("a" if page.locator("#answer").count() else "ArrowRight")
    assert cut_off == []
