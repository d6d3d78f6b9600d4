"""What a saga's dialogs have in common."""

from functools import partial

import pygame
from pygame import FRect

from game.campaign.commands import Command
from game.campaign.dark_saga.state import Saga, saga_of
from game.campaign.state import Entry, Game
from game.ui import saving
from game.ui.app import App
from game.ui.screens.dialog import Dialog
from game.ui.screens.menu import Menu
from game.ui.view.postcard import postcard
from game.ui.view.world_view import WorldView
from game.ui.widgets import theme
from game.ui.widgets.controls import listing
from game.ui.widgets.ui import Act, Ui


class Scene(Dialog):
    def __init__(self, app: App, view: WorldView) -> None:
        super().__init__(app)
        self.view, self.play = view, view.play

    @property
    def game(self) -> Game:
        return self.play.game

    @property
    def saga(self) -> Saga:
        return saga_of(self.game)

    def sending(self, command: Command) -> Act:
        return partial(self.play.send, command)


class Fireside(Scene):
    """Between adventures: the inn is only a picture, and the game can be saved from here."""

    covers, closable = True, False
    _picture: pygame.Surface | None = None

    def draw(self, ui: Ui) -> None:
        if self._picture is None or self._picture.size != ui.surface.size:
            self._picture = postcard(self.game, ui.surface)
        ui.surface.blit(self._picture)
        super().draw(ui)

    def open_menu(self) -> None:
        self.app.open(Menu(self.app, self.view))

    def press(self, key: int) -> None:
        if key == pygame.K_ESCAPE:
            self.open_menu()
        elif self.app.ui.ctrl and key == pygame.K_s:
            saving.quick_save(self.app, self.view)
        elif self.app.ui.ctrl and key == pygame.K_l:
            saving.quick_load(self.app, self.play)


class Chronicle(Scene):
    title = "The story so far"

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        draw_chronicle(ui, rect, self.game)


def draw_chronicle(ui: Ui, rect: FRect, game: Game) -> None:
    def draw(entry: Entry, row: FRect) -> float:
        ui.text(entry.title, (row.x, row.y + 4), theme.SMALL, theme.GOLD)
        return ui.text(entry.text, (row.x + 60, row.y), theme.STORY, wrap=row.width - 60).height + 8

    listing(ui, "chronicle", rect, game.journal, draw)
