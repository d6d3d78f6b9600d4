"""The pointer and the camera in the main view."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect, Vector2

from game.engine.actor import Actor
from game.engine.commands import Give, March, places
from game.engine.foresight import way_to
from game.engine.geometry import TILE, Point
from game.engine.orders import Move
from game.engine.rules import Plan
from game.ui.hud import editing
from game.ui.hud.hover import odds_text
from game.ui.hud.party import display_name
from game.ui.hud.pointing import Intention, intention
from game.ui.keys import PANS
from game.ui.sound import Sound
from game.ui.view.queues import Step
from game.ui.view.world_view import Highlight, Pointed, WorldView
from game.ui.widgets import theme
from game.ui.widgets.ui import Cargo, Spot, Ui

NAME = "field"
PAN_SPEED = 700  # layout units a second
LONGEST_FRAME = 0.05
# A drag smaller than this is a click made on the move.
SMALLEST_BOX = 24


class Field:
    def __init__(
        self, view: WorldView, inspect: Callable[[Actor], None], sound: Sound, complain: Callable[[str], None]
    ) -> None:
        self._view, self._play, self._camera = view, view.play, view.camera
        self._inspect, self._sound, self._complain = inspect, sound, complain
        self._held: list[int] = []
        self._shift = False
        self._swiped_from: Point = (0, 0)
        self._way: tuple[object, list[Point]] = (None, [])
        self.still = False

    def choose(self, actor: Actor) -> None:
        """A click on a portrait is a click on its hero, as a target too."""
        if self._play.aiming or actor.side == "party":
            self._act(Pointed(actor.pos, actor))

    def handle(self, ui: Ui, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.scancode in PANS and not event.mod & pygame.KMOD_CTRL:
            self._held.append(event.scancode)
        elif event.type == pygame.KEYUP and event.scancode in self._held:
            self._held.remove(event.scancode)
        elif event.type == pygame.MOUSEMOTION and event.buttons[1]:
            self._pan(-Vector2(event.rel))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self._swiped_from = self._camera.to_ground(event.pos)
        self._shift = ui.shift

    def let_go(self) -> None:
        """A key that comes up under a dialog, or in another window, is never heard of."""
        self._held.clear()

    def update(self, ui: Ui, seconds: float) -> None:
        before, seconds = Vector2(self._camera.focus), min(seconds, LONGEST_FRAME)
        for scancode in self._held:
            self._pan(Vector2(PANS[scancode]) * PAN_SPEED * ui.scale * seconds)
        self._view.follow(seconds)
        self.still = before == self._camera.focus and not self._held

    def _pan(self, pixels: Vector2) -> None:
        grid = self._view.world.grid
        self._camera.pan(pixels.x, pixels.y, (grid.width * TILE, grid.height * TILE))

    def draw(self, ui: Ui) -> tuple[Pointed | None, Intention | None]:
        members = (it for it in self._view.world.members if ui.hovers(display_name(it)))
        pointed = self._under(ui) if ui.hovers(NAME) else next((Pointed(it.pos, it) for it in members), None)
        wish = intention(self._play, pointed, append=ui.shift) if pointed else None
        self._view.draw(ui, self._highlight(ui, wish), foresight=True)
        self._view.draw_labels(ui)
        click, more = (lambda: self._act(self._under(ui))), partial(self._more, ui)
        spot = Spot(
            NAME, ui.area.copy(), click, more, more, cargo=Cargo(NAME), drop=partial(self._dropped, ui)
        )
        spot.wheel, spot.swipe = self._camera.zoom_by, lambda: self._play.send(self._facing_march(ui))
        ui.add(spot)
        if not self._play.aiming:
            editing.add_steps(ui, self._view, click)
        if ui.carrying and ui.carrying.load == NAME and not self._play.aiming:
            pygame.draw.rect(ui.surface, theme.signal.good, ui.px(_box(ui)), 1)
        if wish and isinstance(wish.plan, Plan) and ui.hovers(NAME):
            colour = theme.signal.bad if wish.highlight.endangered else theme.TEXT
            warning = ", friends too" * bool(wish.highlight.endangered)
            ui.tag(odds_text(wish.plan) + warning, ui.mouse + Vector2(34, 14), colour)
        return pointed, wish

    def _highlight(self, ui: Ui, wish: Intention | None) -> Highlight:
        play = self._play
        if ui.swiping and ui.right_pressed and ui.right_pressed.name == NAME:
            march = self._facing_march(ui)
            stands = [move.target for move in places(play.game.world, play.selected, march)]
            return Highlight(way=[march.toward or march.goal, march.goal], places=stands)
        if wish is None:
            return Highlight()
        # While time runs, a line that chased the pointer everywhere would only be noise.
        if not wish.commands or ui.shift or ui.carrying or not (play.paused or wish.plan):
            return wish.highlight
        command = wish.commands[0]
        if self._way[0] != (play.sight, command):
            assert isinstance(command, Give | March)
            doer, order = (
                (command.actor, command.order)
                if isinstance(command, Give)
                else (command.actors[0], Move(command.goal))
            )
            self._way = (
                (play.sight, command),
                way_to(play.game.simulation(), play.game.world.actors[doer], order),
            )
        return wish.highlight._replace(way=self._way[1])

    def _facing_march(self, ui: Ui) -> March:
        march = March(
            tuple(it.id for it in self._play.selected), self._swiped_from, ui.shift, self._play.formation
        )
        return replace(march, toward=self._camera.to_ground(ui.mouse * ui.scale))

    def _under(self, ui: Ui) -> Pointed:
        aiming = self._play.aiming
        return self._view.pointed(ui.mouse * ui.scale, fallen=bool(aiming and aiming.aimed_at == "fallen"))

    def _act(self, pointed: Pointed) -> None:
        wish = intention(self._play, pointed, append=self._shift)
        if wish.selects:
            self._view.select([wish.selects.id], toggle=self._shift)
        elif wish.commands:
            self._play.aiming = None
            self._sound.cue("order")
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

    def _dropped(self, ui: Ui, load: Step | str) -> None:
        box, view = _box(ui), self._view
        commanded = (it for it in self._play.commanded if it.alive)
        if isinstance(load, Step):
            editing.move_step(self._play, load, self._under(ui).ground, self._complain)
        elif self._play.aiming or max(box.size) < SMALLEST_BOX:
            self._act(self._under(ui))
        elif boxed := [
            it.id for it in commanded if view.figure(it).core(it, self._camera).colliderect(ui.px(box))
        ]:
            view.select(boxed)


def _box(ui: Ui) -> FRect:
    box = FRect(ui.pressed_at, ui.mouse - ui.pressed_at)
    box.normalize()
    return box
