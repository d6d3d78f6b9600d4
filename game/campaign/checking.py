"""Finds what is wrong with a stage or a loaded game before it can go wrong in play."""

from collections.abc import Iterator
from functools import cache

from game.campaign.stages import Stage
from game.campaign.state import Game
from game.campaign.systems import rule_system
from game.content import script as s
from game.content.files import ASSETS, unknown
from game.engine.actor import Actor
from game.engine.geometry import Point, cell_of
from game.engine.grid import Grid
from game.engine.world import Fixture
from game.rules.seng.codex import codex
from game.rules.seng.company import JOINING_ORDER
from game.rules.seng.creation import HERO

_HEROES = [HERO, *JOINING_ORDER["fighter"]]


@cache
def sprites(folder: str) -> list[str]:
    return sorted(path.stem for path in (ASSETS / "sprites" / folder).glob("*.json"))


def stage_problems(stage: Stage, system: str) -> Iterator[str]:
    place = stage.place
    for tile in place.tiles:
        yield from unknown(
            "tiles", "art", [tile.art], sprites("ground" if tile.kind == "ground" else "props")
        )
    creatures = stage.own.creatures if system == "seng" else rule_system(system).creatures
    for spawn in place.spawns:
        yield from unknown(f"spawn {spawn.id}", "creature", [spawn.creature], creatures)
    for name in (*(spawn.id for spawn in place.spawns), *(thing.id for thing in place.fixtures)):
        if name in (*_HEROES, "party"):
            yield f"object {name}: that name belongs to the party"
    yield from _layout_problems(stage)
    yield from _script_problems(stage)


def _layout_problems(stage: Stage) -> Iterator[str]:
    place = stage.place
    bare = Grid(place.ground, (), ())
    spots: list[tuple[str, Point]] = [
        ("start", place.start),
        *((f"spawn {s.id}", s.pos) for s in place.spawns),
    ]
    furniture = [(f"fixture {thing.id}", thing.pos) for thing in place.fixtures]
    misplaced = [
        f"{name}: it is not on the floor"
        for name, pos in spots + furniture
        if not (bare.holds(cell_of(pos)) and bare.floor[cell_of(pos)])
    ]
    yield from misplaced
    if not misplaced:
        reached = bare.lanes(0).region(cell_of(place.start))
        for name, pos in (*spots, *furniture, *(("exit", box.centre) for box in place.exits)):
            if not (bare.holds(cell_of(pos)) and reached[cell_of(pos)]):
                yield f"{name}: there is no way to it from the start"


def _script_problems(stage: Stage) -> Iterator[str]:
    place, script, book = stage.place, stage.script, codex()
    fixtures = [thing.id for thing in place.fixtures]
    actors = [*_HEROES, *(spawn.id for spawn in place.spawns)]
    cast = [*actors, "party", *(spawn.group for spawn in place.spawns)]
    flags = [step.flag for _, step in script.steps() if isinstance(step, s.Flag)]
    yield from unknown("loot", "chest or actor", script.loot, [*fixtures, *actors])
    yield from unknown("loot", "item", [item for items in script.loot.values() for item in items], book.items)
    yield from unknown("locks", "fixture", script.locks, fixtures)
    yield from unknown("locks", "item", [lock.key for lock in script.locks.values()], book.items)
    yield from unknown("traps", "area", script.traps, place.areas)
    yield from unknown("traps", "spell", [trap.ability for trap in script.traps.values()], book.spells)
    yield from unknown("patrols", "actor", script.patrols, [spawn.id for spawn in place.spawns])
    yield from unknown(
        "patrols", "area", [at for posts in script.patrols.values() for at in posts], place.areas
    )
    for name, scene in script.scenes.items():
        yield from unknown(f"scenes.{name}", "actor", [line.who for line in scene.lines], actors)
    for where, test in script.tests():
        yield from unknown(where, "area", [test.enters], place.areas)
        yield from unknown(where, "actor or group", [test.present, test.awake, test.hurt, *test.fallen], cast)
        yield from unknown(where, "actor", [test.talks], actors)
        yield from unknown(where, "fixture", [test.uses, test.opened], fixtures)
        yield from unknown(where, "flag", test.flags, flags)
        yield from unknown(where, "item", [test.carries], book.items)
        yield from unknown(where, "faction", [test.member_of], book.factions)
    for where, step in script.steps():
        if isinstance(step, s.Say | s.Send | s.Drill):
            yield from unknown(where, "actor or group", [step.who], cast)
        elif isinstance(step, s.Stir | s.Enchant):
            yield from unknown(where, "actor or group", [step.who], [*cast, s.CULPRIT])
        match step:
            case s.Drill():
                yield from unknown(where, "tactics", [step.tactics], stage.own.playbook)
            case s.Objective():
                yield from unknown(where, "object", step.at, [*cast, *fixtures, *place.areas, "exit"])
            case s.Play():
                yield from unknown(where, "scene", [step.scene], script.scenes)
            case s.Send(to=fixture) | s.Mark(fixture=fixture):
                yield from unknown(where, "fixture", [fixture], fixtures)
            case s.Enchant():
                yield from unknown(where, "status", [step.condition], book.statuses)
            case s.Hand():
                yield from unknown(where, "item", [step.item], book.items)
            case s.Join():
                yield from unknown(where, "faction", [step.faction], book.factions)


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
    for actor in (*world.actors.values(), *game.checkpoint.party):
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
        yield from unknown(f"{fixture.id}.art", "art", [fixture.art], sprites("props"))
        yield from unknown(f"{fixture.id}.items", "item", [stack.item for stack in fixture.items], book.items)
    spells = [*(zone.ability for zone in world.zones), *(trap.ability for trap in world.traps)]
    yield from unknown("world", "spell", spells, book.spells)
    for talk in game.story.conversations:
        yield from unknown("story.conversations", "actor", [talk.talker], world.actors)
        if talk.scene not in script.scenes or not 0 <= talk.line < len(script.scenes[talk.scene].lines):
            yield f"story.conversations: scene {talk.scene!r} has no line {talk.line}"
