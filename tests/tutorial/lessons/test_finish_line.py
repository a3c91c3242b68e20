import pytest

from game.coach.ideas import Idea
from game.play.models import StoredDeal
from tests.helpers.engine import deal_by_hand
from tests.helpers.family import Person
from tests.helpers.history import download, load
from tests.helpers.paths import answer_check, choose, next_step, play_the_deal, press_next
from tests.helpers.visitor import Visitor
from tutorial.lessons.paths import finish

pytestmark = pytest.mark.django_db(transaction=True)  # the deal is recorded once it is committed

SHORT = "hands=2H,3H/9C,TC floor=KD,QD"


def follow(visitor):
    return visitor.open(visitor.page.select_one(".onward")["href"])


def start_deal(visitor, position):
    game = visitor.click(".onward").address
    deal_by_hand(position)
    return visitor.open(game)


@pytest.mark.parametrize(
    ("path", "title", "after"),
    [
        ("family", "Ready for Sunday", "/en/play/invite/"),
        ("basics", "I can play Seep", "/en/lessons/what-changes/"),
        ("better", "A strong player", "/en/play/"),
    ],
)
@pytest.mark.long_except_every(3)
def test_the_check_and_a_deal_earn_the_paths_card(visitor, path, title, after):
    assert choose(visitor, path).open(f"/en/finish/{path}/card/").address == f"/en/finish/{path}/"
    answer_check(follow(visitor), miss=[1])
    assert next_step(visitor) == f"/en/finish/{path}/"
    press_next(play_the_deal(start_deal(visitor.open(f"/en/finish/{path}/"), SHORT)))
    assert visitor.text(".award h1") == title
    assert visitor.click("#put-name", name="<b>Meher").text(".holder") == "<b>Meher"
    assert visitor.page.select_one("#next-step")["href"] == next_step(visitor) == after
    assert load(Visitor(), download(visitor)).open(f"/en/finish/{path}/").page.select(".award")


def test_inviting_the_family_completes_that_step():
    person = Person()
    answer_check(follow(choose(person, "family").open("/en/finish/family/")))
    play_the_deal(start_deal(person, SHORT))
    person.invite(name="Meher", people=2, seats=4)
    assert next_step(person) == "/en/lessons/partners-house/"


def test_a_failed_check_names_two_things_to_practise_and_asks_new_tasks(visitor):
    answer_check(follow(choose(visitor, "family").open("/en/finish/family/")), miss=[2, 3, 5])
    assert "you got 3 right, and you need 5" in visitor.text()
    assert not visitor.page.select("button.onward")
    links = [each["href"] for each in visitor.page.select(".practise a")]
    assert follow(visitor).address == "/en/check/family/2/2/"
    stops = ["/en/weekend/seep/first-seep/", "/en/weekend/safe-floors/leave-two/"]
    assert [visitor.open(link).address for link in links] == stops
    assert visitor.open("/en/progress/").page.select_one("#practise")["href"] == links[0]
    answer_check(follow(visitor.open("/en/finish/family/")), miss=[2, 3])
    assert follow(visitor).address == "/en/check/family/2/1/"
    assert answer_check(visitor).page.select("button.onward"), "a third try starts afresh"


def test_the_deal_has_no_help_and_a_second_tap_starts_no_other(visitor):
    answer_check(follow(choose(visitor, "family").open("/en/finish/family/")))
    game = start_deal(visitor, SHORT).address
    assert not visitor.page.select("#do-hint, #take-back, #to-lab, #warnings")
    assert "Hints are off" in visitor.press("hint").message
    assert "cannot be taken back" in visitor.play("throw 2H").press("take-back").message
    assert visitor.send({}, htmx=False, to="/en/finish/family/").address == game
    assert not visitor.pov.own.helped


@pytest.mark.parametrize(("slips", "passes"), [(1, True), (2, False)])
def test_a_second_slip_fails_the_deal_and_says_what_to_practise(
    visitor, monkeypatch, slips, passes
):
    monkeypatch.setattr(finish, "slips_in", lambda _deal: [Idea.SAFE_FLOOR] * slips)
    answer_check(follow(choose(visitor, "basics").open("/en/finish/basics/")))
    press_next(play_the_deal(start_deal(visitor, SHORT)))
    assert bool(visitor.page.select(".award")) is passes
    if not passes:
        assert visitor.text(".practise") == "Leaving a safe floor"
        assert visitor.click(".onward").pov.steps == ()


@pytest.mark.parametrize(
    ("position", "moves", "slips"),
    [
        ("hands=9H,2H/3C,4C floor=9D", ["throw 2H"], ["seep"]),
        ("hands=2H,KH/7C,4C floor=5D", ["throw 2H", "take 7C 2H,5D"], ["safe-floor"]),
        ("hands=2H,3H/7C,8C floor=5D", ["throw 2H", "take 7C 2H,5D"], []),
        ("hands=2H,KH/7C,4C floor=5D", ["throw 2H", "throw 4C"], []),
    ],
)
def test_a_slip_is_a_seep_missed_or_one_given_away_needlessly(position, moves, slips):
    deal = StoredDeal(start=f"rules=classic {position}", moves=moves, rotation=0)
    assert finish.slips_in(deal) == slips
