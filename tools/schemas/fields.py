"""A schema's fields in words: what each takes, its default, and the comment beside or above it."""

import inspect
import json
import re
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import AfterValidator
from pydantic.fields import FieldInfo

from game.content.mistakes import tables_in
from game.content.script import Step

_PLAIN = {str: "text", int: "whole number", float: "number", bool: "`true` or `false`"}


def takes(annotation: Any, *limits: Any) -> str:
    origin, parts = get_origin(annotation), get_args(annotation)
    if annotation == Step:
        return "[step](#step)"
    if origin is Annotated:
        nested = (it for part in parts[1:] for it in getattr(part, "metadata", [part]))
        return takes(parts[0], *limits, *nested)
    if origin in (Union, UnionType):
        return " or ".join(takes(part, *limits) for part in parts if part is not NoneType)
    if origin is Literal:
        return ", ".join(f"`{choice}`" for choice in parts)
    if origin is tuple:
        return f"list of {takes(parts[0])}"
    if origin is dict:
        return f"table of {takes(parts[1])}, by {takes(parts[0])}"
    if any(tables_in(annotation)):
        return f"[{annotation.__name__.lower()}](#{annotation.__name__.lower()})"
    if any(isinstance(limit, AfterValidator) for limit in limits):
        return "id"
    found = {
        key: getattr(it, key) for it in limits for key in ("gt", "ge", "le", "pattern") if hasattr(it, key)
    }
    if "pattern" in found:
        return "colour, `#rrggbb`"
    words = {"gt": " above", "ge": " from", "le": " to"}
    return _PLAIN[annotation] + "".join(
        f"{word} {found[key]:,}" for key, word in words.items() if key in found
    )


def default_of(field: FieldInfo) -> str:
    if field.is_required():
        return "required"
    value = field.get_default(call_default_factory=True)
    if isinstance(value, dict) and value:
        return "`{ " + ", ".join(f"{key} = {part}" for key, part in value.items()) + " }`"
    return f"`{json.dumps(value)}`" if isinstance(value, str | int | float) and value != "" else ""


def comment_on(model: type, name: str) -> str:
    for owner in model.__mro__:
        if {name, f"{name}_"} & inspect.get_annotations(owner).keys():
            # The comments above it, its own line, and any more that it runs on to.
            pattern = rf"(?:^    # .*\n)*^    {name}_?: .*\n(?:    [ )\]].*\n)*"
            lines = re.findall(pattern, inspect.getsource(owner), re.MULTILINE)[0]
            text = " ".join(re.findall("  # (.*)", lines))
            return text[:1].upper() + text[1:].rstrip(".")
    raise LookupError(f"{model.__name__} has no field {name}")
