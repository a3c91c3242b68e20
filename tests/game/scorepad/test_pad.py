from dataclasses import replace
from random import Random

import pytest

from game.engine.notation.rules import read_rules
from game.engine.notation.typed import write_cards
from game.engine.rules import SCORING_CARDS
from game.engine.scoring import result_of
from game.scorepad.entry import Entry
from game.scorepad.models import Pad
from tests.helpers.pads import BIG, enter, start
from tests.helpers.visitor import Visitor


def rows(visitor):
    cells = (row.select("td") for row in visitor.page.select(".tally tbody tr"))
    return [" | ".join(cell.get_text(" ", strip=True) for cell in row) for row in cells]


def test_a_baazi_to_its_end(visitor):
    enter(start(visitor), 1, [*BIG, "TD"], seeps0=1)
    assert "Ahead by 54: You Next to bid: Opponent." in visitor.text(".panel")
    enter(visitor, 2, ["9S", "QS"], counted=1)
    assert rows(visitor) == ["102 seep 50 | 48 | You 54", "79 | 21 | You 112"]
    assert "Winner of the baazi: You" in visitor.text(".panel")


@pytest.mark.parametrize(("rules", "sukki"), [("punjabi", True), ("classic", False)])
def test_sukki_is_by_the_chosen_rules(visitor, rules, sukki):
    enter(start(visitor, rules), 1, ["KS", "7S", "TD"], seeps0=1)
    assert ("Sukki, with only 20 of the 21 points needed: You" in visitor.text(".panel")) == sukki


def test_under_classic_the_bid_passes_only_when_the_dealers_side_leads(visitor):
    start(visitor, "classic", seats=4, bidder=1, right="Jeet", partner="ਬੀਬੀ")
    assert "Next to bid: Jeet." in enter(visitor, 1, BIG).text(".panel")
    enter(visitor, 2, BIG, opening_seep=0)
    assert "Ahead by 9: You + ਬੀਬੀ Next to bid: ਬੀਬੀ." in visitor.text(".panel")


@pytest.mark.parametrize(("more", "row"), [("0", "52 | 48"), ("1", "48 | 52"), ("", "50 | 50")])
def test_more_cards_score_where_the_ten_is_worth_2(visitor, more, row):
    visitor.open("/en/rules/family/ten/").send({"answer": "2"}, htmx=False)
    enter(start(visitor, "family"), 1, [*BIG, "TD"], more_cards=more)
    assert rows(visitor)[0].startswith(row)


def test_a_correction_carries_through_and_loses_no_later_deal(visitor):
    enter(enter(start(visitor), 1, BIG), 2, BIG)
    assert rows(enter(visitor, 1, BIG, seeps0=3))[1] == "46 | 54 | not counted: the baazi was over"
    assert rows(enter(visitor, 1, BIG, seeps0=1))[1] == "46 | 54 | You 34"
    assert rows(enter(visitor, 1, [], action="remove")) == ["46 | 54 | Opponent 8"]


def test_a_double_tap_saves_once_and_a_stale_tab_overwrites_nothing(visitor):
    address = f"{start(visitor).address}1/"
    for _ in range(2):
        visitor.open(address).send({"revision": 0, "counted": 0, "card": BIG}, htmx=False)
        assert len(rows(visitor)) == 1
    visitor.open(address).send({"revision": 0, "counted": 0, "card": "2S"}, htmx=False)
    assert "changed this pad somewhere else" in visitor.text(".problem")
    assert [each["value"] for each in visitor.page.select("[name=card][checked]")] == ["2S"]
    assert Pad.objects.get().deals[0]["cards"] == ",".join(BIG)


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ({"seeps0": "-1"}, "In “Seeps: You”, type a whole number from 0 to 24."),
        ({"seeps1": "25"}, "In “Seeps: Opponent”, type a whole number from 0 to 24."),
        ({"seep_points0": "x"}, "In “Points for seeps: You”, type a whole number from 0 to 312."),
        ({"card": "2H"}, "could not be read"),
        ({"counted": "2"}, "could not be read"),
    ],
)
def test_a_deal_that_cannot_be_is_refused(visitor, bad, cause):
    assert cause in enter(start(visitor), 1, BIG, **bad).text(".problem")
    assert Pad.objects.get().deals == []


def test_a_name_stays_text(visitor):
    name = "<b>*x*</b> [KS] %s"
    assert f"Next to bid: {name}." in start(visitor, you=name).text(".panel")
    assert name in enter(visitor, 1, BIG).text(".tally")
    assert not visitor.page.select("main b, main strong, main .chip")


@pytest.mark.parametrize(
    ("form", "cause"), [({"you": "x" * 21}, "20 letters"), ({"bidder": 2}, "who bids first")]
)
def test_a_pad_that_cannot_be_is_refused_and_keeps_the_names(visitor, form, cause):
    assert cause in start(visitor, right="Jeet", **form).text(".problem")
    assert visitor.page.select_one("[name=right]")["value"] == "Jeet"
    assert not Pad.objects.exists()


def test_a_pad_is_private(visitor):
    address = start(visitor).address
    assert Visitor().open(address).response.status_code == 404
    assert visitor.open(f"{address}2/").response.status_code == 404


def test_saving_with_no_card_tapped_is_asked_about(visitor):
    assert "type 0" in enter(start(visitor), 1, [], action="save").text(".problem")
    assert rows(enter(visitor, 1, [], points="0")) == ["0 sukki | 100 | Opponent 100"]


@pytest.mark.parametrize("typed", ["58", " ੫੮ ", "058", "+58"])
def test_a_typed_total(visitor, typed):
    assert rows(enter(start(visitor), 1, [], points=typed, seeps1=1)) == [
        "58 | 92 seep 50 | Opponent 34"
    ]
    assert "Spades" not in visitor.open(f"{visitor.address}1/").text(".sheet"), "they are not known"
    assert visitor.page.select_one("#typed-points")["value"] == "58"
    pad = enter(visitor.open(visitor.address.removesuffix("1/")), 2, BIG).address
    assert "Spades" in visitor.open(f"{pad}2/").text(".sheet")


@pytest.mark.parametrize(
    ("typed", "cards", "cause"),
    [("158", [], "from 0 to 100"), ("5.8", [], "whole number"), ("58", BIG, "but not both")],
)
def test_a_total_that_cannot_be_is_refused_and_nothing_is_lost(visitor, typed, cards, cause):
    assert cause in enter(start(visitor), 1, cards, points=typed, seeps0=2).text(".problem")
    kept = [visitor.page.select_one(field)["value"] for field in ("#typed-points", "#seeps0")]
    assert (kept, len(visitor.page.select("[name=card][checked]"))) == ([typed, "2"], len(cards))


@pytest.mark.parametrize(("answer", "sukki"), [("yes", True), ("no", False)])
def test_a_total_that_leaves_sukki_open_is_asked_about(visitor, answer, sukki):
    assert "if that side is sukki" in enter(start(visitor), 1, [], points=76, action="save").text(
        ".problem"
    )
    assert visitor.text("#totals legend").startswith("Opponent: do the spades and aces alone")
    enter(visitor, 1, [], points=76, sukki=answer)
    assert ("Sukki: Opponent" in visitor.text(".panel")) == sukki


@pytest.mark.parametrize("rules", ["punjabi", "punjabi,ten:2", "classic", "classic,ten:2"])
def test_a_typed_total_scores_as_the_cards_that_make_it_would(rules):
    rules, random = read_rules(rules), Random(0)
    for _ in range(300):
        cards = write_cards(random.sample(SCORING_CARDS, random.randint(0, len(SCORING_CARDS))))
        side, more = random.choice([0, 1]), random.choice([0, 1, None])
        ticked = Entry(side, cards, (random.choice([0, 1]), 0), more_cards=more)
        result = result_of(rules, ticked.tallies(rules))
        typed = Entry(side, seeps=ticked.seeps, points=ticked.tallies(rules)[side].card_points)
        if typed.sukki_is_ambiguous(rules):
            typed = replace(typed, sukki=result.sukki is not None)
        assert result_of(rules, typed.tallies(rules)) == result


def change(visitor, **fields):
    visitor.open(f"{Pad.objects.get().get_absolute_url()}change/")
    sent = visitor.page.select(".new-pad :is([checked], input:not([type=radio]))")
    return visitor.send({each["name"]: each["value"] for each in sent} | fields, htmx=False)


def test_names_rules_and_the_first_bidder_can_be_corrected(visitor):
    enter(start(visitor, you="Jet", right="Bibi"), 1, ["KS", "7S", "TD"], seeps0=1)
    assert "Sukki, with only 20 of the 21 points needed: Jet" in visitor.text(".panel")
    change(visitor, you="Jeet", right="", rules="classic", bidder=1)
    assert "Check deal 1 to see the score" in visitor.text(".panel")
    assert "Check it" in visitor.text(".tally"), "was the seep on the opening move?"
    assert "Check it" not in enter(visitor, 1, ["KS", "7S", "TD"], seeps0=1).text(".tally")
    assert "Ahead by 2: Jeet Next to bid: Jeet." in visitor.text(".panel")


def test_rules_that_the_family_has_since_changed_can_be_kept(visitor):
    visitor.open("/en/rules/family/ten/").send({"answer": "2"}, htmx=False)
    start(visitor, "family").open("/en/rules/family/ten/").send({"answer": "6"}, htmx=False)
    change(visitor, you="Jeet")
    assert ("ten:2" in Pad.objects.get().rules, Pad.objects.get().names[0]) == (True, "Jeet")


def test_a_deleted_pad_is_gone_with_its_names(visitor):
    address = enter(start(visitor, you="Jeet"), 1, BIG).address
    assert "changed this pad somewhere else" in change(visitor, action="delete", revision=0).text()
    assert "The pad is deleted" in change(visitor, action="delete").text()
    assert not visitor.page.select(".ways")
    assert visitor.open(address).response.status_code == 404
    assert (Pad.objects.get().names, Pad.objects.get().deals) == (["", ""], [])


def test_a_new_pad_sent_twice_is_one_pad(visitor):
    assert start(visitor, you="Jeet").address == start(visitor, you="Jeet").address
    enter(visitor, 1, BIG)
    start(visitor, you="Jeet")
    assert Pad.objects.count() == 2


def test_the_30_point_game_has_seven_cards_seeps_of_any_worth_and_a_satthi(visitor):
    enter(start(visitor, "thirty"), 1, ["TD", "AS"], more_cards=1, seep_points1="13")
    assert rows(visitor) == ["13 | 30 seep 13 | Opponent 17"]
    assert "from 0 to 30" in enter(visitor, 2, [], points="31").text(".problem")
    assert len(visitor.page.select("[name=card]")) == 7
    enter(visitor, 2, [], points="30")
    assert rows(visitor)[1] == "60 | 0 | You 43"
    assert "A lead of 30 points or more wins." in visitor.text(".panel")
    assert "Satthi: all 30 count twice300" in visitor.open(f"{visitor.address}2/").text(".sheet")


def test_every_total_of_the_30_point_game_can_be_typed():
    thirty = read_rules("classic,points:30")
    for points in range(31):
        own, other = Entry(points=points).tallies(thirty)
        assert (own.card_points, other.card_points) == (points, 30 - points)


def test_a_pad_changed_to_the_other_game_asks_for_a_check_and_loses_nothing(visitor):
    address = enter(start(visitor), 1, [], points="70", seeps0=1).address
    before = rows(visitor)
    for rules in ("thirty", "punjabi"):
        revision = visitor.open(f"{address}change/").page.select_one("[name=revision]")["value"]
        visitor.send({"rules": rules, "seats": 2, "bidder": 0, "revision": revision}, htmx=False)
        assert visitor.text(".pad-status").startswith("Check deal 1")
        assert [cell.text for cell in visitor.page.select(".tally td")] == ["?", "?", "?"]
    assert rows(visitor.open(f"{address}1/").click("#save").open(address)) == before


@pytest.mark.parametrize("typed", ["\u200f60", "60\u200e", "\u202b۶۰\u202c", " ੬੦ "])
def test_a_total_is_read_as_keyboards_type_it(visitor, typed):
    assert "Ahead by 20" in enter(start(visitor), 1, [], points=typed).text(".pad-status")


def test_a_deleted_pads_address_speaks_of_a_pad(visitor):
    address = start(visitor).address
    visitor.open(f"{address}change/").click("#delete")
    assert "pad" in visitor.open(address).text()
    assert "seat" in visitor.open(address.replace("/pad/", "/play/")).text()
    assert "seat" not in visitor.open(address).text()
