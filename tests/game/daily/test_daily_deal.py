from datetime import UTC, date, datetime

import pytest

from game.daily import deals
from game.daily.deals import DailyDeal, Score
from game.engine import write_position
from game.engine.cards import DECK
from game.engine.rules import CLASSIC, PUNJABI
from game.play.models import Baazi
from game.players.models import Player
from tests.helpers.history import download, load
from tests.helpers.paths import choose, play_the_deal, press_next
from tests.helpers.visitor import Visitor

PAGE = "/en/play/daily/"
DAY = date(2030, 1, 7)


@pytest.fixture(autouse=True)
def monday_evening(time_machine):
    time_machine.move_to(datetime(2030, 1, 7, 20, tzinfo=UTC).timestamp())


@pytest.fixture
def quick_expert(monkeypatch):
    """The expert takes seconds for a deal, so a beginner stands in."""
    real = deals.bots_move
    level = {"expert": "beginner"}
    monkeypatch.setattr(deals, "bots_move", lambda d, n, bot: real(d, n, level.get(bot, bot)))
    yield
    deals.bots_score.cache_clear()


def begin(visitor):
    return visitor.open(PAGE).click(".daily button:not([data-share])")


def rows(visitor):
    return [" ".join(row.get_text().split()) for row in visitor.page.select(".daily-scores tr")[1:]]


def test_opening_the_page_changes_nothing(visitor):
    assert len(visitor.open(PAGE).page.select("form.daily")) == 2
    assert (Player.objects.count(), Baazi.objects.count()) == (0, 0)


@pytest.mark.parametrize(("path", "game"), [("basics", (2, PUNJABI)), ("family", (4, CLASSIC))])
def test_the_path_picks_the_first_deal_and_it_is_against_club(visitor, path, game):
    pov = begin(choose(visitor, path)).pov
    assert (pov.position.seats, pov.position.rules) == game
    assert {seat.bot for seat in pov.seats[1:]} == {"club"}
    assert visitor.send({}, htmx=False, to=PAGE).address.endswith(f"{pov.baazi.pk}/")
    assert "Carry on with the daily deal" in visitor.open("/en/").text(".tables")


def test_everyone_gets_the_same_cards_on_the_same_local_date(visitor, time_machine):
    def cards(zone):
        other = Visitor()
        other.client.cookies["seep_zone"] = zone
        return begin(other).pov.deal.start

    monday = cards("America/Vancouver")
    time_machine.shift(1)
    assert cards("Europe/London") == monday
    time_machine.shift(1)
    tuesday = cards("Asia/Kolkata")
    time_machine.shift(20 * 3600)
    assert cards("America/Vancouver") == tuesday != monday


def test_the_cards_of_a_date_never_change():
    assert write_position(DailyDeal(DAY, 2).start).startswith(
        "hands=3C,7C,9D,KC/ later=QH,4H,3S,KD,KH,JC,8"
    )


def test_playing_as_club_scores_what_club_scored_and_the_line_gives_no_card_away(
    visitor, quick_expert
):
    press_next(play_the_deal(begin(visitor), lambda pov: deals.bots_move(pov.replayed, 1, "club")))
    own, club, _expert = rows(visitor)
    assert own.split()[-2:] == club.split()[-2:]
    line = visitor.text(".share textarea")
    assert f"7 January · Me {'–'.join(own.split()[-2:])}" in line
    assert line.endswith("http://testserver/play/daily/")
    assert not {str(card) for card in DECK} & set(line.split())
    assert rows(load(Visitor(), download(visitor)).open(PAGE))[0] == own


def test_only_the_first_try_without_help_counts(visitor, quick_expert):
    begin(visitor).press("hint").press("give-up")
    assert "that try does not count" in visitor.open(PAGE).text()
    assert not visitor.page.select(".share, .own")
    counted = rows(press_next(play_the_deal(begin(visitor))))
    assert "Me, try 2" in visitor.text(".share textarea")
    begin(visitor).press("give-up")
    assert rows(visitor.open(PAGE)) == counted
    assert "Later tries do not change it" in visitor.text()


def test_stopping_is_no_way_to_see_the_cards_first(visitor, quick_expert):
    assert not rows(begin(visitor).open(PAGE))
    visitor.open(visitor.pov.baazi.get_absolute_url()).press("give-up")
    assert "you have no score" in press_next(play_the_deal(begin(visitor))).text()


def test_a_deal_that_ends_after_midnight_keeps_its_result(visitor, quick_expert, time_machine):
    begin(visitor)
    time_machine.shift(5 * 3600)
    assert "7 January" in press_next(play_the_deal(visitor)).text(".daily")
    assert len(rows(visitor)) == 3
    for address in (visitor.address, f"{PAGE}?deal=2030-01-09-2", f"{PAGE}?deal=x-%00"):
        assert "8 January" in Visitor().open(address).text(".daily")


@pytest.mark.long
def test_the_expert_plays_the_cards():
    score = deals.bots_score(DailyDeal(DAY, 4), "expert")
    assert isinstance(score, Score)
    assert score.own + score.theirs >= 100
