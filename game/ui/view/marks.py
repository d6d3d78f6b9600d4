"""What is drawn on the ground for the player's sake: dangers, exits, aims and intentions."""

from collections.abc import Iterable
from itertools import pairwise

import pygame
from pygame import Surface

from game.ai.danger import announced
from game.engine.actor import Actor
from game.engine.fixtures import known_traps
from game.engine.geometry import Point, Shape
from game.engine.grid import Grid
from game.engine.rules import Plan
from game.ui.play import Play
from game.ui.view.camera import Camera
from game.ui.view.shapes import circle, corners, outline_of, wash
from game.ui.view.sparks import draw_zone
from game.ui.widgets import theme
from game.ui.widgets.ui import Ui

EXIT = (90, 220, 210)


def draw_ground_marks(surface: Surface, camera: Camera, play: Play) -> None:
    world = play.game.world
    for box in play.game.stage.place.exits:
        if world.grid.among(world.explored, box.centre):
            wash(surface, camera, corners(box), EXIT, 45)
    for trap in known_traps(play.game.simulation()):
        wash(surface, camera, corners(trap.box), theme.signal.bad, 70)
    for centre, radius in play.sight.watch_rings:
        wash(surface, camera, circle(centre, radius), theme.GOLD, 0)
    for zone in world.zones:
        draw_zone(surface, camera, zone, play.now)
    for actor in world.living:
        if (action := announced(actor)) and (aim := world.locate(action.order.target)):
            colour = theme.signal.bad if actor.side == "enemy" else theme.signal.cool
            shade = (110, 8, 8) if actor.side == "enemy" else theme.INK
            outline = outline_of(action.shape, actor.pos, aim, world.grid)
            # Dark inside and doubly edged, or red would be lost on bare earth.
            wash(surface, camera, outline, shade, 125, edged=False)
            edge = [camera.to_screen(point) for point in outline]
            pygame.draw.lines(surface, theme.INK, True, edge, max(3, camera.tile // 11))
            for start, end in pairwise([*edge, edge[0]]):
                pygame.draw.aaline(surface, colour, start, end, max(2, camera.tile // 22))
            # It fills as the blow comes due.
            share = max(0, play.now - action.began) / (action.lands - action.began)
            filled = Shape(action.shape.kind, action.shape.size * share)
            wash(surface, camera, outline_of(filled, actor.pos, aim, world.grid), colour, 120, edged=False)


def draw_aim(surface: Surface, camera: Camera, grid: Grid, actor: Actor, plan: Plan, aim: Point) -> None:
    if plan.shape.kind not in ("line", "cone"):
        wash(surface, camera, circle(actor.pos, plan.reach + actor.radius), theme.DIM, 0)
    if plan.shape.kind in ("circle", "line", "cone"):
        wash(surface, camera, outline_of(plan.shape, actor.pos, aim, grid), theme.signal.cool, 65)


def draw_intentions(ui: Ui, camera: Camera, play: Play, actors: Iterable[Actor]) -> None:
    """A thin line from each to whom it is going for. The player's own queues are drawn with their steps."""
    for actor in actors:
        order = actor.order
        target = play.game.world.actor(order.target) if order and not actor.orders else None
        if target and target is not actor and target in play.seen:
            ends = camera.to_screen(play.position(actor)), camera.to_screen(play.position(target))
            pygame.draw.aaline(ui.surface, theme.signal.side(actor.side), *ends)
