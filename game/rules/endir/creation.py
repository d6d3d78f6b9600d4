"""A new character: an era, a race, a class, five dice and perhaps a subclass."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Self

from game.engine.actor import Actor, Look
from game.engine.dice import Dice
from game.rules.endir.sheet import Sheet
from game.rules.endir.tables import Calling, Character, Class, Era, Race, Subclass, tables

MAX_NAME = 24
RANKS = {-2: "Raw", 0: "", 2: "Veteran", 4: "Elite"}


@dataclass(frozen=True, slots=True)
class Draft:
    """The choices made so far."""

    name: str
    race: Race
    class_: Class
    look: Look
    subclass: Subclass | None = None
    rolls: tuple[int, ...] = ()

    @classmethod
    def of(cls, race: Race, class_: Class, name: str) -> Self:
        body = next((body for body in class_.bodies if body in race.bodies), race.bodies[0])
        return cls(name, race, class_, Look(body, race.dye))

    def rolled(self, dice: Dice) -> Self:
        return replace(self, rolls=tuple(map(dice.roll, self.class_.dice)))

    @property
    def scores(self) -> list[int]:
        return [max(1, roll + more) for roll, more in zip(self.rolls, self.race.modifiers, strict=True)]

    def problem(self, era: Era) -> str | None:
        if absent := absence(self.race.name, era):
            return absent
        if not self.class_.admits(self.race):
            return f"No {self.race.name} can be a {self.class_.name}."
        if self.subclass and self.subclass not in self.class_.open_to(self.race):
            return f"No {self.race.name} {self.class_.name} can be a {self.subclass.name}."
        if not self.rolls:
            return "The attributes are not rolled yet."
        if not 0 < len(self.name.strip()) <= MAX_NAME:
            return f"A character needs a name of up to {MAX_NAME} letters."
        return None

    def actor(self, actor_id: str) -> Actor[Sheet]:
        strength, speed, health, magical_tendency, intelligence = self.scores
        sheet = Sheet(
            race=self.race.name,
            class_=self.class_.name,
            subclass=self.subclass,
            strength=strength,
            speed=speed,
            health=health,
            magical_tendency=magical_tendency,
            intelligence=intelligence,
            attack_die=self.class_.attack_die,
            defense_die=self.class_.defense_die,
            weapon=self.class_.weapon,
            armor=self.class_.armor,
        )
        return Actor(actor_id, self.name.strip(), self.look, sheet, health=health)


def absence(race: str, era: Era) -> str | None:
    if race in [it.name for it in tables().races_of(era)]:
        return None
    return f"This era has no {race} in it."


def at_random(era: Era, dice: Dice, taken: Collection[str] = ()) -> Draft:
    """With a name that is not taken, while there is one."""
    race = dice.pick(tables().races_of(era))
    class_ = dice.pick(tables().classes_of(race))
    name = dice.pick([name for name in race.names if name not in taken] or race.names)
    subclass = dice.pick([None, *class_.open_to(race)])
    return replace(Draft.of(race, class_, name), subclass=subclass).rolled(dice)


def typical(calling: Calling, levels: int) -> Draft:
    """An enemy: every die shows its middle face, moved up or down by `levels`."""
    race, class_ = calling
    name = f"{RANKS.get(levels, '')} {race.name} {class_.name}"
    rolls = tuple(min(max(1, die // 2 + levels), die) for die in class_.dice)
    draft = Draft.of(race, class_, name)
    return replace(draft, rolls=rolls, look=replace(draft.look, dye=tables().enemy_dye))


def ready_made(entry: Character) -> Draft:
    race, class_ = tables().callings()[f"{entry.race}-{entry.class_}"]
    subclass = next((it for it in class_.open_to(race) if it.id == entry.subclass), None)
    return Draft(entry.name, race, class_, Look(entry.body, entry.dye), subclass, entry.rolls)
