"""Runs an actor's order queue: walk into range, wind up, land, recover."""

from dataclasses import replace

from game.engine.actor import Action, Actor
from game.engine.events import Began, Landed, Noted, Refused, Talked
from game.engine.fixtures import interact
from game.engine.geometry import TILE, Point, distance, dot, heading
from game.engine.orders import Attack, Cast, Deed, Interact, Move, Order, Talk, Use
from game.engine.outcomes import apply, emit, finish_order, wake
from game.engine.rules import REACH, Plan, Refusal, Simulation
from game.engine.sight import caught, sees
from game.engine.spots import crowded, spot_in_reach, spot_near
from game.engine.walking import Progress, walk
from game.engine.world import World

_WHY_NOT: dict[Progress, str] = {"no way": "There is no way there.", "blocked": "The way is blocked."}
_ERRAND = Plan("", reach=REACH)


def plan_order(sim: Simulation, actor: Actor, order: Order) -> Plan | Refusal:
    """Whether an order could be carried out, distance aside."""
    if sim.world.locate(order.target) is None:
        return Refusal("The target is gone.")
    if isinstance(order, Attack | Cast | Use):
        return sim.rules.plan(sim.world, actor, order)
    other = sim.world.actor(order.target)
    if isinstance(order, Interact) and other:
        return Refusal(f"{other.name} is not a thing to handle.")
    if isinstance(order, Talk) and (not other or not other.alive or other is actor or actor.opposes(other)):
        return Refusal("There is no talking to that.")
    return _ERRAND


def within_reach(world: World, actor: Actor, order: Order, plan: Plan) -> bool:
    point = world.locate(order.target)
    if point is None or isinstance(order, Move):
        return False
    gap = distance(actor.pos, point) - actor.radius - _size(world, order)
    return order.target == actor.id or (gap <= plan.reach and world.grid.sees(actor.pos, point))


def _size(world: World, order: Order) -> float:
    other = world.actor(order.target)
    return other.radius if other else TILE / 2 if isinstance(order, Interact) else 0.0


def act_all(sim: Simulation) -> None:
    for actor in sim.world.living:
        if not actor.alive or (actor.order is None and actor.route is None and actor.action is None):
            continue
        # Orders come first, so that one given on the last tick of a wind-up still abandons it.
        act(sim, actor)
        action = actor.action
        if action and not action.landed and sim.world.tick >= action.lands:
            land(sim, actor, action)


def act(sim: Simulation, actor: Actor) -> None:
    """Carry an actor's current order one tick further."""
    if sim.rules.fitness(actor).helpless:
        _abandon(actor)
        actor.route = None
        return
    while (order := _next_order(actor)) is not None:
        if _under_way(sim, actor, order):
            return
        plan = plan_order(sim, actor, order)
        if isinstance(plan, Refusal):
            _give_up(sim, actor, order, plan.reason)
        elif isinstance(order, Cast) and plan.windup == 0:
            finish_order(actor)
            apply(sim, sim.rules.resolve(sim.world, actor, order))
        elif _retarget(sim.world, actor, order, plan):
            return
        else:
            _abandon(actor)
            if actor.phase(sim.world.tick) != "delayed":
                _pursue(sim, actor, order, plan)
            return
    _abandon(actor)
    actor.route = None


def land(sim: Simulation, actor: Actor, action: Action) -> None:
    """The end of a wind-up. Range is not checked again, so walking in circles is no defense."""
    world, deed = sim.world, action.order
    action.landed = True
    if not isinstance(deed, Attack):
        finish_order(actor)
    elif actor.orders and actor.order is actor.orders[0]:
        actor.orders[0] = replace(deed, swung=True)
    point = world.locate(deed.target)
    victim = world.actor(deed.target) if isinstance(deed, Attack) else None
    if point is None or not (sees(sim, actor, victim) if victim else world.grid.sees(actor.pos, point)):
        emit(sim, Noted(f"{actor.name} loses sight of the target."))
        return
    struck = caught(world, actor, deed.target, action.shape)
    effects = sim.rules.resolve(world, actor, deed)
    emit(sim, Landed(actor.id, action, point, tuple(other.id for other in struck)))
    for other in struck:
        if isinstance(deed, Attack) and other.team == "neutral":
            other.team, other.awake = "enemy", False
        if actor.opposes(other):
            wake(sim, other)
    apply(sim, effects)


def _under_way(sim: Simulation, actor: Actor, order: Order) -> bool:
    """Whether there is nothing to decide: it is winding up, or recovering, and neither has moved."""
    action = actor.action
    if action is None or action.order.target != order.target or _felled(sim, order):
        return False
    if not action.landed:
        return action.order == order
    return (
        isinstance(order, Attack)
        and isinstance(action.order, Attack)
        and sim.world.tick < action.ready_at
        and actor.route is None
        and max(actor.moved_at, sim.world.actors[order.target].moved_at) < action.began
    )


def _next_order(actor: Actor) -> Order | None:
    """After one swing an attack steps behind any other kind of order, and resumes when those are done."""
    match actor.orders:
        case []:
            return actor.impulse
        case [Attack(swung=True), following, *_] if not isinstance(following, Attack) and (
            actor.action is None or actor.action.landed
        ):
            actor.orders.append(actor.orders.pop(0))
    return actor.order


def _retarget(world: World, actor: Actor, order: Order, plan: Plan) -> bool:
    """A spell that is being cast turns to a new target in reach, and loses neither time nor energy."""
    action = actor.action
    if not (isinstance(order, Cast) and action and actor.casting == order.ability):
        return False
    if turns := within_reach(world, actor, order, plan):
        action.order = order
        actor.facing = heading(actor.pos, world.locate(order.target) or actor.pos, actor.facing)
    return turns


def _abandon(actor: Actor) -> None:
    if actor.action and not actor.action.landed:
        actor.action = None


def _felled(sim: Simulation, order: Order) -> bool:
    return isinstance(order, Attack) and not ((victim := sim.world.actor(order.target)) and victim.alive)


def _give_up(sim: Simulation, actor: Actor, order: Order, reason: str) -> None:
    # An attack whose target fell has done its job, and a failed impulse is nobody's business.
    if order is not actor.impulse and not _felled(sim, order):
        emit(sim, Refused(actor.id, reason))
    finish_order(actor)
    actor.route = None


def _pursue(sim: Simulation, actor: Actor, order: Order, plan: Plan) -> None:
    world = sim.world
    point = world.locate(order.target)
    assert point
    other = world.actor(order.target)
    size, fitness = _size(world, order), sim.rules.fitness(actor)
    if within_reach(world, actor, order, plan) and (
        other is actor or not (fitness.pace and _walks_on(world, actor, order))
    ):
        actor.route = None
        actor.facing = heading(actor.pos, point, actor.facing)
        _perform(sim, actor, order, plan)
        return
    if fitness.pace == 0:
        _give_up(sim, actor, order, f"{actor.name} {fitness.hindrance}.")
        return

    def pick() -> Point | None:
        if isinstance(order, Move):
            return spot_near(world, actor, point)
        return spot_in_reach(world, actor, point, size, plan.reach)

    def taken() -> Point | None:
        return (
            None
            if isinstance(order, Move)
            else spot_in_reach(world, actor, point, size, plan.reach, free=False)
        )

    progress = walk(sim, actor, order, point, pick, taken)
    if progress in _WHY_NOT:
        actor.thwarted_by = other.id if other else None
        _give_up(sim, actor, order, _WHY_NOT[progress])
    elif progress == "arrived" and isinstance(order, Move) and order is actor.order:
        actor.facing = order.facing or actor.facing
        finish_order(actor)


def _walks_on(world: World, actor: Actor, order: Order) -> bool:
    """Whether one who has come within reach goes on to its spot: to be clear of an ally, or to keep up."""
    if actor.route is None or actor.route.order != order:
        return False
    other = world.actor(order.target)
    trailing = other is not None and other.route is not None and dot(other.facing, actor.facing) > 0
    return (trailing and actor.phase(world.tick) != "ready") or crowded(world, actor)


def _perform(sim: Simulation, actor: Actor, order: Order, plan: Plan) -> None:
    if isinstance(order, Attack | Cast | Use):
        stepping_clear = (
            actor.squeezing and actor.moved_at >= sim.world.tick - 1 and crowded(sim.world, actor)
        )
        if actor.phase(sim.world.tick) == "ready" and not stepping_clear:
            _begin(sim, actor, order, plan)
        return
    finish_order(actor)
    if isinstance(order, Talk):
        other = sim.world.actors[order.target]
        other.facing = heading(other.pos, actor.pos)
        emit(sim, Talked(actor.id, other.id))
    elif isinstance(order, Interact) and order.opening != sim.world.fixtures[order.target].used:
        interact(sim, actor, sim.world.fixtures[order.target])


def _begin(sim: Simulation, actor: Actor, deed: Deed, plan: Plan) -> None:
    world = sim.world
    plan, effects = sim.rules.begin(world, actor, deed, plan)
    now = world.tick
    actor.thwarted_by = None
    actor.action = Action(
        deed,
        plan.label,
        plan.gesture,
        plan.art,
        plan.shape,
        now,
        now + plan.windup,
        plan.delay,
        plan.recovery,
    )
    if actor.side == "enemy":
        world.fastmove = False
    emit(sim, Began(actor.id, actor.action))
    apply(sim, effects)
