"""All of SENG's data, read once and checked for dangling references."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple, get_args

from pydantic import Field

from game.content.files import DATA, Id, by_id, read_toml, refuse, unknown
from game.content.place import Role
from game.rules.seng.schema.items import Grade, Item, ItemFile
from game.rules.seng.schema.magic import Aura, Bestow, Call, Cure, Power, Spell, Status
from game.rules.seng.schema.people import Creature, Faction, Nature, Skill

FOLDER = DATA / "seng"
MASTERWORK_AGILITY = 5


class DataFile(ItemFile):
    skills: tuple[Skill, ...] = ()
    spells: tuple[Spell, ...] = ()
    powers: tuple[Power, ...] = ()
    statuses: tuple[Status, ...] = ()
    factions: tuple[Faction, ...] = ()
    creatures: tuple[Creature, ...] = ()
    roles: dict[Role, Id] = Field(default_factory=dict)


class Lasting(NamedTuple):
    """What a condition's id stands for: a status, or the aura of a spell or power."""

    name: str
    icon: str
    aura: Aura
    harmful: bool
    dispellable: bool


class Codex:
    def __init__(self, files: list[DataFile], source: Path = FOLDER) -> None:
        self.skills = by_id([entry for file in files for entry in file.skills], f"{source}: skills")
        self.spells = by_id([entry for file in files for entry in file.spells], f"{source}: spells")
        self.powers = by_id([entry for file in files for entry in file.powers], f"{source}: powers")
        self.statuses = by_id([entry for file in files for entry in file.statuses], f"{source}: statuses")
        self.factions = by_id([entry for file in files for entry in file.factions], f"{source}: factions")
        self.creatures = by_id([entry for file in files for entry in file.creatures], f"{source}: creatures")
        self.roles = {role: creature for file in files for role, creature in file.roles.items()}
        common = by_id(
            [_revised(item, icon=item.icon or item.id) for f in files for item in f.items], f"{source}: items"
        )
        relics = [relic for file in files for relic in file.relics]
        refuse(source, unknown("relics", "item", [relic.base for relic in relics], common))
        items = list(common.values())
        for grade in (grade for file in files for grade in file.grades):
            items += [_graded(item, grade) for item in common.values() if _comes_in(item, grade)]
        items += [_fine(common[r.base], stocked=None, **r.model_dump(exclude={"base"})) for r in relics]
        items += [_scroll(spell) for spell in self.spells.values() if spell.source in ("blood", "study")]
        self.items = by_id(items, f"{source}: items")
        self.lasting = (
            {s.id: Lasting(s.name, s.id, s.aura, s.hostile, True) for s in self.spells.values() if s.aura}
            | {p.id: Lasting(p.name, p.id, p.aura, False, False) for p in self.powers.values()}
            | {
                s.id: Lasting(s.name, s.icon or f"status-{s.id}", s.aura, s.harmful, s.harmful)
                for s in self.statuses.values()
            }
        )
        refuse(source, self._problems())

    def problems_of(self, where: str, nature: Nature, items: list[str]) -> Iterator[str]:
        yield from unknown(f"{where}skills", "skill", nature.skills, self.skills)
        yield from unknown(f"{where}spells", "spell", nature.spells, self.spells)
        yield from unknown(f"{where}immune", "status", nature.immune, self.statuses)
        yield from unknown(f"{where}equipment", "item", items, self.items)

    def _problems(self) -> Iterator[str]:
        for skill in self.skills.values():
            yield from unknown(f"skill {skill.id}.requires", "skill", skill.requires, self.skills)
            yield from unknown(f"skill {skill.id}.grants", "power", skill.grants, self.powers)
        for power in self.powers.values():
            yield from unknown(
                f"power {power.id}.needs", "skill", [power.needs], [*self.skills, "base-attack"]
            )
        for item in self.items.values():
            yield from unknown(f"item {item.id}.skill", "skill", [item.skill], self.skills)
            yield from unknown(f"item {item.id}.spell", "spell", [item.spell], self.spells)
            yield from unknown(f"item {item.id}.grants", "power", item.grants, self.powers)
        for spell in self.spells.values():
            where = f"spell {spell.id}.works"
            for work in spell.works:
                if isinstance(work, Bestow):
                    yield from unknown(where, "status or aura", [work.status or spell.id], self.lasting)
                elif isinstance(work, Cure):
                    yield from unknown(where, "status", work.statuses, self.statuses)
                elif isinstance(work, Call):
                    yield from unknown(where, "creature", [work.creature], self.creatures)
        for faction in self.factions.values():
            gifts = [gift for rank in faction.ranks for gift in rank.grants]
            yield from unknown(f"faction {faction.id}", "spell or power", gifts, [*self.spells, *self.powers])
        for creature in self.creatures.values():
            yield from self.problems_of(f"creature {creature.id}.", creature, list(creature.equipment))
            yield from unknown(f"creature {creature.id}.wishes", "skill", creature.wishes, self.skills)
        yield from (f"roles: nobody takes {role!r}" for role in get_args(Role) if role not in self.roles)
        yield from unknown("roles", "creature", self.roles.values(), self.creatures)


def _revised(item: Item, **changes: object) -> Item:
    return Item.model_validate(item.model_dump() | changes)


def _fine(item: Item, **changes: object) -> Item:
    """Masterwork, as every magic weapon and armor also is."""
    cap = None if item.max_agility is None else item.max_agility + MASTERWORK_AGILITY
    return _revised(item, masterwork=True, max_agility=cap, **changes)


def _comes_in(item: Item, grade: Grade) -> bool:
    # Masterwork does nothing for a shield that has no agility cap to raise.
    pointless = item.kind == "shield" and item.max_agility is None and not grade.magic
    return item.kind in grade.cost and item.stocked is not None and not pointless


def _graded(item: Item, grade: Grade) -> Item:
    return _fine(
        item,
        name=f"{grade.name} {item.name}",
        cost=item.cost + grade.cost[item.kind],
        magic=grade.magic.get(item.kind, 0),
        stocked=grade.stocked,
    )


def _scroll(spell: Spell) -> Item:
    # A scroll is stocked by the bell at which a Spellcaster can first use it.
    stocked = min(9, spell.minimum // 5)
    name = f"Scroll of {spell.name}"
    return Item(
        name=name, kind="scroll", icon="scroll", cost=25 * spell.energy, spell=spell.id, stocked=stocked
    )


@cache
def codex() -> Codex:
    return Codex([read_toml(path, DataFile) for path in sorted(FOLDER.glob("*.toml"))])


def check_data_file(path: Path) -> None:
    """As if it stood among the shipped files, in place of the one with its name."""
    others = [other for other in sorted(FOLDER.glob("*.toml")) if other.name != path.name]
    Codex([read_toml(file, DataFile) for file in (*others, path)], path)
