"""The merchant at the inn."""

from collections import Counter
from copy import copy
from dataclasses import replace

from game.campaign.commands import Buy, Denied, Outfit, Sell
from game.campaign.levelling import member_of
from game.campaign.state import Game
from game.engine.actor import Actor, without
from game.engine.events import Event, Noted
from game.engine.outcomes import fit, restore
from game.rules.seng.codex import codex
from game.rules.seng.equipment import stow
from game.rules.seng.outfitting import outfit, sale_price, stock
from game.rules.seng.stats import stats_of

MERCHANT = "merchant"


def is_open(game: Game) -> bool:
    merchant = game.world.actors.get(MERCHANT)
    return game.where == "inn" and merchant is not None and merchant.alive and not game.world.in_battle


def carry_out(game: Game, events: list[Event], command: Buy | Sell | Outfit) -> None:
    if not is_open(game):
        raise Denied("There is nobody here to trade with.")
    if isinstance(command, Outfit):
        _outfit(game, events)
    elif isinstance(command, Buy):
        _buy(game, command)
    else:
        _sell(game, command)


def _buy(game: Game, buy: Buy) -> None:
    member, item = member_of(game, buy.actor), codex().items.get(buy.item)
    if item is None or item not in stock(game.bells) or buy.count < 1:
        raise Denied("That is not for sale.")
    if item.cost * buy.count > game.gold:
        raise Denied(f"That costs {item.cost * buy.count} gold, and the party has {game.gold}.")
    if stats_of(member).load + item.weight * buy.count > stats_of(member).carrying:
        raise Denied(f"{member.name} could not carry it.")
    game.gold -= item.cost * buy.count
    member.pack = stow(member.pack, item.id, buy.count)


def _sell(game: Game, sell: Sell) -> None:
    member = member_of(game, sell.actor)
    if not (0 <= sell.index < len(member.pack) and 0 < sell.count <= member.pack[sell.index].count):
        raise Denied("That is not there any more.")
    item = codex().items[member.pack[sell.index].item]
    if item.kind == "key":
        raise Denied("The merchant has no use for that.")
    game.gold += sale_price(item) * sell.count
    member.pack = without(member.pack, sell.index, sell.count)
    fit(game.rules, member)


def _outfit(game: Game, events: list[Event]) -> None:
    events += map(Noted, _outfit_and_tell(game))
    for member in game.world.members:
        restore(game.rules, member)


def recommendation(game: Game) -> list[str]:
    """What Recommended would do, in the words that it tells afterwards."""
    actors = {member.id: copy(member) for member in game.world.members}
    return _outfit_and_tell(replace(game, world=replace(game.world, actors=actors)))


def _outfit_and_tell(game: Game) -> list[str]:
    members, gold = game.world.members, game.gold
    before = [copy(member) for member in members]
    game.gold = outfit(members, gold, game.bells)
    bought, sold = _owned(*members) - _owned(*before), _owned(*before) - _owned(*members)
    lines = []
    for was, member in zip(before, members, strict=True):
        gained = _owned(member) - _owned(was)
        buys, sells = gained & bought, (_owned(was) - _owned(member)) & sold
        bought, sold = bought - buys, sold - sells
        donned = Counter(it.item for it in member.pack if it.slot and it not in was.pack) - gained
        learned = [codex().spells[it].name for it in member.sheet.spells if it not in was.sheet.spells]
        deeds = {
            "sells": _names(sells),
            "buys": _names(buys),
            "is handed": _names(gained - buys),
            "puts on": _names(donned),
            "buys and learns": ", ".join(learned),
        }
        if told := "; ".join(f"{verb} {things}" for verb, things in deeds.items() if things):
            lines.append(f"{member.name} {told}.")
    return [*lines, f"Gold goes from {gold:,} to {game.gold:,}."] if lines or game.gold != gold else []


def _owned(*members: Actor) -> Counter[str]:
    return sum((Counter({it.item: it.count}) for member in members for it in member.pack), Counter[str]())


def _names(items: Counter[str]) -> str:
    return ", ".join(codex().items[item].name + f" x {count}" * (count > 1) for item, count in items.items())
