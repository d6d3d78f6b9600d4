"""Finds what is wrong with a loaded game before it can go wrong in play."""

from collections.abc import Iterator
from typing import get_args

from game.campaign.proofreading import stage_problems
from game.campaign.state import Game
from game.content.artwork import sprites
from game.content.files import unknown
from game.content.place import FixtureArt
from game.engine.actor import Actor
from game.engine.geometry import cell_of
from game.engine.grid import Grid
from game.engine.world import Fixture
from game.rules.seng.codex import codex
from game.rules.seng.creation import HERO


def game_problems(game: Game) -> Iterator[str]:
    world, script, book = game.world, game.stage.script, codex()
    if world.ground != game.stage.place.ground or world.explored >> len("".join(world.ground)):
        yield "world: its ground does not match its map"
        return
    yield from stage_problems(game.stage, game.system)
    if not world.party or len(set(world.party)) < len(world.party) or not game.checkpoint.party:
        yield "world.party: a party needs members, each listed once"
    if game.where != "map" and (game.system != "seng" or HERO not in world.party):
        yield "world.party: the campaign needs a SENG hero"
    yield from unknown("world.party", "actor", world.party, world.actors)
    for actor in (*(a for a in world.actors.values() if a.id in world.party), *game.checkpoint.party):
        if actor.team != "party" or actor.leaves_at is not None:
            yield f"{actor.id}: a member of the party cannot be of another team, or summoned"
    bare = Grid(world.ground, (), ())
    things: list[tuple[str, Actor | Fixture]] = [*world.actors.items(), *world.fixtures.items()]
    for key, thing in things:
        if key != thing.id:
            yield f"{key}: it is listed under another id than its own"
        if not (bare.holds(cell_of(thing.pos)) and bare.floor[cell_of(thing.pos)]):
            yield f"{key}.pos: it is not on the floor"
    for actor in (
        *world.actors.values(),
        *game.checkpoint.party,
        *(game.setup.recruits if game.setup else ()),
    ):
        faults = list(game.rules.problems(actor))
        if not faults and actor.pools.keys() != game.rules.fitness(actor).pools.keys():
            faults.append(f"{actor.id}.pools: they do not match its sheet")
        yield from faults
        yield from unknown(f"{actor.id}.look", "body", [actor.look.body], sprites("bodies"))
        yield from unknown(f"{actor.id}.tactics", "tactics", [actor.tactics], game.stage.own.playbook)
    yield from unknown(
        "world.fixtures", "fixture", [thing.id for thing in game.stage.place.fixtures], world.fixtures
    )
    for fixture in world.fixtures.values():
        if not fixture.is_pile:
            yield from unknown(f"{fixture.id}.art", "art", [fixture.art], get_args(FixtureArt))
        yield from unknown(f"{fixture.id}.items", "item", [stack.item for stack in fixture.items], book.items)
    spells = [*(zone.ability for zone in world.zones), *(trap.ability for trap in world.traps)]
    yield from unknown("world", "spell", spells, book.spells)
    for talk in game.story.conversations:
        yield from unknown("story.conversations", "actor", [talk.talker], world.actors)
        if talk.scene not in script.scenes or not 0 <= talk.line < len(script.scenes[talk.scene].lines):
            yield f"story.conversations: scene {talk.scene!r} has no line {talk.line}"
