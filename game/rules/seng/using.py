"""Potions, wands and scrolls."""

from game.engine import clock
from game.engine.effects import Consume, Effect, Rewrite
from game.engine.events import Noted
from game.engine.orders import Use
from game.engine.rules import Plan, Refusal
from game.engine.world import World
from game.rules.seng.codex import codex
from game.rules.seng.magic import plan_casting, release
from game.rules.seng.schema.items import Item
from game.rules.seng.sheet import SengActor, Sheet
from game.rules.seng.spellbook import acquired
from game.rules.seng.stats import Stats, stats_of
from game.rules.seng.works import Casting

BURN_OUT_PERCENT = 5
USABLE = ("potion", "wand", "scroll")


def cannot_use(stats: Stats, item: Item) -> str | None:
    if item.kind not in USABLE or item.spell is None:
        return f"cannot use {item.name}"
    spell = codex().spells[item.spell]
    if item.kind == "wand" and not (stats.has("wands") and stats.wands.value >= spell.minimum):
        return f"needs the Wands skill, at a value of {spell.minimum}"
    if item.kind == "scroll":
        if not stats.has("arcane-magic"):
            return "needs the Arcane Magic skill to transcribe a scroll"
        if stats.base_spellcaster < spell.minimum:
            return f"needs a base spellcaster bonus of {spell.minimum}"
        if acquired(stats, spell):
            return f"already knows {spell.name}"
    return None


def plan_use(world: World[Sheet], actor: SengActor, use: Use) -> Plan | Refusal:
    if not actor.count(use.item):
        return Refusal(f"{actor.name} has none left.")
    item, stats = codex().items[use.item], stats_of(actor)
    if why := cannot_use(stats, item):
        return Refusal(f"{actor.name} {why}.")
    if item.kind == "scroll":
        return Plan(item.name, "drink")
    spell = codex().spells[str(item.spell)]
    if item.kind == "potion" and spell.intent == "heal" and actor.health >= stats.health.value:
        return Refusal(f"{actor.name} is not hurt.")
    if item.kind == "potion" and spell.intent == "energise" and actor.pools["energy"] >= stats.energy.value:
        return Refusal(f"{actor.name} is not short of energy.")
    plan = plan_casting(
        world, actor, Casting.stored(spell, actor.id), use.target, clock.ACTION / clock.TICKS_PER_SECOND
    )
    if isinstance(plan, Refusal):
        return plan
    return plan._replace(label=item.name, gesture="drink" if item.kind == "potion" else "cast")


def resolve_use(world: World[Sheet], actor: SengActor, use: Use) -> list[Effect]:
    # It may have been given away, or the last recovery spent, during the wind-up.
    if isinstance(refusal := plan_use(world, actor, use), Refusal):
        return [Noted(refusal.reason)]
    item = codex().items[use.item]
    spell = codex().spells[str(item.spell)]
    if item.kind == "scroll":
        learned = Rewrite(actor.id, actor.sheet.but(spells=(*actor.sheet.spells, spell.id)))
        return [Consume(actor.id, item.id), learned, Noted(f"{actor.name} transcribes {spell.name}.")]
    effects = release(world, actor, Casting.stored(spell, actor.id), use.target)
    if item.kind == "potion":
        return [Consume(actor.id, item.id), *effects]
    if world.dice.roll(100) <= BURN_OUT_PERCENT:
        return [Consume(actor.id, item.id), *effects, Noted(f"{actor.name}'s {item.name} burns out.")]
    return effects
