"""Fight 10: its frames, its simulation, and the waits that a player meets in it."""

import subprocess
import sys
from functools import partial
from statistics import median

from game.bots.players import BOTS
from game.bots.playing import Sitting
from game.campaign.history import SNAPSHOT_EVERY
from game.campaign.saves import slot_path
from game.campaign.starting import at_fight
from game.engine.clock import TICKS_PER_REAL_SECOND
from game.engine.foresight import foresee
from game.ui import saving
from tools.bench.timing import FULL_HD, Figures, frames, milliseconds, p99
from tools.driver import Driver
from tools.screenshots import in_battle

TO_THE_TITLE = f"from game.ui.launch import open_window; open_window({FULL_HD}).frame(0)"


def enter(driver: Driver) -> None:
    driver.app.begin(in_battle(10, wounded="lord"))
    driver.wait(0)
    driver.look_at("lord")


def measure(driver: Driver) -> Figures:
    enter(driver)
    times, app, history, view = frames(driver, 20), driver.app, driver.play.history, driver.main.view
    yield "frame_ms_median", median(times)
    yield "frame_ms_p99", p99(times)

    def jump(tick: int) -> None:
        view.jump_to(history.at(tick))
        app.draw()

    def load() -> None:
        saving.load(app, slot_path("Bench"))
        app.draw()

    # One tick short of a snapshot is the longest replay.
    ticks = [tick for tick in range(history.start, history.end) if (tick + 1) % SNAPSHOT_EVERY == 0]
    pasts = [history.at(tick).game.simulation() for tick in ticks]
    yield "foresight_ms", max(milliseconds(partial(foresee, past)) for past in pasts)
    yield "rewind_ms", max(milliseconds(partial(jump, tick)) for tick in ticks)
    yield "save_ms", median(milliseconds(lambda: saving.save(app, view, "Bench")) for _ in range(5))
    yield "load_s", milliseconds(load) / 1000
    start = partial(subprocess.run, [sys.executable, "-c", TO_THE_TITLE], check=True)
    yield "start_s", median(milliseconds(start) for _ in range(3)) / 1000
    sittings = [Sitting(at_fight(10, "fighter", seed), BOTS["expert"]) for seed in (1, 2, 3)]
    seconds = sum(milliseconds(sitting.play_fight) for sitting in sittings) / 1000
    yield "sim_x_realtime", sum(it.game.world.tick for it in sittings) / TICKS_PER_REAL_SECOND / seconds
