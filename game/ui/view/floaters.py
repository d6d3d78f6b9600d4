"""Numbers that rise from a wound, and what people say."""

from dataclasses import dataclass

from pygame import FRect, Vector2

from game.ui.widgets import theme
from game.ui.widgets.theme import Rgb
from game.ui.widgets.ui import Ui

NUMBER_TICKS = 26
RISE = 1.3  # layout units a tick
BUBBLE_WIDTH = 230


@dataclass(slots=True)
class _Floater:
    actor: str
    text: str
    colour: Rgb
    born: float


class Floaters:
    def __init__(self) -> None:
        self._numbers: list[_Floater] = []
        self._speech: dict[str, tuple[str, float]] = {}

    def add(self, actor: str, text: str, colour: Rgb, now: float) -> None:
        self._numbers.append(_Floater(actor, text, colour, now))

    def say(self, actor: str, text: str, now: float) -> None:
        self._speech[actor] = (text, now + 50 + len(text))

    def draw(self, ui: Ui, heads: dict[str, Vector2], now: float) -> None:
        self._numbers = [number for number in self._numbers if now < number.born + NUMBER_TICKS]
        taken: list[FRect] = []
        for number in reversed(self._numbers):
            if head := heads.get(number.actor):
                style = theme.NUMBER if number.text[-1].isdigit() else theme.WORD
                rect = FRect(0, 0, ui.measure(number.text, style)[0] + 4, 16)
                rect.midbottom = head - (0, 16 + (now - number.born) * RISE)
                # The newest keeps its place, and older ones climb out of its way.
                while (other := rect.collidelist(taken)) >= 0:
                    rect.bottom = taken[other].top - 0.1
                taken.append(rect)
                ui.text(number.text, rect.center, style, number.colour, "center", outlined=True)
        for actor, (text, until) in self._speech.items():
            if now < until and (head := heads.get(actor)):
                width, height = ui.measure(text, theme.SMALL, BUBBLE_WIDTH)
                bubble = FRect(0, 0, width + 16, height + 10).move_to(midbottom=head - (0, 34))
                ui.box(bubble, theme.TEXT, theme.INK)
                ui.text(text, bubble.center, theme.SMALL, theme.INK, "center", wrap=BUBBLE_WIDTH)
