"""The ways that a game begins."""

from copy import deepcopy
from functools import lru_cache
from pathlib import Path

from game.campaign import triggers
from game.campaign.casting import with_stand_ins
from game.campaign.levelling import reward
from game.campaign.proofreading import checked_stage
from game.campaign.stages import FIGHTS, Stage, fight_script, fight_stage
from game.campaign.staging import set_stage
from game.campaign.state import Difficulty, Entry, Game
from game.campaign.systems import rule_system
from game.campaign.travel import enter_fight, enter_inn
from game.engine.actor import Actor
from game.engine.dice import Dice
from game.engine.outcomes import restore
from game.engine.world import World
from game.rules.seng.advancement import recommended
from game.rules.seng.codex import codex
from game.rules.seng.company import company
from game.rules.seng.creation import Draft
from game.rules.seng.equipment import stow
from game.rules.seng.outfitting import outfit
from game.rules.seng.tables import Class


def new_campaign(hero: Actor, seed: int, difficulty: Difficulty = "normal") -> Game:
    stage = fight_stage(1)
    game = Game("seng", seed, difficulty, "fight", 1, stage, World((), Dice(seed)))
    game.journal.append(Entry(stage.script.title, stage.script.briefing))
    return _open(game, [hero])


def at_fight(number: int, class_: Class, seed: int, difficulty: Difficulty = "normal") -> Game:
    """A fight's recommended party: one that took every reward so far, and pressed Recommended at each inn."""
    game = _copy(_at_the_door(number, class_, seed))
    game.difficulty = difficulty
    enter_fight(game, game.world.members)
    triggers.run(game, game.simulation())
    return game


@lru_cache(maxsize=4 * FIGHTS)
def _at_the_door(number: int, class_: Class, seed: int) -> Game:
    """Ready to set out. Shopping costs as much as a fight, so each party is kept, and grown from the last."""
    if number == 1:
        return new_campaign(Draft(class_).as_ready_made(class_).hero(), seed)
    won = number - 1
    game = _copy(_at_the_door(won, class_, seed))
    reward(game, fight_script(won))
    hero = game.world.members[0]
    for item in (item for items in fight_script(won).loot.values() for item in items):
        if codex().items[item].kind != "key":
            hero.pack = stow(hero.pack, item, 1)
    hero.sheet, game.fight = recommended(hero.sheet), number
    enter_inn(game, game.world.members, [])
    triggers.run(game, game.simulation())  # so that those who have joined do not introduce themselves later
    game.gold = outfit(game.world.members, game.gold, won)
    for member in game.world.members:
        restore(game.rules, member)
    return game


def _copy(game: Game) -> Game:
    return deepcopy(game, {id(shared): shared for shared in (game.stage, game.world.grid)})


def on_map(path: Path, system: str, class_: Class, seed: int, difficulty: Difficulty = "normal") -> Game:
    """One map with its own enemies and a default party."""
    stage = playable(path, system)
    return on_stage(stage, system, _party_for(stage, system, class_), seed, difficulty)


def playable(path: Path, system: str) -> Stage:
    """Scripts are SENG's, so other systems take only a map's ground and roles."""
    stage = checked_stage(path, system)
    return stage if system == "seng" else with_stand_ins(stage, rule_system(system))


def on_stage(
    stage: Stage, system: str, party: list[Actor], seed: int, difficulty: Difficulty = "normal"
) -> Game:
    """Any fight outside the campaign."""
    return _open(Game(system, seed, difficulty, "map", 1, stage, World((), Dice(seed))), party)


def _party_for(stage: Stage, system: str, class_: Class) -> list[Actor]:
    size, level = stage.script.party, stage.script.level
    return (
        company(class_, size, level) if system == "seng" else rule_system(system).default_party(size, level)
    )


def _open(game: Game, party: list[Actor]) -> Game:
    set_stage(game, party)
    triggers.run(game, game.simulation())
    return game
