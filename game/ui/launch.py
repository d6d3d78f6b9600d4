"""Opens the window, and keeps it open."""

import sys

import pygame

from game.ui.app import App, Screen
from game.ui.fronts import front
from game.ui.play import Play
from game.ui.screens.main import MainScreen
from game.ui.screens.mishap import Mishap, rescue
from game.ui.screens.title import Title

NoWindow = pygame.error


def _main_screen(app: App, play: Play) -> Screen:
    own = front(play.game.system).tale if play.game.tale else None
    return (own or MainScreen)(app, play)


def open_window(size: tuple[int, int] | None = None) -> App:
    app = App(Title, _main_screen, size)
    app.show_title()
    return app


def keep_open(app: App) -> int:
    """Until the player quits. Returns the exit status."""
    status = 0
    while app.running:
        try:
            app.run()
        except Exception as error:
            told, status = rescue(app.play, error), 1
            print(told, file=sys.stderr)
            # If even the title cannot be shown, the terminal has been told.
            app.running = not isinstance(app.screens[-1], Mishap)
            app.show_title()
            app.open(Mishap(app, told))
    return status
