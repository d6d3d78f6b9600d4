"""A fight's script: triggers and scenes over a small closed vocabulary.

The docstrings, and the comments on fields, are the text of docs/map-reference.md.
"""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from game.content.files import AnyCase, Id, Model
from game.content.place import Difficulty
from game.engine.world import Lock

# In a step, whoever set off its trigger by handling a fixture.
CULPRIT = "culprit"

Seconds = Annotated[float, Field(ge=0, le=36_000)]
Target = Annotated[int, Field(ge=-1000, le=1000)]
Route = Annotated[tuple[Id, ...], Field(min_length=1)]


class Test(Model):
    """True when every field that is given holds. An empty test holds from the start."""

    enters: Id | None = None  # a party member stands in this area
    present: Id | None = None  # this actor, or one of this group, is here and alive
    awake: Id | None = None  # this actor, or one of this group, is up and fighting
    fallen: tuple[Id, ...] = ()  # these actors and groups have all come, and are dead or befriended
    hurt: Id | None = None  # this actor, or one of this group or the `party`, is under `below` of its health
    below: Annotated[float, Field(ge=0, le=1)] = 0.5  # the share of health for `hurt`
    opened: Id | None = None  # this fixture has been opened or marked
    uses: Id | None = None  # this fixture has just been handled
    by: Annotated[Literal["party", "enemy"], AnyCase] = "party"  # who must have handled it, for `uses`
    talks: Id | None = None  # someone has just spoken to this actor
    flags: tuple[Id, ...] = ()  # all of these are set
    after: Seconds = 0  # so many world seconds have passed since the last of `flags`, or since arrival
    peace: bool | None = None  # no enemy is awake; with `false`, one is
    bells: Annotated[int, Field(ge=0, le=10)] | None = None  # exactly this many of the campaign's are rung
    carries: Id | None = None  # someone in the party has this item
    member_of: Id | None = None  # the one who is talking belongs to this faction


class Say(Model):
    """A line that does not stop the fight. It is skipped if its speaker is absent or dead."""

    do: Literal["say"]
    text: str
    who: Id | None = None


class Tell(Model):
    """Sets the hint; adds an entry to the journal; ends the fight as lost, for this reason."""

    do: Literal["hint", "journal", "lose"]
    text: str


class Objective(Model):
    """Sets the objective."""

    do: Literal["objective"]
    text: str
    at: tuple[Id, ...] = ()  # the actors, groups, fixtures, areas or `exit` that it points to


class Play(Model):
    """Starts a conversation."""

    do: Literal["scene"]
    scene: Id


class Flag(Model):
    """`flag` lasts for this visit or until `unflag`, and `remember` for the whole campaign."""

    do: Literal["flag", "unflag", "remember"]
    flag: Id


class Stir(Model):
    """Brings in dormant spawns, or raises them again; rouses; kills; makes allies."""

    do: Literal["call", "wake", "slay", "befriend"]
    who: Id


class Send(Model):
    """Sends someone to handle a fixture."""

    do: Literal["send"]
    who: Id
    to: Id  # the fixture
    everyone: bool = False  # or else only the nearest


class Drill(Model):
    """A change of phase: another list of tactics."""

    do: Literal["drill"]
    who: Id
    tactics: Id


class Enchant(Model):
    """Adds a status; removes it."""

    do: Literal["afflict", "lift"]
    who: Id
    condition: Id
    seconds: Seconds | None = None  # or else until it is lifted


class Mark(Model):
    """Shows a fixture as used or open; as unused or shut."""

    do: Literal["mark", "unmark"]
    fixture: Id


class Hand(Model):
    """Gives an item to the one who is talking; takes it from whoever has it."""

    do: Literal["give", "take"]
    item: Id


class Join(Model):
    """Enrols the one who is talking, or raises them to the rank that their level has earned."""

    do: Literal["join"]
    faction: Id


class Plain(Model):
    """`win` ends the fight; if no step does, the last enemy's fall wins. The rest are the inn's services."""

    do: Literal["win", "rest", "shop", "retrain", "brief"]


Step = Annotated[
    Say | Tell | Objective | Play | Flag | Stir | Send | Drill | Enchant | Mark | Hand | Join | Plain,
    Field(discriminator="do"),
]


class Trigger(Model):
    """Triggers are tried in order on each tick."""

    when: Test = Test()  # it fires when this holds
    unless: Test | None = None  # but not while this does
    every: Seconds | None = None  # how many world seconds before it may fire again; never, if not given
    then: tuple[Step, ...]  # what it does


class Line(Model):
    text: str  # what is said
    who: Id | None = None  # the speaker, or else the narrator


class Choice(Model):
    text: str  # the answer
    when: Test = Test()  # it is offered when this holds
    unless: Test | None = None  # but not while this does
    diplomacy: Target | None = None  # a difficulty that the party's best talker must pass
    then: tuple[Step, ...] = ()  # what it does
    otherwise: tuple[Step, ...] = ()  # what it does when `diplomacy` fails


class Scene(Model):
    """A conversation. Time stands still until it is over."""

    lines: Annotated[tuple[Line, ...], Field(min_length=1)]  # said in order
    choices: tuple[Choice, ...] = ()  # offered after the last line


class Obstacle(Model):
    """Something overcome, which is worth experience."""

    name: str  # as the reward lists it
    level: Annotated[int, Field(ge=0, le=25)]  # its encounter level
    count: Annotated[int, Field(ge=1, le=1000)] = 1  # how many there are


class Snare(Model):
    """A trap laid over one of the map's areas."""

    difficulty: Target  # to find it
    ability: Id  # the spell that it sets off


class Script(Model):
    title: str
    level: Annotated[int, Field(ge=1, le=20)] = 1  # of the party that it is made for
    party: Annotated[int, Field(ge=1, le=6)] = 1  # how many heroes it is made for
    briefing: str = ""  # shown on arrival
    gold: Annotated[int, Field(ge=0, le=10**9)] = 0  # the reward
    # Added to each enemy's level. Difficulty changes who is met and their levels, never the arithmetic.
    enemy_levels: dict[Difficulty, Annotated[int, Field(ge=-10, le=5)]] = Field(
        default={"story": -2, "hard": 1}
    )
    obstacles: tuple[Obstacle, ...] = ()  # what gives experience
    # Items, by the chest that holds them or the actor that drops them.
    loot: dict[Id, tuple[Id, ...]] = Field(default_factory=dict)
    locks: dict[Id, Lock] = Field(default_factory=dict)  # by door or chest
    traps: dict[Id, Snare] = Field(default_factory=dict)  # by area
    patrols: dict[Id, Route] = Field(default_factory=dict)  # by spawn, the areas that it walks between
    triggers: tuple[Trigger, ...] = ()  # what happens, and when
    scenes: dict[Id, Scene] = Field(default_factory=dict)  # conversations, by a name of your choice

    def steps(self) -> Iterator[tuple[str, Step]]:
        for number, trigger in enumerate(self.triggers, 1):
            yield from ((f"triggers.#{number}", step) for step in trigger.then)
        for name, scene in self.scenes.items():
            for choice in scene.choices:
                yield from ((f"scenes.{name}", step) for step in (*choice.then, *choice.otherwise))

    def tests(self) -> Iterator[tuple[str, Test]]:
        guarded: list[tuple[str, Trigger | Choice]] = [
            (f"triggers.#{n}", t) for n, t in enumerate(self.triggers, 1)
        ]
        guarded += [
            (f"scenes.{name}", choice) for name, scene in self.scenes.items() for choice in scene.choices
        ]
        for where, thing in guarded:
            yield from ((where, test) for test in (thing.when, thing.unless) if test)
