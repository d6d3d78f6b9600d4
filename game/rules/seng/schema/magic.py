"""Spells, powers and statuses, and the closed list of things that they can do."""

from typing import Annotated, Literal

from pydantic import Field, field_validator

from game.content.files import Id, Model, Named
from game.engine.geometry import Shape
from game.engine.rules import AimedAt, Intent
from game.rules.seng.tables import SPELL_COSTS, Attribute, Domain, Save, Special

# `armor` is defense that a touch ignores.
# `speed`, `haste` (off recovery) and `ward` (off damage) are percentages.
Combat = Literal["attack", "damage", "defense", "armor", "spell", "concentration", "resistance"]
Vigour = Literal["speed", "haste", "ward", "health", "energy", "recoveries"]
Stat = Literal[Attribute, Save, Special, Combat, Vigour]
Bonuses = dict[Stat, Annotated[int, Field(ge=-1000, le=1000)]]
Mark = Literal[
    "helpless", "rooted", "mute", "blind", "afraid", "charmed", "fragile", "hidden", "steady", "flying"
]


class Amount(Model):
    """A roll, plus `growth` for each point of the caster's base spellcaster bonus."""

    kind: Literal["damage", "drain", "heal", "energy"]
    roll: tuple[int, int]
    growth: float = 0

    def span(self, strength: int) -> tuple[int, int]:
        extra = int(self.growth * strength)
        return self.roll[0] + extra, self.roll[1] + extra


class Aura(Model):
    """What a condition does while it lasts."""

    bonus: Bonuses = Field(default_factory=dict)
    growth: dict[Stat, float] = Field(default_factory=dict)
    marks: tuple[Mark, ...] = ()
    pulse: Amount | None = None
    every: Annotated[float, Field(gt=0)] = 5

    def bonuses(self, strength: int) -> Bonuses:
        stats = (*self.bonus, *self.growth)
        return {stat: self.bonus.get(stat, 0) + int(self.growth.get(stat, 0) * strength) for stat in stats}


class Bestow(Model):
    """The spell's own aura, or a status. Without `seconds` it lasts until dispelled, removed or a rest."""

    kind: Literal["bestow"]
    status: Id | None = None
    seconds: float | None = None


class Cure(Model):
    kind: Literal["cure"]
    statuses: tuple[Id, ...]


class Dispel(Model):
    kind: Literal["dispel"]
    removes: Literal["bonuses", "penalties"]
    every: bool = False
    save: Save | None = None


class Call(Model):
    kind: Literal["summon"]
    creature: Id
    seconds: float
    obeys: bool = False
    count: int = 1


class Raise(Model):
    kind: Literal["raise"]
    percent: int


Work = Annotated[Amount | Bestow | Cure | Dispel | Call | Raise, Field(discriminator="kind")]


class Lingers(Model):
    seconds: float
    every: Annotated[float, Field(ge=0.1)]


class Spell(Named):
    domain: Domain
    minimum: int = 0
    # A domain spell comes with its skill, and a blood spell with that domain's Blood. Others must be granted
    # or transcribed. An innate one belongs to a monster, trap, potion or weapon, and costs no energy.
    source: Literal["domain", "blood", "study", "innate"] = "study"
    intent: Intent
    aimed_at: AimedAt
    range: float = 60
    shape: Shape = Shape()
    spares_friends: bool = False
    touch: bool = False
    save: Save | None = None
    works: tuple[Work, ...]
    aura: Aura | None = None
    lingers: Lingers | None = None
    seconds: float = 2
    cooldown: float = 0
    art: str = ""  # its missile or burst, if not its domain's
    text: str = ""

    @field_validator("minimum")
    @classmethod
    def _printed(cls, minimum: int) -> int:
        if minimum not in SPELL_COSTS:
            raise ValueError(f"must be one of {list(SPELL_COSTS)}")
        return minimum

    @property
    def energy(self) -> int:
        return 0 if self.source == "innate" else SPELL_COSTS[self.minimum]

    @property
    def hostile(self) -> bool:
        return self.intent in ("harm", "hinder", "dispel")

    @property
    def spends_recovery(self) -> bool:
        return self.intent in ("heal", "energise")


class Status(Named):
    aura: Aura
    harmful: bool = True
    icon: Id = ""  # if not its own
    text: str


class Power(Named):
    """Switched on and off, and paid for every ten seconds. `needs` names what `minimum` measures."""

    needs: Id = "base-attack"  # or a skill, by its value
    minimum: int = 0
    energy: int
    aura: Aura
    text: str = ""

    @property
    def is_song(self) -> bool:
        return self.needs == "singing"
