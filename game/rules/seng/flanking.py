"""Flanking is not a matter of position: whoever is busy is open to everyone he is not busy with."""

from game.engine.world import World
from game.rules.seng.sheet import SengActor, Sheet
from game.rules.seng.stats import stats_of

FLANK = 10
IMPROVED_FLANK = 20


def flanks(world: World[Sheet], attacker: SengActor, target: SengActor) -> bool:
    action = target.action
    if action is None or action.gesture == "drink" or target.phase(world.tick) == "ready":
        return False
    return action.gesture != "attack" or action.order.target != attacker.id


def flank_attack_bonus(world: World[Sheet], attacker: SengActor, target: SengActor) -> int:
    if not flanks(world, attacker, target):
        return 0
    return IMPROVED_FLANK if stats_of(attacker).has("improved-flank") else FLANK
