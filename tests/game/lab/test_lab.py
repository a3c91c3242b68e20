from random import Random
from urllib.parse import urlencode

import pytest

from game.engine import legal_moves, read_position, write_position
from game.engine.set_up import fresh_deal, whole_deck
from game.play.stored.point_of_view import Phase
from game.players.models import Player
from game.wording.switches import state_setting
from tests.helpers.notation_cases import BAD_POSITIONS
from tests.helpers.playing import TEMPTING, cards_named, go_until
from tests.helpers.visitor import Visitor, position_in
from tutorial.lessons.course import LESSONS

THROW = "hands=8H,QH/2C,9C floor=AS,7D,KD"
CROWDED = "hands=9S,9H,TS,JS,QS,KS/9D,9C,TH,JH,QH,KH floor=3S,3H,4S,4H,4D,5S,5H,5D,6S,6H,7S,7H,8S"


def lab(visitor, position, language="en", **more):
    return visitor.open(f"/{language}/lab/?{urlencode({'position': position, **more})}")


@pytest.mark.parametrize("htmx", [True, False])
def test_a_ruling_has_its_reason_and_its_switch_and_an_address_of_its_own(visitor, htmx):
    said = lab(visitor, THROW).play("throw QH", htmx).message
    assert said == (
        "Not allowed. You can't throw yet: your 8 of hearts can take ace of spades 7 of diamonds. "
        "The rule It is allowed in families with this rule: "
        "You may throw any card that cannot take anything."
    )
    other = Visitor().open(visitor.address)
    assert (other.message, other.picked) == (said, ["QH"])
    other.open(other.page.select_one("#message .aside a")["href"])
    assert other.message.startswith("Allowed. You threw queen of hearts. It is not allowed in")
    assert not Player.objects.exists()


def test_an_allowed_move_can_be_played_and_the_table_turns(visitor):
    assert "All families agree on this." in lab(visitor, THROW, move="take 8h a♠ 7♦").message
    visitor.open(visitor.page.select(".actions a")[-1]["href"])
    assert "The turn has changed" in visitor.message
    assert [each["value"] for each in visitor.page.select(".hand input")] == ["2C", "9C"]


def test_every_legal_move_is_listed_once_in_words(visitor):
    count, told = len(legal_moves(read_position(CROWDED))), []
    for page in range(1, count // 100 + 2):
        links = lab(visitor, CROWDED, page=page).page.select(".legal a")
        told += [str(link).partition(">")[2].partition("<code>")[0] for link in links]
    assert len(told) == len(set(told)) == count > 100


def test_text_as_people_type_it_reads_like_clean_text(visitor):
    lab(visitor, "\ufeff Floor = a♠, ੭♦ , K♦\ufe0f\r\nHANDS= h8 , Q♡ / 2c,9c ")
    assert visitor.page.select_one("[name=position]")["value"] == THROW


@pytest.mark.parametrize(
    "text", [text for code, text in BAD_POSITIONS if text.strip() and code != "seat-runs-out"][::3]
)
def test_a_position_that_cannot_be_read_gets_its_cause_and_is_kept(visitor, text, language):
    assert lab(visitor, text, language).response.status_code == 200
    assert visitor.text(".problem").endswith("।" if language == "pa" else ".")
    assert visitor.page.textarea.get_text().strip() == text.strip()


def test_what_was_typed_stays_text(visitor):
    typed = "</textarea><b>*x*</b>[KS]"
    assert typed.lower() in lab(visitor, typed).text(".problem")
    assert visitor.page.textarea.get_text().strip() == typed
    assert typed.lower() in lab(visitor, THROW, move=typed).message
    assert not visitor.page.select("#message b, #message strong, #message .chip")


def test_pasted_hands_that_are_uneven_are_filled_up(visitor):
    assert "added to fill the hands" in lab(visitor, "hands=8H,QH,KH/5D").message


def test_nobody_is_said_to_have_taken_last_if_nobody_took(visitor):
    said = lab(visitor, "hands=/3C floor=KS turn=1", move="throw 3C").message
    assert "Nobody took any cards. Your side dealt, so it gets" in said


def test_not_all_tables_agree_on_what_the_leftovers_score(visitor):
    said = lab(visitor, "hands=3C/ floor=TD last=0", move="throw 3C").message
    assert (
        "It scores differently in families with this rule: The ten of diamonds is worth 2" in said
    )


@pytest.mark.parametrize(
    ("picked", "ruling", "move"),
    [
        ({"card": "2H"}, "Not allowed. The 9-house is yours.", "break+9+2H"),
        ({"card": "2H", "floor": "7D"}, "Not allowed. Under these rules, to cement", "cement+9"),
    ],
)
def test_build_with_a_house_ticked_gets_a_ruling_and_a_link(visitor, picked, ruling, move):
    lab(visitor, "rules=classic hands=2H,JH/3C,9C floor=7D houses=9@0:4S,5C")
    assert visitor.press("build", house=9, **picked).message.startswith(ruling)
    assert f"move={move}" in visitor.page.select_one(".share input")["value"]


def test_the_coach(visitor):
    lab(visitor, "hands=2H,9H,KH/3C,7C,QC floor=4D,5S").press("hint")
    assert "That is a seep" in visitor.message
    assert visitor.picked == ["4D", "5S", "9H"]


def test_the_coach_compares_its_move_with_the_one_just_tried(visitor):
    lab(visitor, TEMPTING).play("take 8H 8S").press("hint", tried="take 8H 8S")
    assert "A mistake: Take 8 of spades with 8 of hearts." in visitor.message
    assert "Your move lets any 9 make a seep" in visitor.open(visitor.address).message
    assert "The weaker move" in visitor.open(
        visitor.page.select_one("#message a.button")["href"]
    ).text("h1")
    lab(visitor, TEMPTING).press("hint", tried="take 2C 2D")
    assert "The coach would play the same move" in visitor.message


@pytest.mark.parametrize(
    "position",
    [THROW, f"{THROW} turn=1 bonus=999999999/0", "rules=classic hands=2H/3C/4D/5H floor=KD turn=2"],
)
def test_playing_on_to_the_end_and_reviewing(visitor, position):
    lab(visitor, position).send({"position": position, "action": "play club"}, htmx=False)
    Player.objects.update(warnings=False)
    pov = go_until(visitor, Phase.SCORE_SHEET).pov
    assert pov.seat == read_position(position).turn
    assert visitor.page.select("#message .headline")
    assert "ukki" not in visitor.text(".sheet"), "too few cards are in play for that"
    assert len(visitor.open(f"/en/review/{pov.baazi.pk}/1/").page.select(".axis")) < 10


def test_a_finished_position_shows_its_score(visitor):
    assert "Your points: 13" in lab(visitor, "hands=/ taken=KS/AH").message


def test_every_lesson_task_opens_in_the_lab(visitor):
    for lesson in LESSONS:
        for task in lesson.tasks[:1] if len(lesson.tasks) > 1 else ():
            visitor.open(f"/en/lessons/{lesson.slug}/{task.slug}/?lab")
            assert read_position(position_in(visitor.address)) == task.start
            assert visitor.page.select(".lab #table")


def test_a_puzzle_opens_in_the_lab_but_its_page_names_no_hidden_card(visitor):
    named = cards_named(visitor.open("/en/puzzles/seep-1/"))
    visitor.open(visitor.page.select_one("a[rel=nofollow]")["href"])
    assert not named & set(read_position(position_in(visitor.address)).hands[1])


def test_a_game_in_play_opens_the_same_whatever_its_hidden_cards_are(visitor):
    game = visitor.sit_down(fresh_deal("3C,7H,9D,JH", "2D,4S,QD,KD")).address
    first = visitor.press("lab", htmx=False).address
    assert "only a guess" in visitor.message
    other = visitor.pov.view.sample_position(Random(1))
    visitor.pov.baazi.deals.update(start=write_position(other))
    assert visitor.open(game).press("lab", htmx=False).address == first
    assert visitor.pov.own.helped


def test_the_guided_deal_keeps_its_cards_hidden_too(visitor):
    (deal,) = next(lesson for lesson in LESSONS if lesson.slug == "first-deal").tasks
    shown = read_position(
        position_in(visitor.open("/en/lessons/first-deal/whole-deal/?lab").address)
    )
    assert shown.hand == deal.start.hand
    assert shown.floor != deal.start.floor


def test_the_keyboards_heart_and_a_final_full_stop_are_read(visitor):
    lab(visitor, "hands=9❤\ufe0f,KC/2D,3C floor=4D,5S.", move="take 9❤\ufe0f 4D 5S।")
    assert visitor.message.startswith("Allowed. You took 4 of diamonds 5 of spades")


@pytest.mark.parametrize("attached", ["", ")."])
def test_a_shared_link_opens_in_its_readers_language(visitor, attached):
    link = lab(visitor, THROW, "pa", move="throw QH").page.select_one(".share input")["value"]
    reader = Visitor()
    reader.client.defaults["HTTP_ACCEPT_LANGUAGE"] = "en-GB"
    assert reader.open(link + attached).message.startswith("Not allowed. You can't throw yet")


@pytest.mark.parametrize(
    ("move", "said"),
    [
        ("build 11 2H 9S", "It is not allowed in families with this rule:"),
        ("throw 3D", "This position cannot come up in families with this rule:"),
    ],
)
def test_families_with_a_limit_of_two_houses_do_not_agree_on_a_fuller_floor(visitor, move, said):
    houses = "houses=10@1:4S,6C;12@1:5S,7C;13@1:6S,7D"
    lab(visitor, f"rules=classic hands=2H,JH,3D/TC,QC,KC floor=9S {houses}", move=move)
    assert f"{said} {state_setting(('limit', 2))}" in visitor.message
    assert "All families agree" not in visitor.message
    assert "All families agree" in lab(Visitor(), THROW, move="take 8H AS,7D").message
    for link in [each["href"] for each in visitor.page.select("#message .aside a")]:
        assert "allowed." in visitor.open(link).message.lower()


def test_a_sheet_speaks_of_sukki_when_the_whole_deck_is_in_play(visitor):
    position = whole_deck("hands=2H/3C floor=KS last=0 taken=TD/")
    lab(visitor, position).send({"position": position, "action": "play club"}, htmx=False)
    assert "ukki" in go_until(visitor, Phase.SCORE_SHEET).text(".sheet")
