"""SENG in a skirmish: heroes of any level, and the monsters of the campaign."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import Field

from game.content.files import DATA, Id, Model, Named, read_toml, refuse, unknown
from game.content.place import Role
from game.engine.actor import Colour
from game.engine.dice import Dice
from game.engine.rules import Rules
from game.rules.muster import Foe, Option, Terms, sparring
from game.rules.seng.advancement import experience_between, gain, recommended
from game.rules.seng.codex import codex
from game.rules.seng.company import gear_up
from game.rules.seng.creation import HERO, Draft
from game.rules.seng.creatures import create
from game.rules.seng.schema.people import Gender
from game.rules.seng.sheet import SengActor, Sheet
from game.rules.seng.tables import MAX_LEVEL, Class

LEVEL = Option(
    "Level",
    [str(level) for level in range(1, MAX_LEVEL + 1)],
    "5",
    "Every hero is raised to this level, and geared to suit.",
)
# Each monster is offered at these levels, counted from its own.
RANKS = (-2, 0, 2, 4)
# Fitted to the expert bot's wins: many weak enemies get in each other's way, and a party's healing and
# its wider spells, which sparring leaves out, grow with its level.
CROWDING, RESOURCES = 1.1, 0.16


class Apprentice(Named):
    class_: Class = Field(alias="class")
    gender: Gender
    dye: Colour


class Roster(Model):
    recruits: tuple[Id, ...]
    apprentices: tuple[Apprentice, ...]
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
        drafts = (Draft(it.class_, it.name, it.gender, it.dye) for it in self._roster.apprentices)
        everyone = [create(codex().creatures[it], HERO) for it in self._roster.recruits]
        everyone += [draft.as_ready_made(draft.class_).hero() for draft in drafts]
        names, classes = [it.name for it in beside], [it.sheet.class_ for it in beside]
        free = [it for it in everyone if it.name not in names]
        fewest = min(classes.count(it.sheet.class_) for it in free)
        return dice.pick([it for it in free if classes.count(it.sheet.class_) == fewest])

    def ready(self, recruit: SengActor, terms: Terms) -> SengActor:
        level = int(terms[LEVEL.name])
        grown = gain(recruit.sheet, experience_between(1, level), Dice(recruit.name))
        hero = replace(recruit, sheet=recommended(grown))
        gear_up([hero], level)
        return hero

    def foes(self, terms: Terms) -> Sequence[Foe]:
        return [
            Foe(creature, kind, role, levels)
            for kind, roles in self._roster.kinds.items()
            for creature, role in roles.items()
            for levels in RANKS
            if codex().creatures[creature].level + levels > 0
        ]

    def threat(self, foe: SengActor, party: Sequence[SengActor]) -> float:
        level = sum(member.sheet.level for member in party) / len(party)
        return float(sparring(self._rules, foe, party) ** CROWDING / level**RESOURCES)
