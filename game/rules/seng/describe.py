"""An actor as the party sees it: everything of its own, and of others what Observation reveals."""

from collections.abc import Sequence
from functools import lru_cache

from game.engine.rules import Badge, Description, Fact
from game.engine.world import World
from game.rules.seng.advancement import can_spend
from game.rules.seng.codex import codex
from game.rules.seng.glossary import MEANINGS
from game.rules.seng.sheet import SengActor, Sheet
from game.rules.seng.stats import Stats, stats_of
from game.rules.seng.stealth import observation_lead
from game.rules.seng.totals import Total

SEES_STATISTICS = 25


def explained(label: str, value: str, parts: Sequence[tuple[str, float]]) -> Fact:
    return Fact(label, value, parts, MEANINGS[label])


def fact(label: str, total: Total, form: str = "{:+}") -> Fact:
    return explained(label, form.format(total.value), total.parts)


@lru_cache(maxsize=512)
def combat_facts(stats: Stats) -> list[Fact]:
    facts = []
    for hand, prefix in zip(stats.hands, ("", "Off-hand "), strict=False):
        low, high = hand.weapon.roll
        parts = [(f"Best roll of {low}-{high}", high), *hand.damage.parts]
        facts.append(fact(f"{prefix}attack".capitalize(), hand.attack))
        facts.append(explained(f"{prefix}damage".capitalize(), "{}-{}".format(*hand.span), parts))
    facts.append(fact("Defense", stats.defense, "{}"))
    facts += [fact(save.capitalize(), total) for save, total in stats.saves.items()]
    if (resistance := stats.total("resistance")).value:
        facts.append(fact("Spell resistance", resistance, "{}"))
    return facts


def describe(world: World[Sheet], actor: SengActor) -> Description:
    sheet, stats, lasting = actor.sheet, stats_of(actor), codex().lasting
    own = actor.team == "party"
    leads = (observation_lead(member, actor) for member in world.members if member.alive)
    lead = SEES_STATISTICS if own else max(leads, default=-1)
    class_name = sheet.class_.capitalize()
    return Description(
        title=f"{sheet.race}, level {sheet.level} {class_name}" if lead >= 0 else sheet.race,
        facts=combat_facts(stats) if lead >= SEES_STATISTICS else (),
        class_badge=Badge(f"class-{sheet.class_}", class_name) if lead >= 0 else None,
        gender_badge=Badge(f"gender-{sheet.gender}", sheet.gender.capitalize())
        if sheet.gender != "none"
        else None,
        conditions={
            held.id: Badge(lasting[held.id].icon, lasting[held.id].name, lasting[held.id].harmful)
            for held in actor.conditions
        },
        gear=[
            item.sprite
            for slot in ("hand", "weapon")
            if (item := stats.worn.get(slot)) and item.sprite and (slot == "weapon" or item.kind == "shield")
        ],
        level=sheet.level if lead >= 0 else None,
        can_level=actor.id in world.party and can_spend(sheet),
    )
