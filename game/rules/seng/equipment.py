"""What may be worn where. Packs are values: each function returns a new one."""

from dataclasses import replace

from game.engine.actor import Stack, without
from game.rules.seng.codex import codex
from game.rules.seng.schema.items import Item
from game.rules.seng.sheet import Sheet

Pack = tuple[Stack, ...]


def stow(pack: Pack, item: str, count: int) -> Pack:
    """Add to the backpack, on top of the same thing if it is there."""
    for index, stack in enumerate(pack):
        if stack.item == item and stack.slot is None:
            return (*pack[:index], replace(stack, count=stack.count + count), *pack[index + 1 :])
    return (*pack, Stack(item, count))


def laid_out(pack: Pack) -> Pack:
    """With a cell for all that is in the backpack: the one it was put in, or else the first that is free."""
    keepers = {stack.cell: number for number, stack in enumerate(pack) if stack.cell is not None}
    free = (cell for cell in range(len(pack)) if cell not in keepers)
    return tuple(
        stack if stack.slot or number in keepers.values() else replace(stack, cell=next(free))
        for number, stack in enumerate(pack)
    )


def cannot_wear(sheet: Sheet, item: Item, slot: str) -> str | None:
    if slot not in item.slots or (slot == "hand" and item.two_handed):
        return f"{item.name} does not go in the {slot.capitalize()} slot."
    if slot == "hand" and item.kind == "weapon" and "dual-wield" not in sheet.skills:
        return "A second weapon needs the Dual Wield skill."
    if sheet.score("strength") < item.strength:
        return f"{item.name} needs Strength {item.strength}."
    return None


def wear(pack: Pack, item: Item, slot: str) -> Pack:
    """Put on one of an item. Whatever is in its way goes to the backpack."""
    for stack in pack:
        worn = codex().items[stack.item]
        needs_both = (item.two_handed and stack.slot == "hand") or (slot == "hand" and worn.two_handed)
        if stack.slot and (stack.slot == slot or needs_both):
            pack = take_off(pack, stack)
    return (*pack, Stack(item.id, 1, slot))


def take_off(pack: Pack, stack: Stack) -> Pack:
    return stow(without(pack, pack.index(stack), 1), stack.item, 1)


def legal(sheet: Sheet, pack: Pack) -> Pack:
    """The pack with whatever may no longer be worn put away."""
    for stack in pack:
        if stack.slot and cannot_wear(sheet, codex().items[stack.item], stack.slot):
            pack = take_off(pack, stack)
    return pack
