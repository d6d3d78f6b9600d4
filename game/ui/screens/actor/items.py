"""An item, as every screen shows it."""

from game.engine.actor import Stack
from game.engine.rules import Fact
from game.rules.seng.codex import codex
from game.rules.seng.equipment import cannot_wear, wear
from game.rules.seng.schema.items import Item
from game.rules.seng.sheet import SengActor
from game.rules.seng.stats import Stats, stats_of
from game.rules.seng.texts import item_text
from game.rules.seng.using import USABLE, cannot_use
from game.ui.screens.actor.doll import changes
from game.ui.widgets.ui import Tip


def item_of(stack: Stack) -> Item:
    return codex().items[stack.item]


def particulars(item: Item) -> list[Fact]:
    return [
        Fact("Weight", f"{item.weight:g} lb"),
        *([Fact("Worth", f"{item.cost:,} gold")] if item.cost else []),
    ]


def comparison(member: SengActor, item: Item) -> list[Fact]:
    """How a member's numbers would change with it on, in place of what is worn."""
    if not item.slots or cannot_wear(member.sheet, item, item.slots[0]):
        return []
    return changes(
        stats_of(member), Stats(member.sheet, wear(member.pack, item, item.slots[0]), member.conditions)
    )


def drawback(member: SengActor, item: Item) -> str:
    stats = stats_of(member)
    if item.kind in USABLE and (why := cannot_use(stats, item)):
        return f"{member.name} {why}."
    if not stats.has(item.skill):
        return f"{member.name} lacks the {codex().skills[str(item.skill)].name} skill."
    return (cannot_wear(member.sheet, item, item.slots[0]) if item.slots else None) or ""


def item_tip(member: SengActor, stack: Stack) -> Tip:
    item = item_of(stack)
    compared = [] if stack.slot else [f"{fact.label}: {fact.value}" for fact in comparison(member, item)]
    lines = [
        item_text(item),
        drawback(member, item),
        *([f"If {member.name} wore it:"] if compared else []),
        *compared,
    ]
    return Tip(item.name, "\n".join(line for line in lines if line))
