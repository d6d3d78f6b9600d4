"""From a creature's entry to an actor."""

from fractions import Fraction
from pathlib import Path

from game.content.files import read_toml, refuse
from game.engine.actor import Actor, Look, Stack
from game.rules.seng.codex import codex
from game.rules.seng.equipment import stow
from game.rules.seng.schema.people import Creature, Nature
from game.rules.seng.sheet import SengActor, Sheet
from game.rules.seng.stats import stats_of
from game.rules.seng.tables import HIT_DICE

# Each level above or below its entry multiplies the hit points and damage that are a monster's own.
GROWTH_A_LEVEL = Fraction(110, 100)


def read_creature(path: Path) -> Creature:
    creature = read_toml(path, Creature)
    refuse(path, codex().problems_of("", creature, list(creature.equipment)))
    return creature


def create(creature: Creature, actor_id: str, levels: int = 0) -> SengActor:
    level = max(1, creature.level + levels)
    low, high = HIT_DICE[creature.class_]
    fields = creature.model_dump(include=set(Nature.model_fields)) | {"level": level, "creature": creature.id}
    if creature.hit_points:
        fields["hit_points"] = max(1, int(creature.hit_points * GROWTH_A_LEVEL**levels))
    if (damage := creature.bonus.get("damage", 0)) > 0:
        fields["bonus"] = creature.bonus | {"damage": int(damage * GROWTH_A_LEVEL**levels)}
    # Average rolls, so that a monster is the same each time it is met.
    sheet = Sheet.model_validate(fields | {"rolls": (high, *[(low + high) // 2] * (level - 1))})
    actor = Actor(actor_id, creature.name, Look(creature.body, creature.dye), sheet, _kit(creature))
    actor.radius, actor.tactics = creature.radius, creature.tactics or ""
    fitness = stats_of(actor).fitness
    actor.health, actor.pools = fitness.health, dict(fitness.pools)
    return actor


def _kit(creature: Creature) -> tuple[Stack, ...]:
    """Each thing goes to the first empty slot that takes it, or else to the backpack."""
    pack: tuple[Stack, ...] = ()
    for item in (codex().items[item] for item in creature.equipment):
        worn = {stack.slot: codex().items[stack.item] for stack in pack if stack.slot}
        free = [slot for slot in item.slots if slot not in worn]
        if "weapon" in worn and "hand" in free:
            second_weapon = item.kind == "weapon" and (item.two_handed or "dual-wield" not in creature.skills)
            free = [] if second_weapon or worn["weapon"].two_handed else free
        elif item.two_handed and "hand" in worn:
            free = []
        pack = (*pack, Stack(item.id, 1, free[0])) if free else stow(pack, item.id, 1)
    return pack
