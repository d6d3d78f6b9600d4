"""One job for each body (with its portrait) and each piece of gear."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

from tools.art import camera, sheets
from tools.art.actors import (
    baking,
    brutes,
    companions,
    demon_lord,
    demons,
    dragons,
    heroes,
    humans,
    leaders,
    orcs,
    outlaws,
    painter,
    palette,
    raster,
    shading,
    spiders,
    summons,
    undead,
    wolves,
)
from tools.art.actors.gear import GEAR
from tools.art.jobs import Job

Subject = TypeVar("Subject")

BODIES = {
    make.__name__.replace("_", "-"): make
    for family in (
        heroes,
        companions,
        summons,
        leaders,
        humans,
        outlaws,
        brutes,
        orcs,
        undead,
        demons,
        demon_lord,
        wolves,
        spiders,
        dragons,
    )
    for make in family.BODIES
}
RENDERER = [
    Path(str(module.__file__)) for module in (baking, camera, painter, palette, raster, shading, sheets)
]


def jobs() -> Iterator[Job]:
    for name, body in BODIES.items():
        yield _job("bodies", name, body, baking.bake_body)
    for name, gear in GEAR.items():
        yield _job("gear", name, gear, baking.bake_gear)


def _job(folder: str, name: str, make: Callable[[], Subject], bake: Callable[[str, Subject], None]) -> Job:
    # The posed models are the source, so an edit to a shared part re-bakes just the bodies that wear it.
    return Job(f"{folder}/{name}", bake=lambda: bake(name, make()), sources=lambda: (RENDERER, make()))
