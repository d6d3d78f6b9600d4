"""The load and save screens."""

from functools import lru_cache, partial
from io import BytesIO
from pathlib import Path

import pygame
from pygame import FRect

from game.campaign.saves import MAX_NAME, Label, own_saves, practice_saves, read_label, slot_path
from game.content.artwork import sprites
from game.content.files import PRACTICE, ContentError
from game.ui import saving
from game.ui.app import App
from game.ui.keys import CONFIRM
from game.ui.screens.dialog import BUTTON, Confirm, Dialog
from game.ui.view.world_view import WorldView
from game.ui.widgets import theme
from game.ui.widgets.controls import TextField, button, buttons, listing, plate
from game.ui.widgets.ui import Act, Spot, Ui

ROW = 92


@lru_cache(maxsize=32)
def _thumbnail(jpeg: bytes, size: tuple[int, int]) -> pygame.Surface | None:
    try:
        return pygame.transform.smoothscale(pygame.image.load(BytesIO(jpeg), "jpg").convert(), size)
    except pygame.error:
        return None  # saved without a window, so with no picture


class _Slots(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._labels: dict[Path, Label | str] = {}
        app.ui.scrolls["saves"] = 0

    def label(self, path: Path) -> Label | str:
        """Or what is wrong with the file. Read as each row comes into view."""
        if path not in self._labels:
            try:
                self._labels[path] = read_label(path)
            except ContentError:
                self._labels[path] = "This file is damaged, or is not a save."
        return self._labels[path]

    def draw_row(self, ui: Ui, path: Path, rect: FRect, click: Act | None) -> float:
        rect.height = ROW - 6
        label, picture = self.label(path), FRect(rect.x + 4, rect.y + 4, 139, 78)
        plate(
            ui,
            Spot(f"save:{path.name if isinstance(label, str) else label.name}", rect.copy(), click),
            rest=theme.WELL,
        )
        x = picture.right + 14
        if isinstance(label, str):
            ui.icon("ui-skull", picture.inflate(-30, -30), faded=True)
            ui.text(path.name, (x, rect.y + 14), theme.HEADING, theme.DIM)
            ui.text(label, (x, rect.y + 44), colour=theme.signal.bad)
            return ROW
        if image := _thumbnail(label.thumbnail, ui.px(picture).size):
            ui.image(image, picture.topleft)
        else:
            ui.icon("ui-bell", picture.inflate(-30, -30), faded=True)
        ui.text(ui.shorten(label.name, 390, theme.HEADING), (x, rect.y + 6), theme.HEADING, theme.GOLD)
        ui.text(
            ui.shorten(label.place + (f", level {label.level}" if label.level else ""), 390), (x, rect.y + 35)
        )
        if path.parent != PRACTICE:
            when = f"{label.saved_at.astimezone():%d %B %Y, %H:%M}"
            ui.text(when, (x, rect.y + 57), theme.SMALL, theme.DIM)
        ui.tag(label.aside, picture.move(3, 3).topleft, theme.signal.cool)
        for number, face in enumerate(reversed(label.party[:6])):
            cell = FRect(rect.right - 52 - 46 * number, rect.y + 12, 44, 44)
            if face.look.body in sprites("bodies"):
                ui.portrait(face.look, cell)
            ui.text(ui.shorten(face.name, 44, theme.TINY), cell.midbottom, theme.TINY, theme.DIM, "midtop")
        return ROW


class LoadScreen(_Slots):
    def __init__(self, app: App, *, practice: bool = False) -> None:
        super().__init__(app)
        self._show(practice=practice)

    def _show(self, *, practice: bool) -> None:
        self.title = "Practice" if practice else "Load a game"
        self._practice, self._paths = practice, practice_saves() if practice else own_saves()
        self.app.ui.scrolls["saves"] = 0

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        tabs = {
            "Your games": partial(self._show, practice=False),
            "Practice fights": partial(self._show, practice=True),
        }
        buttons(ui, FRect(rect.x, rect.y, 340, 30), tabs, list(tabs)[self._practice])
        rows = FRect(rect.x, rect.y + 40, rect.width, rect.height - 40)
        if not self._paths:
            ui.text("Nothing is saved yet.", rows.center, theme.STORY, theme.DIM, "center")
        listing(
            ui,
            "saves",
            rows,
            self._paths,
            lambda path, row: self.draw_row(ui, path, row, partial(saving.load, self.app, path)),
        )


class SaveScreen(_Slots):
    title = "Save the game"

    def __init__(self, app: App, view: WorldView) -> None:
        super().__init__(app)
        self._view, self._paths = view, own_saves()
        self._name = TextField(view.play.game.stage.script.title[:MAX_NAME], MAX_NAME)

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        name = self._name.text.strip()
        self._name.draw(ui, FRect(rect.x, rect.y, rect.width - 130, BUTTON))
        button(
            ui,
            FRect(rect.right - 120, rect.y, 120, BUTTON),
            "Save",
            partial(self._save, name) if name else None,
        )

        def draw_row(path: Path, row: FRect) -> float:
            label = self.label(path)
            return self.draw_row(
                ui, path, row, None if isinstance(label, str) else partial(self._save, label.name)
            )

        listing(ui, "saves", FRect(rect.x, rect.y + 48, rect.width, rect.height - 48), self._paths, draw_row)

    def handle(self, event: pygame.Event) -> None:
        if not self._name.handle(event):
            super().handle(event)

    def press(self, key: int) -> None:
        if key in CONFIRM and self._name.text.strip():
            self._save(self._name.text.strip())
        super().press(key)

    def _save(self, name: str) -> None:
        def write() -> None:
            if saving.save(self.app, self._view, name):
                self.close()

        if slot_path(name).exists():
            self.app.open(
                Confirm(
                    self.app,
                    "Replace this save?",
                    f"There is already a save called {name}.",
                    "Replace",
                    write,
                )
            )
        else:
            write()
