"""The stopwatch, and play for it to time."""

from collections.abc import Callable, Iterator, Sequence
from statistics import quantiles
from time import perf_counter

from game.bots.players import BOTS
from tools.driver import Driver

FULL_HD = (1920, 1080)
FRAMES_A_SECOND = 120
Figures = Iterator[tuple[str, float]]


def milliseconds(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return 1000 * (perf_counter() - start)


def p99(times: Sequence[float]) -> float:
    return quantiles(times, n=100)[98]


def frames(driver: Driver, seconds: float) -> list[float]:
    """The expert gives the orders, off the clock, and the view never stops scrolling."""
    play, camera, times, looked = driver.play, driver.main.view.camera, [], -1
    driver.app.settle()
    for frame in range(round(seconds * FRAMES_A_SECOND)):
        if play.game.outcome:
            break
        if play.game.world.tick != looked or play.game.waiting:
            looked = play.game.world.tick
            play.send(*BOTS["expert"](play.game))
        play.resume()
        del driver.app.screens[1:]
        camera.pan(4 if (frame / FRAMES_A_SECOND + 0.5) % 2 < 1 else -4, 0, (2000, 2000))
        times.append(milliseconds(lambda: driver.app.frame(1 / FRAMES_A_SECOND)))
    return times
