"""Points and shapes, in feet.

Only arithmetic and square roots: trigonometry differs between machines, and a fight must not.
"""

from dataclasses import dataclass
from math import dist, sqrt
from typing import Annotated, Literal

from pydantic import Field

FARTHEST = 5000  # several times the largest map
Feet = Annotated[float, Field(ge=-FARTHEST, le=FARTHEST)]
Point = tuple[Feet, Feet]
Size = Annotated[float, Field(ge=0, le=500)]
Cell = tuple[int, int]

TILE = 5.0
distance = dist

_NEAR, _HALF, _FAR = sqrt(2 - sqrt(2)) / 2, sqrt(0.5), sqrt(2 + sqrt(2)) / 2
_QUARTER = ((1.0, 0.0), (_FAR, _NEAR), (_HALF, _HALF), (_NEAR, _FAR))
# Sixteen headings, 22.5 degrees apart.
COMPASS: tuple[Point, ...] = (
    *_QUARTER,
    *((-y, x) for x, y in _QUARTER),
    *((-x, -y) for x, y in _QUARTER),
    *((y, -x) for x, y in _QUARTER),
)


def heading(a: Point, b: Point, otherwise: Point = (1.0, 0.0)) -> Point:
    """The unit vector from a to b."""
    length = distance(a, b)
    return ((b[0] - a[0]) / length, (b[1] - a[1]) / length) if length > 1e-9 else otherwise


def along(origin: Point, direction: Point, feet: float) -> Point:
    return origin[0] + direction[0] * feet, origin[1] + direction[1] * feet


def turned(direction: Point, turn: Point) -> Point:
    """A vector rotated by the angle of the unit vector `turn`."""
    return direction[0] * turn[0] - direction[1] * turn[1], direction[0] * turn[1] + direction[1] * turn[0]


def dot(a: Point, b: Point) -> float:
    return a[0] * b[0] + a[1] * b[1]


def cell_of(point: Point) -> Cell:
    return int(point[0] // TILE), int(point[1] // TILE)


def centre_of(cell: Cell) -> Point:
    return (cell[0] + 0.5) * TILE, (cell[1] + 0.5) * TILE


def in_the_way(origin: Point, direction: Point, feet: float, centre: Point, radius: float) -> bool:
    """Whether a walk of so many feet runs into a circle. Walking out of one does not count."""
    dx, dy = centre[0] - origin[0], centre[1] - origin[1]
    ahead, beside = dx * direction[0] + dy * direction[1], dx * direction[1] - dy * direction[0]
    beyond = ahead - feet if ahead > feet else 0.0
    return ahead > 0 and beside * beside + beyond * beyond < radius * radius


@dataclass(frozen=True, slots=True)
class Box:
    left: Feet
    top: Feet
    right: Feet
    bottom: Feet

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] < self.right and self.top <= point[1] < self.bottom

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2


LINE_HALF_WIDTH = 2.5
CONE_EDGE: Point = (sqrt(3) / 2, 0.5)  # 30 degrees to either side


@dataclass(frozen=True, slots=True)
class Shape:
    """What an action covers. `size` is a circle's radius, a line's or cone's length, or a chain's leap."""

    kind: Literal["single", "circle", "line", "cone", "chain"] = "single"
    size: Size = 0
    links: Annotated[int, Field(ge=1, le=100)] = 1

    def source(self, origin: Point, aim: Point) -> Point:
        """Where it spreads from: whatever cannot be seen from there is sheltered."""
        return aim if self.kind == "circle" else origin

    def covers(self, origin: Point, aim: Point, centre: Point, radius: float) -> bool:
        """Whether a circle, line or cone sent from `origin` at `aim` touches a body."""
        if self.kind == "circle":
            return distance(aim, centre) <= self.size + radius
        direction = heading(origin, aim)
        if self.kind == "line":
            return in_the_way(origin, direction, self.size, centre, LINE_HALF_WIDTH + radius)
        feet = distance(origin, centre)
        return 0 < feet <= self.size + radius and dot(direction, heading(origin, centre)) >= CONE_EDGE[0]
