"""Works the interface through the events that a mouse and keyboard send, a frame at a time."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from tempfile import TemporaryDirectory

import pygame
from pygame import Vector2

from game.engine.geometry import Point
from game.ui.app import App, Screen
from game.ui.launch import open_window
from game.ui.play import Play
from game.ui.screens.main import MainScreen

# What to point at: a control by its name, or a pixel.
Where = str | Sequence[float] | Vector2

FRAME = 0.05
MODIFIERS = {pygame.K_LSHIFT: pygame.KMOD_LSHIFT, pygame.K_LCTRL: pygame.KMOD_LCTRL}


class Driver:
    def __init__(self, app: App) -> None:
        self.app = app
        self._modifiers = 0
        self.wait(0)

    @property
    def top(self) -> Screen:
        return self.app.screens[-1]

    @property
    def main(self) -> MainScreen:
        screen = self.app.screens[0]
        assert isinstance(screen, MainScreen), "no game is open"
        return screen

    @property
    def play(self) -> Play:
        return self.main.play

    @property
    def controls(self) -> list[str]:
        return [spot.name for spot in self.app.ui.spots]

    def pixel(self, where: Where) -> tuple[int, int]:
        if not isinstance(where, str):
            return round(where[0]), round(where[1])
        spot = next((spot for spot in reversed(self.app.ui.spots) if spot.name == where and spot.rect), None)
        if spot is None:
            raise LookupError(f"no control called {where!r} among {self.controls}")
        return self.app.ui.px(spot.rect).center

    def ground(self, point: Point) -> Point:
        return self.main.view.camera.to_screen(point)

    def thing(self, thing_id: str) -> Point:
        """The pixel at an actor's chest, or low on a fixture."""
        point = self.play.game.world.locate(thing_id)
        assert point, f"there is no {thing_id}"
        x, y = self.ground(point)
        return x, y - self.main.view.camera.tile * 0.25

    def look_at(self, thing_id: str) -> None:
        camera, point = self.main.view.camera, self.play.game.world.locate(thing_id)
        assert point, f"there is no {thing_id}"
        camera.following, camera.focus = False, Vector2(point)
        self.wait(0)

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / FRAME)):
            self.app.update(FRAME)
        self.app.frame(0)
        self.app.draw()  # hovering is known from the frame before

    def wait_until(self, done: Callable[[], object], limit: float = 120) -> None:
        for _ in range(round(limit / FRAME)):
            if done():
                return self.wait(0)
            self.app.update(FRAME)
        raise TimeoutError(f"still waiting after {limit} s")

    def post(self, kind: int, **fields: object) -> None:
        pygame.event.post(pygame.Event(kind, fields))

    def hover(self, where: Where) -> None:
        self.post(pygame.MOUSEMOTION, pos=self.pixel(where), rel=(0, 0), buttons=(0, 0, 0))
        self.wait(0)

    def click(self, where: Where, button: int = pygame.BUTTON_LEFT, times: int = 1) -> None:
        pos = self.pixel(where)
        self.hover(pos)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) * times:
            self.post(kind, pos=pos, button=button)
        self.app.frame(0)
        # Long enough that the next click is not the second of a pair.
        self.app.ui.pass_time(1)
        self.wait(0)

    def right_click(self, where: Where) -> None:
        self.click(where, pygame.BUTTON_RIGHT)

    def pick_up(self, where: Where) -> None:
        x, y = self.pixel(where)
        self.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=pygame.BUTTON_LEFT)
        self.hover((x + 30, y + 30))

    def drop(self, where: Where) -> None:
        self.hover(where)
        self.post(pygame.MOUSEBUTTONUP, pos=self.pixel(where), button=pygame.BUTTON_LEFT)
        self.wait(0)

    def drag(self, start: Where, end: Where) -> None:
        self.pick_up(start)
        self.drop(end)

    def scroll(self, where: Where, notches: int) -> None:
        self.hover(where)
        self.post(pygame.MOUSEWHEEL, x=0, y=notches)
        self.wait(0)

    def scroll_to(self, listing: str, name: str) -> None:
        for _ in range(200):
            if any(spot.name == name and spot.rect.height > 20 for spot in self.app.ui.spots):
                return
            self.scroll(listing, -1)
        raise LookupError(f"{name!r} is not in {listing!r}")

    @contextmanager
    def holding(self, key: int, scancode: int = 0) -> Iterator[None]:
        self._modifiers |= MODIFIERS.get(key, 0)
        self.post(pygame.KEYDOWN, key=key, scancode=scancode, mod=self._modifiers)
        self.wait(0)
        yield
        self._modifiers &= ~MODIFIERS.get(key, 0)
        self.post(pygame.KEYUP, key=key, scancode=scancode, mod=self._modifiers)
        self.app.frame(0)

    def press(self, key: int, scancode: int = 0) -> None:
        with self.holding(key, scancode):
            pass

    def type(self, text: str) -> None:
        for letter in text:
            self.post(pygame.KEYDOWN, key=ord(letter.lower()), scancode=0, mod=0)
            self.post(pygame.TEXTINPUT, text=letter)
        self.wait(0)


@contextmanager
def unseen_window(size: tuple[int, int]) -> Iterator[Driver]:
    """The title screen, with no display, no speakers, a data folder of its own, and no pausing by itself."""
    with TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", TEN_FIGHTS_HOME=home)
        app = open_window(size)
        app.change_settings(pause_on=())
        yield Driver(app)
        app.window.destroy()
