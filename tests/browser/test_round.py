"""A round being shown. Its clock is turned by hand, so that no test depends on speed."""

from typing import get_args

import pytest
from playwright.sync_api import expect

from game.players.models import Player
from game.table.moments import Moment
from tests.helpers.engine import deal_by_hand
from tests.helpers.tables import FOUR
from tutorial.puzzles.catalogue import all_puzzles
from tutorial.tasks.judging.checker import attempt, right_moves

# Each turn of the crank finishes the animations that are running, and notes what is then in view.
CRANK = """async () => {
  await import("/static/js/round.js");
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...given) {
    const animation = animate.apply(this, given);
    animation.pause();
    window.lengths.push(animation.effect.getTiming().duration);
    return animation;
  };
  window.lengths = [];
  const text = (selector) => document.querySelector(selector)?.textContent ?? "";
  const held = () => document.getAnimations().filter((each) => each.playState === "paused");
  window.crank = async () => {
    const seen = [];
    while (held().length) {
      seen.push({
        mover: document.querySelector(".seat.now")?.dataset.place ?? "",
        scores: text("[data-place=your-pile] dd").split(" ")[0] + ":" +
          text("[data-place=their-pile] dd").split(" ")[0],
        moment: text("body > .moment b"),
      });
      held().forEach((animation) => animation.finish());
      await new Promise((done) => setTimeout(done));
    }
    return seen;
  };
}"""


@pytest.fixture
def table(open_phone):
    def sit_down(motion="no-preference"):
        phone = open_phone(reduced_motion=motion, viewport={"width": 360, "height": 640})
        game = phone.open("/en/play/").click("main button").page.url
        Player.objects.update(warnings=False)
        deal_by_hand(FOUR)
        phone.open(game).page.evaluate(CRANK)
        return phone

    return sit_down


def in_turn(seen, part):
    values = [each[part] for each in seen if each[part]]
    return [
        value for before, value in zip([None, *values], values, strict=False) if value != before
    ]


def test_each_move_is_seen_at_its_seat_and_a_score_changes_when_its_cards_land(table):
    page = table().play("throw 2H").page
    for _shown_then_replayed in range(2):
        seen = page.evaluate("crank()")
        assert in_turn(seen, "mover") == ["right", "partner", "left"]
        assert in_turn(seen, "scores") == ["50:100", "50:117", "112:117"]
        assert in_turn(seen, "moment") == ["Seep!"]
        expect(page.locator(".flying, .frame, .showing")).to_have_count(0)
        page.click("#replay")


@pytest.mark.parametrize("tapped", [".frame >> nth=-1", "#card-8H"])
@pytest.mark.long
def test_a_tap_on_the_floor_or_on_a_card_to_play_skips_to_the_end(table, tapped):
    page = table().play("throw 2H").page
    expect(page.locator(".showing")).to_have_count(1)
    page.click(tapped, force=True)
    expect(page.locator(".flying, .frame, .showing")).to_have_count(0)
    expect(page.locator("[data-place=their-pile] dd")).to_contain_text("17")
    expect(page.locator(".hand input:checked")).to_have_count(int(tapped == "#card-8H"))


@pytest.mark.long
def test_with_reduced_motion_nothing_moves_even_in_a_replay(table):
    page = table("reduce").play("throw 2H").page
    expect(page.locator(".frame")).to_have_count(0)
    page.evaluate("crank()")
    page.click("#replay")
    moving = """document.getAnimations().filter(({ effect }) =>
        effect.getKeyframes().some((frame) => frame.transform) && effect.getTiming().duration)"""
    assert page.evaluate(f"{moving}.length") == 0
    assert in_turn(page.evaluate("crank()"), "mover") == ["right", "partner", "left"]


@pytest.mark.long
def test_a_last_move_that_takes_nothing_is_shown_without_an_error(open_phone):
    task = all_puzzles()["cementing-7"].task
    phone, moves = open_phone(reduced_motion="no-preference"), []
    phone.open("/en/puzzles/cementing-7/")
    while (tried := attempt(task, tuple(moves))).outcome == "open":
        moves.append(right_moves(task, tried.run)[0])
        expect(phone.play(moves[-1]).page.locator(".showing")).to_have_count(0)
    assert (tried.outcome, phone.errors) == ("met", [])


@pytest.mark.long
def test_the_pace_is_remembered(table):
    phone = table().play("throw 2H")
    page, totals = phone.page, []
    for pace in ("slow", "quick"):
        page.click(".opens-side")
        phone.look().page.click(f"[data-pace={pace}]")
        phone.open(page.url).page.evaluate(CRANK)
        page.click("#replay")
        page.evaluate("crank()")
        totals.append(sum(page.evaluate("lengths")))
    assert totals[0] > 2 * totals[1]


@pytest.mark.long
def test_sound_is_fetched_when_first_needed_and_never_once_muted(table):
    phone = table()
    page, fetched = phone.page, []
    page.on("request", lambda request: "instruments" in request.url and fetched.append(request))
    page.click("[data-sound]")
    phone.open(page.url).page.evaluate(CRANK)
    phone.play("throw 2H").page.evaluate("crank()")
    expect(page.locator("[data-sound]")).to_have_attribute("aria-pressed", "false")
    assert fetched == []
    page.click("[data-sound]")
    with page.expect_response("**/instruments.js"):
        page.click("#replay")
        page.evaluate("crank()")


def test_every_sound_is_heard_and_none_distorts(phone):
    peaks = phone.open("/en/").page.evaluate(
        """async (names) => {
            const { play } = await import("/static/js/instruments.js");
            return Promise.all(names.map(async (name) => {
                const audio = new OfflineAudioContext(1, 3 * 22050, 22050);
                play(audio, name);
                const samples = (await audio.startRendering()).getChannelData(0);
                return samples.reduce((peak, each) => Math.max(peak, Math.abs(each)), 0);
            }));
        }""",
        ["card", "pile", "turn", *get_args(Moment.__annotations__["kind"])],
    )
    assert all(0.02 < peak < 1 for peak in peaks), peaks
