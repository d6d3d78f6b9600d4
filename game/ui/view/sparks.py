"""Missiles, bursts and lasting areas. All of it runs on world time, and so holds still in a pause."""

import random
from dataclasses import dataclass
from itertools import pairwise
from math import cos, sin, tau

import pygame
from pygame import Surface, Vector2

from game.engine.actor import Actor
from game.engine.events import Landed
from game.engine.geometry import Point, along, distance, heading, turned
from game.engine.world import World, Zone
from game.ui.view.camera import Camera
from game.ui.view.figures import FLIGHT, flies
from game.ui.view.motes import Spark, draw_spark, spark_of
from game.ui.view.shapes import circle, glow, wash
from game.ui.widgets.theme import Rgb

CHEST = 55  # baked pixels above the ground
FLASH_TICKS = 6
WIDE = 4  # feet
# More than this would only hide the fight. The newest are kept.
MOST_MOTES, MOST_FLASHES = 140, 16


@dataclass(frozen=True, slots=True)
class _Mote:
    start: Point
    end: Point
    heights: tuple[float, float]
    size: float
    spark: Spark
    born: float
    life: float


@dataclass(frozen=True, slots=True)
class _Flash:
    pos: Point
    height: float
    radius: float
    colour: Rgb
    born: float


@dataclass(frozen=True, slots=True)
class _Bolt:
    points: list[tuple[Point, float]]
    colour: Rgb
    born: float


class Sparks:
    def __init__(self) -> None:
        self._dice = random.Random(0)  # its own, so that looks never touch the rules' dice
        self._motes: list[_Mote] = []
        self._flashes: list[_Flash] = []
        self._bolts: list[_Bolt] = []

    def burst(self, at: Point, art: str, now: float, radius: float = 2.5, height: float = CHEST) -> None:
        """Sparks fly out of a flash. A wide burst also sends a wave along the ground, to its very edge."""
        dice, spark = self._dice, spark_of(art)
        self._flashes.append(_Flash(at, height, radius, spark.colour, now))
        for _ in range(int(4 + 2 * min(radius, 18))):
            angle = dice.uniform(0, tau)
            end = along(at, (cos(angle), sin(angle)), radius * dice.uniform(0.1, 1) ** 0.5)
            size = dice.uniform(7, 12) * (1 + min(radius, 14) / 16)
            heights = height, height + spark.lift * dice.uniform(0.2, 1.3)
            self._motes.append(_Mote(at, end, heights, size, spark, now, dice.uniform(8, 15)))

    def landed(self, world: World, event: Landed, now: float) -> None:
        action, actor, dice = event.action, world.actors.get(event.actor), self._dice
        struck = [world.actors[other].pos for other in event.struck if other in world.actors]
        if actor is None or action.art in ("", "arrow"):
            return
        direction, shape, spark = heading(actor.pos, event.at), action.shape, spark_of(action.art)
        if shape.kind == "circle":
            self.burst(event.at, action.art, now, shape.size, height=15)
        elif shape.kind == "cone":
            for _ in range(int(2.5 * shape.size)):
                angle = dice.uniform(-tau / 12, tau / 12)
                end = along(
                    actor.pos, turned(direction, (cos(angle), sin(angle))), shape.size * dice.uniform(0.3, 1)
                )
                size, born = dice.uniform(10, 18) + shape.size / 5, now + dice.uniform(-2, 2)
                self._motes.append(_Mote(actor.pos, end, (_hand_height(actor), 25), size, spark, born, 12))
        elif shape.kind in ("line", "chain"):
            stops = [
                actor.pos,
                *(struck if shape.kind == "chain" else [along(actor.pos, direction, shape.size)]),
            ]
            points = [
                (along(a, heading(a, b), feet), CHEST + dice.uniform(-14, 14))
                for a, b in pairwise(stops)
                for feet in (*range(0, int(distance(a, b)), 3), distance(a, b))
            ]
            self._bolts.append(_Bolt(points, spark.colour, now))
        for pos in struck or [event.at]:
            self.burst(pos, action.art, now)

    def draw(self, surface: Surface, camera: Camera, now: float, brightness: float) -> None:
        self._motes = [mote for mote in self._motes if now < mote.born + mote.life][-MOST_MOTES:]
        self._bolts = [bolt for bolt in self._bolts if now < bolt.born + FLASH_TICKS]
        self._flashes = [flash for flash in self._flashes if now < flash.born + FLASH_TICKS][-MOST_FLASHES:]
        for flash in self._flashes:
            age, size = max(0, now - flash.born) / FLASH_TICKS, min(130, 18 * flash.radius**0.9)
            at = _aloft(camera, flash.pos, flash.height)
            glow(surface, at, size * camera.scale, flash.colour, brightness * (1 - age))
            if flash.radius >= WIDE:
                wash(surface, camera, circle(flash.pos, flash.radius * (1 - (1 - age) ** 3)), flash.colour, 0)
        for mote in self._motes:
            age = max(0, now - mote.born) / mote.life
            eased = 1 - (1 - age) ** 3
            x, y = Vector2(mote.start).lerp(mote.end, eased)
            at = _aloft(camera, (x, y), pygame.math.lerp(*mote.heights, eased))
            size = mote.size * camera.scale
            glow(surface, at, 1.6 * size, mote.spark.colour, 0.5 * brightness * (1 - age))
            draw_spark(surface, at, size * (1 - age**2), mote.spark)
        for bolt in self._bolts:
            strength = brightness * (1 - max(0, now - bolt.born) / FLASH_TICKS)
            points = [_aloft(camera, *point) for point in bolt.points]
            for start, end in pairwise(points):
                glow(surface, end, 44 * camera.scale, bolt.colour, strength)
                pygame.draw.aaline(surface, "white", start, end, max(1, round(5 * camera.scale * strength)))


def _aloft(camera: Camera, point: Point, height: float) -> Vector2:
    x, y = camera.to_screen(point)
    return Vector2(x, y - height * camera.scale)


def _hand_height(actor: Actor) -> float:
    return CHEST + 10 * actor.radius


def draw_action(surface: Surface, camera: Camera, world: World, actor: Actor, now: float) -> None:
    """A spell gathering in the hand, and then it or an arrow in flight, to arrive as the rule resolves."""
    action = actor.action
    aim = world.locate(action.order.target) if action else None
    if action is None or aim is None or now >= action.lands or not action.art or action.gesture == "drink":
        return
    flown, spark = 1 - (action.lands - now) / FLIGHT, spark_of(action.art)
    if not flies(action) or flown < 0:
        if action.gesture == "cast":
            gathered = max(0, now - action.began) / max(1, action.lands - action.began)
            hand = _aloft(camera, along(actor.pos, actor.facing, actor.radius), _hand_height(actor))
            glow(surface, hand, (16 + 26 * gathered + 3 * sin(2 * now)) * camera.scale, spark.colour)
            draw_spark(surface, hand, (5 + 10 * gathered) * camera.scale, spark)
        return
    arc = distance(actor.pos, aim) * (3.0 if action.art == "rock" else 0.5)

    def at(share: float) -> Vector2:
        share = min(max(share, 0), 1)
        x, y = Vector2(actor.pos).lerp(aim, share)
        return _aloft(camera, (x, y), CHEST + 4 * arc * share * (1 - share))

    if action.art == "arrow":
        tip, weight = at(flown), max(1, round(3 * camera.scale))
        tail = tip.move_towards(at(flown - 0.3), 44 * camera.scale)
        pygame.draw.aaline(surface, (70, 45, 25), tail - (0, -1), tip - (0, -1), weight)
        pygame.draw.aaline(surface, (245, 230, 195), tail, tip, weight)
    elif action.art == "rock":
        pygame.draw.aacircle(surface, (40, 36, 34), at(flown), 22 * camera.scale)
        pygame.draw.aacircle(surface, spark.colour, at(flown) - (2, 2), 18 * camera.scale)
    else:
        for step in range(6):
            glow(
                surface,
                at(flown - step * 0.04),
                (32 - 4 * step) * camera.scale,
                spark.colour,
                1 - step / 7,
            )
        draw_spark(surface, at(flown), 18 * camera.scale, spark)


def draw_zone(surface: Surface, camera: Camera, zone: Zone, now: float) -> None:
    spark = spark_of(zone.art)
    colour = spark.colour
    wash(surface, camera, circle(zone.centre, zone.radius), colour, 60)
    if zone.art == "web":
        rim = circle(zone.centre, zone.radius)[::4]
        for point in rim:
            pygame.draw.aaline(surface, colour, camera.to_screen(zone.centre), camera.to_screen(point))
        for share in (0.3, 0.55, 0.8):
            strand = circle(zone.centre, zone.radius * share)[::4]
            pygame.draw.aalines(surface, colour, True, [camera.to_screen(point) for point in strand])
        return
    dice = random.Random(zone.since)
    for _ in range(int(2 * zone.radius)):
        angle, age = dice.uniform(0, tau), (now / 14 + dice.random()) % 1
        point = along(zone.centre, (cos(angle), sin(angle)), zone.radius * 0.95 * dice.random() ** 0.5)
        draw_spark(surface, _aloft(camera, point, 45 * age), 76 * age * (1 - age) * camera.scale, spark)
