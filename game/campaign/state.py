"""The one value that is saved and hashed. `stepping.step` is the only thing that changes it."""

import json
from dataclasses import dataclass, field
from functools import cache
from hashlib import sha256
from typing import Annotated, Any, Generic, Literal

from pydantic import Field, JsonValue, TypeAdapter

from game.ai.tactics import Tactics
from game.campaign.skirmish.setup import Setup
from game.campaign.stages import FIGHTS, Stage
from game.campaign.systems import rule_system
from game.content.place import Difficulty as Difficulty
from game.engine.actor import Actor, SheetT
from game.engine.rules import Simulation
from game.engine.world import World
from game.rules.system import RuleSystem

Outcome = Literal["won", "lost"]


@dataclass(slots=True)
class Conversation:
    scene: str
    talker: str  # the party member who is being spoken to
    line: int = 0


@dataclass(slots=True)
class Story:
    """How far the script of this visit has got."""

    fired: dict[int, int] = field(default_factory=dict)  # each trigger's last tick
    flags: dict[str, int] = field(default_factory=dict)  # and the tick each was set
    objective: str = ""
    marks: tuple[str, ...] = ()
    hint: str = ""
    posted: dict[str, int] = field(default_factory=dict)  # who was sent off alone, and when last needed there
    kindled: list[tuple[str, str]] = field(default_factory=list)  # whose tactics switched on which power
    conversations: list[Conversation] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Entry:
    title: str
    text: str


@dataclass(frozen=True, slots=True)
class Checkpoint(Generic[SheetT]):
    """The party as it entered a fight, which is how it wakes if the fight goes badly."""

    party: tuple[Actor[SheetT], ...] = ()
    gold: int = 0
    entries: int = 0


@dataclass(slots=True)
class Tally:
    """What the ending tells of."""

    ticks: int = 0
    kills: list[str] = field(default_factory=list)  # the name of whoever made each
    falls: list[str] = field(default_factory=list)
    losses: list[Annotated[int, Field(ge=1, le=FIGHTS)]] = field(default_factory=list)
    best_blow: int = 0
    best_striker: str = ""


@dataclass(slots=True)
class Game(Generic[SheetT]):
    system: str
    seed: int
    difficulty: Difficulty
    where: Literal["fight", "inn", "map", "ending"]  # a map is one outside the campaign
    fight: Annotated[int, Field(ge=1, le=FIGHTS)]  # this one, or from the inn the next
    stage: Stage
    world: World[SheetT]
    story: Story = field(default_factory=Story)
    outcome: Outcome | None = None
    defeat: str = ""
    gold: Annotated[int, Field(ge=0)] = 0
    journal: list[Entry] = field(default_factory=list)
    remembered: list[str] = field(default_factory=list)
    checkpoint: Checkpoint[SheetT] = field(default_factory=Checkpoint)
    wipes: int = 0
    tally: Tally = field(default_factory=Tally)
    tactics: dict[str, Tactics] = field(default_factory=dict)  # those that the player has set
    setup: Setup[SheetT] | None = None  # a skirmish's
    tale: dict[str, JsonValue] = field(default_factory=dict)  # see `tales`; replaced, never changed

    @property
    def rules(self) -> RuleSystem[SheetT]:
        return rule_system(self.system)

    @property
    def bells(self) -> int:
        return self.fight - (self.outcome != "won" or self.where == "map")

    @property
    def waiting(self) -> bool:
        """Whether time stands still until the player answers."""
        return bool(self.story.conversations) or self.outcome == "lost" or self.where == "ending"

    def simulation(self) -> Simulation[SheetT]:
        return Simulation(self.world, self.rules)


@cache
def adapter(system: str) -> TypeAdapter[Game]:
    return TypeAdapter(Game[rule_system(system).sheet_type])  # type: ignore[misc, arg-type]


def state_hash(game: Game) -> str:
    # A map without a script is titled by its file's name, and a set-up holds a path. Neither is the fight.
    apart: Any = {"stage": {"script": {"title"}}, "setup": True}
    state = adapter(game.system).dump_python(game, mode="json", exclude=apart)
    return sha256(json.dumps([state, game.world.roll_call], sort_keys=True).encode()).hexdigest()[:16]
