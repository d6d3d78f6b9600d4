"""The title screen."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.campaign.saves import to_continue
from game.campaign.systems import SYSTEMS
from game.ui import art, saving
from game.ui.app import App, Screen
from game.ui.fronts import front
from game.ui.screens.actor.creation import Creation
from game.ui.screens.codex import CodexScreen
from game.ui.screens.options import Options
from game.ui.screens.skirmish.screen import SkirmishScreen
from game.ui.screens.slots import LoadScreen
from game.ui.widgets import theme
from game.ui.widgets.controls import button, stacked
from game.ui.widgets.ui import Act, Ui


class Title(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._latest = to_continue()

    def _open(self, screen: Callable[[App], Screen]) -> None:
        self.app.open(screen(self.app))

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.DROPFILE:
            self._open(SkirmishScreen)
            self.app.screens[-1].handle(event)
        super().handle(event)

    def draw(self, ui: Ui) -> None:
        app, top = self.app, ui.area.centery - 300
        ui.surface.blit(art.picture("title", ui.surface.size))
        ui.text("Ten Fights", (80, top), theme.BANNER, theme.GOLD, outlined=True)
        ui.text(
            "Ten bells keep a demon lord asleep.\nSomeone is silencing them.", (86, top + 112), theme.STORY
        )
        acts: dict[str, Act | None] = {
            "New game": lambda: app.open(Creation(app)),
            "Continue": partial(saving.load, app, self._latest) if self._latest else None,
            "Load": lambda: app.open(LoadScreen(app)),
            "Skirmish": lambda: app.open(SkirmishScreen(app)),
            "Practice": lambda: app.open(LoadScreen(app, practice=True)),
            **{
                label: partial(self._open, screen)
                for it in SYSTEMS
                for label, screen in front(it).modes.items()
            },
            "Codex": lambda: app.open(CodexScreen(app)),
            "Options": lambda: app.open(Options(app)),
            "Quit": app.quit,
        }
        for rect, (label, act) in zip(stacked(FRect(86, top + 186, 250, 42)), acts.items(), strict=False):
            button(ui, rect, label, act, style=theme.HEADING)
