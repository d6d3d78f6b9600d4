"""Each hero's queue on the ground, as numbered steps."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.engine.actor import Actor
from game.engine.geometry import Point
from game.engine.orders import Order
from game.ui.play import Play
from game.ui.view.camera import Camera
from game.ui.view.shapes import dotted, ring, stamp
from game.ui.widgets import theme
from game.ui.widgets.theme import Rgb
from game.ui.widgets.ui import Ui

DISC = 8  # its radius, in layout units


class Step(NamedTuple):
    """One numbered disc. Heroes with the same order at the same place in their queues share one."""

    number: int
    order: Order
    actors: list[Actor]
    centre: Vector2  # in pixels


def _lines(play: Play, actor: Actor) -> Iterator[tuple[Order, list[Point]]]:
    """Each queued order, with the line that leads to it."""
    world, here = play.game.world, play.position(actor)
    for order in actor.orders:
        point = here if order.target == actor.id else world.locate(order.target) or here
        route = actor.route if order is actor.orders[0] else None
        bends = route.waypoints[:-1] if route and route.order == order else []
        yield order, [here, *bends, point]
        here = point if order.kind in ("move", "talk", "interact") else here


def steps(play: Play, camera: Camera, scale: float) -> list[Step]:
    """Steps at one spot stand side by side. A lone order needs no number while time runs."""
    at: dict[Point, list[Step]] = {}
    for actor in (it for it in play.commanded if play.paused or len(it.orders) > 1):
        for number, (order, line) in enumerate(_lines(play, actor), 1):
            here = at.setdefault(line[-1], [])
            if shared := next((step for step in here if step[:2] == (number, order)), None):
                shared.actors.append(actor)
            else:
                aside = Vector2(2.1 * len(here), 0 if order.kind == "move" else 1.6) * DISC * scale
                here.append(Step(number, order, [actor], aside + camera.to_screen(line[-1])))
    return [step for here in at.values() for step in here]


def draw_way(ui: Ui, camera: Camera, line: list[Point], colour: Rgb) -> None:
    for start, end in pairwise(map(camera.to_screen, line)):
        dotted(ui.surface, start, end, colour, ui.scale)


def draw_lines(ui: Ui, camera: Camera, play: Play) -> None:
    selected = play.selected
    for actor in play.commanded:
        for order, line in _lines(play, actor):
            colour = _colour(order, actor in selected)
            draw_way(ui, camera, line, colour)
            if order.kind == "move":
                stamp(
                    ui.surface,
                    ring(round(camera.pixels(actor.radius)), colour, 1),
                    camera.to_screen(line[-1]),
                )


def draw_numbers(ui: Ui, camera: Camera, play: Play) -> None:
    """Over the scenery, so that a wall never hides a step."""
    selected = play.selected
    for step in steps(play, camera, ui.scale):
        colour = _colour(step.order, any(actor in selected for actor in step.actors))
        pygame.draw.aacircle(ui.surface, colour, step.centre, (DISC + 1) * ui.scale)
        pygame.draw.aacircle(ui.surface, theme.INK, step.centre, (DISC - 0.5) * ui.scale)
        stamp(ui.surface, theme.lettering(str(step.number), theme.SMALL, ui.scale, theme.TEXT), step.centre)


def _colour(order: Order, selected: bool) -> Rgb:
    signal = theme.signal
    colours = {"move": signal.good, "attack": signal.bad, "cast": signal.cool, "use": signal.cool}
    red, green, blue = colours.get(order.kind, theme.GOLD)
    return (red, green, blue) if selected else (red * 3 // 5, green * 3 // 5, blue * 3 // 5)
