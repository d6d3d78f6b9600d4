"""What is drawn over the world: names of things, and markers for what is out of the window."""

import pygame
from pygame import FRect, Vector2

from game.campaign.objectives import markers
from game.engine.fixtures import known_traps
from game.engine.geometry import Point
from game.ui.play import Play
from game.ui.view.camera import Camera
from game.ui.view.marks import EXIT
from game.ui.widgets import theme
from game.ui.widgets.theme import Rgb
from game.ui.widgets.ui import Ui


def draw_names(ui: Ui, camera: Camera, play: Play) -> None:
    """With Ctrl held: every door, container, exit and known trap that has been seen."""
    world = play.game.world
    things = [
        (f"{'Locked ' + it.name.lower() if it.lock else it.name}", it.pos, theme.GOLD)
        for it in world.fixtures.values()
    ]
    things += [("Exit", box.centre, EXIT) for box in play.game.stage.place.exits]
    things += [("Trap", trap.box.centre, theme.signal.bad) for trap in known_traps(play.game.simulation())]
    for name, pos, colour in things:
        if world.grid.among(world.explored, pos):
            ui.text(
                name, Vector2(camera.to_screen(pos)) / ui.scale, theme.SMALL, colour, "midtop", outlined=True
            )


def draw_pointers(ui: Ui, camera: Camera, play: Play) -> None:
    """Arrows at the edge: red to enemies out of view or under a panel, gold to the nearest objective."""
    world = play.game.world
    for actor in play.seen:
        if actor.alive and actor.side == "enemy":
            _pointer(ui, camera, actor.pos, theme.signal.bad)
    goal = min(markers(play.game), key=lambda marker: camera.focus.distance_to(marker.pos), default=None)
    if goal is None or (world.in_battle and goal.id in world.actors):
        return
    if not _pointer(ui, camera, goal.pos, theme.GOLD) and goal.id not in world.actors:
        lift = camera.tile * (1.5 if goal.id in world.fixtures else 0.3)
        _arrow(ui, (Vector2(camera.to_screen(goal.pos)) - (0, lift)) / ui.scale, Vector2(0, 1), theme.GOLD)


def clear_part(ui: Ui) -> FRect:
    """Of the window: what the panels round its edge never cover."""
    return FRect(24, 96, ui.area.width - 150, ui.area.height - 280)


def _pointer(ui: Ui, camera: Camera, pos: Point, colour: Rgb) -> bool:
    at, clear = (Vector2(camera.to_screen(pos)) - (0, camera.tile / 4)) / ui.scale, clear_part(ui)
    if clear.collidepoint(at) or not (line := clear.clipline(clear.center, at)):
        return False
    _arrow(ui, Vector2(line[1]), (at - clear.center).normalize(), colour)
    return True


def _arrow(ui: Ui, tip: Vector2, direction: Vector2, colour: Rgb) -> None:
    back = tip - direction * 16
    points = [
        p * ui.scale
        for p in (tip, back + direction.rotate(90) * 9, tip - direction * 11, back - direction.rotate(90) * 9)
    ]
    pygame.draw.polygon(ui.surface, colour, points)
    pygame.draw.aalines(ui.surface, theme.INK, True, points)
