"""Finds all that is wrong with a stage before it can go wrong in play."""

from collections import Counter
from collections.abc import Collection, Iterator
from pathlib import Path

from game.campaign.layout import layout_problems, room_problems
from game.campaign.stages import Additions, Stage, script_path, staged, survey
from game.campaign.systems import rule_system
from game.content import script as s
from game.content.artwork import sprites
from game.content.files import located, unknown
from game.content.place import Place
from game.rules.seng.codex import codex
from game.rules.seng.company import JOINING_ORDER
from game.rules.seng.creation import HERO
from game.rules.seng.schema.people import Creature

_HEROES = [HERO, *JOINING_ORDER["fighter"]]


def checked_stage(path: Path, system: str) -> Stage:
    """A player's map, or else every problem of its two files at once. Scripts and creatures are SENG's."""
    place, file, problems = found = survey(path)
    if place:
        problems += located(path, _place_problems(place))
    if file and system == "seng":
        script, own = file.parts()
        problems += located(script_path(path), _own_problems(own))
        if place:
            problems += located(path, _cast_problems(place, own.creatures))
            problems += located(
                path, room_problems(place, {it.id: it.radius for it in own.creatures.values()})
            )
            problems += located(script_path(path), _script_problems(place, script, own))
    return staged(found, scripted=system == "seng")


def stage_problems(stage: Stage, system: str) -> Iterator[str]:
    """The same checks, for a stage that a save has brought."""
    yield from _place_problems(stage.place)
    yield from _own_problems(stage.own)
    creatures = stage.own.creatures if system == "seng" else rule_system(system).creatures
    yield from _cast_problems(stage.place, creatures)
    yield from _script_problems(stage.place, stage.script, stage.own)


def monster_problems(where: str, monster: Creature, own: Additions) -> Iterator[str]:
    yield from codex().problems_of(where, monster, list(monster.equipment))
    yield from unknown(f"{where}body", "body", [monster.body], sprites("bodies"))
    yield from unknown(f"{where}tactics", "tactics", [monster.tactics], own.playbook)


def _place_problems(place: Place) -> Iterator[str]:
    for tile in place.tiles:
        art = sprites("ground" if tile.kind == "ground" else "props")
        yield from unknown("tiles", "art", [tile.art], art)
        if tile.art == "door":
            yield "tiles: a door cannot be a tile; place a point of class door"
    for name, count in Counter(thing.id for thing in (*place.spawns, *place.fixtures)).items():
        if name in (*_HEROES, "party"):
            yield f"object {name}: that name belongs to the party"
        if count > 1:
            yield f"object {name}: another object has the same name"
    yield from layout_problems(place)


def _cast_problems(place: Place, creatures: Collection[str]) -> Iterator[str]:
    for spawn in place.spawns:
        yield from unknown(f"spawn {spawn.id}", "creature", [spawn.creature], creatures)


def _own_problems(own: Additions) -> Iterator[str]:
    for monster in own.monsters:
        if own.creatures[monster.id] is not monster:
            yield f"monsters: two are called {monster.name!r}"
        yield from monster_problems(f"monster {monster.id}.", monster, own)
    book = codex()
    for name, tactics in own.tactics.items():
        named = [ability for tactic in tactics for ability in tactic.only]
        yield from unknown(f"tactics.{name}", "ability", named, [*book.spells, *book.powers, *book.items])


def _script_problems(place: Place, script: s.Script, own: Additions) -> Iterator[str]:
    book = codex()
    fixtures = [thing.id for thing in place.fixtures]
    actors = [*_HEROES, *(spawn.id for spawn in place.spawns)]
    cast = [*actors, "party", *(spawn.group for spawn in place.spawns if spawn.group)]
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
                yield from unknown(where, "tactics", [step.tactics], own.playbook)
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
