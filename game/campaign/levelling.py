"""Rewards, level points and factions."""

from game.campaign.commands import Denied, LevelsItself, Recommend, SpendPoints
from game.campaign.state import Game
from game.content.script import Script
from game.engine.outcomes import fit
from game.rules.seng import advancement
from game.rules.seng.codex import codex
from game.rules.seng.equipment import legal
from game.rules.seng.sheet import SengActor, Sheet
from game.rules.seng.tables import encounter_award


def member_of(game: Game, actor_id: str) -> SengActor:
    if game.system != "seng":
        raise Denied("These rules have no such thing.")
    if actor_id not in game.world.party:
        raise Denied("Only a member of the party can do that.")
    return game.world.actors[actor_id]


def award(script: Script) -> int:
    return sum(encounter_award(obstacle.level) * obstacle.count for obstacle in script.obstacles)


def reward(game: Game, script: Script) -> int:
    """Every member, dead or alive, gets a quest's whole award."""
    game.gold += script.gold
    experience = award(script)
    for member in game.world.members if experience else ():
        sheet = advancement.gain(member.sheet, experience, game.world.dice)
        _become(game, member, advancement.recommended(sheet) if sheet.levels_itself else sheet)
    return experience


def carry_out(game: Game, command: SpendPoints | Recommend | LevelsItself) -> None:
    member = member_of(game, command.actor)
    if isinstance(command, LevelsItself):
        member.sheet = member.sheet.but(levels_itself=command.on)
        return
    if isinstance(command, Recommend):
        spent: Sheet | str = advancement.recommended(member.sheet)
    else:
        spent = advancement.spend(member.sheet, command.skills, command.attributes)
    if isinstance(spent, str):
        raise Denied(spent)
    _become(game, member, spent)


def retrain(game: Game, member: SengActor) -> None:
    _become(game, member, advancement.untrained(member.sheet))


def _become(game: Game, member: SengActor, sheet: Sheet) -> None:
    """Change a sheet, keeping its wounds and spent energy what they were."""
    before = game.rules.fitness(member)
    member.sheet, member.pack = sheet, legal(sheet, member.pack)
    after = game.rules.fitness(member)
    if member.alive:
        member.health = max(1, member.health + after.health - before.health)
    for pool, limit in after.pools.items():
        member.pools[pool] = max(0, member.pools.get(pool, 0) + limit - before.pools[pool])
    fit(game.rules, member)


def join(member: SengActor, faction_id: str) -> str:
    """One faction at a time: joining leaves the last, and its gifts."""
    faction, sheet = codex().factions[faction_id], member.sheet
    rank = max((number for number, rank in enumerate(faction.ranks) if rank.level <= sheet.level), default=0)
    member.sheet = sheet.but(faction=faction_id, rank=rank)
    still = "still " if (sheet.faction, sheet.rank) == (faction_id, rank) else "now "
    return f"{member.name} is {still}a {faction.ranks[rank].title} of the {faction.name}."
