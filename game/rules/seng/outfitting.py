"""What Recommended wears and buys."""

from collections.abc import Iterable, Iterator
from math import fsum
from typing import NamedTuple

from game.engine.actor import without
from game.rules.seng import tables
from game.rules.seng.advancement import prefers_bow, prefers_shield
from game.rules.seng.checks import Check
from game.rules.seng.codex import codex
from game.rules.seng.equipment import Pack, cannot_wear, stow, wear
from game.rules.seng.schema.items import Item
from game.rules.seng.sheet import SengActor, Sheet
from game.rules.seng.spellbook import spells_of
from game.rules.seng.stats import Stats, stats_of
from game.rules.seng.using import cannot_use

POTIONS_EACH = 3
SELLS_FOR = 0.5
# An upgrade smaller than this is not worth the trouble.
WORTHWHILE = 1.02


def stock(bells: int) -> list[Item]:
    return [item for item in codex().items.values() if item.stocked is not None and item.stocked <= bells]


def sale_price(item: Item) -> int:
    return int(item.cost * SELLS_FOR)


def worth(sheet: Sheet, pack: Pack) -> float:
    """How good an outfit is: what it deals times how long it lasts, against a typical foe of its level."""
    stats = Stats(sheet, pack, ())
    if stats.overloaded:
        return 0
    foe = 5 * sheet.level
    blows = fsum(Check(hand.attack.value, 60 + foe).chance * sum(hand.span) / 2 for hand in stats.hands)
    offense = blows / (2.5 + stats.attack_recovery_seconds)
    if sheet.class_ == "spellcaster":
        bonus = max(stats.spell_bonus(domain).value for domain in tables.DOMAINS)
        offense = offense**0.15 * max(1, 20 + bonus) ** 1.5 * stats.energy.value**0.4
    elif stats.weapon.ranged == prefers_bow(sheet):
        offense *= 1 if stats.weapon.two_handed and prefers_shield(sheet) else 2
    # Smoother than the real odds, so that armor still counts when a foe would hit 95% either way.
    toughness = stats.health.value * 1.011 ** (
        stats.defense.value + sum(s.value for s in stats.saves.values()) / 6
    )
    return float(
        offense * toughness * (100 + stats.total("speed").value + stats.total("resistance").value / 5)
    )


class Upgrade(NamedTuple):
    gain: float
    member: SengActor
    item: Item
    slot: str


def upgrades(members: Iterable[SengActor], items: Iterable[Item]) -> Iterator[Upgrade]:
    wearable = [item for item in items if item.slots]
    for member in members:
        worn = tuple(stack for stack in member.pack if stack.slot)
        now = max(worth(member.sheet, worn), 1e-9)
        for item in wearable:
            suits = item.kind == "armor" or stats_of(member).has(item.skill)
            for slot in item.slots:
                if suits and cannot_wear(member.sheet, item, slot) is None:
                    gain = worth(member.sheet, wear(worn, item, slot)) / now
                    if gain > WORTHWHILE:
                        yield Upgrade(gain, member, item, slot)


def share_out(members: list[SengActor]) -> None:
    """Put what the party carries on whoever it helps most."""
    while True:
        spare = {s.item: member for member in members for s in member.pack if s.slot is None}
        best = max(
            upgrades(members, map(codex().items.__getitem__, spare)), key=lambda u: u.gain, default=None
        )
        if best is None:
            return
        owner = spare[best.item.id]
        index = next(i for i, s in enumerate(owner.pack) if s.item == best.item.id and s.slot is None)
        owner.pack = without(owner.pack, index, 1)
        best.member.pack = wear(best.member.pack, best.item, best.slot)


def outfit(members: list[SengActor], gold: int, bells: int) -> int:
    """Wear the best, sell spare common gear, and buy potions, scrolls and upgrades. Returns the change."""
    wares = stock(bells)
    share_out(members)
    gold += _sell_spares(members)
    for member in members:
        gold = _buy_potions(member, wares, gold, "heal")
    for member in members:
        gold = _buy_scrolls(member, wares, gold)
        if member.sheet.class_ == "spellcaster":
            gold = _buy_potions(member, wares, gold, "energise")
    offers = [upgrade for upgrade in upgrades(members, wares) if upgrade.item.cost <= gold]
    while offers:
        best = max(offers, key=lambda offer: (offer.gain - 1) / (offer.item.cost + gold / 4 + 1))
        best.member.pack = wear(best.member.pack, best.item, best.slot)
        gold += _sell_spares([best.member]) - best.item.cost
        offers = [offer for offer in offers if offer.member is not best.member]
        offers = [offer for offer in (*offers, *upgrades([best.member], wares)) if offer.item.cost <= gold]
    _spread_load(members)
    return gold


def _spread_load(members: list[SengActor]) -> None:
    """Hand what an overloaded member has in the backpack to whoever has room, heaviest first."""
    items = codex().items
    for member in members:
        spares = [stack for stack in member.pack if stack.slot is None]
        for stack in sorted(spares, key=lambda stack: -items[stack.item].weight):
            bearer = max(members, key=_room)
            if _room(member) < 0 and items[stack.item].weight * stack.count <= _room(bearer):
                member.pack = without(member.pack, member.pack.index(stack), stack.count)
                bearer.pack = stow(bearer.pack, stack.item, stack.count)


def _room(member: SengActor) -> float:
    return stats_of(member).carrying - stats_of(member).load


def _sell_spares(members: list[SengActor]) -> int:
    """Only what the merchant could sell back: a named item is never sold unasked."""
    items, gold = codex().items, 0
    for member in members:
        spares = [
            s
            for s in member.pack
            if s.slot is None and items[s.item].slots and items[s.item].stocked is not None
        ]
        gold += sum(sale_price(items[stack.item]) * stack.count for stack in spares)
        member.pack = tuple(stack for stack in member.pack if stack not in spares)
    return gold


def _buy_potions(member: SengActor, wares: list[Item], gold: int, intent: str) -> int:
    spells = codex().spells
    potions = [item for item in wares if item.kind == "potion" and spells[str(item.spell)].intent == intent]
    if potions:
        best = max(potions, key=lambda item: item.cost)
        count = min(POTIONS_EACH - member.count(best.id), gold // best.cost)
        if count > 0:
            member.pack, gold = stow(member.pack, best.id, count), gold - count * best.cost
    return gold


def _buy_scrolls(member: SengActor, wares: list[Item], gold: int) -> int:
    """Transcribe the strongest new spell of each kind that is better than the best one known."""
    spells = codex().spells
    for scroll in sorted((item for item in wares if item.kind == "scroll"), key=lambda item: -item.cost):
        stats, spell = stats_of(member), spells[str(scroll.spell)]
        if (
            scroll.cost <= gold // 3
            and cannot_use(stats, scroll) is None
            and stats.has(f"{spell.domain}-magic")
            and all(
                known.minimum < spell.minimum for known in spells_of(stats) if known.intent == spell.intent
            )
        ):
            member.sheet, gold = member.sheet.but(spells=(*member.sheet.spells, spell.id)), gold - scroll.cost
    return gold
