"""A stage is a map and the script beside it."""

from functools import cache, cached_property
from pathlib import Path

from pydantic import Field

from game.ai.tactics import Tactics, playbook
from game.content.files import MAPS, Id, Model, read_toml
from game.content.place import Place
from game.content.script import Script
from game.rules.seng.codex import codex
from game.rules.seng.schema.people import Creature

FIGHTS = 10


class Additions(Model):
    """What a map brings with it. On that map, an entry replaces a shipped one of the same name."""

    monsters: tuple[Creature, ...] = ()  # your own, for spawns to name
    tactics: dict[Id, Tactics] = Field(
        default_factory=dict
    )  # your own lists, for monsters and `drill` to name

    @cached_property
    def creatures(self) -> dict[str, Creature]:
        return codex().creatures | {monster.id: monster for monster in self.monsters}

    @cached_property
    def playbook(self) -> dict[str, Tactics]:
        return playbook() | self.tactics


class ScriptFile(Additions, Script):
    """The TOML file beside a map, with the same name."""


class Stage(Model):
    place: Place
    script: Script
    own: Additions = Additions()


def read_script(path: Path) -> tuple[Script, Additions]:
    file = dict(read_toml(path, ScriptFile))
    script = Script(**{name: file.pop(name) for name in Script.model_fields})
    return script, Additions(**file)


def read_stage(path: Path, *, scripted: bool = True) -> Stage:
    # Reading a map imports pytmx and pygame, which a loaded save has no need of.
    from game.content.tiled import read_map

    place, beside = read_map(path), path.with_suffix(".toml")
    script, own = Script(title=path.stem, level=5, party=4), Additions()
    if beside.exists():
        script, own = read_script(beside)
    if not scripted:
        script, own = Script(title=script.title, level=script.level, party=script.party), Additions()
    if not script.triggers and all(spawn.dormant for spawn in place.spawns if spawn.team == "enemy"):
        # Nothing would ever call them, and there is nobody else to fight.
        present = tuple(spawn.model_copy(update={"dormant": False}) for spawn in place.spawns)
        place = place.model_copy(update={"spawns": present})
    return Stage(place=place, script=script, own=own)


def fight_path(number: int) -> Path:
    return next(MAPS.glob(f"fight-{number:02}-*.tmx"))


@cache
def fight_script(number: int) -> Script:
    return read_script(fight_path(number).with_suffix(".toml"))[0]


@cache
def fight_stage(number: int) -> Stage:
    return read_stage(fight_path(number))


@cache
def inn_stage() -> Stage:
    return read_stage(MAPS / "inn.tmx")
