"""SENG in a skirmish: heroes of any level, and the monsters of the campaign."""

from collections.abc import Sequence
from dataclasses import replace

from game.content.files import DATA, Id, Model, read_toml, refuse, unknown
from game.content.place import Role
from game.engine.dice import Dice
from game.engine.rules import Rules
from game.rules.muster import Foe, Option, Terms, sparring
from game.rules.seng.advancement import experience_between, gain, recommended
from game.rules.seng.codex import codex
from game.rules.seng.company import gear_up
from game.rules.seng.creation import HERO
from game.rules.seng.creatures import create
from game.rules.seng.sheet import SengActor, Sheet
from game.rules.seng.tables import MAX_LEVEL

LEVEL = Option(
    "Level",
    [str(level) for level in range(1, MAX_LEVEL + 1)],
    "5",
    "Every hero is raised to this level, and geared to suit.",
)


class Roster(Model):
    recruits: tuple[Id, ...]
    kinds: dict[str, dict[Id, Role]]


class SengMuster:
    name, text, options = "SENG", "The campaign's rules: levels, skills, spells and powers.", (LEVEL,)

    def __init__(self, rules: Rules[Sheet]) -> None:
        self._rules, path = rules, DATA / "skirmish.toml"
        self._roster = read_toml(path, Roster)
        named = [*self._roster.recruits, *(it for kind in self._roster.kinds.values() for it in kind)]
        refuse(path, unknown("recruits and kinds", "creature", named, codex().creatures))

    def roll(self, terms: Terms, dice: Dice, beside: Sequence[SengActor]) -> SengActor:
        """One who is not in the party yet, of the class that it has fewest of."""
        present, classes = [it.sheet.creature for it in beside], [it.sheet.class_ for it in beside]
        entries = [codex().creatures[it] for it in self._roster.recruits if it not in present]
        fewest = min(classes.count(entry.class_) for entry in entries)
        return create(dice.pick([entry for entry in entries if classes.count(entry.class_) == fewest]), HERO)

    def ready(self, recruit: SengActor, terms: Terms) -> SengActor:
        level = int(terms[LEVEL.name])
        grown = gain(recruit.sheet, experience_between(1, level), Dice(recruit.name))
        hero = replace(recruit, sheet=recommended(grown))
        gear_up([hero], level)
        return hero

    def foes(self, terms: Terms) -> Sequence[Foe]:
        return [
            Foe(it, kind, role) for kind, roles in self._roster.kinds.items() for it, role in roles.items()
        ]

    def threat(self, foe: SengActor, party: Sequence[SengActor]) -> float:
        return sparring(self._rules, foe, party)
