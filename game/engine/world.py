"""One place and everything in it, as plain data linked by id."""

from dataclasses import dataclass, field
from typing import Annotated, Generic

from pydantic import BeforeValidator, Field, PlainSerializer

from game.engine.actor import Actor, SheetT, Stack
from game.engine.dice import SavedDice
from game.engine.geometry import Box, Point, Size, cell_of, distance
from game.engine.grid import Grid, grid_of
from game.engine.orders import Aim

# One bit a cell, saved as hexadecimal.
Cells = Annotated[
    int, BeforeValidator(lambda text: int(str(text), 16)), PlainSerializer(lambda bits: f"{bits:x}")
]


@dataclass(frozen=True, slots=True)
class Lock:
    difficulty: int  # to pick it
    key: str | None = None  # the item that opens it


@dataclass(slots=True, eq=False)
class Fixture:
    """A door, bell, chest, pile of loot or anything else that can be clicked and is not an actor."""

    id: str
    art: str
    pos: Point
    used: bool = False  # open, for a door
    lock: Lock | None = None
    items: tuple[Stack, ...] = ()

    @property
    def name(self) -> str:
        return "Pile" if self.is_pile else self.art.capitalize()

    @property
    def is_door(self) -> bool:
        return self.art == "door"

    @property
    def is_pile(self) -> bool:
        return self.art == "sack"

    @property
    def is_container(self) -> bool:
        return self.is_pile or self.art == "chest"

    @property
    def solid(self) -> bool:
        """An unlocked door is not: whoever walks into it opens it."""
        return self.lock is not None if self.is_door else not self.is_pile


@dataclass(frozen=True, slots=True)
class Trap:
    id: str
    box: Box
    difficulty: int
    ability: str


@dataclass(frozen=True, slots=True)
class Zone:
    """A lasting area: a web, a cloud, burning ground."""

    ability: str
    art: str
    source: str
    centre: Point
    radius: Size
    since: int
    until: int
    period: Annotated[int, Field(ge=1)]
    strength: int
    bonus: int
    harmful: bool


@dataclass(slots=True)
class World(Generic[SheetT]):
    ground: tuple[str, ...]
    dice: SavedDice
    actors: dict[str, Actor[SheetT]] = field(default_factory=dict)
    party: list[str] = field(default_factory=list)  # in marching order, without summons
    fixtures: dict[str, Fixture] = field(default_factory=dict)
    traps: list[Trap] = field(default_factory=list)
    zones: list[Zone] = field(default_factory=list)
    explored: Cells = 0
    tick: int = 0
    serial: int = 0
    fastmove: bool = False
    dark: bool = False  # what that means is for the rules to say
    cached_grid: Annotated[object, Field(exclude=True)] = field(default=None, repr=False, compare=False)

    @property
    def grid(self) -> Grid:
        if not isinstance(self.cached_grid, Grid):
            fixtures = self.fixtures.values()
            self.cached_grid = grid_of(
                self.ground,
                tuple(cell_of(fixture.pos) for fixture in fixtures if fixture.solid),
                tuple(cell_of(fixture.pos) for fixture in fixtures if fixture.is_door and not fixture.used),
            )
        return self.cached_grid

    def fixtures_changed(self) -> None:
        self.cached_grid = None

    @property
    def members(self) -> list[Actor[SheetT]]:
        return [self.actors[member] for member in self.party]

    @property
    def living(self) -> list[Actor[SheetT]]:
        return [actor for actor in self.actors.values() if actor.health > 0]

    def near(self, actor: Actor[SheetT], feet: float) -> list[Actor[SheetT]]:
        """The living who are less than so many feet from it, edge to edge."""
        pos, limit = actor.pos, actor.radius + feet
        return [
            other
            for other in self.actors.values()
            if distance(pos, other.pos) - other.radius < limit and other.health > 0 and other is not actor
        ]

    @property
    def roll_call(self) -> tuple[str, ...]:
        """Actors and fixtures in the order that they are gone through, which decides who acts first."""
        return (*self.actors, *self.fixtures)

    def line_up(self, roll_call: tuple[str, ...]) -> None:
        self.actors = {key: self.actors[key] for key in roll_call if key in self.actors} | self.actors
        self.fixtures = {key: self.fixtures[key] for key in roll_call if key in self.fixtures} | self.fixtures

    @property
    def in_battle(self) -> bool:
        return any(
            actor.health > 0 and actor.awake and actor.side == "enemy" for actor in self.actors.values()
        )

    def actor(self, aim: Aim) -> Actor[SheetT] | None:
        return self.actors.get(aim) if isinstance(aim, str) else None

    def locate(self, aim: Aim) -> Point | None:
        if not isinstance(aim, str):
            return aim
        thing = self.actors.get(aim) or self.fixtures.get(aim)
        return thing.pos if thing else None

    def new_id(self, stem: str) -> str:
        self.serial += 1
        return f"{stem}#{self.serial}"
