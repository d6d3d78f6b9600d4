"""A list of "when, do" rules, read from data."""

from functools import cache
from typing import Literal

from game.content.files import DATA, Id, Model, read_toml
from game.engine.rules import Intent


class Tactic(Model):
    # An ability's intent, or: step out of danger, run, or cast the cheapest spell that harms.
    do: Intent | Literal["dodge", "flee", "cantrip"]
    pick: Literal["nearest", "weakest", "frailest"] = "nearest"
    below: float = 1.0  # the share of health or energy under which help is wanted
    reserve: float = 0.0  # the share of energy that must be left afterwards
    within: float | None = None  # the feet it will walk for this
    items: bool = False
    spells: bool = True


class Playbook(Model):
    tactics: dict[Id, tuple[Tactic, ...]]


@cache
def playbook() -> dict[str, tuple[Tactic, ...]]:
    return read_toml(DATA / "tactics.toml", Playbook).tactics
