"""What a prop is, and the ways of making one from a function that builds a model."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from tools.art.model import Model

Poses = dict[str, list[list[Model]]]  # Animation, then row, then frame, as in a sheet.


@dataclass(frozen=True)
class Prop:
    poses: Callable[[], Poses]
    # Feet of shadow for each foot of height. Walls use 0, a shadow at the foot only, because a cast
    # shadow would be painted over the wall behind. None is for what lies flat or only gives light.
    shadow: float | None = 0.5


def still(build: Callable[[], Model], shadow: float | None = 0.5) -> Prop:
    return Prop(lambda: {"idle": [[build()]]}, shadow)


def varied(build: Callable[[Random], Model], count: int = 3, shadow: float | None = 0.5) -> Prop:
    return Prop(lambda: {"idle": [[build(Random(seed))] for seed in range(count)]}, shadow)


def looping(build: Callable[[float], Model], frames: int = 6, shadow: float | None = 0.5) -> Prop:
    """`build` is told how far round the loop it is, from 0 to 1."""
    return Prop(lambda: {"idle": [[build(frame / frames) for frame in range(frames)]]}, shadow)


def usable(build: Callable[[bool], Model]) -> Prop:
    """`build` is told whether the fixture has been used."""
    return Prop(lambda: {"idle": [[build(False)]], "used": [[build(True)]]})
