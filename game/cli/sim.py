"""`ten-fights sim`."""

import json
import signal
from argparse import Namespace
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from functools import partial
from multiprocessing import Pool

from game.bots.players import BOTS
from game.bots.playing import Attempt, Sitting
from game.campaign.audit import data_problems
from game.campaign.saves import read_save, write_save
from game.campaign.starting import at_fight, on_map
from game.campaign.state import Game
from game.content.files import DATA, refuse
from game.engine.clock import TICKS_PER_REAL_SECOND


def run(options: Namespace) -> int:
    refuse(DATA, data_problems())
    attempts = _attempts(options)
    if options.json:
        for attempt in attempts:
            print(json.dumps(asdict(attempt)), flush=True)
    else:
        _tabulate(attempts)
    return 0


def _attempts(options: Namespace) -> Iterator[Attempt]:
    if options.runs == 1:
        yield from _play(options, options.seed)
        return
    # Ctrl+C is for the parent to answer.
    with Pool(initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)) as pool:
        for attempts in pool.imap(partial(_play, options), range(options.seed, options.seed + options.runs)):
            yield from attempts


def _start(options: Namespace, seed: int) -> Game:
    if options.load:
        return read_save(options.load).game
    if options.map:
        return on_map(options.map, options.rules, options.hero, seed, options.difficulty)
    return at_fight(options.fight or 1, options.hero, seed, options.difficulty)


def _play(options: Namespace, seed: int) -> list[Attempt]:
    game = _start(options, seed)
    sitting = Sitting(game, BOTS[options.bot], float("inf") if options.ticks is None else options.ticks)
    if game.where == "inn":
        sitting.reach_next_fight()
    attempts = list(sitting.play_campaign()) if options.campaign else [sitting.play_fight()]
    if options.save:
        write_save(options.save, options.save.stem, game)
    return attempts


def _tabulate(attempts: Iterable[Attempt]) -> None:
    from rich.console import Console
    from rich.table import Table

    table = Table("Fight", "Seed", "Outcome", "Ticks", "On screen", "Party", "Level", "State hash", box=None)
    console, won = Console(), 0
    with console.status("Playing") as status:
        for it in attempts:
            minutes, seconds = divmod(it.ticks // TICKS_PER_REAL_SECOND, 60)
            row = (
                it.fight,
                it.seed,
                it.outcome,
                it.ticks,
                f"{minutes}:{seconds:02}",
                it.party,
                it.level,
                it.state_hash,
            )
            table.add_row(*("-" if cell is None else str(cell) for cell in row))
            won += it.outcome == "won"
            status.update(f"Playing: {table.row_count} done")
    console.print(table, f"Won {won} of {table.row_count}.")
