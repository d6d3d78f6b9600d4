"""What a script or the campaign has to tell, beside the engine's events."""

from dataclasses import dataclass
from typing import Literal

from game.engine.events import Event


@dataclass(frozen=True, slots=True)
class Said(Event):
    actor: str | None
    text: str
    in_scene: bool = False


@dataclass(frozen=True, slots=True)
class Offered(Event):
    """Someone has opened for business."""

    service: Literal["shop"]
    actor: str


@dataclass(frozen=True, slots=True)
class Entered(Event):
    """The party is in a new world."""


@dataclass(frozen=True, slots=True)
class Won(Event):
    experience: int
    gold: int
