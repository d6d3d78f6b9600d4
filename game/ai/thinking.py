"""Decides who thinks on this tick, and what they know."""

from collections.abc import Iterator, Mapping

from game.ai.choosing import Mind
from game.ai.tactics import Tactics
from game.engine.actor import Actor
from game.engine.commands import Suggest
from game.engine.rules import Simulation
from game.engine.sight import sees

# Actors take turns, so that a tick pays for only a fifth of them.
THINK_EVERY = 5


def think(
    sim: Simulation, playbook: Mapping[str, Tactics], chosen: Mapping[str, Tactics], leader: Actor | None
) -> Iterator[Suggest]:
    """`chosen` holds the lists that the player has picked, for those who follow `leader`."""
    world = sim.world
    for actor in list(world.actors.values())[world.tick % THINK_EVERY :: THINK_EVERY]:
        if not (actor.alive and actor.awake) or (actor.action and not actor.action.landed):
            continue
        order = None
        if actor.side != actor.team:
            order = mind_of(sim, actor, _known_foes(sim, actor)).choose(playbook["charmed"])
        elif not actor.orders:
            mind = mind_of(sim, actor, _known_foes(sim, actor))
            mind.leader = leader if actor.team != "enemy" else None
            order = mind.choose(chosen.get(actor.id, playbook[actor.tactics]))
        if order != actor.impulse:
            yield Suggest(actor.id, order)


def mind_of(sim: Simulation, actor: Actor, foes: list[Actor]) -> Mind:
    # A charmed friend is still a friend: one to cure, not to cut down.
    friends = [
        o for o in sim.world.actors.values() if o.awake and (actor.sides_with(o) or o.team == actor.side)
    ]
    foes = [foe for foe in foes if foe.team != actor.side]
    return Mind(sim, actor, foes, friends, foes)


def _known_foes(sim: Simulation, actor: Actor) -> list[Actor]:
    living = sim.world.living
    foes = [other for other in living if other.awake and actor.opposes(other)]
    if actor.side == "enemy":
        # Once roused, monsters hunt: stepping round a corner does not make them forget.
        return [foe for foe in foes if sim.rules.notices(actor, foe)]
    # Friends call out what they see.
    eyes = [actor, *(other for other in living if other.team == "party" and other is not actor)]
    return [foe for foe in foes if sim.rules.notices(actor, foe) and any(sees(sim, it, foe) for it in eyes)]
