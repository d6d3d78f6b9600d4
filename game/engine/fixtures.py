"""Doors, locks, traps and piles of loot."""

from game.engine.actor import Actor, Stack
from game.engine.events import Interacted, Noted, Refused, Tripped
from game.engine.geometry import Point, distance
from game.engine.outcomes import emit
from game.engine.rules import Simulation
from game.engine.spots import touching
from game.engine.world import Fixture, Trap, World

PILE_SPREAD = 5.0
TRAP_SIGHT = 30.0


def interact(sim: Simulation, actor: Actor, fixture: Fixture) -> None:
    if fixture.lock and not _unlock(sim, actor, fixture):
        reason = f"The {fixture.name.lower()} is locked. It needs a key or a better lock-picker."
        emit(sim, Refused(actor.id, reason))
    elif not fixture.is_door:
        fixture.used |= fixture.is_container
        emit(sim, Interacted(actor.id, fixture.id))
    elif any(fixture in touching(sim.world, other.pos, other.radius) for other in sim.world.living):
        emit(sim, Refused(actor.id, "Someone is standing in the doorway."))
    else:
        set_door(sim, actor, fixture, opened=not fixture.used)


def set_door(sim: Simulation, actor: Actor, door: Fixture, *, opened: bool) -> None:
    door.used = opened
    sim.world.fixtures_changed()
    emit(sim, Interacted(actor.id, door.id))


def _unlock(sim: Simulation, actor: Actor, fixture: Fixture) -> bool:
    lock = fixture.lock
    assert lock
    if lock.key and any(member.count(lock.key) for member in sim.world.members):
        emit(sim, Noted(f"{actor.name} turns the key."))
    elif sim.rules.passes(actor, "locks", lock.difficulty):
        emit(sim, Noted(f"{actor.name} picks the lock."))
    else:
        return False
    fixture.lock = None
    sim.world.fixtures_changed()
    return True


def tread(sim: Simulation, actor: Actor) -> None:
    """Disarm or set off the traps underfoot."""
    for trap in [trap for trap in sim.world.traps if trap.box.holds(actor.pos)]:
        sim.world.traps.remove(trap)
        if sim.rules.passes(actor, "traps", trap.difficulty):
            emit(sim, Noted(f"{actor.name} disarms a trap."))
        else:
            emit(sim, Tripped(actor.id, trap))


def known_traps(sim: Simulation) -> list[Trap]:
    """The traps that someone in the party can see and could disarm."""
    return [
        trap
        for trap in sim.world.traps
        if any(
            member.alive
            and distance(member.pos, trap.box.centre) <= TRAP_SIGHT
            and sim.world.grid.sees(member.pos, trap.box.centre)
            and sim.rules.passes(member, "traps", trap.difficulty)
            for member in sim.world.members
        )
    ]


def pile_near(world: World, point: Point) -> Fixture | None:
    piles = (f for f in world.fixtures.values() if f.is_pile and distance(f.pos, point) <= PILE_SPREAD)
    return next(piles, None)


def drop(world: World, point: Point, items: tuple[Stack, ...]) -> None:
    pile = pile_near(world, point) or Fixture(world.new_id("pile"), "sack", point)
    pile.items += items
    world.fixtures[pile.id] = pile
