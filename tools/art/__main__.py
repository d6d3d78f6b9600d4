"""`python -m tools.art [NAME...]` bakes the named jobs, or with no names whatever has changed."""

import argparse
import importlib
import time
from collections.abc import Iterator
from pathlib import Path

from tools.art.jobs import Job, Manifest

PACKAGES = {path.parent.name: path.parent for path in sorted(Path(__file__).parent.glob("*/jobs.py"))}


def find_jobs(packages: list[str]) -> Iterator[tuple[Job, Manifest]]:
    for package in packages:
        for job in importlib.import_module(f"tools.art.{package}.jobs").jobs():
            yield job, Manifest(PACKAGES[package] / "manifest.json")


def names_of(job: Job) -> set[str]:
    return {job.name, *job.name.split("/")}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="bodies/goblin, goblin or bodies")
    parser.add_argument("--only", choices=PACKAGES, help="look at one package's jobs")
    arguments = parser.parse_args()
    wanted = set(arguments.names)
    found = list(find_jobs([arguments.only] if arguments.only else list(PACKAGES)))
    if unknown := wanted.difference(*(names_of(job) for job, _ in found)):
        parser.error(f"no job is called {', '.join(sorted(unknown))}")

    for job, manifest in found:
        if wanted and not wanted & names_of(job):
            continue
        fingerprint = job.fingerprint()
        if wanted or not manifest.holds(job.name, fingerprint):
            start = time.monotonic()
            job.bake()
            manifest.record(job.name, fingerprint)
            print(f"{job.name}: {time.monotonic() - start:.1f} s", flush=True)


if __name__ == "__main__":
    main()
