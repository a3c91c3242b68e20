"""Two people on a slow line, who tap every button twice, from the invitation to the rematch.

It plays the last cards of a deal. With SEEP_WHOLE_DEAL=1 it plays all of one, in six minutes.
"""

import os

import pytest
from playwright.sync_api import expect

from game.engine import legal_moves
from game.engine.set_up import whole_deck
from game.play.models import Baazi, Seat, StoredDeal
from game.play.stored.point_of_view import Phase, PointOfView
from game.players.models import Player
from tests.helpers.phone import input_ids
from tests.helpers.processes import sharing_the_database
from tests.helpers.slow_line import slow_line
from tests.helpers.visitor import fields_for

LAST_CARDS = whole_deck("rules=punjabi hands=2H,9H/3C,7C floor=4D,5S,KD taken=TS,JS,QS,KS/")
PHONE = {"width": 360, "height": 640}


def tap_twice(phone, selector):
    """Tap, and tap again 0.9 s later, while the first reply is still on its way."""
    phone.look().page.locator(selector).first.evaluate(
        """(button) => {
            document.getElementById("page").dataset.old = "";
            button.click();
            setTimeout(() => button.click(), 900);
        }"""
    )
    phone.page.wait_for_selector("#page:not([data-old])")
    phone.page.wait_for_load_state()


def wait_for_the_table(phone, game):
    revision = Baazi.objects.get(pk=game).moved
    phone.page.wait_for_function(
        """(revision) => document.querySelector("#table [name=revision]")?.value >= revision""",
        arg=revision,
    )


def take_a_turn(phone, pov):
    wait_for_the_table(phone, pov.baazi.pk)
    if pov.phase is not Phase.YOUR_TURN:
        return tap_twice(phone, ".actions .button:last-child")
    move = legal_moves(pov.position)[0]
    for each in input_ids(move):
        phone.look().page.check(f"#{each}", force=True)
    tap_twice(phone, f'.actions [value="{fields_for(move)["action"]}"]')
    if phone.page.locator("#message .hint button").count():  # "Which house do you mean?"
        tap_twice(phone, "#message .hint button")
    assert len(pov.read_again().steps) == len(pov.steps) + 1
    return None


@pytest.mark.long
def test_each_person_ends_with_one_identity_one_seat_and_one_rematch(open_phone, tmp_path):
    host, guest = open_phone(viewport=PHONE), open_phone(viewport=PHONE, locale="pa-IN")
    with sharing_the_database(tmp_path) as (port, _), slow_line(port, 2) as (site, posts):
        host.open(f"{site}/en/play/invite/").page.fill("[name=name]", "Simran")
        host.page.check("[name=length][value=deal]")
        tap_twice(host, "#invite")
        guest.open(host.page.input_value(".share input")).page.fill("[name=name]", "ਦਾਦੀ")
        tap_twice(guest, "main button")
        assert len(posts) == 4, "both taps of each reached the server"
        game, phones = Baazi.objects.get().pk, {"Simran": host, "ਦਾਦੀ": guest}
        Player.objects.update(warnings=False)
        if not os.environ.get("SEEP_WHOLE_DEAL"):
            StoredDeal.objects.update(start=LAST_CARDS, redealt=[])
            for phone in phones.values():
                phone.open(f"{site}/en/play/{game}/")

        def pov_of(name):
            return PointOfView.read(Player.objects.get(name=name), game)

        waiting = (Phase.THEIR_TURN, Phase.SCORE_SHEET)
        while due := [name for name in phones if pov_of(name).phase not in waiting]:
            take_a_turn(phones[due[0]], pov_of(due[0]))
        for phone in phones.values():
            tap_twice(phone, ".actions [value=rematch]")
        rematch = Baazi.objects.exclude(pk=game).get()
        for phone in phones.values():
            phone.page.wait_for_url(f"**/{rematch.pk}/")
            expect(phone.page.locator("#offers, .actions [value^=bid]").first).to_be_visible()
            phone.page.close()
    assert sorted(Player.objects.values_list("name", flat=True)) == sorted(phones)
    assert sorted(Seat.objects.values_list("player__name", flat=True)) == sorted([*phones] * 2)
