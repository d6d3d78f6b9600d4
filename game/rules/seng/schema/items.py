"""Things to carry."""

from typing import Literal

from pydantic import Field

from game.content.files import Id, Model, Named
from game.rules.seng.schema.magic import Bonuses

Slot = Literal["weapon", "armor", "helmet", "amulet", "hand"]
Kind = Literal["weapon", "armor", "shield", "helmet", "amulet", "potion", "wand", "scroll", "key"]


class Item(Named):
    kind: Kind
    weight: float = 0
    cost: int = 0
    icon: Id = ""
    sprite: Id | None = None  # drawn in its wielder's hand
    text: str = ""
    # The bells rung before the merchant stocks it. An item without it must be found.
    stocked: int | None = None
    skill: Id | None = None  # proficiency; a monster's own claws need none

    roll: tuple[int, int] = (0, 0)
    plus: int = 0  # the printed damage bonus
    two_handed: bool = False
    ranged: bool = False
    strength: int = 0
    masterwork: bool = False
    magic: int = 0

    defense: int = 0
    max_agility: int | None = None
    attack_penalty: int = 0
    spell_penalty: int = 0

    bonus: Bonuses = Field(default_factory=dict)
    grants: tuple[Id, ...] = ()  # powers
    spell: Id | None = None  # in a potion, wand or scroll, or let loose by a weapon's hit

    @property
    def slots(self) -> tuple[Slot, ...]:
        return _SLOTS.get(self.kind, ())


_SLOTS: dict[Kind, tuple[Slot, ...]] = {
    "weapon": ("weapon", "hand"),
    "armor": ("armor",),
    "shield": ("hand",),
    "helmet": ("helmet",),
    "amulet": ("amulet",),
}


class Grade(Named):
    """A quality that every common weapon, armor and shield is also made in."""

    stocked: int
    magic: dict[Kind, int] = Field(default_factory=dict)
    cost: dict[Kind, int]


class Relic(Named):
    """A named weapon, armor or shield: a common one with something more."""

    base: Id
    magic: int
    cost: int
    text: str
    bonus: Bonuses = Field(default_factory=dict)
    grants: tuple[Id, ...] = ()
    spell: Id | None = None


class ItemFile(Model):
    items: tuple[Item, ...] = ()
    grades: tuple[Grade, ...] = ()
    relics: tuple[Relic, ...] = ()
