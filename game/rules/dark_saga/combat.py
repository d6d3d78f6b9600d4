"""Blows and hurled rocks: Attack against Dodge, then Damage against Absorb."""

from game.engine.effects import Damage, Effect, Revive, Rewrite
from game.engine.events import Noted, Rolled
from game.engine.rules import REACH, Plan, Refusal
from game.engine.world import World
from game.rules.dark_saga import stats
from game.rules.dark_saga.rolls import D10, contest_odds
from game.rules.dark_saga.schema import NORMAL_HEIGHT, Character, Sheet
from game.rules.dark_saga.stats import total

HURL = "rock-hurling"
# Feet.
THROW, THROW_IN_THE_DARK, LONGEST_ARM, EARSHOT = 40.0, 20.0, 3, 30.0
# The battle view draws whoever bears this condition as a ghost.
INVISIBLE = "hidden"


def notices(observer: Character, other: Character) -> bool:
    if not other.condition(INVISIBLE) or observer.sides_with(other):
        return True
    return "pointed-ears" in observer.sheet.traits and observer.gap(other) <= EARSHOT


def range_of(world: World[Sheet], actor: Character) -> float:
    return THROW_IN_THE_DARK if stats.in_the_dark(world, actor) else THROW


def plan_blow(
    world: World[Sheet], actor: Character, target: Character | None, *, hurled: bool
) -> Plan | Refusal:
    if target is None or not target.alive or actor.sides_with(target):
        return Refusal("That is no target for an attack.")
    if not notices(actor, target):
        return Refusal(f"{actor.name} cannot see {target.name}.")
    chance = float(contest_odds(total(stats.attack(world, actor)), stats.agility(target)))
    (sides, bonus), armor = _damage_die(actor, hurled), total(stats.absorb(target))
    amount = max(0, 1 + bonus - armor - D10), max(0, sides + bonus - armor - 1)
    if not hurled:
        arm = min(max(actor.sheet.height - NORMAL_HEIGHT, 0), LONGEST_ARM)
        return Plan("Attack", reach=REACH + arm, chance=chance, amount=amount)
    if any(actor.opposes(other) and actor.gap(other) <= REACH for other in world.living):
        return Refusal(f"{actor.name} is too hard pressed to pick up a rock.")
    return Plan("Throw", "cast", range_of(world, actor), art="rock", chance=chance, amount=amount)


def _damage_die(actor: Character, hurled: bool) -> tuple[int, int]:
    """Its sides, and what is added."""
    return (actor.sheet.strength, 0) if hurled else (D10, total(stats.damage(actor)))


def strike(world: World[Sheet], actor: Character, target: Character, *, hurled: bool) -> list[Effect]:
    roll = world.dice.roll
    attack, dodge = total(stats.attack(world, actor)), stats.agility(target)
    attack_die, dodge_die = roll(D10), roll(D10)
    contest = f"{attack_die} + Attack {attack} against {dodge_die} + Dodge {dodge}"
    if attack + attack_die < dodge + dodge_die:
        return [Rolled(target.id, f"{actor.name} misses {target.name}.", contest, "miss")]
    (sides, bonus), armor = _damage_die(actor, hurled), total(stats.absorb(target))
    damage_die, absorb_die = roll(sides), roll(D10)
    amount = bonus + damage_die - armor - absorb_die
    sums = f"{damage_die} + Damage {bonus} against {absorb_die} + Absorb {armor}"
    hit = Rolled(target.id, f"{actor.name} hits {target.name}.", contest)
    if amount <= 0:
        return [hit, Rolled(target.id, f"{target.name} absorbs the blow.", sums, "absorbed")]
    held = stats.weapon(actor)
    cause = "a rock" if hurled else held.name if held else "a blow"
    return [hit, Damage(target.id, amount, actor.id, cause, sums)]


def miracle(actor: Character) -> list[Effect]:
    """After any wound."""
    sheet = actor.sheet
    if actor.alive or "miracle" not in sheet.traits:
        return []
    spent = sheet.model_copy(update={"traits": tuple(it for it in sheet.traits if it != "miracle")})
    return [
        Revive(actor.id, (sheet.endurance + 1) // 2),
        Rewrite(actor.id, spent),
        Noted(f"{actor.name} ought to be dead, and is not. That was the miracle."),
    ]
