"""People at one table, each in a browser of their own."""

from itertools import islice

import pytest
from playwright.sync_api import expect

from game.engine import legal_moves
from game.play.models import Baazi
from game.play.stored.point_of_view import Phase, PointOfView
from game.players.models import Player
from tests.helpers.phone import BUTTON_FOR, button_names, worst_move
from tests.helpers.processes import NEEDS_FORK, sharing_the_database
from tests.helpers.tables import FAULTS

NAMES = ["Jeet", "ਨਾਨੀ ਜੀ", "Simranjeet Kaur Gill"]
PHONE = {"width": 360, "height": 640}


def gather(open_phone, people, seats, site=""):
    host = open_phone(viewport=PHONE).open(f"{site}/en/play/").click("a[href$='invite/']")
    host.page.fill("[name=name]", NAMES[0])
    host.page.check(f"[name=seats][value='{seats}']")
    if people < seats:
        host.page.select_option("[name=left]", "")
    link = host.click("#invite").page.input_value(".share input")
    phones = [host]
    for name in NAMES[1:people]:
        guest = open_phone(viewport=PHONE, locale="pa-IN").open(link)
        guest.page.fill("[name=name]", name)
        phones.append(guest.click("main button"))
    for phone in phones:
        phone.page.wait_for_selector("#table")
    Player.objects.update(warnings=False)
    return dict(zip(NAMES, phones, strict=False))


def pov_of(name):
    return PointOfView.read(Player.objects.get(name=name), Baazi.objects.get().pk)


def up_to_date(phone):
    """Without waiting for its next turn to ask."""
    phone.page.wait_for_function(
        """(revision) => document.querySelector("#table [name=revision]").value >= revision ||
            void (document.querySelector(".htmx-request") || htmx.trigger("#poll", "poll"))""",
        arg=Baazi.objects.get().revision,
    )
    return phone.look()


@pytest.mark.long
def test_a_move_and_a_call_arrive_by_themselves_and_leave_picked_cards_alone(open_phone):
    phones = gather(open_phone, people=2, seats=2)
    bidder = next(name for name in phones if pov_of(name).phase is Phase.YOUR_TURN)
    mover, other = phones.pop(bidder), phones.popitem()[1]
    mover.look().play(legal_moves(pov_of(bidder).position)[0])
    expect(other.page.locator(".seat .said")).to_be_visible()
    other.page.check("[name=floor] >> nth=0")
    mover.page.click("[href='#calls']")
    mover.look().click("#call-well-done")
    expect(other.page.locator(".seat .call")).to_be_visible()
    expect(other.page.locator("#table input:checked")).to_have_count(1)

    other.page.context.set_offline(True)
    expect(other.page.locator("#trouble")).to_be_visible()
    other.page.context.set_offline(False)
    expect(other.page.locator("#trouble")).to_be_hidden()
    other.errors.clear()

    other.page.uncheck("[name=floor] >> nth=0")
    mover.play(legal_moves(pov_of(bidder).position)[0])
    up_to_date(other).pick(move := legal_moves(pov_of(bidder).position)[0])
    other.page.context.set_offline(True)
    other.page.click(other.page.evaluate(BUTTON_FOR, button_names(move)))
    expect(other.page.locator("[data-cause=move]")).to_be_visible()
    other.page.context.set_offline(False)
    expect(other.page.locator("[data-cause=back]")).to_be_visible()
    other.errors.clear()


def turns(phones, seats):
    """Plays to the end, and yields after each press."""
    ended = set()
    while len(ended) < len(phones):
        for name, phone in phones.items():
            pov = pov_of(name)
            if pov.phase is Phase.THEIR_TURN or name in ended:
                continue
            assert up_to_date(phone).page.evaluate(FAULTS) == []
            if pov.phase is Phase.YOUR_TURN:
                choose = worst_move if name == NAMES[0] else lambda each: legal_moves(each)[0]
                phone.play_quickly(choose(pov.position))
                if phone.page.locator("#message .hint button").count():
                    phone.click("#message .hint button")
            elif pov.phase is Phase.SCORE_SHEET and (pov.baazi.outcome or seats == 4):
                ended.add(name)
            else:
                phone.onward()
            yield


@pytest.mark.long
@NEEDS_FORK
@pytest.mark.parametrize(("people", "seats"), [(2, 2), (3, 4)])
def test_two_play_a_baazi_and_three_with_a_bot_a_deal_across_a_restart(
    open_phone, tmp_path, people, seats
):
    with sharing_the_database(tmp_path, workers=2) as (port, _server):
        phones = gather(open_phone, people, seats, f"http://127.0.0.1:{port}")
        game = turns(phones, seats)
        assert len(list(islice(game, 12))) == 12
    for phone in phones.values():
        expect(phone.page.locator("#trouble")).to_be_visible()
    with sharing_the_database(tmp_path, workers=2, port=port):
        for phone in phones.values():
            expect(phone.page.locator("#trouble")).to_be_hidden()
            phone.errors.clear()
        assert list(game)
        for phone in phones.values():
            expect(phone.page.locator(".sheet")).to_be_visible()
            phone.page.close()
