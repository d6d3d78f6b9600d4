"""The merchant at the inn."""

from game.campaign.commands import Buy, Denied, Outfit, Sell
from game.campaign.levelling import member_of
from game.campaign.state import Game
from game.engine.actor import without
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
    book, members = codex(), game.world.members
    before = [(member.pack, member.sheet.spells) for member in members]
    game.gold = outfit(members, game.gold, game.bells)
    for member, (pack, spells) in zip(members, before, strict=True):
        restore(game.rules, member)
        gains = [book.items[stack.item].name for stack in member.pack if stack not in pack]
        gains += [book.spells[spell].name for spell in member.sheet.spells if spell not in spells]
        if gains:
            events.append(Noted(f"{member.name} gets {', '.join(gains)}."))
