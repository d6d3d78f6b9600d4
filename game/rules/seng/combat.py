"""Melee and ranged attacks."""

from typing import NamedTuple

from game.engine import clock
from game.engine.effects import Damage, Effect
from game.engine.events import Noted, Secret
from game.engine.rules import Plan, Refusal
from game.engine.world import World
from game.rules.seng.checks import Contest, Side
from game.rules.seng.codex import codex
from game.rules.seng.flanking import FLANK, flank_attack_bonus
from game.rules.seng.sheet import SengActor, Sheet
from game.rules.seng.stats import Hand, stats_of
from game.rules.seng.stealth import notices, unseen_by
from game.rules.seng.works import Casting, past_ward, wound


class Blow(NamedTuple):
    """One hand's attack on one target. The odds shown and the dice rolled both come from this."""

    contest: Contest
    flat: int
    extra_die: int
    manner: str

    @property
    def chance(self) -> float:
        return self.contest.check.chance


def blow(world: World[Sheet], attacker: SengActor, hand: Hand, target: SengActor) -> Blow:
    stats = stats_of(attacker)
    flank = flank_attack_bonus(world, attacker, target)
    stealth = max(0, stats.specials["stealth"].value)
    sneak = stats.has("sneak-attack") and unseen_by(attacker, target)
    return Blow(
        Contest(
            Side("attack", attacker.id, [*hand.attack.parts, ("Flank", flank)]),
            Side("defense", target.id, stats_of(target).defense.parts),
        ),
        hand.damage.value + (FLANK if flank else 0) + (stealth if sneak else 0),
        stealth if flank and stats.has("improved-flank") else 0,
        " with a sneak attack" if sneak else " from the flank" if flank else "",
    )


def plan_attack(world: World[Sheet], actor: SengActor, target: SengActor | None) -> Plan | Refusal:
    if target is None or not target.alive:
        return Refusal("That is no target for an attack.")
    if target is actor or target.side == actor.side or (actor.sides_with(target) and actor.team != "party"):
        return Refusal(f"{target.name} is on the same side.")
    stats = stats_of(actor)
    contest, flat, extra_die, _ = blow(world, actor, stats.hands[0], target)
    low, high = stats.weapon.roll
    return Plan(
        "Attack",
        "shoot" if stats.weapon.ranged else "attack",
        stats.reach,
        recovery=clock.ticks(stats.attack_recovery_seconds),
        art="arrow" if stats.weapon.ranged else "",
        chance=contest.check.chance,
        amount=(
            past_ward(target, max(1, low + flat + min(1, extra_die))),
            past_ward(target, max(1, high + flat + extra_die)),
        ),
    )


def resolve_attack(world: World[Sheet], actor: SengActor, target: SengActor) -> list[Effect]:
    effects: list[Effect] = []
    if not target.alive:
        return effects
    if not notices(actor, target):
        return [Noted(f"{actor.name} loses sight of {target.name}.")]
    for hand in stats_of(actor).hands:
        if _fatal(effects, target):
            break
        contest, flat, extra_die, manner = blow(world, actor, hand, target)
        throw = contest.roll(world.dice)
        if not throw.passed:
            effects.append(throw.told(target.id, f"{actor.name} misses {target.name}.", "miss"))
            continue
        rolled, extra = world.dice.between(*hand.weapon.roll), world.dice.roll(extra_die) if extra_die else 0
        amount = max(1, rolled + flat + extra)
        parts = [*hand.damage.parts, (manner.strip(), flat - hand.damage.value), ("Improved Flank", extra)]
        sums = "".join(f", {number:+} {label}" for label, number in parts if number)
        effects.append(throw.told(target.id, f"{actor.name} hits {target.name}{manner}."))
        secrets = [Secret(actor.id, sums, ", plus hidden bonuses")] if sums else []
        arithmetic = f"Rolled {rolled}{sums} = {amount}"
        effects.append(wound(target, amount, actor.id, hand.weapon.name, arithmetic, *secrets))
        if hand.weapon.spell and not _fatal(effects, target):
            effects += Casting.stored(codex().spells[hand.weapon.spell], actor.id).strike(world, target)
    return effects


def _fatal(effects: list[Effect], target: SengActor) -> bool:
    return sum(effect.amount for effect in effects if isinstance(effect, Damage)) >= target.health
