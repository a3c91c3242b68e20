from functools import cached_property

from playwright.sync_api import expect

from game.engine import legal_moves, read_move, write_move
from game.engine.position import side_of
from game.engine.turn import apply
from game.play.models import Baazi
from game.play.stored.point_of_view import Phase, PointOfView
from tests.helpers.visitor import fields_for

# The selector of the move's offer or, if the five buttons are showing, of its button.
BUTTON_FOR = """([move, action]) =>
  `.actions [value="${document.querySelector(".offering") ? move : action}"]`"""


class Phone:
    def __init__(self, page, site):
        self.page, self.site, self.errors = page, site, []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note)

    def _note(self, note):
        """htmx also logs a request for news that a press has cut short, which is no fault."""
        if note.type == "error" and not note.text.startswith(
            ("htmx:afterRequest", "htmx:sendAbort")
        ):
            self.errors.append(note.text)

    def open(self, address):
        self.page.goto(address)
        return self.look()

    def look(self):
        """Skip any celebration, and the moment in which a new page takes no press."""
        self.page.evaluate("document.querySelector('body > .moment')?.click()")
        self.page.evaluate(
            """document.getAnimations()
                .forEach((each) => each.animationName === "settling" && each.finish())"""
        )
        return self

    def resize(self, width, height, font=16):
        """`font` is the browser's default size, as a reader sets it."""
        self.page.set_viewport_size({"width": width, "height": height})
        self.tools.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
        return self

    @cached_property
    def tools(self):
        return self.page.context.new_cdp_session(self.page)

    def wait_until(self, is_so):
        """Wait up to a minute for something outside the page. Browser events arrive meanwhile."""
        for _ in range(1200):
            if is_so():
                return
            self.page.wait_for_timeout(50)
        raise AssertionError(f"{is_so} never came true")

    def swap(self, act):
        """Do something, and wait for the new table."""
        self.page.evaluate("document.getElementById('page').dataset.old = ''")
        act()
        # On every frame: waiting for a selector looks only now and then, which slows a long game.
        self.page.wait_for_function("() => document.querySelector('#page:not([data-old])')")
        self.page.wait_for_load_state()
        self.page.wait_for_function("() => !document.querySelector('.thinking, [data-job=answer]')")
        return self.look()

    def click(self, selector):
        return self.swap(lambda: self.page.click(selector))

    def change_language(self, code=""):
        """To that one, or else between English and Gurmukhi."""
        self.page.click(".bar summary")
        return self.click(f'.bar .language[lang="{code}"]' if code else ".bar .language")

    def click_menu(self, selector):
        self.page.click(".opens-side")
        self.look().click(selector).page.keyboard.press("Escape")

    def pick(self, move):
        for each in input_ids(move):
            self.page.check(f"#{each}")
        return self

    def play(self, move):
        return self.pick(move).click(self.page.evaluate(BUTTON_FOR, button_names(move)))

    def play_quickly(self, move):
        """For long games: the same taps, without first waiting for each target to stand still."""
        for each in input_ids(move):
            self.page.click(f"#{each}", force=True)
        button = self.page.evaluate(BUTTON_FOR, button_names(move))
        return self.swap(lambda: self.page.click(button, force=True))

    def send(self, move):
        """Send a move as an offer would, though it may be illegal."""
        return self.swap(
            lambda: self.page.evaluate(
                "(move) => { const offer = document.querySelector('.offer');"
                "offer.value = move; offer.form.requestSubmit(offer); }",
                move,
            )
        )

    def onward(self):
        return self.click(".actions > .button:last-child")

    def let_the_bot_play(self):
        """Wait for each bot whose turn comes, without waiting for its move to be shown."""
        self.page.wait_for_function(
            """() => {
                const poll = document.querySelector("#poll[data-job]");
                if (poll && !document.querySelector(".htmx-request")) htmx.trigger(poll, "poll");
                return !poll;
            }"""
        )
        self.look()

    @property
    def pov(self):
        return PointOfView.at(Baazi.objects.latest("started"))

    @property
    def overflow(self):
        """How far the page scrolls, across and down."""
        return self.page.evaluate(
            """async () => {
                await document.fonts.ready;
                const { scrollWidth, scrollHeight } = document.documentElement;
                return [scrollWidth - innerWidth, scrollHeight - innerHeight];
            }"""
        )


def button_names(move):
    move = read_move(move) if isinstance(move, str) else move
    return [write_move(move), fields_for(move)["action"]]


def input_ids(move):
    fields = fields_for(move)
    cards = [f"card-{card}" for card in fields["card"] + fields["floor"]]
    return cards + [f"house-{value}" for value in fields["house"]]


def worst_move(position):
    """Playing badly ends the baazi soon."""

    def score_after(move):
        after, side = apply(position, move).position, side_of(position.turn)
        return after.rules.points(after.taken[side]) + after.bonus[side]

    return min(legal_moves(position), key=score_after)


def play_to_the_end(phone):
    page = phone.page
    while (pov := phone.pov).phase is not Phase.SCORE_SHEET or not pov.baazi.outcome:
        if pov.phase is Phase.YOUR_TURN:
            if len(pov.view.things) <= 6:
                assert phone.overflow == [0, 0]
            phone.play_quickly(worst_move(pov.position))
            if page.locator("#message .hint button").count():
                phone.click("#message .hint button")
        else:
            phone.onward()
        phone.let_the_bot_play()
    expect(page.locator(".sheet")).to_be_visible()
    assert phone.overflow == [0, 0]
