"""The rule systems that a game can be played under."""

from collections.abc import Callable
from functools import cache

from game.rules.endir.system import Endir
from game.rules.seng.system import Seng
from game.rules.system import RuleSystem

SYSTEMS: dict[str, Callable[[], RuleSystem]] = {"seng": Seng, "endir": Endir}


@cache
def rule_system(name: str) -> RuleSystem:
    return SYSTEMS[name]()
