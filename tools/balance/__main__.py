"""Plays fights by class, bot and difficulty on every core, and reports on them."""

import shlex
import sys
from argparse import ArgumentParser, Namespace
from multiprocessing import Pool
from pathlib import Path

from rich.console import Console
from rich.progress import track

from game.campaign.stages import FIGHTS
from game.rules.seng.tables import CLASSES
from tools.balance.plot import plot
from tools.balance.report import report
from tools.balance.trials import EXPERT, NOVICE, SETTINGS, Batch, Campaign, Trial

# What comes before this heading in an existing page is kept.
HEADING = "## Measurements"


def _options(arguments: list[str]) -> Namespace:
    parser, every = ArgumentParser("python -m tools.balance", description=__doc__), range(1, FIGHTS + 1)
    parser.add_argument("--fights", type=int, nargs="+", choices=every, default=every, metavar="N")
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--seeds", type=int, default=20, help="for each class, on Normal")
    parser.add_argument(
        "--other-seeds", type=int, default=10, help="how many of those also on Story and Hard"
    )
    parser.add_argument("--campaigns", type=int, default=0, help="whole campaigns for each class")
    parser.add_argument("--out", type=Path, help="a Markdown page to write, with its plot beside it")
    options = parser.parse_args(arguments)
    if options.seeds < 1:
        parser.error("--seeds must be 1 or more")
    return options


def _jobs(options: Namespace) -> list[Batch | Campaign]:
    first, fights = options.first_seed, tuple(options.fights)
    batches = [
        Batch(hero, first + number, fights, SETTINGS if number < options.other_seeds else (EXPERT, NOVICE))
        for number in range(options.seeds)
        for hero in CLASSES
    ]
    return [*batches, *(Campaign(hero, first + n) for n in range(options.campaigns) for hero in CLASSES)]


def _play(job: Batch | Campaign) -> list[Trial]:
    return job.play()


def main(arguments: list[str]) -> None:
    options = _options(arguments)
    jobs, trials, campaigns = _jobs(options), list[Trial](), []
    with Pool() as pool:
        results = track(pool.imap(_play, jobs), "Playing", len(jobs), console=Console(stderr=True))
        for played, job in zip(results, jobs, strict=True):
            if isinstance(job, Campaign):
                campaigns.append(played)
            else:
                trials += played
    lines = [f"    python -m tools.balance {shlex.join(arguments)}\n", *report(trials, campaigns)]
    print(*lines, sep="\n")
    if page := options.out:
        picture = page.with_suffix(".png")
        plot(trials, picture)
        preface = page.read_text(encoding="utf-8").partition(HEADING)[0] if page.exists() else ""
        lines[:0] = [f"{preface}{HEADING}\n", f"![Win rate, length and deaths by fight]({picture.name})\n"]
        page.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
