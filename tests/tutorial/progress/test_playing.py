"""The playing rating, and what mistakes cost."""

import pytest

from game.play.models import Baazi, Seat, StoredDeal, seats_against
from game.players.models import Player
from tests.helpers.playing import TEMPTING, reviewed
from tutorial.progress.playing import costliest_kinds, judged_deals, losses, playing_rating
from tutorial.review.models import JudgedMove


@pytest.fixture
def player(db):
    return Player.objects.create()


def played(player, scores, bot="club", seats=2, helped=False, **fields):
    baazi = Baazi.objects.create(player=player, **{"purpose": "deal", "outcome": "played"} | fields)
    Seat.objects.bulk_create(seats_against(baazi, bot, seats, helped=helped))
    own, theirs = scores or (None, None)
    return baazi.deals.create(number=1, rotation=0, score_0=own, score_1=theirs)


def judged(deal, *mistakes):
    rows = [*mistakes, *[(0, "")] * (10 - len(mistakes))]
    for index, (cost, idea) in enumerate(rows):
        deal.judged.create(index=index, cost=cost, idea=idea, sukki=False)


@pytest.mark.parametrize("seats", [2, 4])
def test_someone_who_wins_half_their_deals_is_rated_as_the_bot(player, seats):
    for number in range(100):
        played(player, (60, 40) if number % 2 else (40, 60), seats=seats)
    assert abs(playing_rating(player).rating - 1175) < 40


@pytest.mark.parametrize(
    ("scores", "fields", "change"),
    [
        ((60, 40), {}, 1),
        ((50, 50), {}, 0),
        ((150, 85), {"outcome": "won", "winner": 1}, -1),
        (None, {"outcome": "given-up", "winner": 1}, -1),
        (None, {"outcome": ""}, None),
        ((60, 40), {"helped": True}, None),
        ((60, 40), {"purpose": "lesson"}, None),
        ((60, 40), {"shared": True}, None),
    ],
)
def test_only_a_finished_unhelped_deal_against_bots_counts(player, scores, fields, change):
    played(player, scores, **fields)
    found = playing_rating(player)
    assert (found and (found.rating > 900) - (found.rating < 900)) == change
    assert playing_rating(None) is None


def test_the_points_lost_and_the_two_costliest_kinds(player):
    judged(played(player, (40, 60)), (300, "sukki"), (20, "feeding"), (30, ""))
    judged(played(player, (60, 40)), (60, "safe-floor"), (50, "safe-floor"), (10, "unknown"))
    judged(played(player, None, outcome=""), (90, "feeding"), (90, "feeding"))
    assert losses(judged_deals(player)).by_deal == [15, 12]
    costliest = costliest_kinds(judged_deals(player))
    kinds = [(each.topic.theme, each.times, each.points) for each in costliest]
    assert kinds == [("safe-floor", 2, 110), ("sukki", 1, 100)]


def test_a_move_made_with_a_hint_does_not_lower_the_points_lost(player):
    judged(played(player, (40, 60)), (40, "feeding"))
    StoredDeal.objects.update(hinted=[8, 9])
    assert losses(judged_deals(player)).by_deal == [5]


def test_a_reviewed_mistake_is_named_on_the_progress_page(visitor, monkeypatch):
    monkeypatch.setattr("tutorial.progress.playing.FEWEST_JUDGED", 1)
    reviewed(visitor, TEMPTING, "take 8H 8S")
    assert JudgedMove.objects.order_by("index").first().idea
    panel = visitor.open("/en/progress/").page.select(".panel")[-1]
    assert "What costs you most" in panel.get_text()
    assert [link["href"].split("/")[2] for link in panel.select("a")] == ["lessons", "puzzles"]
