"""A save is a snapshot of the game and of how the player was looking at it."""

import os
import re
from datetime import UTC, datetime
from hashlib import sha256
from itertools import chain
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any, Generic

import platformdirs
from pydantic import AwareDatetime, BaseModel, ConfigDict, Field
from pydantic_core import from_json

from game.campaign.checking import game_problems
from game.campaign.debrief import Debrief
from game.campaign.state import Game
from game.campaign.systems import SYSTEMS, rule_system
from game.campaign.tales import tale_problems
from game.content.files import PRACTICE, TOO_DEEP, ContentError, Model, reading, refuse, refuse_excess
from game.engine.actor import Look, SheetT
from game.engine.formations import Formation

FORMAT = 1
MAX_NAME = 40
MAX_ACTORS = 1000


class Desk(Model):
    """What belongs to the player and not the world. It is saved, but not hashed."""

    selection: tuple[str, ...] = ()
    bars: dict[str, tuple[str | None, ...]] = Field(default_factory=dict)
    offered: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    messages: tuple[tuple[str, str, str], ...] = ()
    formation: Formation = "files"
    practice: bool = False  # begun from a practice fight
    debrief: Debrief = Field(default_factory=Debrief)


class Face(Model):
    name: str
    look: Look


class Label(BaseModel):
    """What the load screen shows of a save, which it can read without checking the rest."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    format: int
    name: str
    saved_at: AwareDatetime
    place: str
    party: tuple[Face, ...]
    level: int | None
    aside: str = ""  # see `aside`
    thumbnail: bytes = b""  # JPEG


class Save(Label, Generic[SheetT]):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, serialize_by_alias=True)

    desk: Desk
    game: Game[SheetT]
    roll_call: tuple[str, ...] = ()  # JSON does not promise to keep an object's keys in order


def saves_folder() -> Path:
    return (
        Path(os.environ.get("TEN_FIGHTS_HOME") or platformdirs.user_data_dir("ten-fights", False)) / "saves"
    )


def maps_folder() -> Path:
    """The player's own maps."""
    return saves_folder().with_name("maps")


def slot_path(name: str) -> Path:
    """Any name, in any script, gives a plain file of its own."""
    stem = re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")[:MAX_NAME] or "save"
    return saves_folder() / f"{stem}-{sha256(name.encode(errors='replace')).hexdigest()[:8]}.json"


def aside(game: Game, *, practice: bool) -> str:
    """The word for a game that is not the player's campaign, and must not be taken for it."""
    return "Practice" if practice else "Skirmish" if game.setup else ""


def _save_type(system: str) -> Any:
    return Save[rule_system(system).sheet_type]  # type: ignore[misc]


def write_save(path: Path, name: str, game: Game, desk: Desk | None = None, thumbnail: bytes = b"") -> None:
    members = game.world.members
    save = _save_type(game.system).model_construct(
        format=FORMAT,
        name=name.encode(errors="replace").decode(),
        saved_at=datetime.now(UTC).replace(microsecond=0),
        place=game.stage.script.title,
        party=tuple(Face(name=member.name, look=member.look) for member in members),
        level=game.rules.describe(game.world, members[0]).level,
        aside=aside(game, practice=bool(desk and desk.practice)),
        thumbnail=thumbnail,
        desk=desk or Desk(selection=tuple(game.world.party)),
        game=game,
        roll_call=game.world.roll_call,
    )
    write_whole(path, save.model_dump_json().encode())


def write_whole(path: Path, data: bytes) -> None:
    """The file is whole or untouched, whenever the process dies."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with NamedTemporaryFile(dir=path.parent, suffix=".part", delete=False) as part:
            try:
                part.write(data)
                part.flush()
                os.fsync(part.fileno())
                part.close()
                Path(part.name).replace(path)
            finally:
                Path(part.name).unlink(missing_ok=True)
    except OSError as error:
        raise ContentError(f"{path}: could not be saved: {error.strerror or error}") from error


def read_save(path: Path) -> Save:
    with reading(path):
        text = path.read_text(encoding="utf-8-sig")
        save: Save = _save_type(_system_of(text)).model_validate_json(text)
    save.game.world.line_up(save.roll_call)
    refuse(path, chain(game_problems(save.game), tale_problems(save.game)))
    if path.resolve().parent == PRACTICE.resolve():
        save.desk = save.desk.model_copy(update={"practice": True})
    return save


def _system_of(text: str) -> str:
    try:
        fields = from_json(text)
    except ValueError as error:
        cause = TOO_DEEP if "recursion" in str(error) else f"the save is damaged or cut short ({error})"
        raise ValueError(cause) from error
    match fields:
        case {"format": int(newer)} if newer > FORMAT:
            raise ValueError(
                f"this is save format {newer}, from a newer Ten Fights; this one reads format {FORMAT}"
            )
        case {"game": {"world": {"actors": dict(actors)}}} if len(actors) > MAX_ACTORS:
            raise ValueError(f"it has {len(actors)} actors, and the limit is {MAX_ACTORS}")
        case {"format": 1, "game": {"system": str(system)}}:
            if system not in SYSTEMS:
                raise ValueError(f"game.system: unknown rule system {system!r}")
            refuse_excess(fields | {"game": fields["game"] | {"seed": 0}})  # a seed may be any number
            return system
    raise ValueError("this is not a Ten Fights save")


def read_label(path: Path) -> Label:
    with reading(path):
        return Label.model_validate_json(path.read_text(encoding="utf-8-sig"))


def own_saves() -> list[Path]:
    """Newest first."""
    return sorted(
        filter(Path.is_file, saves_folder().glob("*.json")),
        key=lambda path: path.stat().st_mtime,
        reverse=True,
    )


def to_continue() -> Path | None:
    """The newest save of a campaign, or failing that of anything."""
    paths = own_saves()
    for path in paths:
        try:
            if not read_label(path).aside:
                return path
        except ContentError:
            return path  # so that the player hears of the damage, and is not quietly sent further back
    return next(iter(paths), None)


def practice_saves() -> list[Path]:
    return sorted(PRACTICE.glob("fight-*.json"))
