from playwright.sync_api import expect

from game.players import limits
from tests.seep_site.test_limits import use_up


def test_offline_the_rule_book_opens_and_other_pages_say_what_is_wrong(open_phone, language):
    phone = open_phone(service_workers="allow")
    page = phone.page
    page.clock.install()
    phone.open(f"/{language}/").page.clock.fast_forward(5000)
    page.wait_for_function("() => navigator.serviceWorker.controller")
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["display"]) == ([], "kStandalone")

    page.context.set_offline(True)
    page.context.route("**", lambda route: route.abort())  # the worker's own requests too
    phone.open(f"/{language}/lessons/")
    expect(page.locator("h1")).to_have_text({"en": "No connection", "pa": "ਕਨੈਕਸ਼ਨ ਨਹੀਂ ਹੈ"}[language])
    phone.click("main .quiet")
    expect(page.locator("#T1 .example").first).to_have_css("display", "grid")
    phone.errors.clear()


def test_a_refusal_shows_over_the_table_and_keeps_the_selection(phone):
    phone.open("/en/lab/?position=hands=2H,9H/3C,7C+floor=4D").click("#do-hint")
    use_up(limits.THINKING)
    phone.page.click("#do-hint")
    expect(phone.page.locator("#trouble")).to_contain_text("may think 600 times")
    expect(phone.page.locator(".hand input:checked")).to_have_count(1)
    phone.errors.clear()
