"""The four spells, and the potion that does what one of them does."""

from game.engine.actor import Condition
from game.engine.effects import Adjust, Afflict, Damage, Effect, Heal
from game.engine.events import Rolled
from game.engine.geometry import Shape
from game.engine.orders import Cast
from game.engine.rules import Plan, Refusal
from game.engine.sight import caught
from game.engine.world import World
from game.rules.dark_saga import stats
from game.rules.dark_saga.book import book
from game.rules.dark_saga.combat import INVISIBLE, range_of
from game.rules.dark_saga.rolls import D10, check_odds, success_check
from game.rules.dark_saga.schema import Character, Sheet

BLASTS = {"fireball": Shape("circle", 5), "lightning-bolt": Shape("line", 20)}
BLAST_BONUS = 10
POTION = "healing-potion"


def plan_spell(world: World[Sheet], actor: Character, cast: Cast) -> Plan | Refusal:
    name, target = book().skills[cast.ability].name, world.actor(cast.target)
    if not actor.pools.get(cast.ability):
        return Refusal(f"{actor.name} cannot cast {name} again in this fight.")
    if cast.ability == "heal":
        if target is None or not target.alive or not actor.sides_with(target):
            return Refusal("Heal is for a living friend.")
        return plan_healing(Plan(name, "cast", art="life"), target)
    if cast.ability == "invisibility":
        if target is not actor or actor.condition(INVISIBLE):
            return Refusal("Invisibility is for a caster who can still be seen.")
        return Plan(name, "cast", art="void")
    if world.locate(cast.target) in (None, actor.pos):
        return Refusal(f"{name} needs somewhere to go.")
    shape, amount = BLASTS[cast.ability], (BLAST_BONUS + 1, BLAST_BONUS + D10)
    if shape.kind == "line":
        return Plan(name, "cast", shape.size - actor.radius, shape=shape, art="energy", amount=amount)
    # The odds shown are those of burning the clumsiest enemy in it.
    foes = [other for other in caught(world, actor, cast.target, shape) if actor.opposes(other)]
    chance = float(1 - check_odds(min(map(stats.agility, foes)))) if foes else None
    return Plan(name, "cast", range_of(world, actor), shape=shape, art="fire", chance=chance, amount=amount)


def plan_healing(plan: Plan, patient: Character) -> Plan | Refusal:
    lost = patient.sheet.endurance - patient.health
    return plan._replace(amount=(lost, lost)) if lost else Refusal(f"{patient.name} is not hurt.")


def heal(actor: Character, patient: Character) -> Heal:
    return Heal(patient.id, patient.sheet.endurance, actor.id)


def release(world: World[Sheet], actor: Character, cast: Cast) -> list[Effect]:
    effects: list[Effect] = [Adjust(actor.id, cast.ability, -1)]
    if cast.ability == "heal":
        return [*effects, heal(actor, world.actors[str(cast.target)])]
    if cast.ability == "invisibility":
        return [*effects, Afflict(actor.id, Condition(INVISIBLE, actor.id, world.tick))]
    name, die = book().skills[cast.ability].name, world.dice.roll(D10)
    for victim in caught(world, actor, cast.target, BLASTS[cast.ability]):
        wound = Damage(victim.id, die + BLAST_BONUS, actor.id, name, f"{die} + {BLAST_BONUS}")
        if cast.ability == "fireball":
            check, agility = success_check(world.dice), stats.agility(victim)
            verb = "ducks" if check < agility else "is caught by"
            sums = f"{check} must be under Agility {agility}"
            effects.append(Rolled(victim.id, f"{victim.name} {verb} the Fireball.", sums))
            wound = Damage(victim.id, 1, actor.id, name) if check < agility else wound
        effects.append(wound)
    return effects
