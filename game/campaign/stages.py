"""A stage is a map and the script beside it."""

from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from pydantic import Field

from game.ai.tactics import Tactics, playbook
from game.content.files import MAPS, ContentError, Id, Model, load_toml, located, read_toml
from game.content.mistakes import salvage
from game.content.place import Place
from game.content.script import Script
from game.rules.seng.codex import codex
from game.rules.seng.schema.people import Creature

FIGHTS = 10


class Additions(Model):
    """What a map brings with it. On that map, an entry replaces a shipped one of the same name."""

    monsters: tuple[Creature, ...] = ()  # your own, for spawns to name
    # Your own lists, for monsters and `drill` to name.
    tactics: dict[Id, Tactics] = Field(default_factory=dict)

    @cached_property
    def creatures(self) -> dict[str, Creature]:
        return codex().creatures | {monster.id: monster for monster in self.monsters}

    @cached_property
    def playbook(self) -> dict[str, Tactics]:
        return playbook() | self.tactics


class ScriptFile(Additions, Script):
    """The TOML file beside a map, with the same name."""

    title: str = ""  # shown on the screen and on saves; or else the file's name

    def parts(self) -> tuple[Script, Additions]:
        fields = dict(self)
        return Script(**{name: fields.pop(name) for name in Script.model_fields}), Additions(**fields)


class Stage(Model):
    place: Place
    script: Script
    own: Additions = Additions()


class Survey(NamedTuple):
    """As much of a stage's two files as could be read, and what is wrong with the rest."""

    place: Place | None
    file: ScriptFile | None
    problems: list[str]


def survey(path: Path) -> Survey:
    # Reading a map imports pytmx and pygame, which a loaded save has no need of.
    from game.content.tiled import read_map

    try:
        place, problems = read_map(path)
        roles = codex().roles
        cast = (
            it if it.creature else it.model_copy(update={"creature": roles[it.role]}) for it in place.spawns
        )
        place = place.model_copy(update={"spawns": tuple(cast)})
    except ContentError as error:
        place, problems = None, [str(error)]
    if not (beside := script_path(path)).exists():
        return Survey(place, ScriptFile(title=path.stem, level=5, party=4), problems)
    try:
        file, mistakes = salvage(ScriptFile, {"title": path.stem} | load_toml(beside))
    except ContentError as error:
        return Survey(place, None, [*problems, str(error)])
    return Survey(place, file, problems + located(beside, mistakes))


def script_path(path: Path) -> Path:
    return path.parent / f"{path.stem}.toml"


def staged(found: Survey, *, scripted: bool = True) -> Stage:
    place, file, problems = found
    if problems or not (place and file):
        raise ContentError("\n".join(problems))
    script, own = file.parts()
    if not scripted:
        script, own = Script(title=script.title, level=script.level, party=script.party), Additions()
    if (
        scripted
        and not script.triggers
        and all(spawn.dormant for spawn in place.spawns if spawn.team == "enemy")
    ):
        # Nothing would ever call them, and there is nobody else to fight.
        present = tuple(spawn.model_copy(update={"dormant": False}) for spawn in place.spawns)
        place = place.model_copy(update={"spawns": present})
    return Stage(place=place, script=script, own=own)


def fight_path(number: int) -> Path:
    return next(MAPS.glob(f"fight-{number:02}-*.tmx"))


@cache
def fight_script(number: int) -> Script:
    return read_toml(script_path(fight_path(number)), ScriptFile).parts()[0]


@cache
def fight_stage(number: int) -> Stage:
    return _shipped(fight_path(number))


@cache
def inn_stage() -> Stage:
    return _shipped(MAPS / "inn.tmx")


def _shipped(path: Path) -> Stage:
    """Checked like anyone's, since players edit these too."""
    from game.campaign.proofreading import checked_stage  # which builds on this module

    return checked_stage(path, "seng")
