"""Everything that a player can ask for beyond orders: talking, travelling, levelling and shopping."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from game.ai.tactics import Tactic
from game.campaign.state import Difficulty, Game
from game.engine.commands import WorldCommand
from game.rules.seng.tables import Attribute


@dataclass(frozen=True, slots=True)
class Reply:
    """Hear the next line, or at a scene's last line take one of its choices."""

    choice: int | None = None


@dataclass(frozen=True, slots=True)
class Return:
    """Back to the start of the area."""


@dataclass(frozen=True, slots=True)
class Leave:
    """Out of the area: from the inn to the next fight, and from a fight to the inn."""


@dataclass(frozen=True, slots=True)
class Retry:
    pass


@dataclass(frozen=True, slots=True)
class SetDifficulty:
    difficulty: Difficulty


@dataclass(frozen=True, slots=True)
class SetTactics:
    """What a member does while its queue is empty, in this fight and all that follow."""

    actor: str
    tactics: tuple[Tactic, ...]


@dataclass(frozen=True, slots=True)
class SpendPoints:
    actor: str
    skills: tuple[str, ...] = ()
    attributes: tuple[Attribute, ...] = ()


@dataclass(frozen=True, slots=True)
class Recommend:
    actor: str


@dataclass(frozen=True, slots=True)
class LevelsItself:
    actor: str
    on: bool


@dataclass(frozen=True, slots=True)
class MoveItem:
    """Move some of a stack between members, containers and the ground, whole or not at all."""

    source: str
    index: int
    count: int
    holder: str | None  # None drops it
    slot: str | None = None  # where to wear it
    cell: int | None = None  # where in the backpack to keep it, as a stack of its own


@dataclass(frozen=True, slots=True)
class TakeAll:
    actor: str
    container: str


@dataclass(frozen=True, slots=True)
class Buy:
    actor: str
    item: str
    count: int = 1


@dataclass(frozen=True, slots=True)
class Sell:
    actor: str
    index: int
    count: int = 1


@dataclass(frozen=True, slots=True)
class Outfit:
    """Recommended shopping, for the whole party."""


class TaleCommand(ABC):
    """One that a tale adds."""

    @abstractmethod
    def carry_out(self, game: Game) -> None: ...


Command = (
    WorldCommand
    | TaleCommand
    | Reply
    | Return
    | Leave
    | Retry
    | SetDifficulty
    | SetTactics
    | SpendPoints
    | Recommend
    | LevelsItself
    | MoveItem
    | TakeAll
    | Buy
    | Sell
    | Outfit
)


class Denied(Exception):
    """Raised by a command before it has changed anything. The message is for the player."""
