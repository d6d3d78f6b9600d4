"""Puts other enemies on a map. They become its spawns, so a retry and a save meet the same ones."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import cycle
from math import fsum

from game.campaign.skirmish.strengths import STRENGTHS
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
RANKS = (0, 2, 4)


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
    spawns = [
        it.model_copy(update={"creature": rules.stand_in(it.role), "group": it.group or BAND})
        for it in stage.place.spawns
    ]
    present = [spawn for spawn in spawns if not spawn.dormant]
    largest = _largest_group(present) or _largest_group(spawns)
    levels = _fair_levels(largest, rules, stage.script)
    if largest and largest[0].dormant:
        # Nothing but waves, and no script to call them: the largest is there from the start.
        return against(stage, [Foe(spawn.creature, BAND, spawn.role, levels) for spawn in largest])
    return _unscripted(stage, [it.model_copy(update={"levels": levels}) for it in present])


def _largest_group(spawns: Sequence[Spawn]) -> list[Spawn]:
    groups: defaultdict[str, list[Spawn]] = defaultdict(list)
    for spawn in spawns:
        if spawn.team == "enemy":
            groups[spawn.group].append(spawn)
    return max(groups.values(), key=len, default=[])


def _fair_levels(group: Sequence[Spawn], rules: RuleSystem, script: Script) -> int:
    """The most that a group can be raised and still be no more than Fair for the map's default party."""
    party = rules.default_party(script.party, script.level)

    def threat(levels: int) -> float:
        return fsum(rules.muster.threat(rules.create(it.creature, it.id, levels), party) for it in group)

    return max((levels for levels in RANKS if threat(levels) <= STRENGTHS["Fair"]), default=0)


def _unscripted(stage: Stage, spawns: Sequence[Spawn]) -> Stage:
    old, groups = stage.script, dict.fromkeys(spawn.group for spawn in spawns if spawn.team == "enemy")
    goal = Trigger(then=(Objective(do="objective", text="Defeat every enemy.", at=tuple(groups)),))
    script = Script(title=old.title, level=old.level, party=old.party, triggers=(goal,))
    place = stage.place.model_copy(update={"spawns": tuple(spawns)})
    return Stage(place=place, script=script, own=stage.own)


def _camp(place: Place) -> list[Point]:
    """The posts of the largest group well away from the start, or else the floor furthest from it."""
    if group := _largest_group([it for it in place.spawns if distance(it.pos, place.start) > CLEARANCE]):
        return [spawn.pos for spawn in group]
    floor = Grid(place.ground, (), ()).lanes(0).region(cell_of(place.start))
    return list(nearest_cells(floor, place.start))[-1:]
