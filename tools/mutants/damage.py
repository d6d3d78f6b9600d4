"""One random fault in a file's text, and a line that says what it was."""

import json
import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from copy import deepcopy
from random import Random
from typing import Any
from xml.etree import ElementTree

NUMBERS = [-1, 0, 1, 2, 99, -100, 70_000, 10**9, -(10**9), 10**400, 0.5, 1e-9, 1e300, float("nan")]
WORDS = [
    "",
    "nothing",
    "hero",
    "party",
    "door",
    "sack",
    "a\0b",
    "\n",
    "\U0001f514",
    "W" * 3999,
    "to " * 1333,
    "W" * 9999,
]
OTHERS: list[Any] = [None, True, [], {}]


def damaged(text: str, suffix: str, dice: Random) -> tuple[str, str]:
    if dice.random() < 0.03:
        at = dice.randrange(len(text))
        return text[:at], f"cut at {at}"
    if suffix in (".tmx", ".tsx"):
        return _xml(text, dice)
    data = json.loads(text) if suffix == ".json" else tomllib.loads(text)
    fault = _tree(data, dice)
    if suffix == ".json":
        return json.dumps(data), fault
    return "\n".join(_pairs(data)), fault


def _places(value: Any, path: str = "") -> Iterator[tuple[str, Any, Any]]:
    """Every place in a value, short of the long lists of tiles."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(min(len(value), 20)):
            yield f"{path}.{key}", value, key
            yield from _places(value[key], f"{path}.{key}")


def _tree(data: Any, dice: Random) -> str:
    # By kind of field first, so that a rare one is tried as often as an actor's health.
    kinds = defaultdict(list)
    for place in (places := list(_places(data))):
        kinds[re.sub(r"\d+|(?<=\.actors\.)[^.]+|(?<=\.fixtures\.)[^.]+", "", place[0])].append(place)
    kin = dice.choice(list(kinds.values()))
    path, holder, key = dice.choice(kin)
    old, roll = holder[key], dice.random()
    if roll < 0.12:
        del holder[key]
        return f"{path} deleted"
    if roll < 0.2 and isinstance(holder, dict):
        holder[name := dice.choice(WORDS)] = holder.pop(key)
        return f"{path} renamed {name!r:.30}"
    if roll < 0.4:  # a value that is right somewhere else
        _, other, at = dice.choice(
            kin if roll < 0.3 else [p for p in places if type(p[1][p[2]]) is type(old)]
        )
        holder[key] = deepcopy(other[at])
    elif roll < 0.5 or old is None:
        holder[key] = deepcopy(dice.choice(NUMBERS + WORDS + OTHERS))
    elif isinstance(old, list | dict):
        holder[key] = old * 2 if isinstance(old, list) and roll < 0.7 else type(old)()
    else:
        holder[key] = (
            not old if isinstance(old, bool) else dice.choice(WORDS if isinstance(old, str) else NUMBERS)
        )
    return f"{path} = {holder[key]!r:.60}"


def _pairs(table: dict[str, Any]) -> list[str]:
    return [f"{_toml(key)} = {_toml(value)}" for key, value in table.items()]


def _toml(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(_pairs(value)) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_toml, value)) + "]"
    return repr(value) if isinstance(value, float) else json.dumps(value, ensure_ascii=False)


def _xml(text: str, dice: Random) -> tuple[str, str]:
    root = ElementTree.fromstring(text)
    pairs = [(root, root), *((parent, child) for parent in root.iter() for child in parent)]
    tag = dice.choice(sorted({child.tag for _, child in pairs}))
    parent, element = dice.choice([pair for pair in pairs if pair[1].tag == tag])
    new, roll = str(dice.choice(NUMBERS + WORDS)), dice.random()
    fault = f"<{tag} {element.attrib}> "
    if roll < 0.25 and element is not root:
        parent.remove(element) if roll < 0.15 else parent.append(deepcopy(element))
        fault += "deleted" if roll < 0.15 else "doubled"
    elif tag == "data" and roll < 0.7:
        cells = (element.text or "").split(",")
        cells[dice.randrange(len(cells))] = new
        element.text, fault = ",".join(cells), f"{fault}holds {new!r:.30}"
    elif roll < 0.4 and element.attrib:
        del element.attrib[name := dice.choice([*element.attrib])]
        fault += f"without {name}"
    else:
        name = dice.choice([*element.keys(), "type"])
        if roll < 0.65:
            new = dice.choice([other.get(name, new) for other in root.iter(tag)])
        element.set(name, new)
        fault += f"{name} = {new!r:.30}"
    return ElementTree.tostring(root, "unicode"), fault
