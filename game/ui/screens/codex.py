"""The codex: the same entries that `ten-fights codex` prints."""

from functools import partial

import pygame
from pygame import FRect

from game.rules.seng.reference import Entry, entries
from game.ui.app import App
from game.ui.screens.dialog import Dialog
from game.ui.widgets import theme
from game.ui.widgets.controls import TextField, buttons, card, listing
from game.ui.widgets.ui import Spot, Ui

KINDS = ("skills", "spells", "powers", "statuses", "items", "factions", "monsters")


class CodexScreen(Dialog):
    title, size = "Codex", (980, 660)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._search = TextField("", 24, fresh=False)
        self._show(KINDS[0])

    def _show(self, kind: str) -> None:
        self._kind, self._entries = kind, entries(kind)
        self.app.ui.scrolls["codex"] = 0

    def handle(self, event: pygame.Event) -> None:
        if self._search.handle(event):
            self.app.ui.scrolls["codex"] = 0
        else:
            super().handle(event)

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        tabs = {kind.capitalize(): partial(self._show, kind) for kind in KINDS}
        buttons(ui, FRect(rect.x, rect.y, rect.width - 230, 32), tabs, self._kind.capitalize())
        field = FRect(rect.right - 220, rect.y, 220, 32)
        self._search.draw(ui, field)
        if not self._search.text:
            ui.text("Type to search", (field.x + 20, field.centery), colour=theme.FAINT, anchor="midleft")
        wanted = self._search.text.casefold()
        found = [entry for entry in self._entries if wanted in f"{entry.name} {entry.text}".casefold()]

        def draw_entry(entry: Entry, row: FRect) -> float:
            details = entry.details
            note = f"{details['cost']:,} gold, {details['weight']:g} lb" if "cost" in details else ""
            return card(ui, Spot(f"entry:{entry.id}", row), entry.icon, entry.name, entry.text, note=note)

        listing(ui, "codex", FRect(rect.x, rect.y + 42, rect.width, rect.height - 42), found, draw_entry)
