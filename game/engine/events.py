"""What happened. Events drive the log, animation, sound and triggers, and never change the world."""

from dataclasses import dataclass
from typing import NamedTuple

from game.engine.actor import Action, Condition
from game.engine.geometry import Point
from game.engine.world import Trap, Zone


class Secret(NamedTuple):
    """Words in an event's arithmetic that give away an actor's statistics, and what can be said instead."""

    actor: str
    words: str
    instead: str


@dataclass(frozen=True, slots=True)
class Event:
    pass


@dataclass(frozen=True, slots=True)
class Refused(Event):
    """An order or command that could not be carried out."""

    actor: str | None
    reason: str


@dataclass(frozen=True, slots=True)
class Began(Event):
    actor: str
    action: Action


@dataclass(frozen=True, slots=True)
class Landed(Event):
    actor: str
    action: Action
    at: Point
    struck: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Rolled(Event):
    """A check, told by the rule system. `word` floats over `target` when nothing else would show."""

    target: str
    text: str
    arithmetic: str
    word: str = ""
    secrets: tuple[Secret, ...] = ()


@dataclass(frozen=True, slots=True)
class Damaged(Event):
    actor: str
    amount: int
    source: str
    cause: str
    arithmetic: str = ""
    secrets: tuple[Secret, ...] = ()


@dataclass(frozen=True, slots=True)
class Healed(Event):
    actor: str
    amount: int
    source: str
    arithmetic: str = ""


@dataclass(frozen=True, slots=True)
class Died(Event):
    actor: str
    source: str


@dataclass(frozen=True, slots=True)
class Arrived(Event):
    """An actor was summoned, called by a script, or raised."""

    actor: str


@dataclass(frozen=True, slots=True)
class Departed(Event):
    name: str
    at: Point


@dataclass(frozen=True, slots=True)
class Afflicted(Event):
    actor: str
    condition: Condition


@dataclass(frozen=True, slots=True)
class Pulsed(Event):
    actor: str
    condition: Condition


@dataclass(frozen=True, slots=True)
class ZonePulsed(Event):
    zone: Zone


@dataclass(frozen=True, slots=True)
class Woke(Event):
    group: str


@dataclass(frozen=True, slots=True)
class Talked(Event):
    actor: str
    other: str


@dataclass(frozen=True, slots=True)
class Interacted(Event):
    actor: str
    fixture: str


@dataclass(frozen=True, slots=True)
class Tripped(Event):
    actor: str
    trap: Trap


@dataclass(frozen=True, slots=True)
class Noted(Event):
    """A plain line for the log."""

    text: str
