"""A panel over a stopped screen, and the three small ones that everything uses."""

from collections.abc import Callable, Sequence

import pygame
from pygame import FRect

from game.engine.rules import Fact
from game.ui.app import App, Screen
from game.ui.keys import CONFIRM
from game.ui.widgets import theme
from game.ui.widgets.controls import button, buttons, fact_rows, scrubber
from game.ui.widgets.ui import Act, Ui

MARGIN = 18
BUTTON = 36


class Dialog(Screen):
    covers = False
    title = ""
    size: tuple[float, float] = (900, 620)
    closable = True

    def draw(self, ui: Ui) -> None:
        rect = ui.centred(*self.size)
        ui.panel(rect)
        ui.text(
            ui.shorten(self.title, rect.width - 90, theme.TITLE),
            (rect.x + MARGIN, rect.y + 8),
            theme.TITLE,
            theme.GOLD,
        )
        ui.rule(rect.x + MARGIN, rect.y + 52, rect.width - 2 * MARGIN)
        if self.closable:
            button(
                ui,
                FRect(rect.right - 46, rect.y + 14, 28, 28),
                "Close",
                self.close,
                icon="ui-close",
                tip="Key: Esc",
            )
        self.draw_body(
            ui, FRect(rect.x + MARGIN, rect.y + 64, rect.width - 2 * MARGIN, rect.height - 64 - MARGIN)
        )

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        raise NotImplementedError

    def press(self, key: int) -> None:
        if self.closable:
            super().press(key)

    def closing(self, act: Act) -> Act:
        def close_and_act() -> None:
            self.close()
            act()

        return close_and_act


def footer(rect: FRect, width: float | None = None) -> FRect:
    """A row of buttons at the bottom right of a body."""
    return FRect(0, 0, width or rect.width, BUTTON).move_to(bottomright=rect.bottomright)


class Confirm(Dialog):
    size = (480, 210)

    def __init__(self, app: App, title: str, text: str, yes: str, act: Act) -> None:
        super().__init__(app)
        self.title, self._text, self._yes, self._act = title, text, yes, self.closing(act)

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        ui.text(self._text, rect.topleft, wrap=rect.width)
        buttons(ui, footer(rect), {"Cancel": self.close, self._yes: self._act})

    def press(self, key: int) -> None:
        self._act() if key in CONFIRM else super().press(key)


class Information(Dialog):
    """About an item, a spell or a power."""

    def __init__(
        self,
        app: App,
        title: str,
        icon: str,
        text: str,
        facts: Sequence[Fact] = (),
        acts: dict[str, Act] | None = None,
        width: float = 520,
    ) -> None:
        super().__init__(app)
        self.title, self._icon, self._text, self._facts = title, icon, text, facts
        self._acts = {label: self.closing(act) for label, act in (acts or {}).items()}
        self.size = (width, 150 + max(72, app.ui.measure(text, wrap=width - 124)[1]) + 21 * len(facts))

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        ui.icon(self._icon, FRect(rect.x, rect.y, 72, 72))
        words = ui.text(self._text, (rect.x + 88, rect.y), wrap=rect.width - 88)
        fact_rows(ui, FRect(rect.x + 88, words.bottom + 10, rect.width - 88, 0), self._facts)
        buttons(ui, footer(rect), {**self._acts, "Done": self.close})


class HowMany(Dialog):
    size = (420, 200)

    def __init__(self, app: App, title: str, most: int, count: int, act: Callable[[int], object]) -> None:
        super().__init__(app)
        self.title, self._most, self._count = title, most, count
        self._act = self.closing(lambda: act(self._count))

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        track = FRect(rect.x + 48, rect.y + 34, rect.width - 96, 12)
        ui.text(f"{self._count} of {self._most}", (rect.centerx, rect.y), theme.HEADING, anchor="midtop")
        scrubber(ui, "amount", track, self._count / self._most, lambda share: self._set(share * self._most))
        button(ui, FRect(rect.x, rect.y + 22, BUTTON, BUTTON), "-", lambda: self._set(self._count - 1))
        button(
            ui,
            FRect(rect.right - BUTTON, rect.y + 22, BUTTON, BUTTON),
            "+",
            lambda: self._set(self._count + 1),
        )
        buttons(ui, footer(rect), {"Cancel": self.close, "Move": self._act})

    def _set(self, count: float) -> None:
        self._count = min(max(round(count), 1), self._most)

    def press(self, key: int) -> None:
        if key in (pygame.K_LEFT, pygame.K_RIGHT):
            self._set(self._count + (1 if key == pygame.K_RIGHT else -1))
        self._act() if key in CONFIRM else super().press(key)
