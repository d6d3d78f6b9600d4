"""The only input to a world. Players, tactics and bots all send these, paused or not."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile
from typing import assert_never

from game.engine.acting import plan_order
from game.engine.actor import Actor
from game.engine.events import Refused
from game.engine.formations import Formation, marching_orders
from game.engine.geometry import Point
from game.engine.orders import Cast, Interact, Move, Order
from game.engine.rules import Plan, Refusal, Simulation
from game.engine.spots import spot_near
from game.engine.world import World

MAX_QUEUE = 30


@dataclass(frozen=True, slots=True)
class Give:
    actor: str
    order: Order
    append: bool = False


@dataclass(frozen=True, slots=True)
class March:
    """Move several actors to one place, in formation."""

    actors: tuple[str, ...]
    goal: Point
    append: bool = False
    formation: Formation = "files"
    toward: Point | None = None  # what to face on arrival


@dataclass(frozen=True, slots=True)
class SetQueue:
    """Edit a queue, or put one back as it was. Each order is judged when its turn comes."""

    actor: str
    orders: tuple[Order, ...]


@dataclass(frozen=True, slots=True)
class Stop:
    actor: str


@dataclass(frozen=True, slots=True)
class Hold:
    actor: str
    on: bool


@dataclass(frozen=True, slots=True)
class Fastmove:
    on: bool


@dataclass(frozen=True, slots=True)
class Promote:
    """Move a member one place up the marching order."""

    actor: str


@dataclass(frozen=True, slots=True)
class Suggest:
    """What tactics would have an actor do while its queue is empty."""

    actor: str
    order: Order | None


WorldCommand = Give | March | SetQueue | Stop | Hold | Fastmove | Promote | Suggest


def obey(sim: Simulation, command: WorldCommand) -> None:
    world = sim.world
    match command:
        case Suggest():
            world.actors[command.actor].impulse = command.order
        case Give():
            if actor := _commanded(sim, command.actor):
                _give(sim, actor, command.order, command.append)
        case March():
            _march(sim, command)
        case SetQueue():
            if actor := _commanded(sim, command.actor):
                actor.orders = list(command.orders[:MAX_QUEUE])
        case Stop():
            if actor := _commanded(sim, command.actor):
                actor.orders = []
        case Hold():
            if actor := _commanded(sim, command.actor):
                actor.holding = command.on
        case Fastmove():
            if command.on and world.in_battle:
                sim.events.append(Refused(None, "Fastmove cannot start in battle."))
            else:
                world.fastmove = command.on
        case Promote():
            if command.actor in world.party[1:]:
                place = world.party.index(command.actor)
                world.party.insert(place - 1, world.party.pop(place))
        case _:
            assert_never(command)


def _commanded(sim: Simulation, actor_id: str) -> Actor | None:
    actor = sim.world.actors.get(actor_id)
    if actor is None or actor.team != "party":
        sim.events.append(Refused(None, "Only the party takes orders."))
    elif not actor.alive or actor.side != "party":
        state = "is not listening" if actor.alive else "is dead"
        sim.events.append(Refused(None, f"{actor.name} {state}."))
    else:
        return actor
    return None


def _give(sim: Simulation, actor: Actor, order: Order, append: bool) -> None:
    plan = plan_order(sim, actor, order)
    if isinstance(order, Interact) and (door := sim.world.fixtures.get(order.target)) and door.is_door:
        queued = [
            earlier.opening for earlier in actor.orders if isinstance(earlier, Interact) and earlier == order
        ]
        order = replace(order, opening=not (queued[-1] if append and queued else door.used))
    if append and len(actor.orders) >= MAX_QUEUE:
        sim.events.append(Refused(actor.id, f"A queue holds {MAX_QUEUE} orders."))
    elif append and actor.orders:
        # What is refused now may be possible by its turn: a potion may be queued ahead of the spell.
        actor.orders.append(order)
    elif isinstance(plan, Refusal):
        sim.events.append(Refused(actor.id, plan.reason))
    elif plan.windup == 0:
        actor.orders.insert(0, order)
    else:
        # What was switched on while paused has yet to happen, and is not an order to be replaced.
        actor.orders = [*takewhile(partial(_is_switch, sim, actor), actor.orders), order]


def _is_switch(sim: Simulation, actor: Actor, order: Order) -> bool:
    plan = plan_order(sim, actor, order) if isinstance(order, Cast) else None
    return isinstance(plan, Plan) and plan.windup == 0


def _march(sim: Simulation, march: March) -> None:
    marchers = [actor for actor_id in march.actors if (actor := _commanded(sim, actor_id))]
    if marchers and not (moves := places(sim.world, marchers, march)):
        sim.events.append(Refused(None, "There is no way there."))
    elif marchers:
        for actor, move in zip(marchers, moves, strict=True):
            _give(sim, actor, move, march.append)


def places(world: World, marchers: list[Actor], march: March) -> list[Move]:
    """The order that a march gives each marcher, or none if it leads nowhere."""
    goal = spot_near(world, marchers[0], march.goal)
    origins = [_end_of_queue(actor) if march.append else actor.pos for actor in marchers]
    return marching_orders(world, marchers, origins, goal, march.formation, march.toward) if goal else []


def _end_of_queue(actor: Actor) -> Point:
    return next((order.target for order in reversed(actor.orders) if isinstance(order, Move)), actor.pos)
