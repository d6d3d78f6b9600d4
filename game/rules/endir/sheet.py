"""An Endir character, and the data file of them."""

from typing import Annotated

from pydantic import Field

from game.content.files import Id, Model, Named
from game.content.place import Role
from game.engine.actor import Colour

Score = Annotated[int, Field(ge=1, le=100)]


class Sheet(Model):
    title: str
    strength: Score
    speed: Score
    health: Score
    attack_die: Score
    defense_die: Score
    weapon_rating: int = 0
    armor_rating: int = 0
    weapon: Id | None = None

    @property
    def attack_power(self) -> int:
        return self.strength + self.weapon_rating

    @property
    def defense_power(self) -> int:
        return self.speed + self.armor_rating


class Creature(Named):
    body: Id
    dye: Colour = "#8a8a8a"
    sheet: Sheet


class Bestiary(Model):
    party: tuple[Id, ...]
    roles: dict[Role, Id]
    creatures: tuple[Creature, ...]
