"""Endir's eras, races and classes, and what each allows of the next."""

from collections.abc import Iterator
from functools import cache
from typing import Annotated, NamedTuple, Self

from pydantic import Field, model_validator

from game.content.artwork import Body, GearSprite
from game.content.files import DATA, Id, Model, Named, read_toml, unknown
from game.content.place import Role, Understudies
from game.engine.actor import Colour
from game.engine.rules import REACH

ATTRIBUTES = ("Strength", "Speed", "Health", "Magical Tendency", "Intelligence")
# Years are counted back from the story, and also up from Endir's first records: 1 YBS is 1899 AE.
STORY_YEAR = 1900

Die = Annotated[int, Field(ge=1, le=100)]
FiveDice = tuple[Die, Die, Die, Die, Die]


class Era(Named):
    begins: int  # years before the story


class Race(Named):
    plural: str
    eras: tuple[int, ...]  # counted from 1
    modifiers: tuple[int, int, int, int, int]
    bodies: Annotated[tuple[Id, ...], Field(min_length=1)]
    dye: Colour
    names: Annotated[tuple[str, ...], Field(min_length=1)]


class Gear(Named):
    rating: Annotated[int, Field(ge=0, le=100)]
    sprite: GearSprite | None = None
    reach: Annotated[float, Field(ge=REACH, le=200)] = REACH


class Subclass(Named):
    race: Id | None = None
    attack_power: int = 0
    defense_power: int = 0
    text: str = ""


class Class(Named):
    races: tuple[Id, ...] = ()  # or else any
    dice: FiveDice
    attack_die: Die
    defense_die: Die
    weapon: Gear
    armor: Gear
    role: Role
    bodies: tuple[Id, ...] = ()  # whichever of these its race has is the one it wears
    subclasses: tuple[Subclass, ...] = ()

    def admits(self, race: Race) -> bool:
        return not self.races or race.id in self.races

    def open_to(self, race: Race) -> list[Subclass]:
        return [it for it in self.subclasses if it.race in (None, race.id)]


class Character(Named):
    race: Id
    class_: Id = Field(alias="class")
    subclass: Id | None = None
    rolls: FiveDice
    body: Body
    dye: Colour = "#8a8a8a"


class Calling(NamedTuple):
    race: Race
    class_: Class


class Tables(Model):
    eras: Annotated[tuple[Era, ...], Field(min_length=1)]
    races: tuple[Race, ...]
    classes: tuple[Class, ...]
    enemy_dye: Colour
    roles: Understudies
    party: tuple[Character, ...]

    def era(self, name: str) -> Era:
        return next(era for era in self.eras if era.name == name)

    def span(self, era: Era) -> str:
        ends = [later.begins for later in self.eras if later.begins < era.begins]
        if not ends:
            return f"from {era.begins} YBS, or {STORY_YEAR - era.begins} AE"
        return f"{era.begins}-{ends[0]} YBS, or {STORY_YEAR - era.begins}-{STORY_YEAR - ends[0]} AE"

    def races_of(self, era: Era) -> list[Race]:
        return [race for race in self.races if self.eras.index(era) + 1 in race.eras]

    def classes_of(self, race: Race) -> list[Class]:
        return [class_ for class_ in self.classes if class_.admits(race)]

    def callings(self) -> dict[str, Calling]:
        """Every race with every class that it may take."""
        return {f"{r.id}-{c.id}": Calling(r, c) for r in self.races for c in self.classes_of(r)}

    @model_validator(mode="after")
    def _refers_to_what_exists(self) -> Self:
        if problems := list(self._problems()):
            raise ValueError("; ".join(problems))
        return self

    def _problems(self) -> Iterator[str]:
        races, callings = [race.id for race in self.races], self.callings()
        for class_ in self.classes:
            yield from unknown(
                class_.id, "race", [*class_.races, *(it.race for it in class_.subclasses)], races
            )
        yield from unknown("roles", "race and class", self.roles.values(), callings)
        yield from unknown(
            "party", "race and class", [f"{it.race}-{it.class_}" for it in self.party], callings
        )


@cache
def tables() -> Tables:
    return read_toml(DATA / "endir" / "tables.toml", Tables)
