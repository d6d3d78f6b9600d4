"""Puts what a schema refused into a player's words, and reads on past it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import is_dataclass
from difflib import get_close_matches
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails

ModelT = TypeVar("ModelT", bound=BaseModel)
Location = tuple[str | int, ...]

MAX_EXPLAINED = 200
_CHOICES = {"literal_error": "expected", "union_tag_invalid": "expected_tags"}
_WORDS = {
    "missing": "it is required",
    "union_tag_not_found": "it needs {discriminator}",
    "tuple_type": "it must be a list, in [ ]",
    "too_long": "it has {actual_length} entries, and the limit is {max_length}",
    "value_error": "{error}",
}


def did_you_mean(wanted: object, known: Iterable[str]) -> str:
    nearest = get_close_matches(str(wanted).lower(), list(known), n=1)
    return f"; did you mean {nearest[0]!r}?" if nearest else ""


def fields_of(table: Any) -> dict[str, FieldInfo]:
    """A model's or a dataclass's fields, by the names that they have in a file."""
    if is_dataclass(table):
        return {
            name: FieldInfo.from_annotated_attribute(field.type, field)  # type: ignore[arg-type]
            for name, field in table.__dataclass_fields__.items()
        }
    return {field.alias or name: field for name, field in table.model_fields.items()}


def tables_in(annotation: Any) -> Iterator[type]:
    if isinstance(annotation, type) and (is_dataclass(annotation) or issubclass(annotation, BaseModel)):
        yield annotation
    for part in get_args(annotation):
        yield from tables_in(part)


def field_name(location: Iterable[object]) -> str:
    """Entries of a list are counted from 1, as a reader would."""
    return ".".join(f"#{p + 1}" if isinstance(p, int) else str(p) for p in location if p != "[key]")


def explain(error: ValidationError, model: type | None = None) -> list[str]:
    found = error.errors(include_url=False)
    problems = []
    for problem in found[:MAX_EXPLAINED]:
        # A list that is only too short for want of the entries that were refused.
        if problem["type"] != "too_short" or len(problem["input"]) < problem["ctx"]["min_length"]:
            where, message = field_name(problem["loc"]), _message(problem, model)
            problems.append(f"{where}: {message}" if where else message)
    return problems + [f"and {len(found) - MAX_EXPLAINED} more problems"] * (len(found) > MAX_EXPLAINED)


def _message(problem: ErrorDetails, model: type | None) -> str:
    kind, context = problem["type"], problem.get("ctx", {})
    if kind in ("extra_forbidden", "unexpected_keyword_argument"):
        *within, name = problem["loc"]
        return "unknown field" + did_you_mean(name, _names_at(model, within))
    if kind in _CHOICES:
        given, choices = context.get("tag", problem["input"]), context[_CHOICES[kind]]
        hint = did_you_mean(given, re.findall("'(.*?)'", choices)) or f"; use {choices}"
        return f"unknown value {given!r:.60}{hint}"
    return _WORDS[kind].format(**context) if kind in _WORDS else problem["msg"]


def _names_at(model: type | None, location: Iterable[str | int]) -> list[str]:
    tables = [fields_of(table) for table in tables_in(model)]
    for part in location:
        # Anything else is a list's index, a table's key or a union's tag, and leads to the same schemas.
        inner = [
            table for fields in tables if part in fields for table in tables_in(fields[str(part)].annotation)
        ]
        tables = [fields_of(table) for table in inner] or tables
    return [name for fields in tables for name in fields]


def salvage(model: type[ModelT], fields: dict[str, Any]) -> tuple[ModelT | None, list[str]]:
    """What is wrong, and the model without it, so that the rest can be checked in the same run.

    There is no model if a whole entry would have to go, since whatever names it would then seem wrong too.
    """
    problems: list[str] = []
    while True:
        try:
            return model.model_validate(fields), problems
        except ValidationError as error:
            problems = problems or explain(error, model)
            faults = [(_path(fields, it["loc"]), it["type"] == "extra_forbidden") for it in error.errors()]
        if any(not path or (len(path) == 2 and not unknown) for path, unknown in faults):
            return None, problems
        fields = _without(fields, (), {path for path, _ in faults})


def _path(value: Any, location: Location) -> Location:
    """The parts of a location that are really in the data."""
    for number, part in enumerate(location):
        if part in (
            value if isinstance(value, dict) else range(len(value) if isinstance(value, list) else 0)
        ):
            return (part, *_path(value[part], location[number + 1 :]))
    return ()


def _without(value: Any, at: Location, paths: set[Location]) -> Any:
    if not isinstance(value, dict | list):
        return value
    parts = value.items() if isinstance(value, dict) else enumerate(value)
    kept = {key: _without(part, (*at, key), paths) for key, part in parts if (*at, key) not in paths}
    return kept if isinstance(value, dict) else list(kept.values())
