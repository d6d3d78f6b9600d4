"""A whole campaign in the window, in a process of its own, so that nothing else counts toward its peak."""

import resource
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from game.campaign.commands import Retry
from game.campaign.starting import at_fight
from tools.bench.timing import FULL_HD, Figures
from tools.driver import unseen_window
from tools.screenshots import play_on


def peaks(laps: int) -> list[float]:
    """The most memory that has been in use, by the end of each campaign."""
    found = []
    with unseen_window(FULL_HD) as driver:
        for lap in range(laps):
            play = driver.app.begin(at_fight(1, "fighter", seed=1 + lap))
            while play.game.where != "ending":
                play.send(Retry()) if play.game.outcome == "lost" else play_on(driver, 0.5)
                driver.app.settle()
            found.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)
    return found


def measure(laps: int = 1) -> Figures:
    """Call it first: a child's peak starts from its parent's size."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        for lap, peak in enumerate(pool.submit(peaks, laps).result(), 1):
            yield "peak_mb" if laps == 1 else f"peak_mb after campaign {lap}", peak
