"""Moving items. Every move completes or changes nothing."""

from collections.abc import Sequence

from game.campaign.commands import Denied, MoveItem, TakeAll
from game.campaign.levelling import member_of
from game.campaign.staging import loot_of
from game.campaign.state import Game
from game.engine.actor import Actor, Stack, without
from game.engine.events import Died, Event, Noted
from game.engine.fixtures import drop
from game.engine.geometry import distance
from game.engine.outcomes import fit
from game.engine.world import Fixture
from game.rules.seng.codex import codex
from game.rules.seng.equipment import Pack, cannot_wear, laid_out, stow, wear
from game.rules.seng.stats import stats_of

HANDING_RANGE = 30.0
LOOTING_RANGE = 10.0

Holder = Actor | Fixture


def within_reach(game: Game, one: Holder, other: Holder) -> bool:
    if isinstance(one, Actor) and isinstance(other, Actor):
        return game.where == "inn" or distance(one.pos, other.pos) <= HANDING_RANGE
    return distance(one.pos, other.pos) <= LOOTING_RANGE and game.world.grid.sees(one.pos, other.pos)


def move_item(game: Game, events: list[Event], move: MoveItem) -> None:
    source = _holder(game, move.source)
    target = _holder(game, move.holder) if move.holder else None
    stacks = _contents(source)
    if not (0 <= move.index < len(stacks) and 0 < move.count <= stacks[move.index].count):
        raise Denied("That is not there any more.")
    if isinstance(source, Fixture) and not isinstance(target, Actor):
        raise Denied("Someone has to pick it up first.")
    if target and not within_reach(game, source, target):
        raise Denied(f"{target.name} is too far away.")
    item = codex().items[stacks[move.index].item]
    if move.slot and isinstance(target, Actor) and (why := cannot_wear(target.sheet, item, move.slot)):
        raise Denied(why)
    count = 1 if move.slot else move.count
    if move.cell is not None and isinstance(target, Actor):
        target.pack = laid_out(target.pack)  # so that nothing slides into the cell that is left
    _fill(game, source, without(_contents(source), move.index, count))
    if target is None:
        drop(game.world, source.pos, (Stack(item.id, count),))
    elif isinstance(target, Actor) and move.slot:
        _fill(game, target, wear(target.pack, item, move.slot))
    elif isinstance(target, Actor) and move.cell is not None:
        _fill(game, target, (*target.pack, Stack(item.id, count, cell=move.cell)))
    else:
        _fill(game, target, stow(_contents(target), item.id, count))
    if isinstance(target, Actor) and stats_of(target).overloaded:
        events.append(Noted(f"{target.name} is carrying too much to move."))


def take_all(game: Game, events: list[Event], take: TakeAll) -> None:
    member, container = member_of(game, take.actor), _holder(game, take.container)
    if not isinstance(container, Fixture) or not within_reach(game, member, container):
        raise Denied(f"{container.name} is too far away.")
    for stack in container.items:
        receive(game, events, member, stack)
    _fill(game, container, ())


def receive(game: Game, events: list[Event], member: Actor, stack: Stack) -> None:
    """Into a member's backpack, or a neighbour's if that would be too heavy."""
    item = codex().items[stack.item]
    bearers = [member, *(other for other in game.world.members if within_reach(game, member, other))]
    weight = item.weight * stack.count
    bearer = next((b for b in bearers if stats_of(b).load + weight <= stats_of(b).carrying), member)
    bearer.pack = stow(bearer.pack, item.id, stack.count)
    events.append(Noted(f"{bearer.name} takes {item.name}{f' x {stack.count}' if stack.count > 1 else ''}."))


def surrender(game: Game, item: str) -> None:
    """One of an item, from whoever in the party has it, living or dead."""
    for member in game.world.members:
        for index, stack in enumerate(member.pack):
            if stack.item == item:
                _fill(game, member, without(member.pack, index, 1))
                return


def drop_loot(game: Game, events: Sequence[Event]) -> None:
    for event in events:
        if isinstance(event, Died) and (items := loot_of(game, event.actor)):
            drop(game.world, game.world.actors[event.actor].pos, items)


def _holder(game: Game, holder_id: str) -> Holder:
    container = game.world.fixtures.get(holder_id)
    if container is None:
        return member_of(game, holder_id)
    if not container.is_container or container.lock:
        raise Denied(f"The {container.name.lower()} is not open.")
    return container


def _contents(holder: Holder) -> Pack:
    return holder.pack if isinstance(holder, Actor) else holder.items


def _fill(game: Game, holder: Holder, stacks: Pack) -> None:
    if isinstance(holder, Fixture):
        holder.items = stacks
        if holder.is_pile and not stacks:
            del game.world.fixtures[holder.id]
        return
    weapon, holder.pack = stats_of(holder).weapon, stacks
    fit(game.rules, holder)
    # A bow drawn at a hundred feet must not land as an axe.
    if holder.action and not holder.action.landed and stats_of(holder).weapon is not weapon:
        holder.action = None
