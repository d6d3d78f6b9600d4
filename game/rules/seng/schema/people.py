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

    @property
    def icon(self) -> str:
        return f"skill-{self.id}"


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

    class_: Annotated[Class, AnyCase] = Field(alias="class")  # with its level, gives its base bonuses
    level: Annotated[int, Field(ge=1, le=30)] = 1
    race: str = "Human"  # a label
    gender: Annotated[Gender, AnyCase] = "none"
    strength: Score = 10
    agility: Score = 10
    durability: Score = 10
    intelligence: Score = 10
    personality: Score = 10
    skills: tuple[Id, ...] = ()  # any, whether or not a player could learn them
    spells: tuple[Id, ...] = ()  # transcribed, or innate
    bonus: Bonuses = Field(default_factory=dict)  # a monster's hide, speed and so on
    immune: tuple[Id, ...] = ()  # the statuses that it ignores
    hit_points: Annotated[int, Field(ge=1)] | None = None  # in place of rolls


class Creature(Nature, Named):
    equipment: tuple[Id, ...] = ()  # each fills the first free slot that takes it, or else the backpack
    body: Id = "bandit"  # its sprite
    dye: Colour = "#8a8a8a"  # of its clothes
    # In feet; from 2.5, it needs passages three tiles wide.
    radius: Annotated[float, Field(gt=0, le=10)] = 1.5
    tactics: Id | None = None  # a list of the map's own, or a role's; or else its spawn's role's
    # For heroes and companions: what Recommended picks, best first.
    wishes: tuple[Id, ...] = ()
    raises: tuple[Attribute, ...] = ()  # for heroes and companions: the attributes that Recommended raises
    text: str = ""  # for the codex
