from itertools import chain

import pytest

from game.engine.notation.rules import write_rules
from game.engine.refusals import Refusal
from game.engine.rules import CLASSIC, PUNJABI, SETTINGS, THIRTY
from tutorial.rulebook.arguments import ARGUMENTS
from tutorial.rulebook.chapters import CHAPTERS

RULES = [rule for chapter in CHAPTERS for rule in chapter.rules]


@pytest.mark.parametrize("rule", [rule for rule in RULES if rule.examples], ids=lambda r: r.anchor)
def test_the_engine_rules_on_each_example_as_the_book_means(rule):
    for example in rule.examples:
        assert (example.drawing(PUNJABI).line.tone == "bad") == example.refused


def test_every_refusal_and_argument_links_to_a_rule_in_the_book(visitor):
    anchors = {each["id"] for each in visitor.open("/en/rules/").page.select("[id]")}
    assert {kind.rule for kind in Refusal.__subclasses__()} <= anchors
    assert {link["href"][1:] for link in visitor.page.select('main a[href^="#"]')} <= anchors
    assert len(ARGUMENTS) >= 12


def test_the_table_of_points_has_17_cards_and_100_points(visitor):
    points = [
        int(each.get_text()) for each in visitor.open("/pa/rules/").page.select(".point-table b")
    ]
    assert (len(points), sum(points)) == (17, 100)


@pytest.mark.parametrize(
    ("back", "link"),
    [
        ("/en/puzzles/seep-1/", "/pa/puzzles/seep-1/"),
        ("//example.com/en/", None),
        ("javascript:alert(1)", None),
    ],
)
def test_the_way_back_to_the_table_stays_on_this_site(visitor, back, link):
    found = visitor.open(f"/pa/rules/?back={back}").page.select_one("main > .return")
    assert (found and found["href"]) == link


# Words that the book or its summary may say in its own voice, and the rules under which they hold.
CLAIMS = {
    "baazi at once": lambda rules: rules.scoring.sukki_threshold,
    "There is no sukki": lambda rules: not rules.scoring.sukki_threshold,
    "have 21 points in spades": lambda rules: rules.scoring.sukki_threshold == 21,
    "50 bonus points, each time": lambda rules: rules.scoring.opening_seep == 50,
    "50 bonus points": lambda rules: rules.scoring.seep == 50,
    "in your pile, plus your seep": lambda rules: not rules.scoring.most_cards,
    "100 points ahead": lambda rules: rules.scoring.winning_lead == 100,
    "Get 30 points ahead": lambda rules: rules.scoring.winning_lead == 30,
    "91 of the 100": lambda rules: rules.pack_worth == 100,
    "other chapters are about the 100-point game": lambda rules: rules.pack_worth == 100,
    "But you may not throw": lambda rules: rules.forced == "hand",
    "When you count cards": lambda rules: rules.take == "most",
    "throw on the opening move only if": lambda rules: rules.openthrow == "last",
}


@pytest.mark.long
def test_the_book_and_its_summary_say_only_what_holds_under_each_setting(visitor):
    every_setting = [CLASSIC.changed(each) for each in chain(*SETTINGS.values())]
    said = set()
    for rules in {PUNJABI, *every_setting, *(THIRTY.changed(each) for each in SETTINGS["sukki"])}:
        visitor.open(f"/en/rules/?rules={write_rules(rules)}")
        for elsewhere in visitor.page.select(".elsewhere"):
            elsewhere.decompose()
        text = visitor.text(".text")
        claims = {claim for claim in CLAIMS if claim in text}
        assert [claim for claim in claims if not CLAIMS[claim](rules)] == [], write_rules(rules)
        said |= claims
    assert said == set(CLAIMS)


def test_with_sukki_off_the_rule_does_not_say_that_you_lose_by_it(visitor):
    assert "lose" in visitor.open("/en/rules/").text("#E3")
    assert "lose" not in visitor.open("/en/rules/?rules=sukki:off").text("#E3")
