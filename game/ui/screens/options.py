"""Options, and the list of controls, where keys are rebound."""

from functools import partial

import pygame
from pygame import FRect

from game.ui.app import App
from game.ui.keys import BINDINGS, FIXED, RESERVED
from game.ui.screens.dialog import Dialog, footer
from game.ui.settings import ALARMS, Alarm
from game.ui.widgets import theme
from game.ui.widgets.controls import button, buttons, columns, slider, stacked, switch
from game.ui.widgets.ui import Ui

SCALES = (0.7, 0.8, 0.9, 1.0)
SWITCHES = {
    "full_screen": "Full screen",
    "colour_blind": "Colour-blind palette",
    "calm": "Reduced flashing and shake",
    "hints": "Hints",
    "foresight": "Foresight while paused",
}
PAUSES: dict[Alarm, str] = {
    "enemy seen": "An enemy is seen",
    "hero low": "A hero is badly hurt",
    "hero down": "A hero falls",
    "target dead": "A hero's target dies",
    "queue done": "A hero's queue runs out in battle",
    "big attack": "A big attack is announced",
    "lost focus": "The window loses focus",
}


class Options(Dialog):
    title, size = "Options", (780, 520)

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        app, settings = self.app, self.app.settings
        left, right = columns(rect, 2, 30)
        rows = stacked(FRect(left.topleft, (left.width, 30)), 6)
        for label, field in (("Effects", "effects_volume"), ("Music", "music_volume")):
            slider(ui, next(rows), label, getattr(settings, field), partial(self._set, field))
        ui.text("Interface scale", next(rows).bottomleft, colour=theme.DIM, anchor="bottomleft")
        scales = {f"{scale:.0%}": partial(self._set, "interface_scale", scale) for scale in SCALES}
        buttons(ui, next(rows), scales, f"{settings.interface_scale:.0%}")
        next(rows)
        for field, label in SWITCHES.items():
            switch(ui, next(rows), label, getattr(settings, field), partial(self._set, field))
        rows = stacked(FRect(right.topleft, (right.width, 30)), 6)
        ui.text("Pause by itself when", next(rows).midleft, theme.HEADING, theme.GOLD, "midleft")
        for alarm in ALARMS:
            switch(ui, next(rows), PAUSES[alarm], alarm in settings.pause_on, partial(self._pause_on, alarm))
        buttons(ui, footer(right), {"Controls": lambda: app.open(Controls(app)), "Done": self.close})

    def _set(self, field: str, value: object) -> None:
        self.app.change_settings(**{field: value})

    def _pause_on(self, alarm: Alarm, on: bool) -> None:
        others = [other for other in self.app.settings.pause_on if other != alarm]
        self._set("pause_on", (*others, *[alarm] * on))


class Controls(Dialog):
    title, size = "Controls", (1180, 660)
    ROWS = 18

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._rebinding: str | None = None

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        for number, (keys, does) in enumerate(FIXED.items()):
            ui.text(keys, (rect.x, rect.y + 30 * number), colour=theme.GOLD)
            ui.text(does, (rect.x + 190, rect.y + 30 * number))
        for number, (action, binding) in enumerate(BINDINGS.items()):
            x, y = rect.x + 500 + 330 * (number // self.ROWS), rect.y + 29 * (number % self.ROWS)
            waiting = action == self._rebinding
            label = "Press a key" if waiting else self.app.keymap.name(action)
            rebind = partial(setattr, self, "_rebinding", action)
            button(
                ui, FRect(x, y, 96, 25), label, rebind, on=waiting, name=f"key:{action}", style=theme.SMALL
            )
            ui.text(binding.does, (x + 104, y + 12), anchor="midleft")
        ui.text("Click a key to change it.", footer(rect).midleft, colour=theme.DIM, anchor="midleft")
        buttons(
            ui,
            footer(rect, 320),
            {"Default keys": partial(self.app.change_settings, keys={}), "Done": self.close},
        )

    def press(self, key: int) -> None:
        action, self._rebinding = self._rebinding, None
        if action is None:
            self.close() if self.app.keymap.action(key) == "controls" else super().press(key)
        elif key not in RESERVED:
            self.app.change_settings(keys=self.app.keymap.rebound(action, key))
        elif key != pygame.K_ESCAPE:
            self.app.notify("That key has a job that cannot be changed.", bad=True)
