"""A character's sheet, and the entries of the data files."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field

from game.content.artwork import Body, GearSprite, Icon
from game.content.files import Id, Model, Named
from game.content.place import Role, Understudies
from game.engine.actor import Actor, Colour

Attribute = Literal["coordination", "agility", "strength", "endurance"]
Gender = Literal["female", "male"]
Build = Literal["fighter", "rogue", "spellcaster"]
Score = Annotated[int, Field(ge=1, le=500)]
Rating = Annotated[int, Field(ge=0, le=500)]
Morale = Annotated[int, Field(ge=0, le=10)]
Height = Annotated[int, Field(ge=3, le=24)]

ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
GENDERS: tuple[Gender, ...] = get_args(Gender)
BUILDS: tuple[Build, ...] = get_args(Build)
NORMAL_HEIGHT = 6


class Sheet(Model):
    title: str
    coordination: Score
    agility: Score
    strength: Score
    endurance: Score
    skills: tuple[Id, ...] = ()
    traits: tuple[Id, ...] = ()
    height: Height = NORMAL_HEIGHT  # feet
    gender: Gender | None = None
    hide: Rating = 0  # a monster's Absorb
    morale: Morale | None = None  # a hero has none


Character = Actor[Sheet]


class Talent(Named):
    """A skill or a trait."""

    points: Annotated[int, Field(ge=1)]
    icon: Icon
    text: str
    requires: Id | None = None


class Item(Named):
    price: Annotated[int, Field(ge=1)]  # in silver
    icon: Icon
    text: str
    sprite: GearSprite | None = None
    damage: Rating = 0  # it needs the skill of the same name
    absorb: Rating = 0
    metal: bool = False
    money: bool = False


class Region(Named):
    female: Annotated[tuple[str, ...], Field(min_length=1)]
    male: Annotated[tuple[str, ...], Field(min_length=1)]


class Appendices(Model):
    skills: tuple[Talent, ...]
    traits: tuple[Talent, ...]
    items: tuple[Item, ...]
    regions: tuple[Region, ...]


class Monster(Named):
    kind: str  # a skirmish lists and draws those of one kind together
    role: Role = "brute"
    body: Body
    dye: Colour = "#8a8a8a"
    attack: Score
    dodge: Score
    damage: Score
    absorb: Rating
    morale: Morale
    endurance: Score
    skills: tuple[Id, ...] = ()
    traits: tuple[Id, ...] = ()
    height: Height = NORMAL_HEIGHT
    items: tuple[Id, ...] = ()


class Bestiary(Model):
    roles: Understudies
    bestiary: tuple[Monster, ...]


class Draft(Model):
    """Every choice that makes a character. `creation.problem` says whether they are allowed."""

    name: str
    gender: Gender
    region: Id
    build: Build
    dye: Colour
    attributes: Annotated[dict[Attribute, int], Field(min_length=len(ATTRIBUTES))]
    skills: tuple[Id, ...] = ()
    traits: tuple[Id, ...] = ()  # but for size, which `height` gives
    height: int = NORMAL_HEIGHT
    kit: tuple[Id, ...] = ()

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


class Company(Model):
    ready_made: Annotated[tuple[Draft, ...], Field(min_length=1)]


class Adventure(Named):
    map: Id
    days: Annotated[int, Field(ge=1)]  # there, on foot
    pay: Annotated[int, Field(ge=0)]
    hook: str  # told before setting out
    arrival: str
    ending: str
    # Who stands at the posts of each of the map's groups. Posts left over stay empty.
    bands: dict[Id, Annotated[tuple[Id, ...], Field(min_length=1)]]
    latecomer: Id  # joins every band, if word gets there before the party


class Goal(Named):
    text: str
    achieved: str
    adventures: Annotated[tuple[Adventure, ...], Field(min_length=1)]


class Legends(Model):
    goals: tuple[Goal, ...]
