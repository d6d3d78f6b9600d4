"""Times the game against its targets. With --wide, also every screen, spell, zoom step and subcommand."""

import json
from argparse import ArgumentParser

from rich.console import Console
from rich.table import Table

from tools.bench import crowd, last_fight, memory, peer, wide
from tools.bench.timing import FULL_HD, Figures
from tools.driver import unseen_window

AT_MOST = {
    "frame_ms_p99": 8.3,
    "crowd_frame_ms_p99": 16.7,
    "crowd_tick_ms": 5,
    "start_s": 1,
    "load_s": 1,
    "save_ms": 20,
    "rewind_ms": 100,
    "foresight_ms": 100,
    "peak_mb": 600,
}
AT_LEAST = {"world_vs_pyscroll": 2, "sim_x_realtime": 100}


def _targeted() -> Figures:
    yield from memory.measure()
    with unseen_window(FULL_HD) as driver:
        for part in (last_fight, peer, crowd):
            yield from part.measure(driver)


def _verdict(name: str, value: float) -> tuple[str, str]:
    if name in AT_MOST:
        return f"{AT_MOST[name]} or less", "met" if value <= AT_MOST[name] else "MISSED"
    if name in AT_LEAST:
        return f"{AT_LEAST[name]} or more", "met" if value >= AT_LEAST[name] else "MISSED"
    return "", ""


def main() -> None:
    parser = ArgumentParser("python -m tools.bench", description=__doc__)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--wide", action="store_true", help="look for hitches instead")
    options = parser.parse_args()
    figures = {name: round(value, 2) for name, value in (wide.measure() if options.wide else _targeted())}
    table = Table("Figure", "Measured", "Target", "", box=None)
    for name, value in figures.items():
        table.add_row(name, str(value), *_verdict(name, value))
    print(json.dumps(figures)) if options.json else Console().print(table)


if __name__ == "__main__":
    main()
