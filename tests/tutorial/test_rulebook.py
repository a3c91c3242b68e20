import pytest

from game.engine.refusals import Refusal
from game.engine.rules import PUNJABI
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
    found = visitor.open(f"/pa/rules/?back={back}").page.select_one(".return")
    assert (found and found["href"]) == link
