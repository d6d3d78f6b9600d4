"""The rule systems that a game can be played under. None is imported until it is asked for."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.rules.system import RuleSystem

# Each has its rules in `game.rules.<package>` and its screens in `game.ui.screens.<package>`.
SYSTEMS = (
    "seng",
    "dark-saga",
    "endir",
)


def package_of(name: str) -> str:
    return name.replace("-", "_")


@cache
def rule_system(name: str) -> "RuleSystem":
    system: RuleSystem = import_module(f"game.rules.{package_of(name)}.system").load()
    return system
