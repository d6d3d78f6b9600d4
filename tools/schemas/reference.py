"""docs/map-reference.md."""

from collections.abc import Iterable, Iterator
from dataclasses import is_dataclass
from typing import get_args

from pydantic.fields import FieldInfo

from game.campaign.saves import MAX_ACTORS
from game.campaign.stages import ScriptFile
from game.content import files, place
from game.content.artwork import sprites
from game.content.mistakes import fields_of, tables_in
from game.content.script import Step
from tools.schemas.fields import comment_on, default_of, takes
from tools.schemas.project import properties_of

_STEPS = list(tables_in(Step))
_HEAD = """# Map and script reference

Every field of a [map and its script](maps.md). `python -m tools.schemas` writes this page from the schemas.

An *id* is a name in lower case with hyphens, though the name as written does too. `ten-fights codex` lists
the ids of skills, spells, statuses, items, factions and monsters."""
_WHO = """`who` is an actor, a group or `party`. For `wake`, `slay`, `befriend`, `afflict` and `lift` it
may also be `culprit`: whoever set the trigger off."""


def page() -> str:
    return "\n\n".join(_sections()) + "\n"


def _sections() -> Iterator[str]:
    yield _HEAD
    yield "## The map"
    yield from _section("Map properties", place.Atmosphere)
    yield "### Object classes"
    yield _table(("Class", "What it is"), ((f"`{name}`", text) for name, text in place.CLASSES.items()))
    yield from _section("Spawn properties", place.Spawn, properties_of(place.Spawn))
    yield from _section("Fixture properties", place.Furnishing, properties_of(place.Furnishing))
    yield from _section("Tile properties", place.Tile)
    yield "## The script"
    yield from _section("Top level", ScriptFile)
    for model in dict.fromkeys(_within(ScriptFile)):
        yield from _section(model.__name__, model)
    yield from ("### Step", _WHO, _table(("`do`", "Fields", "Effect"), map(_step, _STEPS)))
    yield from ("### Bodies", ", ".join(f"`{body}`" for body in sprites("bodies")))
    yield "## Limits"
    yield "Past one of these a file is refused, with a message."
    yield _table(("What", "Limit"), _limits())


def _within(model: type) -> Iterator[type]:
    for field in fields_of(model).values():
        for inner in tables_in(field.annotation):
            if inner not in _STEPS:
                yield from (inner, *_within(inner))


def _section(title: str, model: type, fields: dict[str, FieldInfo] | None = None) -> Iterator[str]:
    yield f"### {title}"
    if model.__doc__ and not is_dataclass(model):  # a dataclass makes one up
        yield model.__doc__
    rows = [
        (f"`{name}`", takes(field.annotation, *field.metadata), default_of(field), comment_on(model, name))
        for name, field in (fields or fields_of(model)).items()
    ]
    yield _table(("Field", "Takes", "Default", "Meaning"), rows)


def _step(model: type) -> tuple[str, ...]:
    fields = fields_of(model)
    words = ", ".join(f"`{word}`" for word in get_args(fields.pop("do").annotation))
    described = []
    for name, field in fields.items():
        comment = comment_on(model, name)
        notes = [takes(field.annotation, *field.metadata), "" if field.is_required() else "optional"]
        described.append(f"`{name}` ({'; '.join(filter(None, [*notes, comment[:1].lower() + comment[1:]]))})")
    return words, ", ".join(described), model.__doc__ or ""


def _limits() -> Iterator[tuple[str, str]]:
    yield "A map, tileset or save", f"{files.MAX_FILE_BYTES // 1000:,} kB"
    yield "A TOML file", f"{files.MAX_TOML_BYTES // 1000:,} kB"
    yield "Nesting, in any file", f"{files.MAX_NESTING} levels"
    yield "A piece of text in a script or a save", f"{files.MAX_TEXT:,} characters"
    yield "A map's size", f"{place.MAX_SIDE}x{place.MAX_SIDE} tiles"
    yield "Its tile layers, and its tilesets", f"{place.MAX_LAYERS} of each"
    yield "Its objects", f"{place.MAX_OBJECTS:,}, of which {place.MAX_SPAWNS} spawns"
    yield "Actors in a save", f"{MAX_ACTORS:,}"


def _table(head: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    lines = [f"| {' | '.join(row)} |" for row in (head, *rows)]
    return "\n".join([lines[0], "|---" * len(head) + "|", *lines[1:]])
