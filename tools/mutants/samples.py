"""Sound files of every kind, to be damaged."""

import shutil
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from game.bots.players import BOTS
from game.campaign.commands import Command, Leave, Retry
from game.campaign.saves import write_save
from game.campaign.skirmish.planning import Skirmish
from game.campaign.stages import fight_path, script_path
from game.campaign.starting import at_fight, on_map
from game.campaign.state import Game
from game.campaign.stepping import step
from game.campaign.systems import SYSTEMS, package_of
from game.campaign.travel import enter_inn
from game.content.files import DATA, MAPS
from game.engine.dice import Dice
from tools.driver import Driver
from tools.screenshots import in_battle, play_on, played_until

TEMPLATE = MAPS / "template.tmx"


class Sample(NamedTuple):
    damage: Path
    open: Path  # the file that a player would name


def _inn() -> Game:
    game = at_fight(4, "rogue", 1)
    enter_inn(game, game.world.members, [])
    step(game)
    return game


def _engaged(game: Game) -> Game:
    while not game.world.in_battle:
        step(game, BOTS["expert"](game))
    return game


def _own_map() -> Game:
    return _engaged(on_map(TEMPLATE, "seng", "spellcaster", 1))


def _skirmish(system: str) -> Game:
    return _engaged(Skirmish(system, TEMPLATE, Dice(1)).begin(1))


def _tale(make: Callable[[], Game]) -> Game:
    game = make()
    return game if game.outcome else _engaged(game)


# A system that has a tale has a tool of the same name, which lists its own samples and commands.
_TALES = [import_module(it) for system in SYSTEMS if find_spec(it := f"tools.{package_of(system)}")]
# What ends a visit, whichever of them applies.
MOVING_ON: tuple[Command, ...] = (
    Retry(),
    Leave(),
    *(command for tale in _TALES for command in tale.MOVING_ON),
)
GAMES: dict[str, Callable[[], Game]] = {
    "battle": lambda: in_battle(3),
    "zones": lambda: played_until(6, lambda game: game.world.zones, "spellcaster"),
    "dialogue": lambda: played_until(2, lambda game: game.story.conversations),
    "inn": _inn,
    "own": _own_map,
    **{name: partial(_tale, make) for tale in _TALES for name, make in tale.SAMPLES.items()},
    **{f"skirmish-{system}": partial(_skirmish, system) for system in SYSTEMS},
}


def save_sample(name: str, driver: Driver, folder: Path) -> Sample:
    """Played a little in the window, so that it has action bars, a log and a debrief."""
    play = driver.app.begin(GAMES[name]())
    if not play.game.waiting:
        play_on(driver, 1)
    for member in play.game.world.members:
        play.buttons(member)
    write_save(path := folder / f"{name}.json", name, play.game, play.desk())
    return Sample(path, path)


def map_samples(
    folder: Path, maps: tuple[Path, ...] = (TEMPLATE, *map(fight_path, (2, 5, 8)))
) -> Iterator[Sample]:
    for tileset in MAPS.glob("*.tsx"):
        yield Sample(Path(shutil.copy(tileset, folder)), folder / maps[0].name)
    for path in maps:
        for part in (path, script_path(path)):
            yield Sample(Path(shutil.copy(part, folder)), folder / path.name)


def data_samples(folder: Path) -> Iterator[Sample]:
    for path in sorted(DATA.rglob("*.toml")):
        (copy := folder / path.relative_to(DATA)).parent.mkdir(exist_ok=True)
        yield Sample(Path(shutil.copy(path, copy)), copy)
