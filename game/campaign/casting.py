"""Puts other enemies on a map. They become its spawns, so a retry and a save meet the same ones."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import cycle

from game.campaign.stages import Stage
from game.content.place import Place, Spawn
from game.content.script import Objective, Script, Trigger
from game.engine.geometry import Point, cell_of, distance
from game.engine.grid import Grid
from game.engine.sight import ALERT
from game.engine.spots import nearest_cells
from game.rules.muster import Foe
from game.rules.system import RuleSystem

BAND = "enemies"
# Both sides spread out from the spots that they are given.
CLEARANCE = ALERT + 15


def against(stage: Stage, foes: Sequence[Foe]) -> Stage:
    """These enemies in place of the map's own people and script, as one band that wakes together."""
    return _unscripted(
        stage,
        [
            Spawn(
                id=f"enemy-{n}", pos=pos, creature=foe.creature, role=foe.role, group=BAND, levels=foe.levels
            )
            for n, (foe, pos) in enumerate(zip(foes, cycle(_camp(stage.place))), 1)
        ],
    )


def with_stand_ins(stage: Stage, rules: RuleSystem) -> Stage:
    """For a map made for another system: each role is taken by one of this system's creatures."""
    changes = (
        {"creature": rules.stand_in(spawn.role), "levels": 0, "group": spawn.group or BAND}
        for spawn in stage.place.spawns
    )
    spawns = [spawn.model_copy(update=it) for spawn, it in zip(stage.place.spawns, changes, strict=True)]
    return _unscripted(stage, [spawn for spawn in spawns if not spawn.dormant])


def _unscripted(stage: Stage, spawns: Sequence[Spawn]) -> Stage:
    old, groups = stage.script, dict.fromkeys(spawn.group for spawn in spawns if spawn.team == "enemy")
    goal = Trigger(then=(Objective(do="objective", text="Defeat every enemy.", at=tuple(groups)),))
    script = Script(title=old.title, level=old.level, party=old.party, triggers=(goal,))
    place = stage.place.model_copy(update={"spawns": tuple(spawns)})
    return Stage(place=place, script=script, own=stage.own)


def _camp(place: Place) -> list[Point]:
    """The posts of the largest group that cannot see the start, or else the floor furthest from it."""
    grid = Grid(place.ground, (), ())
    groups: defaultdict[str, list[Point]] = defaultdict(list)
    for spawn in place.spawns:
        if spawn.team == "enemy" and distance(spawn.pos, place.start) > CLEARANCE:
            groups[spawn.group].append(spawn.pos)
    floor = nearest_cells(grid.lanes(0).region(cell_of(place.start)), place.start)
    return max(groups.values(), key=len, default=None) or list(floor)[-1:]
