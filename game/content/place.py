"""A map as the game keeps it, and as a save carries it: tiles by their art, and typed objects."""

from functools import cache, cached_property
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from game.content.files import AnyCase, Id, Model
from game.engine.actor import Colour
from game.engine.geometry import Box, Point
from game.engine.grid import CURTAIN, FLOOR, PIT, WALL

MAX_SIDE = 256
MAX_LAYERS = 16
MAX_OBJECTS = 2000
MAX_SPAWNS = 500

Weather = Literal["snow", "rain", "leaves", "petals", "embers", "fireflies", "dust"]
Difficulty = Literal["story", "normal", "hard"]
FixtureArt = Literal["bell", "chest", "gong", "bed", "shrine", "door"]
Role = Literal["brute", "archer", "healer", "controller", "ambusher", "boss", "bystander"]

# A creature for every role.
Understudies = Annotated[dict[Role, Id], Field(min_length=len(get_args(Role)))]

# The classes of a map's objects.
CLASSES = {
    "start": "A point: where the party arrives. There is exactly one",
    "spawn": "A point: an actor",
    "door": "A point: it fills its tile, and opens when walked into, unless it is locked",
    "fixture": "A point: it fills its tile, and can be clicked",
    "exit": "A rectangle: where a fight of the campaign, or the inn, can be left",
    "area": "A rectangle: for triggers, objectives, traps and patrols",
}


class Tile(Model):
    """A tile is 5 ft across. A cell with no `ground` tile cannot be walked on."""

    kind: Annotated[Literal["ground", "decal", "prop"], AnyCase]  # the tile's class, not a property
    art: Id | None = None  # the game's sprite for it; the picture in the tileset is only for Tiled
    solid: bool = False  # it stops feet
    opaque: bool = False  # it stops sight
    light: Colour | None = None  # the colour that it casts
    light_radius: Annotated[float, Field(ge=0, le=200)] = 20  # in feet


class Placed(Model):
    id: str
    pos: Point


class Spawn(Placed):
    creature: Id = ""  # one of your own, or from `ten-fights codex monsters`; or else one that suits its role
    role: Annotated[Role, AnyCase] = "brute"  # its tactics, and who stands in under other rule systems
    group: Id = ""  # a group wakes together, when one of it is hurt or notices a foe
    team: Annotated[Literal["enemy", "ally", "neutral"], AnyCase] = "enemy"  # its side
    dormant: bool = False  # it is absent until a trigger calls it
    levels: Annotated[int, Field(ge=-30, le=30)] = 0  # above or below its creature's own
    difficulty: Annotated[Difficulty, AnyCase] = "story"  # the easiest on which it is met


class Furnishing(Placed):
    art: Annotated[FixtureArt, AnyCase] = "bell"  # what it is


class Atmosphere(Model):
    """Under Map > Map Properties. Any others there are your own notes."""

    ambient: Colour = "#ffffff"  # the colour of the light
    weather: Annotated[Weather, AnyCase] | None = None  # what drifts across the screen


class Place(Atmosphere):
    width: Annotated[int, Field(ge=1, le=MAX_SIDE)]
    height: Annotated[int, Field(ge=1, le=MAX_SIDE)]
    tiles: tuple[Tile, ...]
    # Each layer lists its cells row by row: 0 for none, else a place in `tiles`, counted from 1.
    layers: Annotated[tuple[tuple[int, ...], ...], Field(min_length=1, max_length=MAX_LAYERS)]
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

    @property
    def dark(self) -> bool:
        """Whether its ambient light is under 72% of white."""
        return sum(bytes.fromhex(self.ambient[1:])) < 0.72 * 3 * 255

    def tiles_at(self, x: int, y: int) -> list[Tile]:
        return [self.tiles[number - 1] for layer in self.layers if (number := layer[y * self.width + x])]

    @cached_property
    def ground(self) -> tuple[str, ...]:
        """The rows that the engine walks and looks through."""

        @cache
        def mark(numbers: tuple[int, ...]) -> str:
            tiles = [self.tiles[number - 1] for number in numbers if number]
            solid = any(tile.solid for tile in tiles) or not any(tile.kind == "ground" for tile in tiles)
            opaque = any(tile.opaque for tile in tiles)
            return (WALL if opaque else PIT) if solid else (CURTAIN if opaque else FLOOR)

        marks = "".join(map(mark, zip(*self.layers, strict=True)))
        return tuple(marks[row : row + self.width] for row in range(0, len(marks), self.width))
