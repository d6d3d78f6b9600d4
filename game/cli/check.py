"""`ten-fights check`."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from game.ai.tactics import Playbook
from game.campaign.audit import campaign_problems
from game.campaign.proofreading import checked_stage, monster_problems
from game.campaign.saves import practice_saves, read_save
from game.campaign.stages import Additions
from game.campaign.systems import SYSTEMS, rule_system
from game.content.files import ASSETS, DATA, MAPS, ContentError, load_toml, read_toml, refuse
from game.rules.seng.codex import DataFile, check_data_file
from game.rules.seng.schema.people import Creature


def run(options: Namespace) -> int:
    files: list[Path] = options.files or [*sorted(MAPS.glob("*.tmx")), *practice_saves()]
    checks: list[Callable[[], None]] = [partial(check_file, path) for path in files]
    if not options.files:
        checks.append(lambda: refuse(DATA, campaign_problems()))
        checks.append(_check_assets)
    problems = list(dict.fromkeys(_problems(checks)))
    if problems:
        print("\n".join(problems), file=sys.stderr)
        return 2
    checked = "1 file" if len(files) == 1 else f"{len(files)} files"
    print(f"No problems in {checked}{'' if options.files else ' or the data'}.")
    return 0


def _problems(checks: list[Callable[[], None]]) -> Iterator[str]:
    for check in checks:
        try:
            check()
        except ContentError as error:
            yield str(error)


def _check_assets() -> None:
    from game.ui.audit import asset_problems  # only the interface may import pygame

    refuse(ASSETS, asset_problems())


def check_file(path: Path) -> None:
    suffix = path.suffix.lower()
    if suffix == ".json":
        read_save(path)
    elif suffix in (".tmx", ".tmj"):
        checked_stage(path, "seng")
    elif suffix == ".toml" and path.exists() and path.with_suffix(".tmx").exists():
        check_file(path.with_suffix(".tmx"))
    elif suffix == ".toml":
        _check_toml(path)
    else:
        raise ContentError(f"{path}: only maps (.tmx), data (.toml) and saves (.json) can be checked")


def _check_toml(path: Path) -> None:
    fields = load_toml(path)
    if fields.keys() & {"title", "triggers", "monsters"}:
        raise ContentError(f"{path}: a script needs its map, {path.with_suffix('.tmx').name}, beside it")
    if "tactics" in fields and "class" not in fields:
        read_toml(path, Playbook)
    elif forms := [
        form for it in SYSTEMS for key, form in rule_system(it).data_files.items() if key in fields
    ]:
        read_toml(path, forms[0])
    elif "name" not in fields and fields.keys() & DataFile.model_fields.keys():
        check_data_file(path)
    else:
        refuse(path, monster_problems("", read_toml(path, Creature), Additions()))
