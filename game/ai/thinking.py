"""Decides who thinks on this tick, and what they know."""

from collections.abc import Iterator, Mapping
from functools import cache, partial
from itertools import islice

from game.ai.choosing import Mind
from game.ai.tactics import Tactics
from game.engine.actor import CAMP, Actor, Team
from game.engine.commands import Suggest
from game.engine.geometry import distance
from game.engine.rules import Simulation
from game.engine.sight import sees
from game.engine.world import World

# Actors take turns, so that a tick pays for only a fifth of them.
THINK_EVERY = 5
# In a crowd, those who have something to do take turns more slowly: about this many of them a tick.
SECOND_THOUGHTS = 6
# How many friends, and how many foes, an actor keeps in mind: the nearest.
ATTENTION = 16


def think(
    sim: Simulation, playbook: Mapping[str, Tactics], chosen: Mapping[str, Tactics], leader: Actor | None
) -> Iterator[Suggest]:
    """`chosen` holds the lists that the player has picked, for those who follow `leader`."""
    world = sim.world
    turn, place = divmod(world.tick, THINK_EVERY)
    thinkers = list(world.actors.values())[place::THINK_EVERY]
    slowness = max(1, sum(actor.health > 0 for actor in thinkers) // SECOND_THOUGHTS)
    camps = cache(partial(_camps, world))
    for number, actor in enumerate(thinkers, turn):
        if not (actor.alive and actor.awake) or (actor.action and not actor.action.landed):
            continue
        if number % slowness and (actor.impulse or actor.thwarted_by) and actor.team != "party":
            continue
        order = None
        if actor.side != actor.team or not actor.orders:
            friends, foes = camps(actor.side)
            mind = _mind(sim, actor, friends, _known(sim, actor, foes))
            if actor.side != actor.team:
                order = mind.choose(playbook["charmed"])
            else:
                mind.leader = leader if actor.team != "enemy" else None
                order = mind.choose(chosen.get(actor.id, playbook[actor.tactics]))
        if order != actor.impulse:
            yield Suggest(actor.id, order)


def mind_of(sim: Simulation, actor: Actor, foes: list[Actor]) -> Mind:
    friends = _camps(sim.world, actor.side)[0]
    return _mind(sim, actor, friends, [foe for foe in foes if foe.team != actor.side])


def _mind(sim: Simulation, actor: Actor, friends: list[Actor], foes: list[Actor]) -> Mind:
    return Mind(sim, actor, foes, _nearest_first(actor, friends)[:ATTENTION], foes)


def _camps(world: World, side: Team) -> tuple[list[Actor], list[Actor]]:
    """A side's friends, fallen or not, and its foes. A charmed friend is one to cure, not to cut down."""
    friends, foes, camp = [], [], CAMP[side]
    for other in world.actors.values():
        if other.awake:
            accord = camp * CAMP[other.side]
            if accord > 0 or other.team == side:
                friends.append(other)
            elif accord < 0 and other.health > 0:
                foes.append(other)
    return friends, foes


def _nearest_first(actor: Actor, others: list[Actor]) -> list[Actor]:
    pos = actor.pos
    return sorted(others, key=lambda other: distance(pos, other.pos)) if len(others) > ATTENTION else others


def _known(sim: Simulation, actor: Actor, foes: list[Actor]) -> list[Actor]:
    known = (foe for foe in _nearest_first(actor, foes) if sim.rules.notices(actor, foe))
    # Once roused, monsters hunt: stepping round a corner does not make them forget.
    if actor.side != "enemy":
        # Friends call out what they see.
        eyes = [actor, *(it for it in sim.world.living if it.team == "party" and it is not actor)]
        known = (foe for foe in known if any(sees(sim, it, foe) for it in eyes))
    return list(islice(known, ATTENTION))
