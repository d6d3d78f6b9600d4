"""Keeping near a leader."""

from game.engine.actor import Actor
from game.engine.geometry import along, distance, heading
from game.engine.orders import Move
from game.engine.rules import Simulation
from game.engine.spots import spot_near

# Feet from the leader: at which to set off in peace, to set off in battle, and to stop.
LAGGING = 14.0
LOST = 50.0
AT_HEEL = 6.0


def way_after(sim: Simulation, actor: Actor, leader: Actor | None) -> Move | None:
    if leader is None or leader is actor or not leader.alive or actor.holding:
        return None
    world, fitness = sim.world, sim.rules.fitness
    if fitness(leader).hidden or fitness(actor).hidden or not fitness(actor).pace:
        return None
    if isinstance(actor.impulse, Move) and distance(actor.impulse.target, leader.pos) <= LAGGING:
        return actor.impulse
    if actor.gap(leader) <= (LOST if world.in_battle else LAGGING):
        return None
    heel = along(leader.pos, heading(leader.pos, actor.pos), AT_HEEL)
    spot = spot_near(world, actor, heel if world.grid.clear(leader.pos, heel, actor.radius) else leader.pos)
    return Move(spot) if spot else None
