from game.engine import legal_moves
from game.play.sitting import Stage


def go_on(visitor, htmx=True):
    """Press whatever takes the game one step further."""
    sitting = visitor.sitting
    if sitting.stage is Stage.THEIR_TURN:
        return visitor.press("bot", htmx)
    if sitting.stage is not Stage.YOUR_TURN:
        return visitor.press("continue", htmx)
    visitor.play(legal_moves(sitting.position)[0], htmx)
    if choice := visitor.page.select_one("#message .hint button"):
        card = visitor.page.select_one("[name=card][checked]")["value"]
        floor = [each["value"] for each in visitor.page.select("[name=floor][checked]")]
        visitor.press(choice["value"], htmx, card=card, floor=floor)
    return visitor


def go_until(visitor, stage):
    for _ in range(60):
        if visitor.sitting.stage is stage:
            return visitor
        go_on(visitor)
    raise AssertionError(f"never reached {stage}")
