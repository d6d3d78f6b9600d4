"""Skills, factions and creatures."""

from typing import Annotated, Literal

from pydantic import Field

from game.content.files import AnyCase, Id, Model, Named
from game.engine.actor import Colour
from game.rules.seng.schema.magic import Bonuses
from game.rules.seng.tables import Attribute, Class, Domain

Style = Literal["dual-wield", "shield", "two-handed", "single-weapon", "archery"]
Gender = Literal["male", "female", "none"]
Score = Annotated[int, Field(ge=1, le=60)]


class Skill(Named):
    class_: Class = Field(alias="class")
    text: str
    requires: tuple[Id, ...] = ()
    base_attack: int = 0
    stealth: int = 0
    style: Style | None = None  # if given, `bonus` holds only while fighting in this style
    bonus: Bonuses = Field(default_factory=dict)
    grants: tuple[Id, ...] = ()  # powers
    blood: Domain | None = None


class Rank(Model):
    title: str
    level: int
    grants: tuple[Id, ...] = ()  # spells and powers


class Faction(Named):
    text: str
    worship: bool = False
    ranks: Annotated[tuple[Rank, ...], Field(min_length=1)]


class Nature(Model):
    """What a creature file and a live sheet have in common."""

    class_: Annotated[Class, AnyCase] = Field(alias="class")
    level: Annotated[int, Field(ge=1, le=30)] = 1
    race: str = "Human"
    gender: Annotated[Gender, AnyCase] = "none"
    strength: Score = 10
    agility: Score = 10
    durability: Score = 10
    intelligence: Score = 10
    personality: Score = 10
    skills: tuple[Id, ...] = ()
    spells: tuple[Id, ...] = ()  # transcribed, or innate
    bonus: Bonuses = Field(default_factory=dict)  # a monster's hide, speed and so on
    immune: tuple[Id, ...] = ()
    hit_points: Annotated[int, Field(ge=1)] | None = None  # in place of rolls


class Creature(Nature, Named):
    equipment: tuple[Id, ...] = ()
    body: Id = "bandit"
    dye: Colour = "#8a8a8a"
    radius: Annotated[float, Field(gt=0, le=10)] = 1.5
    tactics: Id | None = None  # if not those of its spawn's role
    # For heroes and companions: what Recommended picks, best first.
    wishes: tuple[Id, ...] = ()
    raises: tuple[Attribute, ...] = ()
    text: str = ""
