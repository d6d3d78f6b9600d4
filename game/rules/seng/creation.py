"""A new hero."""

from dataclasses import dataclass, field, replace
from typing import Self

from game.engine.actor import Look
from game.rules.seng.advancement import spend
from game.rules.seng.codex import codex
from game.rules.seng.creatures import create
from game.rules.seng.schema.people import Creature, Gender
from game.rules.seng.sheet import SengActor
from game.rules.seng.tables import ATTRIBUTES, Attribute, Class

HERO = "hero"
POINTS, LOWEST, HIGHEST = 12, 6, 18
MAX_NAME = 24

# What a starting kit holds for a hero with each skill, in place of the ready-made hero's.
_KIT = {
    "heavy-blade": "longsword",
    "axe": "battleaxe",
    "bludgeon": "warhammer",
    "light-blade": "rapier",
    "bow": "shortbow",
    "staff": "quarterstaff",
    "heavy-armor": "chain-shirt",
    "light-armor": "leather",
}


def ready_made(class_: Class) -> Creature:
    return codex().creatures[f"apprentice-{class_}"]


@dataclass(frozen=True, slots=True)
class Draft:
    """The choices made so far."""

    class_: Class
    name: str = "Wren"
    gender: Gender = "female"
    dye: str = "#2c56a8"
    attributes: dict[Attribute, int] = field(default_factory=dict)
    skills: tuple[str, ...] = ()

    def as_ready_made(self, class_: Class) -> Self:
        entry = ready_made(class_)
        attributes = {attribute: getattr(entry, attribute) for attribute in ATTRIBUTES}
        return replace(self, class_=class_, attributes=attributes, skills=entry.skills)

    @property
    def points_left(self) -> int:
        return POINTS - sum(score - 10 for score in self.attributes.values())

    @property
    def kit(self) -> tuple[str, ...]:
        items = codex().items
        chosen = [_KIT[skill] for skill in self.skills if skill in _KIT]
        if "heavy-armor" in self.skills and "light-armor" in self.skills:
            chosen.remove(_KIT["light-armor"])
        kinds = [items[item].kind for item in chosen]
        return (
            *chosen,
            *(item for item in ready_made(self.class_).equipment if items[item].kind not in kinds),
        )

    def hero(self) -> SengActor:
        scores: dict[str, int] = {name: self.attributes.get(name, 10) for name in ATTRIBUTES}
        choices = {"skills": self.skills, "equipment": self.kit, "gender": self.gender, **scores}
        hero = create(ready_made(self.class_).model_copy(update=choices), HERO)
        hero.name, hero.look = self.name.strip(), Look(f"{self.class_}-{self.gender}", self.dye)
        return hero

    def problem(self) -> str | None:
        if not 0 < len(self.name.strip()) <= MAX_NAME:
            return f"A hero needs a name of up to {MAX_NAME} letters."
        if self.points_left < 0 or not all(LOWEST <= score <= HIGHEST for score in self.attributes.values()):
            return f"Attributes run from {LOWEST} to {HIGHEST}, with {POINTS} points to add."
        if self.gender == "none":
            return "A hero is male or female."
        spent = spend(replace(self, skills=()).hero().sheet, self.skills, ())
        return spent if isinstance(spent, str) else None
