"""Whom to go for first."""

from collections.abc import Sequence

from game.ai.tactics import Tactic
from game.engine import clock
from game.engine.actor import Actor
from game.engine.geometry import dot, heading
from game.engine.rules import REACH, Simulation

# Feet of extra walking that a point of preference is worth, or that the current target is.
PREFERENCE_FEET = 40.0
LOYALTY_FEET = 12.0
# Feet that count against one who is running away, and for one who is busy with someone else.
RUNAWAY_FEET = 120.0
OPENING_FEET = 15.0
RUNNING = clock.ticks(4)


def ranked(
    sim: Simulation, actor: Actor, targets: Sequence[Actor], tactic: Tactic, leader: Actor | None
) -> list[Actor]:
    if not targets:
        return []
    fitness = sim.rules.fitness
    current = actor.order.target if actor.order else None
    sizes = [foe.health if tactic.pick == "weakest" else fitness(foe).health for foe in targets]
    weight = PREFERENCE_FEET / max(sizes) * {"weakest": 1, "frailest": 1, "toughest": -2}.get(tactic.pick, 0)
    chases = actor.team == "enemy" and tactic.do == "attack"
    led = leader.order if leader and tactic.pick == "shared" else None
    costs = {
        foe.id: actor.gap(foe)
        + weight * size
        - LOYALTY_FEET * (foe.id == current)
        - PREFERENCE_FEET * (led is not None and foe.id == led.target)
        - OPENING_FEET * (tactic.pick == "frailest" and _busy_elsewhere(foe, actor))
        + RUNAWAY_FEET * (chases and _outruns(sim, actor, foe))
        + 1000 * (foe.id == actor.thwarted_by or fitness(foe).warded)
        for foe, size in zip(targets, sizes, strict=True)
    }
    return sorted(targets, key=lambda foe: costs[foe.id])


def _outruns(sim: Simulation, actor: Actor, foe: Actor) -> bool:
    """Whether it has its back turned, and cannot be caught."""
    fitness = sim.rules.fitness
    return (
        0 <= foe.moved_at > sim.world.tick - RUNNING
        and actor.gap(foe) > REACH
        and dot(foe.facing, heading(actor.pos, foe.pos)) > 0
        and fitness(foe).pace >= fitness(actor).pace
    )


def _busy_elsewhere(foe: Actor, actor: Actor) -> bool:
    return foe.action is not None and foe.action.order.target != actor.id
