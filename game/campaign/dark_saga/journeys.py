"""Out to an adventure, and back."""

from dataclasses import replace
from itertools import cycle

from game.campaign.commands import Denied
from game.campaign.dark_saga.days import pass_days
from game.campaign.dark_saga.state import SYSTEM, Grave, Saga, amend, listed, narrate, saga_in, saga_of
from game.campaign.proofreading import checked_stage
from game.campaign.stages import Stage, inn_stage
from game.campaign.staging import set_stage
from game.campaign.state import Game
from game.content.files import MAPS, refuse, unknown
from game.content.place import Spawn
from game.content.script import Objective, Script, Trigger
from game.engine.actor import Stack
from game.engine.geometry import distance
from game.rules.dark_saga import morale
from game.rules.dark_saga.book import book
from game.rules.dark_saga.creation import SILVER, receive
from game.rules.dark_saga.rolls import percentage
from game.rules.dark_saga.schema import Character
from game.rules.dark_saga.stats import castings
from game.rules.seng.creation import HERO

# Percentage rolls on the road, and the Endurance that foul weather costs.
WORD_A_DAY, FOUL_WEATHER, CHILL = 4, 30, 4
# Feet within which everyone must be, to get out in the middle of a battle.
AT_THE_EXIT = 30.0


def road_days(game: Game) -> int:
    """A rider takes one other up behind."""
    party, days = game.world.members, saga_of(game).adventure.days
    riders = sum("horseback-riding" in hero.sheet.skills for hero in party)
    return (days + 1) // 2 if 2 * riders >= len(party) else days


def chance_of_word(game: Game) -> int:
    """That the enemy will have heard, and sent for help, if the party sets out today."""
    saga = saga_of(game)
    return min(100, WORD_A_DAY * (saga.day + road_days(game) - saga.heard))


def pay_for(game: Game) -> int:
    pay = saga_of(game).adventure.pay
    known = any(hero.alive and "odd-hair-color" in hero.sheet.traits for hero in game.world.members)
    return pay + known * pay // 10


def set_out(game: Game) -> None:
    saga, dice, party = saga_in(game, "inn"), game.world.dice, game.world.members
    warned = saga.warned or percentage(dice) < chance_of_word(game)
    pass_days(game, road_days(game), at_the_inn=False)
    news = ["Word has got there first, and they have sent for help."] * warned
    if percentage(dice) < FOUL_WEATHER and (soaked := [hero for hero in party if not hero.count("robes")]):
        for hero in soaked:
            hero.health = max(1, hero.health - CHILL)
        news.append(f"It rains all the way, which is hard on {listed([hero.name for hero in soaked])}.")
    saga = amend(game, phase="away", warned=warned)
    narrate(game, " ".join([saga.adventure.arrival, *news]))
    _enter(game, stage_of(saga), party)
    for enemy in game.world.living:
        enemy.health = min(enemy.health, saga.left.get(enemy.id, enemy.health))


def stage_of(saga: Saga) -> Stage:
    adventure, spawns = saga.adventure, []
    place = checked_stage(MAPS / f"{adventure.map}.tmx", SYSTEM).place
    refuse(
        adventure.map, unknown(adventure.name, "group", adventure.bands, [it.group for it in place.spawns])
    )
    for group, band in adventure.bands.items():
        posts = sorted((it for it in place.spawns if it.group == group), key=lambda it: it.role != "boss")
        cast = (*band, *[adventure.latecomer] * saga.warned)
        for number, (monster, post) in enumerate(zip(cast, cycle(posts)), 1):
            role = book().monsters[monster].role
            spawns.append(
                Spawn(id=f"{group}-{number}", pos=post.pos, creature=monster, role=role, group=group)
            )
    spawns = [spawn for spawn in spawns if saga.left.get(spawn.id) != 0]
    groups = tuple(dict.fromkeys(spawn.group for spawn in spawns))
    goal = Objective(do="objective", text="Beat every band, or retreat by the exit.", at=groups)
    # What there is to find is carried by those who guard it.
    fixtures = tuple(it for it in place.fixtures if it.art != "chest")
    return Stage(
        place=place.model_copy(update={"spawns": tuple(spawns), "fixtures": fixtures}),
        script=Script(title=adventure.name, triggers=(Trigger(then=(goal,)),)),
    )


def spoils(game: Game) -> list[Stack]:
    """What the dead of both sides and those who yielded leave behind. Those who run take theirs along."""
    beaten = (it for it in game.world.actors.values() if not it.alive or it.condition(morale.SURRENDERED))
    return [
        stack
        for actor in beaten
        for stack in actor.pack
        if actor.team == "party" or book().items[stack.item].money or book().items[stack.item].metal
    ]


def come_home(game: Game) -> None:
    saga, world = saga_in(game, "away"), game.world
    living = [hero for hero in world.members if hero.alive]
    if not living:
        raise Denied("Nobody is left to come home.")
    won, exits = game.outcome == "won", game.stage.place.exits
    lagging = [it.name for it in living if all(distance(it.pos, box.centre) > AT_THE_EXIT for box in exits)]
    if lagging and world.in_battle and not won:
        raise Denied(f"Not without {listed(lagging)}.")
    if won:
        _collect(game, living[0])
    else:
        standing = {it.id: it.health for it in world.living if it.side == "enemy"}
        amend(game, left=saga.left | {it.id: standing.get(it.id, 0) for it in game.stage.place.spawns})
        narrate(game, "You leave in good order, or at any rate in order of speed. They will still be there.")
    _bury(game, [hero for hero in world.members if not hero.alive])
    enter_inn(game, living)
    pass_days(game, road_days(game), at_the_inn=False)
    if not won:
        amend(game, phase="inn")
    elif saga.chapter + 1 < len(saga.goal.adventures):
        announce(game, saga.goal_id, saga.chapter + 1)
    else:
        amend(game, phase="achieved", achieved=(*saga.achieved, saga.goal_id))
        narrate(game, saga.goal.achieved)


def announce(game: Game, goal: str, chapter: int) -> None:
    day = saga_of(game).day
    saga = amend(game, goal_id=goal, chapter=chapter, phase="inn", heard=day, warned=False, left={})
    narrate(game, saga.adventure.hook)


def _collect(game: Game, bearer: Character) -> None:
    game.gold += pay_for(game)
    for stack in spoils(game):
        if stack.item == SILVER:
            game.gold += stack.count
        else:
            receive(bearer, stack.item, stack.count)
    narrate(game, saga_of(game).adventure.ending)


def _bury(game: Game, dead: list[Character]) -> None:
    saga, gone = saga_of(game), [hero.id for hero in dead]
    graves = [Grave(name=it.name, look=it.look, where=saga.adventure.name, day=saga.day) for it in dead]
    jobs = {smith: job for smith, job in saga.jobs.items() if smith not in gone}
    amend(game, graves=(*saga.graves, *graves), jobs=jobs)
    game.tactics = {hero: tactics for hero, tactics in game.tactics.items() if hero not in gone}
    if dead:
        names = listed([hero.name for hero in dead])
        narrate(game, f"{names} will not be coming back. For a while you keep counting out too many bowls.")


def enter_inn(game: Game, party: list[Character]) -> None:
    if all(hero.id != HERO for hero in party):
        _promote(game, party[0])
    inn = inn_stage()
    place = inn.place.model_copy(update={"spawns": ()})
    _enter(game, Stage(place=place, script=Script(title=inn.script.title)), party)
    game.outcome = "won"  # there is nobody here to fight


def _promote(game: Game, heir: Character) -> None:
    """Companions follow whoever has the hero's id."""
    amend(game, jobs={HERO if smith == heir.id else smith: job for smith, job in saga_of(game).jobs.items()})
    game.tactics.pop(heir.id, None)
    heir.id = HERO


def _enter(game: Game, stage: Stage, party: list[Character]) -> None:
    game.stage = stage
    set_stage(game, [replace(hero, conditions=(), pools=castings(hero), holding=False) for hero in party])
