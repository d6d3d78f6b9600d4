"""The choices that a skirmish began with. Its game keeps them, as the way back to the same set-up."""

from dataclasses import dataclass
from typing import Annotated, Generic, Literal

from pydantic import Field

from game.engine.actor import Actor, SheetT
from game.rules.muster import Foe

MAX_PARTY, MAX_FOES = 6, 24

Strength = Literal["Easy", "Fair", "Hard", "Deadly"]
Opposition = Strength | Literal["The map's", "Chosen"]


@dataclass(frozen=True, slots=True)
class Setup(Generic[SheetT]):
    map: str  # the name of a shipped file, or a whole path
    terms: dict[str, str]
    recruits: Annotated[tuple[Actor[SheetT], ...], Field(max_length=MAX_PARTY)]
    opposition: Opposition
    foes: Annotated[tuple[Foe, ...], Field(max_length=MAX_FOES)]
