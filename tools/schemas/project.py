"""The Tiled project: our classes, with the schemas' own choices and defaults.

Tiled leaves a property out of the map while it has its default, so the two must never differ.
"""

import json
from typing import Any, get_args
from xml.etree import ElementTree

from pydantic.fields import FieldInfo

from game.content.mistakes import fields_of
from game.content.place import CLASSES, Furnishing, Placed, Spawn, Tile, Weather

OBJECT_TYPES = "object-types.xml"
_PROPERTIES = {"spawn": Spawn, "fixture": Furnishing}
_COLOURS = {
    "start": "55dd66",
    "spawn": "ee4444",
    "door": "cc8844",
    "fixture": "ffcc33",
    "exit": "44aaff",
    "area": "bb77ff",
}


def properties_of(model: type) -> dict[str, FieldInfo]:
    """Those that are set as custom properties, and not by placing or classing the thing."""
    return {name: it for name, it in fields_of(model).items() if name not in (*Placed.model_fields, "kind")}


def _choices(field: FieldInfo) -> list[str]:
    return [choice for choice in get_args(field.annotation) if isinstance(choice, str)]


def _members(model: type | None) -> list[dict[str, Any]]:
    members = []
    for name, field in sorted(properties_of(model).items()) if model else ():
        kind = field.annotation.__name__ if field.annotation in (bool, int, float) else "string"
        member = {"name": name, "type": "color" if name == "light" else kind}
        choices = {"propertyType": name.capitalize()} if _choices(field) else {}
        members.append(member | choices | {"value": "" if field.default is None else field.default})
    return members


def project() -> str:
    fields = (field for model in _PROPERTIES.values() for field in properties_of(model).items())
    enums = {name.capitalize(): _choices(field) for name, field in fields} | {"Weather": [*get_args(Weather)]}
    types: list[dict[str, Any]] = [
        {"name": name, "type": "enum", "storageType": "string", "values": values, "valuesAsFlags": False}
        for name, values in enums.items()
        if values
    ]
    classes = [(name, "object", _COLOURS[name], _PROPERTIES.get(name)) for name in CLASSES]
    tiles = [(name, "tile", "a0a0a4", Tile) for name in _choices(fields_of(Tile)["kind"])]
    types += [
        {"name": name, "type": "class", "useAs": [use], "color": f"#ff{colour}", "members": _members(model)}
        for name, use, colour, model in (*classes, *tiles)
    ]
    numbered = [{"id": number} | it for number, it in enumerate(types, 1)]
    settings = {"folders": ["."], "objectTypesFile": OBJECT_TYPES, "propertyTypes": numbered}
    return json.dumps(settings, indent=4, sort_keys=True) + "\n"


def object_types() -> str:
    """The same object classes for Tiled 1.8, which keeps them outside the project."""
    root = ElementTree.Element("objecttypes")
    for name in CLASSES:
        kind = ElementTree.SubElement(root, "objecttype", name=name, color=f"#{_COLOURS[name]}")
        for member in _members(_PROPERTIES.get(name)):
            member["default"] = str(member.pop("value")).lower()
            ElementTree.SubElement(kind, "property", {key.lower(): it for key, it in member.items()})
    ElementTree.indent(root, " ")
    return ElementTree.tostring(root, "unicode", xml_declaration=True) + "\n"
