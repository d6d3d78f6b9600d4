"""How far a saga has got. The party, its silver and the narrator's journal are the game's own."""

from collections.abc import Iterator
from functools import cache
from typing import Annotated, Literal

from pydantic import Field, ValidationError

from game.campaign.commands import Denied
from game.campaign.state import Entry, Game
from game.content.artwork import sprites
from game.content.files import Id, Model, by_id, read_toml, refuse, unknown
from game.content.mistakes import explain
from game.engine.actor import Look
from game.rules.dark_saga.book import FOLDER, book
from game.rules.dark_saga.schema import Adventure, Goal, Legends

SYSTEM = "dark-saga"
MAX_PARTY = 4

Count = Annotated[int, Field(ge=0)]
Phase = Literal["inn", "away", "achieved", "retired"]


class Grave(Model):
    name: str
    look: Look
    where: str
    day: Count


class Job(Model):
    item: Id
    days: Annotated[int, Field(ge=1)]  # of work left


class Saga(Model):
    goal_id: Id
    chapter: Count = 0
    phase: Phase = "inn"
    day: Count = 1
    heard: Count = 1  # the day on which this adventure was first told of
    warned: bool = False
    left: dict[str, Count] = Field(default_factory=dict)  # after a retreat, each enemy's Endurance
    jobs: dict[str, Job] = Field(default_factory=dict)  # by smith
    graves: tuple[Grave, ...] = ()
    achieved: tuple[Id, ...] = ()

    @property
    def goal(self) -> Goal:
        return goals()[self.goal_id]

    @property
    def adventure(self) -> Adventure:
        return self.goal.adventures[self.chapter]


@cache
def goals() -> dict[str, Goal]:
    path = FOLDER / "goals.toml"
    found = by_id(read_toml(path, Legends).goals, path.name)
    for adventure in (it for goal in found.values() for it in goal.adventures):
        cast = [adventure.latecomer, *(it for band in adventure.bands.values() for it in band)]
        refuse(path, unknown(adventure.name, "monster", cast, book().monsters))
    return found


def saga_of(game: Game) -> Saga:
    return Saga.model_validate(game.tale)


def saga_in(game: Game, phase: Phase) -> Saga:
    """For a command that makes sense only then."""
    if not game.tale or game.system != SYSTEM or saga_of(game).phase != phase:
        raise Denied("This is not the time for that.")
    return saga_of(game)


def amend(game: Game, **changes: object) -> Saga:
    saga = Saga.model_validate(dict(game.tale) | changes)
    game.tale = saga.model_dump(mode="json")
    return saga


def narrate(game: Game, text: str) -> None:
    game.journal.append(Entry(f"Day {saga_of(game).day}", text))


def listed(names: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def problems(game: Game) -> Iterator[str]:
    try:
        saga = saga_of(game)
    except ValidationError as error:
        yield from (f"game.tale.{problem}" for problem in explain(error))
        return
    yield from unknown("game.tale", "goal", [saga.goal_id, *saga.achieved], goals())
    yield from unknown("game.tale.jobs", "item", [job.item for job in saga.jobs.values()], book().items)
    yield from unknown("game.tale.jobs", "smith", saga.jobs, game.world.party)
    yield from unknown("game.tale.graves", "body", [it.look.body for it in saga.graves], sprites("bodies"))
    if saga.goal_id in goals() and saga.chapter >= len(saga.goal.adventures):
        yield f"game.tale.chapter: {saga.goal.name} has only {len(saga.goal.adventures)} adventures"
