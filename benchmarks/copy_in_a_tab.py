"""The standalone copy on a plain file server, and a browser's tab that uses it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Self

from playwright.sync_api import Frame, Page

from benchmarks.presses import next_press
from game.engine import read_move
from game.table.selection import fields_for

FRAME = "document.querySelector('iframe:not(.loading)')?.contentDocument"
IS_NEW = f"""() => {FRAME}?.querySelector("#page:not([data-old])")
  && !{FRAME}.querySelector(".thinking, #poll[data-job]")"""
SETTLE = """document.querySelector("body > .moment")?.click();
  for (const each of document.getAnimations()) if (each.animationName === "settling") each.finish()"""  # noqa: E501


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_words: object) -> None:
        pass


@contextmanager
def file_server(folder: Path, port: int = 0) -> Iterator[int]:
    """Serve a folder on loopback with no special headers, and yield the port."""
    handler = partial(QuietHandler, directory=str(folder))
    with ThreadingHTTPServer(("127.0.0.1", port), handler) as server:
        Thread(target=server.serve_forever).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()


class Tab:
    def __init__(self, page: Page) -> None:
        self.page = page

    @property
    def frame(self) -> Frame:
        """The frame that shows the site's page."""
        frame = self.page.locator("iframe:not(.loading)").element_handle().content_frame()
        assert frame
        return frame

    def open(self, address: str) -> Self:
        self.page.goto(address, wait_until="commit")
        return self.wait()

    def wait(self) -> Self:
        """Wait for a new page that is waiting for no job, and let it be pressed at once."""
        self.page.wait_for_function(IS_NEW)
        self.frame.evaluate(SETTLE)
        return self

    def swap(self, act: Callable[[], object]) -> Self:
        """Do something, and wait for the page that it leads to."""
        self.frame.evaluate("document.getElementById('page').dataset.old = ''")
        act()
        return self.wait()

    def click(self, selector: str) -> Self:
        return self.swap(lambda: self.frame.click(selector, force=True))

    def pick(self, move: str) -> str:
        """Tap a move's cards, and return the selector of the button that then plays it."""
        fields = fields_for(read_move(move))
        names = [f"card-{card}" for card in fields["card"] + fields["floor"]]
        for name in names + [f"house-{value}" for value in fields["house"]]:
            self.frame.check(f"#{name}", force=True)
        value = move if self.frame.locator(".offering").count() else fields["action"]
        return f'.actions [value="{value}"]'

    def play(self, move: str) -> Self:
        return self.click(self.pick(move))

    def next_button(self) -> str | None:
        """Return the selector of a button that plays on in a game, or None at its end."""
        if self.frame.locator("[value=anyway]").count():
            return "[value=anyway]"
        press = next_press(self.frame.content())
        if press is None:
            return None
        return f'[value="{press.get("move") or press["action"]}"]'

    def play_on(self) -> bool:
        """Press that button, though no card is picked to show it. Return False at the end."""
        if button := self.next_button():
            self.swap(lambda: self.frame.locator(button).first.evaluate("(each) => each.click()"))
        return button is not None

    def text(self, selector: str = "main") -> str:
        return self.frame.inner_text(selector)
