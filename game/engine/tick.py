"""A tenth of a world second."""

from game.engine.acting import act_all
from game.engine.effects import Lift
from game.engine.events import Departed, Pulsed, ZonePulsed
from game.engine.outcomes import apply, emit, wake
from game.engine.rules import Simulation
from game.engine.sight import ALERT, party_view, sees
from game.engine.walking import make_room

WATCH_EVERY = 3


def tick(sim: Simulation) -> None:
    sim.world.tick += 1
    _run_conditions(sim)
    _run_zones(sim)
    act_all(sim)
    _spread_out(sim)
    _dismiss_summons(sim)
    _keep_watch(sim)
    sim.world.explored |= party_view(sim.world)


def _run_conditions(sim: Simulation) -> None:
    now = sim.world.tick
    for actor in sim.world.living:
        for condition in actor.conditions:
            # A pulse may lift or renew this condition, or one that comes after it.
            if (
                condition.period
                and (now - condition.since) % condition.period == 0
                and condition in actor.conditions
            ):
                emit(sim, Pulsed(actor.id, condition))
            if condition.until is not None and now >= condition.until and condition in actor.conditions:
                apply(sim, [Lift(actor.id, condition.id)])


def _run_zones(sim: Simulation) -> None:
    world = sim.world
    for zone in world.zones[:]:
        if world.tick > zone.until:
            world.zones.remove(zone)
        elif (world.tick - zone.since - 1) % zone.period == 0:
            emit(sim, ZonePulsed(zone))


def _spread_out(sim: Simulation) -> None:
    for actor in sim.world.living:
        if actor.squeezing and actor.route is None and actor.moved_at < sim.world.tick:
            make_room(sim, actor)


def _dismiss_summons(sim: Simulation) -> None:
    world = sim.world
    for actor in [actor for actor in world.actors.values() if actor.leaves_at is not None]:
        if not actor.alive or world.tick >= (actor.leaves_at or 0):
            del world.actors[actor.id]
            emit(sim, Departed(actor.name, actor.pos))


def _keep_watch(sim: Simulation) -> None:
    if sim.world.tick % WATCH_EVERY:
        return
    living = sim.world.living
    intruders = [actor for actor in living if actor.side in ("party", "ally")]
    for actor in living:
        if (
            not actor.awake
            and actor.side == "enemy"
            and any(actor.gap(other) <= ALERT and sees(sim, actor, other) for other in intruders)
        ):
            wake(sim, actor)
