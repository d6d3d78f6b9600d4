"""`python -m tools.mutants`: prints each fault that it finds, and exits 1 if there is one."""

import signal
import traceback
from argparse import ArgumentParser
from collections import Counter
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.driver import unseen_window
from tools.mutants.samples import GAMES, data_samples, map_samples, save_sample
from tools.mutants.trial import mutant, try_out

HUNG_SECONDS = 30


def _hung(*_: object) -> None:
    raise RuntimeError(f"still busy after {HUNG_SECONDS} s")


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1, help="of the first round")
    parser.add_argument("--only", default="", help="the samples with this in their file's name")
    options = parser.parse_args()
    signal.signal(signal.SIGALRM, _hung)
    counts: Counter[str] = Counter()
    with unseen_window((640, 360)) as driver, TemporaryDirectory() as scratch:
        folder = Path(scratch)
        samples = [save_sample(name, driver, folder) for name in GAMES if options.only in f"{name}.json"]
        samples += [
            it for it in (*map_samples(folder), *data_samples(folder)) if options.only in it.damage.name
        ]
        for seed, sample in zip(range(options.seed, options.seed + options.rounds), cycle(samples)):
            with mutant(sample, seed) as fault:
                signal.alarm(HUNG_SECONDS)
                try:
                    counts["refused" if try_out(sample.open, driver, 200) else "accepted"] += 1
                except Exception:
                    counts["faults"] += 1
                    print(fault, traceback.format_exc(limit=-2), sep="\n", flush=True)
                signal.alarm(0)
    print(dict(counts))
    return bool(counts["faults"])


if __name__ == "__main__":
    raise SystemExit(main())
