"""What may be typed, and what contradicts what."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path

from game.campaign.systems import SYSTEMS
from game.rules.seng.tables import CLASSES

KINDS = ("skills", "spells", "powers", "statuses", "items", "factions", "monsters")
_SIM_DEFAULTS = {"rules": "seng", "hero": "fighter", "difficulty": "normal", "seed": 1, "runs": 1}


def _number(low: int, high: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not low <= int(text) <= high:
            raise ArgumentTypeError(f"{text} is not between {low} and {high}")
        return int(text)

    return number


def parse(argv: Sequence[str] | None) -> Namespace:
    parser = ArgumentParser(
        "ten-fights", description="Ten bells, ten fights. With no command, opens the game."
    )
    parser.set_defaults(load=None, map=None, rules=None)
    commands = parser.add_subparsers(dest="command")

    play = commands.add_parser("play", help="open the game, a save or a map")
    start = play.add_mutually_exclusive_group()
    start.add_argument("load", nargs="?", type=Path, metavar="SAVE")
    start.add_argument("--map", type=Path, metavar="FILE.tmx")

    sim = commands.add_parser("sim", help="let a bot play, without a window")
    start = sim.add_mutually_exclusive_group(required=True)
    start.add_argument(
        "--fight", type=_number(1, 10), metavar="N", help="one fight, with its recommended party"
    )
    start.add_argument("--campaign", action="store_true", help="a new game, retrying each lost fight")
    start.add_argument("--load", type=Path, metavar="SAVE", help="play a saved fight on")
    start.add_argument("--map", type=Path, metavar="FILE.tmx", help="any map, with a default party")
    sim.add_argument("--hero", type=str.lower, choices=CLASSES, help="default: fighter")
    sim.add_argument("--bot", type=str.lower, choices=("expert", "novice", "idle"), default="expert")
    sim.add_argument(
        "--difficulty", type=str.lower, choices=("story", "normal", "hard"), help="default: normal"
    )
    sim.add_argument("--seed", type=int, metavar="S", help="default: 1")
    sim.add_argument(
        "--runs", type=_number(1, 100_000), metavar="K", help="play seeds S to S+K-1 on all cores"
    )
    sim.add_argument("--ticks", type=_number(0, 10**9), metavar="T", help="stop after T more ticks")
    sim.add_argument("--save", type=Path, metavar="OUT", help="save the game as it stands at the end")
    for command in (play, sim):
        command.add_argument("--rules", type=str.lower, choices=SYSTEMS, help="with --map; default: seng")

    sheet = commands.add_parser("sheet", help="a creature's derived statistics, and its odds")
    sheet.add_argument("files", nargs="+", type=Path, metavar="FILE")
    sheet.add_argument("--vs", type=Path, metavar="FILE", help="the creature that it attacks")

    codex = commands.add_parser("codex", help="list skills, spells, powers, items, factions or monsters")
    codex.add_argument("kind", nargs="?", type=str.lower, choices=KINDS)
    for command in (sim, sheet, codex):
        command.add_argument("--json", action="store_true", help="print only JSON")

    check = commands.add_parser("check", help="check maps, data and saves; by default the shipped ones")
    check.add_argument("files", nargs="*", type=Path, metavar="FILE")

    new_map = commands.add_parser("new-map", help="start a map of your own, with all that Tiled needs")
    new_map.add_argument(
        "folder", nargs="?", type=Path, metavar="FOLDER", help="default: where Skirmish looks"
    )
    new_map.add_argument("--name", default="My Fight", help="default: My Fight")

    options = parser.parse_args(argv)
    if problem := _contradiction(options):
        commands.choices[options.command].error(problem)
    for name, default in _SIM_DEFAULTS.items():
        if getattr(options, name, None) is None:
            setattr(options, name, default)
    return options


def _contradiction(options: Namespace) -> str | None:
    if options.load:
        for name in _SIM_DEFAULTS:
            if getattr(options, name, None) is not None:
                return f"--{name} cannot be used with a save, which brings its own party, rules and dice"
    if options.rules not in (None, "seng") and not options.map:
        return f"--rules {options.rules} needs --map: the campaign is played under SENG"
    if options.command == "sim":
        if options.rules not in (None, "seng") and (options.hero or options.difficulty):
            return f"--hero and --difficulty are SENG's, and cannot be used with --rules {options.rules}"
        if options.save and (options.runs or 1) > 1:
            return "--save keeps one game, and cannot be used with more than one run"
    return None
