"""Every change that a rule system can ask for. `outcomes.apply` is the only code that makes them."""

from dataclasses import dataclass

from game.engine.actor import Actor, Condition
from game.engine.events import Noted, Rolled, Secret
from game.engine.geometry import Point
from game.engine.world import Zone


@dataclass(frozen=True, slots=True)
class Damage:
    actor: str
    amount: int
    source: str
    cause: str
    arithmetic: str = ""
    secrets: tuple[Secret, ...] = ()


@dataclass(frozen=True, slots=True)
class Heal:
    actor: str
    amount: int
    source: str
    arithmetic: str = ""


@dataclass(frozen=True, slots=True)
class Revive:
    actor: str
    health: int


@dataclass(frozen=True, slots=True)
class Adjust:
    """Spend from a pool, or refill it."""

    actor: str
    pool: str
    amount: int


@dataclass(frozen=True, slots=True)
class Cool:
    actor: str
    ability: str
    until: int


@dataclass(frozen=True, slots=True)
class Afflict:
    actor: str
    condition: Condition


@dataclass(frozen=True, slots=True)
class Lift:
    actor: str
    condition: str


@dataclass(frozen=True, slots=True)
class Consume:
    actor: str
    item: str


@dataclass(frozen=True, slots=True)
class Interrupt:
    """End a wind-up with no result. Delay and recovery follow as if it had landed."""

    actor: str


@dataclass(frozen=True, slots=True)
class Drive:
    """Send one who is afraid running to a spot."""

    actor: str
    to: Point


@dataclass(frozen=True, slots=True)
class Dismiss:
    """Take an actor out of the world as this tick ends."""

    actor: str


@dataclass(frozen=True, slots=True)
class Rewrite:
    actor: str
    sheet: object


@dataclass(frozen=True, slots=True)
class Summon:
    creature: Actor


@dataclass(frozen=True, slots=True)
class Spread:
    zone: Zone


Effect = (
    Damage
    | Heal
    | Revive
    | Adjust
    | Cool
    | Afflict
    | Lift
    | Consume
    | Interrupt
    | Drive
    | Dismiss
    | Rewrite
    | Summon
    | Spread
    | Rolled
    | Noted
)
