"""Attack, Dodge, Damage and Absorb before their dice, each as the parts that add up to it."""

from game.engine.world import World
from game.rules.dark_saga.book import book
from game.rules.dark_saga.schema import Character, Item, Sheet

Parts = list[tuple[str, int]]

DARKNESS = -2
SPELLS = ("fireball", "lightning-bolt", "invisibility", "heal")
SPELL_BOOK = "spell-book"


def total(parts: Parts) -> int:
    return sum(amount for _, amount in parts)


def in_the_dark(world: World[Sheet], actor: Character) -> bool:
    return world.dark and "infravision" not in actor.sheet.traits


def attack(world: World[Sheet], actor: Character) -> Parts:
    return [("Coordination", actor.sheet.coordination), *[("Darkness", DARKNESS)] * in_the_dark(world, actor)]


def dodge(actor: Character) -> Parts:
    return [("Agility", actor.sheet.agility), *[("Slender", 1)] * ("slender" in actor.sheet.traits)]


def agility(actor: Character) -> int:
    return total(dodge(actor))


def damage(actor: Character) -> Parts:
    held = weapon(actor)
    if actor.sheet.morale is not None:
        return [("Its line, weapon included", actor.sheet.strength)]
    return [("Strength", actor.sheet.strength), *([(held.name, held.damage)] if held else [])]


def absorb(actor: Character) -> Parts:
    if actor.sheet.morale is not None:
        return [("Its line, armor included", actor.sheet.hide)]
    return [(item.name, item.absorb) for item in carried(actor) if item.absorb]


def carried(actor: Character) -> list[Item]:
    """One of each, since a second shield is no better than one."""
    return [item for item in book().items.values() if actor.count(item.id)]


def weapon(actor: Character) -> Item | None:
    """The best that it has the skill for."""
    usable = (item for item in carried(actor) if item.damage and item.id in actor.sheet.skills)
    return max(usable, key=lambda item: item.damage, default=None)


def castings(actor: Character) -> dict[str, int]:
    """How often each spell can be cast in a fight."""
    return {spell: 2 if actor.count(SPELL_BOOK) else 1 for spell in SPELLS if spell in actor.sheet.skills}
