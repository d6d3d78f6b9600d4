"""The Game menu, and the list of controls."""

from functools import partial
from typing import get_args

from pygame import FRect

from game.campaign.commands import SetDifficulty
from game.campaign.state import Difficulty
from game.ui.app import App
from game.ui.screens.codex import CodexScreen
from game.ui.screens.dialog import Dialog, footer
from game.ui.screens.options import Controls, Options
from game.ui.screens.rewind import Rewind
from game.ui.screens.skirmish.screen import back_to_setup
from game.ui.screens.slots import LoadScreen, SaveScreen
from game.ui.screens.tactics import TacticsScreen
from game.ui.view.world_view import WorldView
from game.ui.widgets import theme
from game.ui.widgets.controls import button, buttons, stacked
from game.ui.widgets.ui import Act, Ui


class Menu(Dialog):
    title, size = "Game", (340, 608)

    def __init__(self, app: App, view: WorldView) -> None:
        super().__init__(app)
        self._view = view

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        app, play = self.app, self._view.play
        acts: dict[str, Act | None] = {
            "Resume": self.close,
            "Save": self.closing(lambda: app.open(SaveScreen(app, self._view))),
            "Load": lambda: app.open(LoadScreen(app)),
            "Rewind": self.closing(lambda: app.open(Rewind(app, self._view)))
            if play.history.end > play.history.start and not play.game.story.conversations
            else None,
            "Tactics": lambda: app.open(TacticsScreen(app, play, play.selected[0])),
            "Options": lambda: app.open(Options(app)),
            "Controls": lambda: app.open(Controls(app)),
            "Codex": lambda: app.open(CodexScreen(app)),
            "Quit to title": partial(self._leave, app.show_title),
            "Quit the game": app.quit,
        }
        for row, (label, act) in zip(
            stacked(FRect(rect.topleft, (rect.width, 38))), acts.items(), strict=False
        ):
            button(
                ui, row, label, act, tip="The game is autosaved first." if label.startswith("Quit") else ""
            )
        if play.game.setup:
            leave = partial(self._leave, partial(back_to_setup, app, play.game))
            button(ui, footer(rect), "Back to the set-up", leave, tip="The game is autosaved first.")
            return
        ui.text("Difficulty, from the next fight", (rect.x, rect.bottom - 54), theme.SMALL, theme.DIM)
        levels = {it.capitalize(): partial(play.send, SetDifficulty(it)) for it in get_args(Difficulty)}
        buttons(
            ui,
            FRect(rect.x, rect.bottom - 32, rect.width, 32),
            dict(levels),
            play.game.difficulty.capitalize(),
        )

    def _leave(self, go: Act) -> None:
        if self.app.screens[0].before_quit():
            go()
