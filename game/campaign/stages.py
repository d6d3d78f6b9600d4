"""A stage is a map and the script beside it."""

from functools import cache
from pathlib import Path

from game.content.files import MAPS, Model, read_toml
from game.content.place import Place
from game.content.script import Script

FIGHTS = 10


class Stage(Model):
    place: Place
    script: Script


def read_stage(path: Path, *, scripted: bool = True) -> Stage:
    # Reading a map imports pytmx and pygame, which a loaded save has no need of.
    from game.content.tiled import read_map

    place, beside = read_map(path), path.with_suffix(".toml")
    script = read_toml(beside, Script) if beside.exists() else Script(title=path.stem, level=5, party=4)
    if not scripted:
        script = Script(title=script.title, level=script.level, party=script.party)
    if not script.triggers and all(spawn.dormant for spawn in place.spawns if spawn.team == "enemy"):
        # Nothing would ever call them, and there is nobody else to fight.
        present = tuple(spawn.model_copy(update={"dormant": False}) for spawn in place.spawns)
        place = place.model_copy(update={"spawns": present})
    return Stage(place=place, script=script)


def fight_path(number: int) -> Path:
    return next(MAPS.glob(f"fight-{number:02}-*.tmx"))


@cache
def fight_script(number: int) -> Script:
    return read_toml(fight_path(number).with_suffix(".toml"), Script)


@cache
def fight_stage(number: int) -> Stage:
    return read_stage(fight_path(number))


@cache
def inn_stage() -> Stage:
    return read_stage(MAPS / "inn.tmx")
