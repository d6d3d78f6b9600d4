"""The pointer and the camera in the main view."""

from collections.abc import Callable, Iterable

import pygame
from pygame import FRect, Vector2

from game.engine.actor import Actor
from game.engine.geometry import TILE, Point
from game.ui.hud.party import display_name
from game.ui.hud.pointing import Intention, intention
from game.ui.keys import PANS
from game.ui.view.world_view import Highlight, Pointed, WorldView
from game.ui.widgets import theme
from game.ui.widgets.ui import Cargo, Spot, Ui

NAME = "field"
PAN_SPEED = 700  # layout units a second
# A drag smaller than this is a click made on the move.
SMALLEST_BOX = 24


class Field:
    def __init__(self, view: WorldView, inspect: Callable[[Actor], None]) -> None:
        self._view, self._play, self._camera, self._inspect = view, view.play, view.camera, inspect
        self._held: list[int] = []
        self._shift = False
        self.still = False
        self.centre()
        self._camera.focus = Vector2(self._middle())

    def _middle(self) -> Point:
        spots = [self._play.position(actor) for actor in self._play.selected]
        return sum(x for x, _ in spots) / len(spots), sum(y for _, y in spots) / len(spots)

    def centre(self) -> None:
        self._camera.following = True

    def select(self, actor_ids: Iterable[str], *, toggle: bool = False) -> None:
        self._play.select(actor_ids, toggle=toggle)
        self.centre()

    def choose(self, actor: Actor) -> None:
        """A click on a portrait is a click on its hero, as a target too."""
        if self._play.aiming or actor.side == "party":
            self._act(Pointed(actor.pos, actor))

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.scancode in PANS and not event.mod & pygame.KMOD_CTRL:
            self._held.append(event.scancode)
        elif event.type == pygame.KEYUP and event.scancode in self._held:
            self._held.remove(event.scancode)
        elif event.type == pygame.MOUSEMOTION and event.buttons[1]:
            self._pan(-Vector2(event.rel))

    def let_go(self) -> None:
        """A key that comes up under a dialog, or in another window, is never heard of."""
        self._held.clear()

    def update(self, ui: Ui, seconds: float) -> None:
        before = Vector2(self._camera.focus)
        for scancode in self._held:
            self._pan(Vector2(PANS[scancode]) * PAN_SPEED * ui.scale * min(seconds, 0.05))
        self._camera.follow(self._middle(), min(seconds, 0.05))
        self.still = before == self._camera.focus and not self._held

    def _pan(self, pixels: Vector2) -> None:
        grid = self._view.world.grid
        self._camera.pan(pixels.x, pixels.y, (grid.width * TILE, grid.height * TILE))

    def draw(self, ui: Ui) -> tuple[Pointed | None, Intention | None]:
        self._shift = ui.shift
        members = (it for it in self._view.world.members if ui.hovers(display_name(it)))
        pointed = self._under(ui) if ui.hovers(NAME) else next((Pointed(it.pos, it) for it in members), None)
        wish = intention(self._play, pointed, append=ui.shift) if pointed else None
        self._view.draw(ui, wish.highlight if wish else Highlight())
        self._view.draw_labels(ui)
        ui.add(
            Spot(
                NAME,
                ui.area.copy(),
                click=lambda: self._act(self._under(ui)),
                more=lambda: self._more(ui),
                again=lambda: self._more(ui),
                cargo=Cargo(NAME),
                drop=lambda _: self._dragged(ui),
                wheel=self._camera.zoom_by,
            )
        )
        if ui.carrying and not self._play.aiming:
            pygame.draw.rect(ui.surface, theme.GREEN, ui.px(_box(ui)), 1)
        return pointed, wish

    def _under(self, ui: Ui) -> Pointed:
        aiming = self._play.aiming
        return self._view.pointed(ui.mouse * ui.scale, fallen=aiming is not None and aiming.aimed_at == "fallen")

    def _act(self, pointed: Pointed) -> None:
        wish = intention(self._play, pointed, append=self._shift)
        if wish.selects:
            self.select([wish.selects.id], toggle=self._shift)
        elif wish.commands:
            self._play.aiming = None
            self._play.send(*wish.commands)

    def _more(self, ui: Ui) -> None:
        """Information about an actor. Anywhere else, or with Shift, a right-click is a click."""
        pointed = self._under(ui)
        if self._play.aiming and not ui.shift:
            self._play.aiming = None
        elif pointed.actor and not ui.shift:
            self._inspect(pointed.actor)
        else:
            self._act(pointed)

    def _dragged(self, ui: Ui) -> None:
        box, view = _box(ui), self._view
        if self._play.aiming or max(box.size) < SMALLEST_BOX:
            self._act(self._under(ui))
            return
        commanded = (it for it in self._play.commanded if it.alive)
        if boxed := [it.id for it in commanded if view.figure(it).core(it, self._camera).colliderect(ui.px(box))]:
            self.select(boxed)


def _box(ui: Ui) -> FRect:
    box = FRect(ui.pressed_at, ui.mouse - ui.pressed_at)
    box.normalize()
    return box
