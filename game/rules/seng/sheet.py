"""What SENG saves about an actor. Everything else is derived, in `stats`."""

from typing import Annotated, Any, Self

from pydantic import Field

from game.content.files import Id
from game.engine.actor import Actor
from game.rules.seng.schema.people import Nature
from game.rules.seng.tables import Attribute


class Sheet(Nature):
    creature: Id  # the entry it was made from
    rolls: tuple[int, ...]  # hit points, one a level
    experience: Annotated[int, Field(ge=0)] = 0
    raised: tuple[Attribute, ...] = ()  # attribute points spent, on top of the scores
    faction: Id | None = None
    rank: Annotated[int, Field(ge=0)] = 0
    levels_itself: bool = False

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)

    def score(self, attribute: Attribute) -> int:
        return int(getattr(self, attribute)) + self.raised.count(attribute)


SengActor = Actor[Sheet]
