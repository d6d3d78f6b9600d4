"""What a campaign asks of a rule system, beyond the engine's protocol.

Each package's `system` module has a `load()` that returns one.
"""

from collections.abc import Collection, Iterator, Mapping
from typing import Protocol

from game.content.files import Model
from game.content.place import Role
from game.engine.actor import Actor, SheetT
from game.engine.rules import Rules
from game.rules.muster import Muster


class RuleSystem(Rules[SheetT], Protocol[SheetT]):
    @property
    def sheet_type(self) -> type[SheetT]: ...

    @property
    def data_files(self) -> Mapping[str, type[Model]]:
        """For `ten-fights check`: the form of each data file, by a top-level key that only it has."""

    @property
    def muster(self) -> Muster[SheetT]: ...

    @property
    def creatures(self) -> Collection[str]: ...

    def create(self, creature: str, actor_id: str, levels: int = 0) -> Actor[SheetT]:
        """A rested creature, so many levels above or below its entry."""

    def stand_in(self, role: Role) -> str:
        """The creature that takes a role on a map made for another system."""

    def default_party(self, size: int, level: int) -> list[Actor[SheetT]]: ...

    def problems(self, actor: Actor[SheetT]) -> Iterator[str]:
        """What a loaded actor refers to that does not exist."""
