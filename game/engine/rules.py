"""What the engine asks of a rule system: whether, and how much."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, Literal, NamedTuple, Protocol

from game.engine import clock
from game.engine.actor import Actor, Gesture, SheetT
from game.engine.effects import Effect
from game.engine.events import Event
from game.engine.geometry import Shape
from game.engine.orders import Aim, Attack, Cast, Deed, Order, Talk, Use
from game.engine.world import World

REACH = 5.0

Knack = Literal["diplomacy", "traps", "locks"]
AimedAt = Literal["self", "foe", "friend", "fallen", "ground"]
# An ability's hint to tactics.
Intent = Literal[
    "attack",
    "harm",
    "hinder",
    "dispel",
    "heal",
    "revive",
    "cure",
    "energise",
    "boost",
    "power",
    "summon",
    "none",
]


class Refusal(NamedTuple):
    reason: str


class Plan(NamedTuple):
    """A deed before any die is cast. Hover text, tactics and validation all read this one."""

    label: str
    gesture: Gesture = "attack"
    reach: float = REACH
    windup: int = clock.ACTION  # 0 for a deed that takes no time and waits for nothing
    delay: int = clock.DELAY
    recovery: int = clock.RECOVERY
    shape: Shape = Shape()
    art: str = ""
    chance: float | None = None
    amount: tuple[int, int] | None = None


class Start(NamedTuple):
    plan: Plan  # with its timing as rolled
    effects: Sequence[Effect] = ()


class Fitness(NamedTuple):
    """What the engine needs to know of a sheet."""

    health: int
    pools: Mapping[str, int] = {}
    pace: float = 1.0  # feet a tick
    hindrance: str = ""  # why the pace is 0
    helpless: bool = False
    afraid: bool = False
    hidden: bool = False
    flying: bool = False
    warded: bool = False  # against all damage


class Ability(NamedTuple):
    """Something that fits on an action button."""

    kind: Literal["attack", "talk", "cast", "use"]
    id: str
    name: str
    icon: str
    aimed_at: AimedAt
    intent: Intent = "none"
    rank: int = 0  # a higher one outgrows a lower of the same intent
    cost: int = 0
    text: str = ""
    leaves: str = ""  # the condition it puts on its target
    lifts: tuple[str, ...] = ()  # the conditions it can take off
    calls: str = ""  # the name of the creature that it summons
    friendly_fire: bool = False
    lethal: bool = False  # to a friend who strays into it
    gags: bool = False  # it only stops spells, and is wasted on one who has none
    later: float = 0  # the harm or healing that goes on after it lands, if it runs its course

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.id}"

    def order(self, target: Aim) -> Order:
        if self.kind == "cast":
            return Cast(self.id, target)
        if self.kind == "use":
            return Use(self.id, target)
        return Attack(str(target)) if self.kind == "attack" else Talk(str(target))


ATTACK = Ability(
    "attack", "attack", "Attack", "action-attack", "foe", "attack", text="Attack until it falls."
)
TALK = Ability("talk", "talk", "Talk", "action-talk", "friend", text="Walk up to someone and talk.")


class Fact(NamedTuple):
    label: str
    value: str
    parts: Sequence[tuple[str, float]] = ()
    meaning: str = ""


class Badge(NamedTuple):
    icon: str
    name: str
    harmful: bool = False


class Description(NamedTuple):
    """An actor as the party sees it."""

    title: str
    facts: Sequence[Fact] = ()
    class_badge: Badge | None = None
    gender_badge: Badge | None = None
    conditions: Mapping[str, Badge] = {}
    gear: Sequence[str] = ()  # sprites to draw over the body
    level: int | None = None
    can_level: bool = False
    health_word: str = "Hit points"


class Rules(Protocol[SheetT]):
    def plan(self, world: World[SheetT], actor: Actor[SheetT], deed: Deed) -> Plan | Refusal:
        """Range, timing and exact odds, or why not. Rolls nothing."""

    def begin(self, world: World[SheetT], actor: Actor[SheetT], deed: Deed, plan: Plan) -> Start:
        """Pay the cost, and roll initiative if the system has any."""

    def resolve(self, world: World[SheetT], actor: Actor[SheetT], deed: Deed) -> Sequence[Effect]: ...

    def react(self, world: World[SheetT], event: Event) -> Sequence[Effect]: ...

    def notices(self, observer: Actor[SheetT], other: Actor[SheetT]) -> bool:
        """Whether one would spot the other, given a line of sight."""

    def passes(self, actor: Actor[SheetT], knack: Knack, difficulty: int) -> bool: ...

    def fitness(self, actor: Actor[SheetT]) -> Fitness: ...

    def abilities(self, actor: Actor[SheetT]) -> Sequence[Ability]: ...

    def describe(self, world: World[SheetT], actor: Actor[SheetT]) -> Description: ...


@dataclass(slots=True)
class Simulation(Generic[SheetT]):
    """A world under its rules, and the events of the step being taken."""

    world: World[SheetT]
    rules: Rules[SheetT]
    events: list[Event] = field(default_factory=list)
