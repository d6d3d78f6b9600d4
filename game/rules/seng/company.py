"""The five companions, and a ready party of any size and level."""

from game.engine.dice import Dice
from game.rules.seng.advancement import experience_between, gain, recommended
from game.rules.seng.codex import codex
from game.rules.seng.creation import Draft
from game.rules.seng.creatures import create
from game.rules.seng.outfitting import outfit
from game.rules.seng.sheet import SengActor
from game.rules.seng.stats import stats_of
from game.rules.seng.tables import Class

# The first to join covers what the hero lacks.
JOINING_ORDER: dict[Class, tuple[str, ...]] = {
    "fighter": ("maud", "wick", "corvin", "hild", "lark"),
    "rogue": ("hild", "maud", "corvin", "wick", "lark"),
    "spellcaster": ("hild", "maud", "wick", "lark", "corvin"),
}


def companion(companion_id: str, level: int, experience: int, dice: Dice) -> SengActor:
    actor = create(codex().creatures[companion_id], companion_id)
    grown = gain(actor.sheet, experience_between(1, level) + experience, dice)
    actor.sheet = recommended(grown).but(levels_itself=True)
    return actor


def company(class_: Class, size: int, level: int) -> list[SengActor]:
    """For a map outside the campaign: the ready-made hero and companions, with gear to suit their level."""
    dice, hero = Dice(level), Draft(class_).as_ready_made(class_).hero()
    hero.sheet = recommended(gain(hero.sheet, experience_between(1, level), dice))
    members = [hero, *(companion(name, level, 0, dice) for name in JOINING_ORDER[class_][: size - 1])]
    gear_up(members, level)
    return members


def gear_up(members: list[SengActor], level: int) -> None:
    """Spend what a party of their level would have earned, and rest."""
    outfit(members, 4 * len(members) * level**3, bells=level // 2)
    for member in members:
        fitness = stats_of(member).fitness
        member.health, member.pools = fitness.health, dict(fitness.pools)
