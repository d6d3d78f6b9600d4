"""The Message Display."""

from pygame import FRect

from game.ui.log import Message
from game.ui.widgets import theme
from game.ui.widgets.controls import button
from game.ui.widgets.theme import GAP
from game.ui.widgets.ui import Act, Spot, Ui

TONES = {"speech": theme.GOLD, "refusal": theme.RED, "bad": theme.RED, "good": theme.GREEN, "roll": theme.DIM}


def draw_message(ui: Ui, message: Message, rect: FRect, anchor: str = "topleft") -> float:
    colour = TONES.get(message.tone, theme.TEXT)
    return ui.text(message.text, rect.topleft, theme.SMALL, colour, anchor, wrap=rect.width).height


def draw_messages(ui: Ui, rect: FRect, messages: list[Message], show_all: Act) -> None:
    ui.panel(rect)
    ui.add(Spot("messages", rect.copy()))
    y, wrap = rect.bottom - 5, rect.width - 76
    for message in reversed(messages):
        if y - ui.measure(message.text, theme.SMALL, wrap)[1] < rect.top + 2:
            break
        y -= draw_message(ui, message, FRect(rect.x + GAP, y, wrap, 0), "bottomleft")
    button(ui, FRect(rect.right - 56, rect.y + 6, 50, 24), "Msgs", show_all, tip="Every message so far. Key: L", style=theme.SMALL)
