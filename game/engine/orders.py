"""What an actor can be told to do. An order is intent; `actor.Action` and `actor.Route` are progress."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from game.engine.geometry import Point

# An actor's or fixture's id, or a point on the ground.
Aim = str | Point


@dataclass(frozen=True, slots=True)
class Move:
    target: Point
    kind: Literal["move"] = "move"
    file: Literal[-1, 0, 1] | None = field(default=None, compare=False)  # its side of a marching party
    facing: Point | None = field(default=None, compare=False)  # on arrival
    post: bool = field(default=False, compare=False)  # whether to stay there, and not follow the leader


@dataclass(frozen=True, slots=True)
class Attack:
    target: str
    # Left out of equality, so that clicking the same enemy again does not restart the swing.
    swung: bool = field(default=False, compare=False)
    kind: Literal["attack"] = "attack"


@dataclass(frozen=True, slots=True)
class Cast:
    ability: str
    target: Aim
    kind: Literal["cast"] = "cast"


@dataclass(frozen=True, slots=True)
class Use:
    item: str
    target: Aim
    kind: Literal["use"] = "use"


@dataclass(frozen=True, slots=True)
class Talk:
    target: str
    kind: Literal["talk"] = "talk"


@dataclass(frozen=True, slots=True)
class Interact:
    target: str
    kind: Literal["interact"] = "interact"
    # For a door, whether it is meant to end up open: someone else may get there first.
    opening: bool | None = field(default=None, compare=False)


# The orders that a rule system decides.
Deed = Annotated[Attack | Cast | Use, Field(discriminator="kind")]
Order = Annotated[Move | Attack | Cast | Use | Talk | Interact, Field(discriminator="kind")]
