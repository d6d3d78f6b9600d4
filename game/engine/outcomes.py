"""Applies effects to the world and tells what came of them."""

from collections.abc import Iterable
from typing import assert_never

from game.engine import effects as fx
from game.engine import events as ev
from game.engine.actor import Actor, Condition, Wound, without
from game.engine.orders import Move
from game.engine.rules import Rules, Simulation
from game.engine.spots import free_spot


def emit(sim: Simulation, event: ev.Event) -> None:
    sim.events.append(event)
    if reaction := sim.rules.react(sim.world, event):
        apply(sim, reaction)


def apply(sim: Simulation, effects: Iterable[fx.Effect]) -> None:
    for effect in effects:
        if isinstance(effect, ev.Event):
            sim.events.append(effect)
        elif isinstance(effect, fx.Summon):
            arrive(sim, effect.creature)
        elif isinstance(effect, fx.Spread):
            sim.world.zones.append(effect.zone)
        # An earlier effect of the same blow may have killed its target.
        elif (actor := sim.world.actors[effect.actor]).alive != isinstance(effect, fx.Revive):
            match effect:
                case fx.Damage():
                    _wound(sim, actor, effect)
                case fx.Heal():
                    amount = min(effect.amount, sim.rules.fitness(actor).health - actor.health)
                    actor.health += amount
                    emit(sim, ev.Healed(actor.id, amount, effect.source, effect.arithmetic))
                case fx.Revive():
                    actor.health = min(effect.health, sim.rules.fitness(actor).health)
                    arrive(sim, actor)
                case fx.Adjust():
                    actor.pools[effect.pool] = max(0, actor.pools.get(effect.pool, 0) + effect.amount)
                    fit(sim.rules, actor)
                case fx.Cool():
                    actor.cooldowns[effect.ability] = effect.until
                case fx.Afflict():
                    fresh = actor.condition(effect.condition.id) is None
                    _set_conditions(sim, actor, effect.condition.id, effect.condition)
                    if fresh:
                        emit(sim, ev.Afflicted(actor.id, effect.condition))
                case fx.Lift():
                    _set_conditions(sim, actor, effect.condition)
                case fx.Consume():
                    index = max(i for i, stack in enumerate(actor.pack) if stack.item == effect.item)
                    actor.pack = without(actor.pack, index, 1)
                case fx.Interrupt():
                    _interrupt(sim, actor)
                case fx.Drive():
                    actor.impulse = Move(effect.to)
                case fx.Dismiss():
                    actor.leaves_at = sim.world.tick
                case fx.Rewrite():
                    actor.sheet = effect.sheet
                case _:
                    assert_never(effect)


def fit(rules: Rules, actor: Actor) -> None:
    """Bring health and pools back under limits that may have fallen."""
    fitness = rules.fitness(actor)
    actor.health = min(actor.health, fitness.health)
    actor.pools = {pool: min(actor.pools.get(pool, 0), limit) for pool, limit in fitness.pools.items()}


def restore(rules: Rules, actor: Actor) -> None:
    """A full rest, which also raises the dead."""
    actor.conditions, actor.cooldowns = (), {}
    fitness = rules.fitness(actor)
    actor.health, actor.pools = fitness.health, dict(fitness.pools)


def arrive(sim: Simulation, actor: Actor) -> None:
    """Put an actor on the nearest free floor to where it asks to be."""
    actor.pos = free_spot(sim.world, actor, actor.pos) or actor.pos
    sim.world.actors[actor.id] = actor
    emit(sim, ev.Arrived(actor.id))


def wake(sim: Simulation, actor: Actor) -> None:
    """Rouse an actor and its whole group."""
    if actor.awake:
        return
    for other in sim.world.actors.values():
        if other is actor or (actor.group and other.group == actor.group):
            other.awake = True
    emit(sim, ev.Woke(actor.group))


def halt(actor: Actor) -> None:
    actor.orders, actor.impulse, actor.route, actor.action = [], None, None, None


def finish_order(actor: Actor) -> None:
    if actor.orders and actor.order is actor.orders[0]:
        del actor.orders[0]
    else:
        actor.impulse = None


def slay(sim: Simulation, actor: Actor, source: str) -> None:
    actor.health, actor.conditions = 0, ()
    halt(actor)
    emit(sim, ev.Died(actor.id, source))


def _wound(sim: Simulation, actor: Actor, damage: fx.Damage) -> None:
    actor.health = max(0, actor.health - damage.amount)
    actor.last_wound = Wound(sim.world.tick, damage.amount)
    wake(sim, actor)
    emit(
        sim,
        ev.Damaged(actor.id, damage.amount, damage.source, damage.cause, damage.arithmetic, damage.secrets),
    )
    if not actor.alive:
        slay(sim, actor, damage.source)


def _set_conditions(sim: Simulation, actor: Actor, replaced: str, *added: Condition) -> None:
    side = actor.side
    actor.conditions = (*(held for held in actor.conditions if held.id != replaced), *added)
    fit(sim.rules, actor)
    if actor.side != side:
        actor.impulse = None
        if actor.side == "neutral":
            _spare(sim, actor)


def _spare(sim: Simulation, actor: Actor) -> None:
    """Striking one who has left the fight takes a fresh order."""
    for other in sim.world.living:
        other.orders = [order for order in other.orders if order.target != actor.id]
        if other.impulse and other.impulse.target == actor.id:
            other.impulse = None


def _interrupt(sim: Simulation, actor: Actor) -> None:
    action = actor.action
    if action and not action.landed:
        action.landed, action.lands = True, sim.world.tick
        if actor.order == action.order:
            finish_order(actor)
