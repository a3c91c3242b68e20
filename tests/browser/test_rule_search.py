import pytest
from playwright.sync_api import expect


@pytest.mark.long_except_every(3)
@pytest.mark.parametrize(
    ("language", "typed", "found"),
    [
        ("en", "can I break my own ghar", "dt:text('raise my own house')"),
        ("en", "Throwing", "#T1"),
        ("pa", "ਸੁੱਕੀ", "#E3"),
    ],
)
def test_the_book_opens_on_one_screen_and_finds_a_rule(phone, language, typed, found):
    page = phone.resize(360, 640).open(f"/{language}/rules/").page
    expect(page.locator("#overview li").last).to_be_in_viewport(ratio=1)
    page.fill("#find input", typed)
    expect(page.locator(found)).to_be_visible()
    expect(page.locator("#V1")).to_be_hidden()
    page.fill("#find input", "zzzz")
    expect(page.locator("#nothing-found")).to_be_visible()
    page.fill("#find input", typed)
    page.locator(".arguments a:visible").first.click()
    expect(page.locator("#V1")).to_be_visible()
