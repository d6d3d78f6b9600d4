"""Opens the window."""

import pygame

from game.ui.app import App, Screen
from game.ui.fronts import front
from game.ui.play import Play
from game.ui.screens.main import MainScreen
from game.ui.screens.title import Title

NoWindow = pygame.error


def _main_screen(app: App, play: Play) -> Screen:
    own = front(play.game.system).tale if play.game.tale else None
    return (own or MainScreen)(app, play)


def open_window(size: tuple[int, int] | None = None) -> App:
    app = App(Title, _main_screen, size)
    app.show_title()
    return app
