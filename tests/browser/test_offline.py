from threading import Event

import pytest
from django.core.handlers.base import BaseHandler
from django.http import HttpResponse
from playwright.sync_api import expect

from game.jobs.models import Job
from game.players import limits
from tests.helpers.playing import use_up

UNREACHABLE = "The site cannot be reached"
IS_KEPT = "(address) => caches.match(address, { ignoreVary: true }).then(Boolean)"


@pytest.fixture
def phone_with_worker(open_phone):
    def open_one(language):
        phone = open_phone(service_workers="allow")
        phone.page.clock.install()
        phone.open(f"/{language}/").page.clock.fast_forward(5000)
        phone.page.wait_for_function("() => navigator.serviceWorker.controller")
        return phone

    return open_one


def wait_until_kept(phone, address):
    phone.wait_until(lambda: phone.page.evaluate(IS_KEPT, address))


def go_offline(phone, once_kept):
    wait_until_kept(phone, once_kept)
    phone.page.context.set_offline(True)
    phone.page.context.route("**", lambda route: route.abort())  # the worker's own requests too


@pytest.mark.long
def test_offline_the_rule_book_opens_and_other_pages_say_what_is_wrong(phone_with_worker, language):
    phone = phone_with_worker(language)
    page = phone.page
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["display"]) == ([], "kStandalone")

    go_offline(phone, f"/{language}/rules/?rules=classic")
    for link, shows in enumerate(["#T1 .example", ".summary", ".checklist"]):
        phone.open(f"/{language}/lessons/")
        expect(page.locator("h1")).to_have_text(
            {"en": UNREACHABLE, "pa": "ਸਾਈਟ ਨਹੀਂ ਖੁੱਲ੍ਹ ਰਹੀ"}[language]
        )
        expect(phone.click(f"main .quiet >> nth={link}").page.locator(shows).first).to_be_visible()
    expect(page.locator("main")).to_have_css("display", "grid")
    phone.errors.clear()


@pytest.mark.long
def test_offline_the_book_is_under_the_rules_asked_for_or_else_is_not_shown(phone_with_worker):
    phone = phone_with_worker("en")
    in_force = phone.page.locator("#in-force h2")
    phone.open("/en/lessons/house-rules/house-in-a-sum/").play("throw 6H")
    link = phone.page.get_attribute("#message .rule", "href")
    wait_until_kept(phone, "/en/rules/?rules=punjabi%2Ccement%3Ahold")
    phone.open("/en/rules/family/ten/").page.check("[value='2']")
    go_offline(phone.click("main button"), "/en/rules/?rules=classic%2Cten%3A2")

    for address, name in [
        ("/en/rules/", "Family rules"),
        ("/en/rules/?rules=classic", "Classic"),
        ("/en/rules/?rules=punjabi", "Two-player rules"),
        (link, "Two-player rules, with changes"),
    ]:
        phone.open(address)
        expect(in_force).to_have_text(f"Rules in use: {name}")
    expect(phone.open("/en/rules/?rules=sukki:off").page.locator("h1")).to_have_text(UNREACHABLE)
    phone.errors.clear()


@pytest.mark.long
def test_a_connection_that_hangs_gets_the_kept_page(phone_with_worker, monkeypatch):
    phone, released = phone_with_worker("en"), Event()
    monkeypatch.setattr(
        "tutorial.rulebook.family_views.render", lambda *_: HttpResponse(released.wait(60))
    )
    try:
        expect(phone.open("/en/rules/ask/").page.locator(".checklist")).to_be_visible()
    finally:
        released.set()


@pytest.fixture
def instead_of_the_site(monkeypatch):
    """Takes a function from a request to the response to give, or to None for the site's own."""
    usual = BaseHandler.get_response

    def answer_with(answer):
        monkeypatch.setattr(
            BaseHandler, "get_response", lambda site, asked: answer(asked) or usual(site, asked)
        )

    return answer_with


@pytest.mark.long
def test_behind_a_bad_gateway_the_kept_book_opens_with_its_way_back(
    phone_with_worker, instead_of_the_site
):
    phone = phone_with_worker("en")
    wait_until_kept(phone, "/en/rules/?rules=classic")
    instead_of_the_site(lambda request: HttpResponse("Bad Gateway", status=502))
    page = phone.open("/en/rules/?back=/pa/puzzles/seep-1/%3Fhint%3D1&rules=classic#H4").page
    expect(page.locator("#H4")).to_be_in_viewport()
    expect(page.locator(".return")).to_have_attribute("href", "/en/puzzles/seep-1/?hint=1")
    expect(phone.click(".return").page.locator("h1")).to_have_text(UNREACHABLE)
    for elsewhere in ("//example.com/en/", "javascript:alert(1)"):
        assert not phone.open(f"/en/rules/?back={elsewhere}").page.locator(".return").count()
    phone.errors.clear()


@pytest.mark.long
@pytest.mark.parametrize(("slow", "heading"), [("/en/drills/", "Drills"), ("/", UNREACHABLE)])
def test_a_slow_page_is_waited_for_while_the_site_can_be_reached(
    phone_with_worker, instead_of_the_site, slow, heading
):
    phone, released = phone_with_worker("en"), Event()

    def delay(request):
        if request.path.startswith(slow):
            released.wait(16)

    instead_of_the_site(delay)
    try:
        expect(phone.open("/en/drills/").page.locator("h1")).to_have_text(heading)
    finally:
        released.set()


def test_a_press_that_times_out_is_not_blamed_on_the_connection(phone):
    page = phone.open("/en/puzzles/seep-1/").page
    page.evaluate("htmx.config.timeout = 50")
    page.route("**/seep-1/", lambda route: None)
    page.click("#do-hint")
    expect(page.locator("#trouble p:visible")).to_have_text(
        "The site is taking too long to answer."
    )
    phone.errors.clear()


def test_a_refusal_shows_over_the_table_and_keeps_the_selection(phone):
    phone.open("/en/lab/?position=hands=2H,9H/3C,7C+floor=4D").click("#do-hint")
    use_up(limits.THINKING)
    Job.objects.all().delete()  # a known answer is free
    phone.page.click("#do-hint")
    expect(phone.page.locator("#trouble")).to_contain_text("may think 600 times")
    expect(phone.page.locator(".hand input:checked")).to_have_count(1)
    phone.errors.clear()
