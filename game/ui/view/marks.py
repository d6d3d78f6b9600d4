"""What is drawn on the ground for the player's sake: dangers, exits, aims and queues."""

from collections.abc import Iterator

import pygame
from pygame import Surface

from game.ai.danger import announced
from game.engine.actor import Actor
from game.engine.fixtures import known_traps
from game.engine.geometry import Point, Shape
from game.engine.orders import Order
from game.engine.rules import Plan
from game.ui.play import Play
from game.ui.view.camera import Camera
from game.ui.view.shapes import circle, corners, dashes, outline_of, ring, stamp, wash
from game.ui.view.sparks import draw_zone
from game.ui.widgets import theme
from game.ui.widgets.theme import Rgb
from game.ui.widgets.ui import Ui

ORDER_COLOURS: dict[str, Rgb] = {"move": theme.GREEN, "attack": theme.RED, "cast": theme.BLUE, "use": theme.BLUE}
EXIT = (90, 220, 210)


def draw_ground_marks(surface: Surface, camera: Camera, play: Play) -> None:
    world = play.game.world
    for box in play.game.stage.place.exits:
        if world.grid.among(world.explored, box.centre):
            wash(surface, camera, corners(box), EXIT, 45)
    for trap in known_traps(play.game.simulation()):
        wash(surface, camera, corners(trap.box), theme.RED, 70)
    for zone in world.zones:
        draw_zone(surface, camera, zone, play.now)
    for actor in world.living:
        if (action := announced(actor)) and (aim := world.locate(action.order.target)):
            colour = theme.RED if actor.side == "enemy" else theme.BLUE
            wash(surface, camera, outline_of(action.shape, actor.pos, aim), colour, 50)
            # It fills as the blow comes due.
            share = max(0, play.now - action.began) / (action.lands - action.began)
            filled = Shape(action.shape.kind, action.shape.size * share)
            wash(surface, camera, outline_of(filled, actor.pos, aim), colour, 70, edged=False)


def draw_aim(surface: Surface, camera: Camera, actor: Actor, plan: Plan, aim: Point) -> None:
    if plan.shape.kind not in ("line", "cone"):
        wash(surface, camera, circle(actor.pos, plan.reach + actor.radius), theme.DIM, 0)
    if plan.shape.kind in ("circle", "line", "cone"):
        wash(surface, camera, outline_of(plan.shape, actor.pos, aim), theme.BLUE, 65)


def _steps(play: Play, actor: Actor) -> Iterator[tuple[Order, list[Point]]]:
    """Each queued order, with the line that leads to it."""
    world, here = play.game.world, play.position(actor)
    for order in actor.orders:
        if point := world.locate(order.target):
            route = actor.route if order is actor.orders[0] else None
            bends = route.waypoints[:-1] if route and route.order == order else []
            point = here if order.target == actor.id else point
            yield order, [here, *bends, point]
            here = point if order.kind in ("move", "talk", "interact") else here


def draw_queue_lines(ui: Ui, camera: Camera, play: Play) -> None:
    selected = play.selected
    for actor in play.commanded:
        for order, line in _steps(play, actor):
            colour = _colour(order, actor in selected)
            points = [camera.to_screen(point) for point in line]
            for start, end in zip(points, points[1:], strict=False):
                dashes(ui.surface, start, end, colour, ui.scale)
            if order.kind == "move":
                stamp(ui.surface, ring(round(camera.pixels(actor.radius)), colour, 1), points[-1])


def draw_queue_numbers(ui: Ui, camera: Camera, play: Play) -> None:
    """Over the scenery, so that a wall never hides a step. Steps at one spot stand side by side."""
    selected, radius = play.selected, 8 * ui.scale
    taken: dict[Point, list[str]] = {}
    for actor in play.commanded:
        for number, (order, line) in enumerate(_steps(play, actor), 1):
            here = taken.setdefault(line[-1], [])
            if (step := f"{number}{order.kind}") in here or (len(actor.orders) == 1 and not play.paused):
                continue
            x, y = camera.to_screen(line[-1])
            centre = (x + len(here) * 2.1 * radius, y + (0 if order.kind == "move" else 1.4 * radius))
            here.append(step)
            pygame.draw.aacircle(ui.surface, _colour(order, actor in selected), centre, radius + ui.scale)
            pygame.draw.aacircle(ui.surface, theme.INK, centre, radius - ui.scale / 2)
            stamp(ui.surface, theme.lettering(str(number), theme.SMALL, ui.scale, theme.TEXT), centre)


def _colour(order: Order, selected: bool) -> Rgb:
    red, green, blue = ORDER_COLOURS.get(order.kind, theme.GOLD)
    return (red, green, blue) if selected else (red * 3 // 5, green * 3 // 5, blue * 3 // 5)
