"""The Message Display."""

from pygame import FRect

from game.ui.log import Message
from game.ui.widgets import theme
from game.ui.widgets.controls import button
from game.ui.widgets.theme import GAP
from game.ui.widgets.ui import Act, Spot, Tip, Ui


def draw_message(ui: Ui, message: Message, rect: FRect, anchor: str = "topleft") -> FRect:
    bad, good = theme.signal.bad, theme.signal.good
    colours = {"speech": theme.GOLD, "refusal": bad, "bad": bad, "good": good, "roll": theme.DIM}
    colour = colours.get(message.tone, theme.TEXT)
    return ui.text(message.text, rect.topleft, theme.SMALL, colour, anchor, wrap=rect.width)


def draw_messages(ui: Ui, rect: FRect, messages: list[Message], show_all: Act, key: str) -> None:
    ui.panel(rect)
    ui.add(Spot("messages", rect.copy()))
    y, wrap = rect.bottom - 3, rect.width - 76
    for age, message in enumerate(reversed(messages)):
        if y - ui.measure(message.text, theme.SMALL, wrap)[1] < rect.top:
            break
        line = draw_message(ui, message, FRect(rect.x + GAP, y, wrap, 0), "bottomleft")
        if message.arithmetic:
            ui.add(Spot(f"message:{age}", line.copy(), show_all, tip=Tip(message.text, message.arithmetic)))
        y = line.top
    corner = FRect(rect.right - 56, rect.y + 6, 50, 24)
    button(ui, corner, "Msgs", show_all, tip=f"Every message so far. Key: {key}", style=theme.SMALL)
