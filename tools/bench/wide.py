"""Looks for hitches everywhere else. A figure for many things names the slowest of them."""

import shutil
import subprocess
import sys
from collections.abc import Iterable
from functools import partial
from statistics import median

from game.campaign.saves import practice_saves, saves_folder
from game.campaign.stages import FIGHTS, fight_path
from game.campaign.staging import set_stage
from game.campaign.starting import at_fight
from game.campaign.state import Game
from game.content.place import Place
from game.engine.actor import Action
from game.engine.commands import March
from game.engine.events import Landed
from game.engine.geometry import TILE
from game.engine.orders import Cast
from game.rules.seng.codex import codex
from game.ui.app import App
from game.ui.screens.slots import LoadScreen
from game.ui.view.camera import ZOOMS
from tools.bench import last_fight, memory
from tools.bench.timing import FULL_HD, Figures, frames, milliseconds, p99
from tools.driver import Driver, unseen_window
from tools.screenshots import TOURS, in_battle

SAVES, SIDE = 500, 200
COMMANDS = (
    "--help",
    "check",
    "codex spells --json",
    "sim --fight 1",
    "sim --fight 10",
    f"sim --map {fight_path(3)} --rules endir",
    "sim --campaign",
)


def _slowest(what: str, times: Iterable[tuple[str, float]]) -> tuple[str, float]:
    name, time = max(times, key=lambda pair: pair[1])
    return f"{what} (slowest: {name})", time


def _screens(driver: Driver) -> Figures:
    draws = [
        (name, median(milliseconds(driver.app.draw) for _ in range(5)))
        for tour in TOURS
        for name in tour(driver)
    ]
    yield _slowest("a screen's frame, ms", draws)


def _fights(driver: Driver) -> Figures:
    opened, played = [], []
    for number in range(1, FIGHTS + 1):
        game = in_battle(number)
        opened.append((f"fight {number}", milliseconds(partial(_open, driver.app, game))))
        played.append((f"fight {number}", p99(frames(driver, 5))))
    yield _slowest("opening a fight, ms", opened)
    yield _slowest("frame p99, ms", played)


def _open(app: App, game: Game) -> None:
    app.begin(game)
    app.draw()


def _first_casts(driver: Driver) -> Figures:
    """Each spell's landing, as the window is told of it, and the frames that show it."""
    last_fight.enter(driver)
    world, times = driver.play.game.world, []
    caster, lord = world.members[0], world.actors["lord"]
    for name, spell in codex().spells.items():
        look = spell.art or spell.domain
        action = Action(Cast(name, lord.id), spell.name, "cast", look, spell.shape, 0, world.tick, 5, 40)
        driver.play.news.append(Landed(caster.id, action, lord.pos, (lord.id,)))
        times.append((spell.name, max(frames(driver, 0.1), default=0)))
    yield _slowest("a spell's first frames, ms", times)


def _zooms(driver: Driver) -> Figures:
    last_fight.enter(driver)
    camera, times = driver.main.view.camera, []
    for camera.zoom in (*range(len(ZOOMS)), 1):
        times.append((f"step {camera.zoom + 1}", milliseconds(driver.app.draw)))
        yield f"frame p99 at zoom step {camera.zoom + 1}, ms", p99(frames(driver, 4))
    yield _slowest("zooming, ms", times)


def _many_saves(driver: Driver) -> Figures:
    saves_folder().mkdir(exist_ok=True)
    for number in range(SAVES):
        shutil.copy(practice_saves()[-1], saves_folder() / f"{number}.json")
    driver.app.show_title()
    listed = milliseconds(lambda: driver.app.open(LoadScreen(driver.app))) + milliseconds(driver.app.draw)
    yield f"listing {SAVES} saves, ms", listed


def _tiled(place: Place) -> Place:
    """The same ground again and again, out to SIDE cells each way."""
    cells = [y % place.height * place.width + x % place.width for y in range(SIDE) for x in range(SIDE)]
    layers = tuple(tuple(layer[cell] for cell in cells) for layer in place.layers)
    fields = {name: getattr(place, name) for name in Place.model_fields}
    return Place(**fields | {"width": SIDE, "height": SIDE, "layers": layers})


def _large_map(driver: Driver) -> Figures:
    game = at_fight(4, "fighter", seed=1)
    game.stage = game.stage.model_copy(update={"place": _tiled(game.stage.place)})
    set_stage(game, game.world.members)
    yield f"opening a {SIDE}x{SIDE} map, ms", milliseconds(partial(_open, driver.app, game))
    far = March(tuple(game.world.party), (SIDE * TILE - 100, SIDE * TILE - 100))
    yield "ordering the party across it, ms", milliseconds(lambda: driver.play.send(far))
    yield "frame p99 on it, ms", p99(frames(driver, 10))


def measure() -> Figures:
    yield from memory.measure(laps=2)
    for part in (_screens, _fights, _first_casts, _zooms, _many_saves, _large_map):
        with unseen_window(FULL_HD) as driver:
            yield from part(driver)
    with unseen_window((3840, 2160)) as driver:
        last_fight.enter(driver)
        yield "frame p99 at 3840x2160, ms", p99(frames(driver, 10))
    for words in map(str.split, COMMANDS):
        run = partial(subprocess.run, [sys.executable, "-m", "game", *words], check=True, capture_output=True)
        yield " ".join(word.rpartition("/")[2] for word in words) + ", s", milliseconds(run) / 1000
