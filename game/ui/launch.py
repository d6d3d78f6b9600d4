"""Opens the window."""

import pygame

from game.ui.app import App
from game.ui.screens.main import MainScreen
from game.ui.screens.title import Title

NoWindow = pygame.error


def open_window(size: tuple[int, int] | None = None) -> App:
    app = App(Title, MainScreen, size)
    app.show_title()
    return app
