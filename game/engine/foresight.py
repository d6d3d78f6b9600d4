"""Where the current orders lead: movement and timing only, over what the party knows.

This is not a re-run of the fight. Nothing in it is resolved, so there is no roll that it could give away.
"""

from collections.abc import Sequence
from copy import copy, deepcopy
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, cast

from game.engine import clock
from game.engine.acting import act_all, plan_order, within_reach
from game.engine.actor import Action, Actor
from game.engine.dice import Dice
from game.engine.effects import Effect
from game.engine.events import Event, Landed
from game.engine.geometry import Point
from game.engine.orders import Deed, Move, Order
from game.engine.paths import find_path
from game.engine.rules import Plan, Rules, Simulation, Start
from game.engine.sight import seen_by_party
from game.engine.spots import spot_in_reach, spot_near
from game.engine.world import World

HORIZON = clock.ticks(6)


class Blow(NamedTuple):
    ticks: int  # from now
    actor: str
    action: Action
    origin: Point
    at: Point
    struck: tuple[str, ...]


class Moment(NamedTuple):
    pos: Point
    facing: Point


@dataclass(frozen=True, slots=True)
class Forecast:
    tracks: dict[str, list[Moment]]  # a moment for each tick, now included
    blows: list[Blow]


class _Unresolved:
    """A rule system that still plans, and does nothing."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def __getattr__(self, name: str) -> Any:
        return getattr(self._rules, name)

    def begin(self, world: World, actor: Actor, deed: Deed, plan: Plan) -> Start:
        return Start(plan)

    def resolve(self, world: World, actor: Actor, deed: Deed) -> Sequence[Effect]:
        return ()

    def react(self, world: World, event: Event) -> Sequence[Effect]:
        return ()


def _as_known(sim: Simulation) -> Simulation:
    actors = {
        it.id: replace(it, orders=list(it.orders), action=copy(it.action), route=deepcopy(it.route))
        for it in seen_by_party(sim)
    }
    fixtures = {key: copy(fixture) for key, fixture in sim.world.fixtures.items()}
    world = replace(sim.world, dice=Dice(), actors=actors, fixtures=fixtures, traps=[], zones=[])
    return Simulation(world, cast(Rules, _Unresolved(sim.rules)))


def foresee(sim: Simulation) -> Forecast:
    ghosts = _as_known(sim)
    world = ghosts.world
    forecast = Forecast({actor.id: [Moment(actor.pos, actor.facing)] for actor in world.living}, [])
    for ticks in range(1, HORIZON + 1):
        world.tick += 1
        act_all(ghosts)
        for actor in world.living:
            forecast.tracks[actor.id].append(Moment(actor.pos, actor.facing))
        for event in ghosts.events:
            if isinstance(event, Landed):
                origin = world.actors[event.actor].pos
                forecast.blows.append(Blow(ticks, event.actor, event.action, origin, event.at, event.struck))
        ghosts.events.clear()
    return forecast


def way_to(sim: Simulation, actor: Actor, order: Order) -> list[Point]:
    """The walk that an order would start with, from where the actor stands."""
    known = _as_known(sim)
    world, actor = known.world, known.world.actors[actor.id]
    plan, point, other = (
        plan_order(known, actor, order),
        world.locate(order.target),
        world.actor(order.target),
    )
    if not isinstance(plan, Plan) or point is None or within_reach(world, actor, order, plan):
        return []
    if isinstance(order, Move):
        goal = spot_near(world, actor, point)
    else:
        goal = spot_in_reach(world, actor, point, other.radius if other else 0, plan.reach)
    return [actor.pos, *find_path(world.grid, actor.pos, goal, actor.radius, ())] if goal else []
