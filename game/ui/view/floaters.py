"""Numbers that rise from a wound, and what people say."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pygame import FRect, Vector2, draw

from game.ui.view.labels import clear_part
from game.ui.widgets import theme
from game.ui.widgets.theme import Rgb
from game.ui.widgets.ui import Ui

NUMBER_TICKS = 24
MERGE_TICKS = 8  # wounds this close together show as their sum
MOST = 3  # on one body
# In layout units.
RISE = 14
LINE = 16
BUBBLE_WIDTH = 230
HOVER_CORNER = FRect(0, 0, 290, 190)  # where the Hover Display would hide a bubble
# Where a number may start, best first: so many widths to the side of the chest, and so many lines down.
PLACES = ((1, 0), (-1, 0), (1, 1.9), (-1, 1.9), (0, 1), (2, 0), (-2, 0), (0, 3), (2, 1.9), (-2, 1.9))


@dataclass(slots=True)
class _Floater:
    text: str  # a word, or the sign before an amount
    amount: int
    colour: Rgb
    born: float
    times: int = 1
    place: Vector2 | None = None  # from the chest; chosen once, so that it does not jump about

    @property
    def style(self) -> theme.Type:
        return theme.NUMBER if self.amount else theme.WORD

    def __str__(self) -> str:
        if self.amount:
            return f"{self.text}{self.amount}"
        return self.text if self.times == 1 else f"{self.text} x{self.times}"

    def path(self, ui: Ui, start: Vector2) -> FRect:
        """All that it covers as it rises."""
        width = ui.measure(str(self), self.style)[0] + 4
        return FRect(0, 0, width, LINE + RISE).move_to(midbottom=(start.x, start.y + LINE / 2))


class Floaters:
    def __init__(self) -> None:
        self._numbers: dict[str, list[_Floater]] = {}
        self._speech: dict[str, tuple[str, float]] = {}

    def add(self, actor: str, text: str, colour: Rgb, now: float, amount: int = 0) -> None:
        numbers = self._numbers.setdefault(actor, [])
        for number in numbers:
            if number.text == text and now - number.born < (MERGE_TICKS if amount else NUMBER_TICKS / 2):
                number.amount, number.times = number.amount + amount, number.times + 1
                return
        numbers[:] = [*numbers, _Floater(text, amount, colour, now)][-MOST:]

    def say(self, actor: str, text: str, now: float) -> None:
        self._speech[actor] = (text, now + 50 + len(text))

    def hush(self, actor: str) -> None:
        self._speech.pop(actor, None)

    def draw(self, ui: Ui, bodies: Mapping[str, FRect], labels: Sequence[FRect], now: float) -> None:
        """Numbers go beside the body, clear of `labels`, faces and each other wherever there is room."""
        for numbers in self._numbers.values():
            numbers[:] = [number for number in numbers if now < number.born + NUMBER_TICKS]
        shown = [(it, body) for actor, body in bodies.items() for it in self._numbers.get(actor, ())]
        faces = (FRect(body.topleft, (body.width, body.height / 3)).scale_by(0.6) for body in bodies.values())
        taken = [*labels, *faces]
        for number, body in sorted(shown, key=lambda pair: pair[0].place is None):
            chest = Vector2(body.centerx, body.top + RISE + body.height / 8)
            if number.place is None:
                number.place = _freest(number.path(ui, chest), body, taken)
                if not number.amount and number.path(ui, chest + number.place).collidelist(taken) >= 0:
                    number.born = now - NUMBER_TICKS  # with no room for a word, the log has it
                    continue
            taken.append(number.path(ui, chest + number.place))
            risen = RISE * (1 - (1 - (now - number.born) / NUMBER_TICKS) ** 3)
            at = chest + number.place - (0, risen)
            ui.text(str(number), at, number.style, number.colour, "center", outlined=True)
        bubbles = list[FRect]()
        for actor, (text, until) in self._speech.items():
            if now < until and actor in bodies:
                bubbles.append(_bubble(ui, text, bodies[actor], [*labels, *bubbles]))


def _bubble(ui: Ui, text: str, speaker: FRect, taken: Sequence[FRect]) -> FRect:
    width, height = ui.measure(text, theme.SMALL, BUBBLE_WIDTH)
    bubble = FRect(0, 0, width + 16, height + 10).move_to(midbottom=(speaker.centerx, speaker.top - 34))
    while (covered := bubble.collidelist(taken)) >= 0:
        bubble.bottom = taken[covered].top - 2
    if bubble.colliderect(ui.area):
        bubble.clamp_ip(clear_part(ui))
    if bubble.colliderect(HOVER_CORNER):
        bubble.left = HOVER_CORNER.right
    ui.box(bubble, theme.TEXT, theme.INK)
    ui.text(text, bubble.center, theme.SMALL, theme.INK, "center", wrap=BUBBLE_WIDTH)
    if bubble.bottom < speaker.top:
        root = Vector2(min(max(speaker.centerx, bubble.left + 12), bubble.right - 12), bubble.bottom - 2)
        tail = (root - Vector2(6, 0), root + Vector2(6, 0), root.move_towards(speaker.midtop, 13))
        draw.polygon(ui.surface, theme.TEXT, [point * ui.scale for point in tail])
    return bubble


def _freest(path: FRect, body: FRect, taken: Sequence[FRect]) -> Vector2:
    def covered(place: Vector2) -> float:
        return sum((part := path.move(place).clip(other)).width * part.height for other in taken)

    step = (path.width + 0.8 * body.width) / 2
    return min((Vector2(side * step, down * LINE) for side, down in PLACES), key=covered)
