"""Win rate, length and deaths, fight by fight."""

from collections.abc import Sequence
from pathlib import Path

from matplotlib.figure import Figure

from tools.balance.report import by_fight, deaths, percent_won, seconds
from tools.balance.trials import EXPERT, HARD, NOVICE, STORY, Trial, band

STYLES = {EXPERT: ("#1f6fb2", "-"), NOVICE: ("#d1711c", "-"), HARD: ("#1f6fb2", ":"), STORY: ("#d1711c", ":")}
PANELS = {
    "Won (%), with the bands for Normal": percent_won,
    "Length (s, unpaused)": seconds,
    "Heroes' deaths": deaths,
}


def plot(trials: Sequence[Trial], path: Path) -> None:
    figure = Figure(figsize=(12, 4), layout="constrained")
    for place, (title, measure) in enumerate(PANELS.items(), 1):
        axes = figure.add_subplot(1, len(PANELS), place, title=title, xlabel="Fight")
        for setting, (colour, dashes) in STYLES.items():
            fights = by_fight(trials, setting)
            heights = [measure(group) for group in fights.values()]
            axes.plot(list(fights), heights, dashes, color=colour, marker="o", label=str(setting))
            for fight in fights if measure is percent_won and setting in (EXPERT, NOVICE) else ():
                low, high = band(setting, fight)
                axes.bar(fight, high - low, width=1, bottom=low, color=colour, alpha=0.15)
        axes.set_xticks(sorted({trial.fight for trial in trials}))
        axes.set_ylim(0, 104 if measure is percent_won else None)
        axes.spines[["top", "right"]].set_visible(False)
    figure.legend(handles=axes.lines, loc="outside lower center", ncols=len(STYLES), frameon=False)
    figure.savefig(path, dpi=100)
