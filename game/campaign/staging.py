"""Builds a world from a stage and a party."""

from collections.abc import Iterable
from dataclasses import replace
from typing import get_args

from game.campaign.stages import Stage
from game.campaign.state import Checkpoint, Difficulty, Game, Story
from game.campaign.systems import rule_system
from game.content.place import Spawn
from game.engine.actor import Actor, Stack
from game.engine.geometry import TILE, heading
from game.engine.outcomes import fit, halt
from game.engine.sight import party_view
from game.engine.spots import free_spot
from game.engine.world import Fixture, Trap, World
from game.rules.seng.creatures import create
from game.rules.seng.equipment import stow

DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)


def set_stage(game: Game, party: Iterable[Actor]) -> None:
    """Give the game a new world on its stage. The dice roll on, so a second try is not the first again."""
    place, script = game.stage.place, game.stage.script
    world = game.world = World(place.ground, game.world.dice, dark=place.dark)
    game.story, game.outcome, game.defeat = Story(), None, ""
    if game.where == "map":  # it has no opening card
        game.story.hint = script.briefing
    for thing in place.fixtures:
        lock, items = script.locks.get(thing.id), loot_of(game, thing.id)
        world.fixtures[thing.id] = Fixture(thing.id, thing.art, thing.pos, lock=lock, items=items)
    world.traps = [
        Trap(area, place.areas[area], it.difficulty, it.ability) for area, it in script.traps.items()
    ]
    for member in map(travelling, party):
        fit(game.rules, member)
        world.actors[member.id] = member
        world.party.append(member.id)
    gather_at_start(game)
    for spawn in cast_of(game):
        if not spawn.dormant:
            actor = spawned(game, spawn, spawn.id)
            actor.pos = free_spot(world, actor, spawn.pos) or spawn.pos
            world.actors[actor.id] = actor
    game.checkpoint = Checkpoint(tuple(map(travelling, world.members)), game.gold, len(game.journal))


def travelling(member: Actor) -> Actor:
    """A copy with nothing in it that belongs to the world it was in."""
    kept = tuple(held for held in member.conditions if held.until is None and not held.period)
    copy = replace(
        member, conditions=kept, pools=dict(member.pools), cooldowns={}, team="party", tactics="hero"
    )
    copy.moved_at, copy.squeezing, copy.thwarted_by, copy.last_wound = -1, False, None, None
    halt(copy)
    return copy


def gather_at_start(game: Game) -> None:
    world, place = game.world, game.stage.place
    # The fallen are carried.
    members = [actor for actor in world.actors.values() if actor.team == "party"]
    for member in members:
        halt(member)
        member.pos = (-99.0, -99.0)  # out of each other's way
    for member in members:
        member.pos = free_spot(world, member, place.start) or place.start
        member.facing = heading(place.start, (place.width * TILE / 2, place.height * TILE / 2))
    world.explored |= party_view(world)


def cast_of(game: Game) -> list[Spawn]:
    """The spawns that are met on this difficulty."""
    met = DIFFICULTIES[: DIFFICULTIES.index(game.difficulty) + 1]
    return [spawn for spawn in game.stage.place.spawns if spawn.difficulty in met]


def spawned(game: Game, spawn: Spawn, actor_id: str) -> Actor:
    levels = game.stage.script.enemy_levels.get(game.difficulty, 0) if spawn.team == "enemy" else 0
    actor = creature_on(game.stage, game.system, spawn.creature, actor_id, spawn.levels + levels)
    actor.team, actor.group, actor.pos = spawn.team, spawn.group, spawn.pos
    actor.awake = spawn.team != "enemy" or spawn.dormant
    actor.tactics = actor.tactics or spawn.role
    actor.facing = heading(spawn.pos, game.stage.place.start)
    return actor


def creature_on(stage: Stage, system: str, creature: str, actor_id: str, levels: int) -> Actor:
    """A map's own monsters are SENG's."""
    if system == "seng":
        return create(stage.own.creatures[creature], actor_id, levels)
    return rule_system(system).create(creature, actor_id, levels)


def loot_of(game: Game, holder: str) -> tuple[Stack, ...]:
    items: tuple[Stack, ...] = ()
    for item in game.stage.script.loot.get(holder, ()):
        items = stow(items, item, 1)
    return items
