"""What baked art there is, and the types of the fields that name some."""

from collections.abc import Callable
from functools import cache, partial
from typing import Annotated

from pydantic import AfterValidator

from game.content.files import ASSETS, Id
from game.content.mistakes import did_you_mean


@cache
def sprites(folder: str) -> list[str]:
    return sorted(path.stem for path in (ASSETS / "sprites" / folder).glob("*.json"))


@cache
def icons() -> list[str]:
    return sorted(path.stem for path in (ASSETS / "icons").glob("*.png"))


def _among(kind: str, known: Callable[[], list[str]], name: str) -> str:
    if name not in known():
        raise ValueError(f"unknown {kind} {name!r}{did_you_mean(name, known())}")
    return name


Body = Annotated[Id, AfterValidator(partial(_among, "body", partial(sprites, "bodies")))]
GearSprite = Annotated[Id, AfterValidator(partial(_among, "sprite", partial(sprites, "gear")))]
Icon = Annotated[Id, AfterValidator(partial(_among, "icon", icons))]
