"""Sends mouse events to whatever was drawn under the pointer in the last frame."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from game.ui.widgets.painter import Painter

Act = Callable[[], object]

DOUBLE_CLICK_SECONDS = 0.35
DRAG_DISTANCE = 8


class Tip(NamedTuple):
    title: str
    text: str = ""
    parts: Sequence[tuple[str, float]] = ()


class Cargo(NamedTuple):
    """What a drag carries, and the icon that follows the pointer."""

    load: Any
    icon: str = ""


@dataclass(slots=True)
class Spot:
    name: str
    rect: FRect
    click: Act | None = None
    more: Act | None = None  # a right-click
    again: Act | None = None  # the second of a double click
    tip: Callable[[], Tip] | Tip | None = None
    cargo: Cargo | None = None
    drop: Callable[[Any], object] | None = None
    wheel: Callable[[int], object] | None = None
    slide: Act | None = None  # called as the pointer moves with the button down
    swipe: Act | None = None  # the end of a drag with the right button


class Ui(Painter):
    def __init__(self, surface: Surface, interface_scale: float = 1.0) -> None:
        super().__init__(surface, interface_scale)
        self.on_click: Act = lambda: None
        self.mouse = Vector2(-1, -1)
        self.shift = self.ctrl = False
        self.spots: list[Spot] = []
        self.under: Spot | None = None
        self.pressed: Spot | None = None
        self.right_pressed: Spot | None = None
        self.pressed_at = Vector2()
        self.carrying: Cargo | None = None
        self.scrolls: dict[str, int] = {}
        self._last_click = ("", Vector2())
        self._since_click = 0.0

    def pass_time(self, seconds: float) -> None:
        self._since_click += seconds

    def begin(self, surface: Surface) -> None:
        self.paint_on(surface)
        self.under, self.spots = self._top(), []

    def add(self, spot: Spot) -> bool:
        """Returns whether the pointer is over it."""
        clip = FRect([side / self.scale for side in self.surface.get_clip()])
        spot.rect = spot.rect.clip(clip)
        self.spots.append(spot)
        return self.hovers(spot.name)

    def hovers(self, name: str) -> bool:
        return self.under is not None and self.under.name == name

    def let_go(self) -> None:
        """Forget a press or drag, which has changed nothing yet."""
        self.pressed = self.right_pressed = self.carrying = None

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.mouse = Vector2(event.pos) / self.scale
        if event.type == pygame.MOUSEMOTION and self.pressed:
            if self.pressed.slide:
                self.pressed.slide()
            elif self.mouse.distance_to(self.pressed_at) > DRAG_DISTANCE:
                self.carrying = self.pressed.cargo
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.pressed, self.pressed_at = self._top(), self.mouse
            if self.pressed and self.pressed.slide:
                self.pressed.slide()
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self.let_go()
            self.right_pressed, self.pressed_at = self._top(), self.mouse
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_RIGHT:
            self._release_right()
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._release()
        elif event.type == pygame.MOUSEWHEEL and (spot := self._top(lambda it: it.wheel)) and spot.wheel:
            spot.wheel(event.y)

    @property
    def swiping(self) -> bool:
        """Whether the right button is being dragged."""
        return self.right_pressed is not None and self.mouse.distance_to(self.pressed_at) > 2 * DRAG_DISTANCE

    def _release_right(self) -> None:
        spot, swiped = self.right_pressed, self.swiping
        self.let_go()
        if spot and (act := (swiped and spot.swipe) or spot.more):
            act()

    def _release(self) -> None:
        pressed, cargo, spot = self.pressed, self.carrying, self._top()
        self.let_go()
        if cargo:
            if (target := self._top(lambda it: it.drop)) and target.drop:
                target.drop(cargo.load)
        elif pressed and spot and spot.name == pressed.name:
            name, where = self._last_click
            soon = self._since_click < DOUBLE_CLICK_SECONDS
            twice = soon and name == spot.name and where.distance_to(self.mouse) < DRAG_DISTANCE
            self._last_click, self._since_click = ("" if twice else spot.name, self.mouse), 0.0
            if act := (twice and not self.shift and spot.again) or spot.click:
                if not spot.cargo:
                    self.on_click()
                act()

    def _top(self, wanted: Callable[[Spot], object] = bool) -> Spot | None:
        return next((s for s in reversed(self.spots) if wanted(s) and s.rect.collidepoint(self.mouse)), None)
