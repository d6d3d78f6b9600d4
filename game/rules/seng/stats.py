"""Derived statistics: computed from sheet, pack and conditions, and never adjusted in place."""

from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

from game.engine import clock
from game.engine.actor import Condition, Stack
from game.engine.rules import REACH, Ability, Fitness
from game.rules.seng import tables
from game.rules.seng.codex import codex
from game.rules.seng.schema.items import Item
from game.rules.seng.schema.magic import Bonuses, Stat
from game.rules.seng.schema.people import Style
from game.rules.seng.sheet import SengActor, Sheet
from game.rules.seng.tables import Attribute, Domain
from game.rules.seng.totals import Part, Total

BOW_RANGE = 100.0
UNSKILLED = -20
MASTERWORK = 5
ARMORED_SPELLCASTING = 20
FISTS = Item(name="Fists", kind="weapon", roll=(1, 10))


class Hand(NamedTuple):
    weapon: Item
    attack: Total
    damage: Total  # added to the weapon's roll

    @property
    def span(self) -> tuple[int, int]:
        low, high = self.weapon.roll
        return max(1, low + self.damage.value), max(1, high + self.damage.value)


class Stats:
    def __init__(self, sheet: Sheet, pack: tuple[Stack, ...], conditions: tuple[Condition, ...]) -> None:
        book = codex()
        self.sheet, self.pack, self.conditions = sheet, pack, conditions
        self.worn = {stack.slot: book.items[stack.item] for stack in pack if stack.slot}
        self.weapon = self.worn.get("weapon", FISTS)
        self.marks = {mark for held in conditions for mark in book.lasting[held.id].aura.marks}
        self.base_attack = tables.base_attack(sheet.class_, sheet.level)
        self.base_spellcaster = tables.base_spellcaster(sheet.class_, sheet.level)
        self.abilities: list[Ability] | None = None  # kept here by `abilities.abilities_of`
        self._totals: dict[tuple[Stat, tuple[Part, ...]], Total] = {}
        self._bonuses: defaultdict[Stat, list[Part]] = defaultdict(list)
        self._add("Nature", sheet.bonus)
        for skill in (book.skills[skill] for skill in sheet.skills):
            if skill.style in (None, self.style):
                self._add(skill.name, skill.bonus)
        for item in self.worn.values():
            self._add(item.name, item.bonus)
        for held in conditions:
            self._add(book.lasting[held.id].name, book.lasting[held.id].aura.bonuses(held.strength))

    def _add(self, source: str, bonuses: Bonuses) -> None:
        for stat, amount in bonuses.items():
            self._bonuses[stat].append((source, amount))

    def total(self, stat: Stat, *base: Part) -> Total:
        if (total := self._totals.get((stat, base))) is None:
            total = self._totals[stat, base] = Total([*base, *self._bonuses[stat]])
        return total

    def has(self, skill: str | None) -> bool:
        return skill is None or skill in self.sheet.skills

    @cached_property
    def attributes(self) -> dict[Attribute, Total]:
        return {a: self.total(a, ("Base", self.sheet.score(a))).at_least(1) for a in tables.ATTRIBUTES}

    def modifier(self, attribute: Attribute) -> Part:
        return attribute.capitalize(), tables.modifier(self.attributes[attribute].value)

    @cached_property
    def style(self) -> Style | None:
        """The style that it is equipped for, if it has that skill."""
        style: Style
        if off_hand := self.worn.get("hand"):
            style = "shield" if off_hand.kind == "shield" else "dual-wield"
        elif self.weapon is FISTS:
            return None
        else:
            style = (
                "archery"
                if self.weapon.ranged
                else "two-handed"
                if self.weapon.two_handed
                else "single-weapon"
            )
        return style if self.has(style) else None

    @cached_property
    def _armor(self) -> list[Item]:
        return [item for item in self.worn.values() if item.kind in ("armor", "shield")]

    @cached_property
    def _encumbrance(self) -> list[Part]:
        return [
            (f"{item.name}, unskilled", -item.attack_penalty)
            for item in self._armor
            if not self.has(item.skill)
        ]

    @cached_property
    def hands(self) -> list[Hand]:
        off_hand = self.worn.get("hand")
        second = [self._hand(off_hand, main=False)] if off_hand and off_hand.kind == "weapon" else []
        return [self._hand(self.weapon, main=True), *second]

    def _hand(self, weapon: Item, *, main: bool) -> Hand:
        skilled = weapon is not FISTS and self.has(weapon.skill)
        attack = self.total(
            "attack",
            ("Base attack", self.base_attack),
            self.modifier("agility" if weapon.ranged else "strength"),
            (weapon.name, max(weapon.magic, MASTERWORK * weapon.masterwork)),
            ("Unarmed" if weapon is FISTS else "Not proficient", 0 if skilled else UNSKILLED),
            *self._encumbrance,
        )
        muscle = [self.modifier("strength")] if main and not weapon.ranged else []
        damage = self.total("damage", (weapon.name, weapon.plus + weapon.magic), *muscle, *self._encumbrance)
        return Hand(weapon, attack, damage)

    @property
    def reach(self) -> float:
        return BOW_RANGE if self.weapon.ranged else REACH

    @cached_property
    def touch_attack(self) -> Total:
        """A touch ignores the weapon, and so also the style that it is held in."""
        total = self.total(
            "attack", ("Base attack", self.base_attack), self.modifier("agility"), *self._encumbrance
        )
        style = codex().skills[self.style].name if self.style else None
        return Total(part for part in total.parts if part[0] != style)

    @cached_property
    def touch_defense(self) -> Total:
        return self.total("defense", ("Base", 50), self.modifier("agility"))

    @cached_property
    def defense(self) -> Total:
        caps = [item.max_agility for item in self._armor if item.max_agility is not None]
        dodging = self.total("defense", ("Base", 50), ("Agility", min([self.modifier("agility")[1], *caps])))
        return self.total("armor", *dodging.parts, *((i.name, i.defense + i.magic) for i in self._armor))

    @cached_property
    def saves(self) -> dict[tables.Save, Total]:
        saves = {}
        for save, (attribute, class_) in tables.SAVES.items():
            improved = self.sheet.class_ == class_ or self.has(f"improved-{save}")
            level = (
                "Level, improved" if improved else "Level",
                tables.save_bonus(self.sheet.level, improved=improved),
            )
            saves[save] = self.total(save, level, self.modifier(attribute))
        return saves

    def skill_value(self, skill: str) -> int:
        return tables.skill_value(self.sheet.class_, self.sheet.level) if self.has(skill) else 0

    @cached_property
    def specials(self) -> dict[tables.Special, Total]:
        return {
            special: self.total(special, ("Skill", self.skill_value(special)), self.modifier(attribute))
            for special, attribute in tables.SPECIALS.items()
        }

    @cached_property
    def wands(self) -> Total:
        rogue = ("Rogue", 10 if self.sheet.class_ == "rogue" else 0)
        return Total([("Base spellcaster", self.base_spellcaster), self.modifier("intelligence"), rogue])

    def spell_bonus(self, domain: Domain) -> Total:
        bonus, attribute = tables.DOMAINS[domain]
        penalty = sum(item.spell_penalty for item in self._armor)
        relief = min(penalty, ARMORED_SPELLCASTING) if self.has("armored-spellcasting") else 0
        return self.total(
            "spell",
            ("Base spellcaster", self.base_spellcaster),
            (f"{domain.capitalize()} domain", bonus),
            self.modifier(attribute),
            ("Armor", -penalty),
            ("Armored Spellcasting", relief),
        )

    @cached_property
    def health(self) -> Total:
        rolls, (label, each) = self.sheet.rolls, self.modifier("durability")
        if self.sheet.hit_points:
            return self.total("health", ("Base", self.sheet.hit_points)).at_least(1)
        toughness = sum(max(1, roll + each) for roll in rolls) - sum(rolls)
        return self.total("health", ("Rolled", sum(rolls)), (label, toughness)).at_least(1)

    @cached_property
    def energy(self) -> Total:
        level = self.sheet.level
        base, pool = tables.energy(level, 10), tables.energy(level, self.attributes["intelligence"].value)
        return self.total("energy", ("Level", base), ("Intelligence", pool - base)).at_least(0)

    @cached_property
    def recoveries(self) -> Total:
        return self.total(
            "recoveries", ("Durability", tables.recoveries(self.attributes["durability"].value))
        )

    @cached_property
    def carrying(self) -> int:
        """By unpenalised Strength, so that a curse never pins its victim under their own pack."""
        gains = sum(amount for _, amount in self._bonuses["strength"] if amount > 0)
        return tables.carrying(self.sheet.score("strength") + gains)

    @cached_property
    def load(self) -> float:
        return sum(codex().items[stack.item].weight * stack.count for stack in self.pack)

    @property
    def overloaded(self) -> bool:
        return self.load > self.carrying

    @cached_property
    def recovery_seconds(self) -> float:
        """After anything but an attack."""
        return clock.RECOVERY / clock.TICKS_PER_SECOND * max(0, 100 - self.total("haste").value) / 100

    @cached_property
    def attack_recovery_seconds(self) -> float:
        quick = self.style or (self.weapon.skill and self.has(f"{self.weapon.skill}-mastery"))
        return max(0.0, self.recovery_seconds - (self.base_attack / 25 if quick else 0))

    @cached_property
    def fitness(self) -> Fitness:
        pace = max(0, 100 + self.total("speed").value) / 100
        hindrance = (
            "is carrying too much" if self.overloaded else "cannot move" if "rooted" in self.marks else ""
        )
        return Fitness(
            self.health.value,
            {"energy": self.energy.value, "recoveries": self.recoveries.value},
            pace=0 if hindrance else pace,
            hindrance=hindrance or "cannot move",
            helpless="helpless" in self.marks,
            afraid="afraid" in self.marks,
            hidden="hidden" in self.marks,
            flying="flying" in self.marks,
            warded=self.total("ward").value >= 100,
        )


_latest: dict[str, Stats] = {}


def stats_of(actor: SengActor) -> Stats:
    """Cached for as long as the three immutable things that it is made from are the very same objects."""
    stats = _latest.get(actor.id)
    if (
        stats is None
        or stats.sheet is not actor.sheet
        or stats.pack is not actor.pack
        or stats.conditions is not actor.conditions
    ):
        if len(_latest) > 1000:
            _latest.clear()
        stats = _latest[actor.id] = Stats(actor.sheet, actor.pack, actor.conditions)
    return stats
