import pytest

from game.engine.rules import CLASSIC, THIRTY
from game.players.house_rules import keep_family_rules
from game.players.models import Player
from tutorial.drills.kinds import KINDS, LEVELS, drill
from tutorial.tasks.judging.other_deals import other_deals
from tutorial.tasks.models import Solved


def answer(visitor, kind, level, seed, wrong_first=False):
    right = drill(kind, level, seed).quiz().answer
    visitor.open(f"/en/drills/{kind}/{level}/{seed}/?watched=1")
    if wrong_first:
        visitor.press("check", number="999")
    return visitor.press(right, number=right, floor=right)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("kind", KINDS)
def test_every_level_can_be_answered_on_its_page(visitor, kind, level):
    assert answer(visitor, kind, level, 7).page.select("#message .good")
    assert drill.__wrapped__(kind, level, 7).position == drill(kind, level, 7).position
    assert drill(kind, level, 8).position != drill(kind, level, 7).position


@pytest.mark.parametrize("seed", range(8))
def test_the_kings_still_out_are_those_that_were_never_shown(seed):
    made = drill("still-out", 1, seed)
    end = made.start
    hidden = {str(card) for card in end.hands[1] + sum(end.later, ()) if card.value == 13}
    assert set(made.quiz().answer.split(",")) == hidden
    assert len(made.told.steps) == 10
    assert not any(made.told.start.taken)


@pytest.mark.parametrize("seed", range(4))
def test_who_must_hold_it_is_whoever_the_rules_leave_no_other_way(seed):
    made = drill("who-holds", 1, seed)
    value = "A23456789TJQK".index(str(made.prompt)[-3]) + 1
    deals = list(other_deals(made.told, 400, made.seat))
    always = [
        made.known.role_of(seat)
        for seat in range(4)
        if seat != made.seat
        and all(any(card.value == value for card in deal.position.hands[seat]) for deal in deals)
    ]
    assert (always or ["unknown"]) == [made.quiz().answer]


def test_three_right_at_the_first_try_lead_to_the_next_level(visitor):
    def level():
        return visitor.open("/en/drills/pile/").address.split("/")[4]

    answer(visitor, "pile", 1, 0, wrong_first=True)
    for seed in (1, 1, 2):
        answer(visitor, "pile", 1, seed)
    assert level() == "1"
    for seed in (3, 4):
        answer(visitor, "pile", 1, seed)
    assert (level(), Solved.objects.count()) == ("2", 3)
    assert "Start level 2" in visitor.open("/en/drills/").text()


def test_a_drill_is_told_in_the_language_of_each_reader(visitor):
    assert "Remember" in visitor.open("/en/drills/still-out/1/0/").message
    assert "ਯਾਦ" in visitor.open("/pa/drills/still-out/1/0/").message


@pytest.mark.parametrize("address", ["sums/", "pile/0/", "pile/6/1/", "pile/1/1000000/"])
def test_there_is_no_other_drill(visitor, address):
    assert visitor.open(f"/en/drills/{address}").response.status_code == 404


def test_next_stays_at_the_chosen_level_until_it_is_passed(visitor):
    def next_level(level, seed):
        link = answer(visitor, "pile", level, seed).page.select(".actions a")[-1]["href"]
        return int(visitor.open(link).address.split("/")[4])

    assert [next_level(3, seed) for seed in range(3)] == [3, 3, 4]
    assert [next_level(5, seed) for seed in range(3)] == [5, 5, 5]


@pytest.mark.parametrize(
    ("rules", "scoring"),
    [
        (THIRTY, "In this task: The cards are worth 100 points, and every spade scores."),
        (CLASSIC.changed(("ten", 2)), "In this task: The ten of diamonds is worth 6 points."),
    ],
)
def test_a_pile_names_its_scoring_to_a_player_who_counts_differently(visitor, rules, scoring):
    seed = next(seed for seed in range(99) if "TD" in drill("pile", 3, seed).position)
    piles = [f"drills/pile/3/{seed}/", "lessons/points/count-a-pile/", "check/prove-it/1/1/"]
    assert "in the 100-point game" in visitor.open(f"/en/{piles[0]}").message
    answer(visitor, "pile", 1, 0)
    assert "In this task" not in visitor.open(f"/en/{piles[0]}").message
    keep_family_rules(Player.objects.get(), rules)
    for address in piles:
        assert scoring in visitor.open(f"/en/{address}").message
        assert scoring in visitor.press("check", number="999").message
