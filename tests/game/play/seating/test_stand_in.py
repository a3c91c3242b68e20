from datetime import timedelta

import pytest
from django.utils.timezone import now

from game.engine import legal_moves
from game.play.stored.point_of_view import Phase
from tests.helpers.family import family
from tutorial.review.judging import Review

pytestmark = pytest.mark.django_db

TWO = "rules=classic hands=2H,3H,KH/2C,6C,QC floor=7D,8S,JD"
FOUR = "rules=classic hands=2H,3H/2C,6C/2D,6D/3C,6H floor=8S,JD,QD,KD"


def test_a_player_lets_a_bot_play_and_takes_the_same_cards_back_with_one_tap():
    host, guest = family(TWO)
    assert "A bot is playing for you" in guest.click("#stand-in").message
    assert "a bot plays in that seat" in host.look().message
    assert host.play("throw 3H").pov.phase is Phase.YOUR_TURN
    log = [each.get_text() for each in host.look().page.select("#log li")]
    assert ["A bot made this move" in each for each in log] == [True, False]
    assert "A bot is playing in your seat" in guest.open("/en/").text(".tables")
    hand = guest.pov.view.hand
    guest.look().press("come-back")
    host.look().play(legal_moves(host.pov.position)[0])
    assert (guest.pov.phase, guest.pov.view.hand) == (Phase.YOUR_TURN, hand)
    guest.look().play(legal_moves(guest.pov.position)[0])
    assert Review(guest.pov, guest.player).own == [3], "the bot's move is not reviewed as hers"


def test_the_others_can_agree_to_a_bot_only_after_a_day_without_a_move(time_machine):
    host, right, _partner, left = family(FOUR, people=4)
    host.play("throw 3H")
    time_machine.move_to(now() + timedelta(hours=23))
    assert "waited a day" in host.arrange("bot 1").text(".problem")
    time_machine.move_to(now() + timedelta(hours=2))
    assert "waited a day" in host.arrange("bot 2").text(".problem"), "it is not her turn"
    assert "waited more than a day" in host.look().message
    host.arrange("bot 1")
    assert len(host.pov.steps) == 1, "each side must agree"
    assert not right.look().page.select("#seat-yes")
    left.look().click("#seat-yes")
    assert (host.pov.deal.by_bot, host.pov.deal.restarted) == ([1], False)
    assert right.look().press("come-back").pov.own.stand_in is False


def test_a_request_for_a_bot_lapses_when_the_move_is_made(time_machine):
    host, right, _partner, left = family(FOUR, people=4)
    host.play("throw 3H")
    time_machine.move_to(now() + timedelta(days=1, minutes=1))
    host.arrange("bot 1")
    assert "Nani has not played for a day" in left.look().message
    right.look().play("throw 2C")
    assert not left.look().page.select("#seat-yes")


def test_with_bots_for_everyone_the_deal_is_played_out_and_then_waits():
    host, guest = family(TWO)
    guest.click("#stand-in")
    pov = host.look().click("#stand-in").pov
    assert (pov.position.over, pov.baazi.bot_due, pov.baazi.deals.count()) == (True, "", 1)
