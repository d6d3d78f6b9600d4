"""A map as the game keeps it, and as a save carries it: tiles by their art, and typed objects."""

from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.content.files import AnyCase, Id, Model
from game.engine.actor import Colour
from game.engine.geometry import Box, Point
from game.engine.grid import CURTAIN, FLOOR, PIT, WALL

MAX_SIDE = 256
MAX_SPAWNS = 500

Weather = Literal["snow", "rain", "leaves", "petals", "embers", "fireflies", "dust"]
Difficulty = Literal["story", "normal", "hard"]
Role = Literal["brute", "archer", "healer", "controller", "ambusher", "boss", "bystander"]


class Tile(Model):
    kind: Annotated[Literal["ground", "decal", "prop"], AnyCase]
    art: Id | None = None
    solid: bool = False
    opaque: bool = False
    light: Colour | None = None
    light_radius: Annotated[float, Field(ge=0, le=200)] = 20


class Spawn(Model):
    id: str
    pos: Point
    creature: Id
    role: Annotated[Role, AnyCase] = "brute"
    group: Id = ""
    team: Annotated[Literal["enemy", "ally", "neutral"], AnyCase] = "enemy"
    dormant: bool = False
    levels: Annotated[int, Field(ge=-30, le=30)] = 0  # above or below its creature's own
    difficulty: Annotated[Difficulty, AnyCase] = "story"  # the easiest on which it is met


class Furnishing(Model):
    id: str
    pos: Point
    art: Annotated[Literal["door", "bell", "chest", "gong", "bed", "shrine"], AnyCase]


class Place(Model):
    width: Annotated[int, Field(ge=1, le=MAX_SIDE)]
    height: Annotated[int, Field(ge=1, le=MAX_SIDE)]
    ambient: Colour = "#ffffff"
    weather: Annotated[Weather, AnyCase] | None = None
    tiles: tuple[Tile, ...]
    # Each layer lists its cells row by row: 0 for none, else a place in `tiles`, counted from 1.
    layers: tuple[tuple[int, ...], ...]
    start: Point
    spawns: Annotated[tuple[Spawn, ...], Field(max_length=MAX_SPAWNS)] = ()
    fixtures: tuple[Furnishing, ...] = ()
    exits: tuple[Box, ...] = ()
    areas: dict[str, Box] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _layers_fit(self) -> Self:
        for layer in self.layers:
            if len(layer) != self.width * self.height or not 0 <= min(layer) <= max(layer) <= len(self.tiles):
                raise ValueError("a tile layer does not match the map's size or its tiles")
        return self

    def tiles_at(self, x: int, y: int) -> list[Tile]:
        return [self.tiles[number - 1] for layer in self.layers if (number := layer[y * self.width + x])]

    @cached_property
    def ground(self) -> tuple[str, ...]:
        """The rows that the engine walks and looks through."""

        def mark(tiles: list[Tile]) -> str:
            solid = any(tile.solid for tile in tiles) or not any(tile.kind == "ground" for tile in tiles)
            opaque = any(tile.opaque for tile in tiles)
            return (WALL if opaque else PIT) if solid else (CURTAIN if opaque else FLOOR)

        return tuple(
            "".join(mark(self.tiles_at(x, y)) for x in range(self.width)) for y in range(self.height)
        )
