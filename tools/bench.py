"""Times the game in the thick of fight 10: `python -m tools.bench [--json]`."""

import json
import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Callable
from functools import partial
from statistics import median, quantiles
from time import perf_counter

from rich.console import Console
from rich.table import Table

from game.bots.players import BOTS
from game.bots.playing import Sitting
from game.campaign.saves import slot_path
from game.campaign.starting import at_fight
from game.engine.clock import TICKS_PER_REAL_SECOND
from game.engine.foresight import foresee
from game.ui import saving
from tools.driver import Driver, unseen_window
from tools.screenshots import in_battle

FRAME = 1 / 120
TO_THE_TITLE = "from game.ui.launch import open_window; open_window((1920, 1080)).frame(0)"


def seconds(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start


def frames(driver: Driver) -> list[float]:
    """Twenty seconds of play, with the view always scrolling and the expert giving orders."""
    play, camera, times, looked = driver.play, driver.main.view.camera, [], -1
    for frame in range(20 * 120):
        if play.game.world.tick != looked or play.game.waiting:
            looked = play.game.world.tick
            play.send(*BOTS["expert"](play.game))
        play.resume()
        del driver.app.screens[1:]
        camera.pan(4 if frame // 120 % 2 else -4, 0, (1000, 1000))
        times.append(1000 * seconds(lambda: driver.app.frame(FRAME)))
    return times


def measure(driver: Driver) -> dict[str, float]:
    app = driver.app
    app.begin(in_battle(10, wounded="lord"))
    driver.wait(0)
    driver.look_at("lord")
    times, history, view = frames(driver), driver.play.history, driver.main.view
    sitting = Sitting(at_fight(10, "fighter", seed=1), BOTS["expert"])
    played = seconds(sitting.play_fight)

    def jump(tick: int) -> None:
        view.jump_to(history.at(tick))
        app.draw()

    def load() -> None:
        saving.load(app, slot_path("Bench"))
        app.draw()

    # One tick short of a snapshot is the longest replay.
    jumps = [tick for tick in range(history.start, history.end) if tick % 50 == 49]
    return {
        "frame_ms_median": median(times),
        "frame_ms_p99": quantiles(times, n=100)[98],
        "sim_x_realtime": sitting.game.world.tick / TICKS_PER_REAL_SECOND / played,
        "foresight_ms": 1000
        * max(seconds(partial(foresee, history.at(tick).game.simulation())) for tick in jumps),
        "rewind_ms": 1000 * max(seconds(partial(jump, tick)) for tick in jumps),
        "save_ms": 1000 * median(seconds(lambda: saving.save(app, view, "Bench")) for _ in range(5)),
        "load_s": seconds(load),
        "start_s": seconds(lambda: subprocess.run([sys.executable, "-c", TO_THE_TITLE], check=True)),
    }


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true")
    as_json = parser.parse_args().json
    with unseen_window((1920, 1080)) as driver:
        figures = {name: round(value, 2) for name, value in measure(driver).items()}
    table = Table("Figure", "Measured", box=None)
    for name, value in figures.items():
        table.add_row(name, str(value))
    print(json.dumps(figures)) if as_json else Console().print(table)


if __name__ == "__main__":
    main()
