"""A fight's script: triggers and scenes over a small closed vocabulary."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from game.content.files import Id, Model
from game.content.place import Difficulty
from game.engine.world import Lock

# In a step, whoever set off its trigger by handling a fixture.
CULPRIT = "culprit"

Seconds = Annotated[float, Field(ge=0, le=36_000)]


class Test(Model):
    """True when every field that is given holds. An empty test holds from the start."""

    enters: Id | None = None  # a party member stands in this area
    present: Id | None = None  # this actor is here and alive
    awake: Id | None = None  # someone in this group is up and fighting
    fallen: tuple[Id, ...] = ()  # none of these actors or groups is still on its feet
    hurt: Id | None = None  # this actor, or anyone in "party", is under `below` of its health
    below: float = 0.5
    opened: Id | None = None  # this fixture has been opened, unlocked or marked
    uses: Id | None = None  # someone of the team `by` has just handled this fixture
    by: Literal["party", "enemy"] = "party"
    talks: Id | None = None
    flags: tuple[Id, ...] = ()
    after: Seconds = 0  # since the last of `flags` was set
    peace: bool | None = None
    bells: int | None = None  # exactly this many are rung
    carries: Id | None = None  # someone in the party has this item
    member_of: Id | None = None  # the one who is talking belongs to this faction


class Say(Model):
    """A line that does not stop the fight. It is skipped if its speaker is absent or dead."""

    do: Literal["say"]
    text: str
    who: Id | None = None


class Tell(Model):
    do: Literal["hint", "journal", "lose"]
    text: str


class Objective(Model):
    do: Literal["objective"]
    text: str
    at: tuple[Id, ...] = ()  # the fixtures, actors or areas that it points to


class Play(Model):
    do: Literal["scene"]
    scene: Id


class Flag(Model):
    """`flag` lasts for this visit or until `unflag`, and `remember` for the whole campaign."""

    do: Literal["flag", "unflag", "remember"]
    flag: Id


class Stir(Model):
    """`call` brings in a dormant group, or raises it again; `befriend` makes allies."""

    do: Literal["call", "wake", "slay", "befriend"]
    who: Id


class Send(Model):
    do: Literal["send"]
    who: Id
    to: Id  # a fixture to go and handle
    everyone: bool = False  # or else only the nearest


class Drill(Model):
    """A change of phase: another list of tactics."""

    do: Literal["drill"]
    who: Id
    tactics: Id


class Enchant(Model):
    do: Literal["afflict", "lift"]
    who: Id
    condition: Id
    seconds: Seconds | None = None  # or else until it is lifted


class Mark(Model):
    do: Literal["mark", "unmark"]
    fixture: Id


class Hand(Model):
    do: Literal["give", "take"]
    item: Id


class Join(Model):
    """Enrol the one who is talking, or raise them to the rank that their level has earned."""

    do: Literal["join"]
    faction: Id


class Plain(Model):
    do: Literal["win", "rest", "shop", "retrain", "brief"]


Step = Annotated[
    Say | Tell | Objective | Play | Flag | Stir | Send | Drill | Enchant | Mark | Hand | Join | Plain,
    Field(discriminator="do"),
]


class Trigger(Model):
    when: Test = Test()
    unless: Test | None = None
    every: Seconds | None = None  # how soon it may fire again; never, if not given
    then: tuple[Step, ...]


class Line(Model):
    text: str
    who: Id | None = None


class Choice(Model):
    text: str
    when: Test = Test()
    unless: Test | None = None
    diplomacy: int | None = None  # a difficulty; failing it runs `otherwise`
    then: tuple[Step, ...] = ()
    otherwise: tuple[Step, ...] = ()


class Scene(Model):
    """A conversation. Time stands still until it is over."""

    lines: Annotated[tuple[Line, ...], Field(min_length=1)]
    choices: tuple[Choice, ...] = ()


class Obstacle(Model):
    name: str
    level: Annotated[int, Field(ge=0, le=25)]
    count: Annotated[int, Field(ge=1)] = 1


class Snare(Model):
    """A trap laid over one of the map's areas."""

    difficulty: int
    ability: Id


class Script(Model):
    title: str
    level: Annotated[int, Field(ge=1, le=20)] = 1
    party: Annotated[int, Field(ge=1, le=6)] = 1
    briefing: str = ""
    gold: Annotated[int, Field(ge=0)] = 0
    # Difficulty changes who is met and their levels, never the arithmetic.
    enemy_levels: dict[Difficulty, Annotated[int, Field(ge=-10, le=5)]] = Field(
        default={"story": -2, "hard": 1}
    )
    obstacles: tuple[Obstacle, ...] = ()
    loot: dict[Id, tuple[Id, ...]] = Field(default_factory=dict)  # in a chest, or dropped by an actor
    locks: dict[Id, Lock] = Field(default_factory=dict)
    traps: dict[Id, Snare] = Field(default_factory=dict)
    patrols: dict[Id, Annotated[tuple[Id, ...], Field(min_length=1)]] = Field(default_factory=dict)
    triggers: tuple[Trigger, ...] = ()
    scenes: dict[Id, Scene] = Field(default_factory=dict)

    def steps(self) -> Iterator[tuple[str, Step]]:
        for number, trigger in enumerate(self.triggers):
            yield from ((f"triggers.{number}", step) for step in trigger.then)
        for name, scene in self.scenes.items():
            for choice in scene.choices:
                yield from ((f"scenes.{name}", step) for step in (*choice.then, *choice.otherwise))

    def tests(self) -> Iterator[tuple[str, Test]]:
        guarded: list[tuple[str, Trigger | Choice]] = [
            (f"triggers.{n}", t) for n, t in enumerate(self.triggers)
        ]
        guarded += [
            (f"scenes.{name}", choice) for name, scene in self.scenes.items() for choice in scene.choices
        ]
        for where, thing in guarded:
            yield from ((where, test) for test in (thing.when, thing.unless) if test)
