"""An Endir character."""

from typing import Annotated

from pydantic import Field

from game.content.files import Model
from game.rules.endir.tables import Die, Gear, Subclass

Score = Annotated[int, Field(ge=1, le=100)]


class Sheet(Model):
    race: str
    class_: str
    subclass: Subclass | None = None
    strength: Score
    speed: Score
    health: Score
    magical_tendency: Score
    intelligence: Score
    attack_die: Die
    defense_die: Die
    weapon: Gear
    armor: Gear

    @property
    def title(self) -> str:
        """A subclass such as Orcish Aglor names the race itself."""
        subclass = self.subclass
        if subclass and subclass.race:
            return subclass.name
        return f"{self.race} {subclass.name if subclass else self.class_}"

    @property
    def attack_parts(self) -> list[tuple[str, int]]:
        extra = [(it.name, it.attack_power) for it in [self.subclass] if it and it.attack_power]
        return [("Strength", self.strength), (self.weapon.name, self.weapon.rating), *extra]

    @property
    def defense_parts(self) -> list[tuple[str, int]]:
        extra = [(it.name, it.defense_power) for it in [self.subclass] if it and it.defense_power]
        return [("Speed", self.speed), (self.armor.name, self.armor.rating), *extra]

    @property
    def attack_power(self) -> int:
        return sum(amount for _, amount in self.attack_parts)

    @property
    def defense_power(self) -> int:
        return sum(amount for _, amount in self.defense_parts)
