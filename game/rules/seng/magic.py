"""Casting: requirements, energy, concentration, and who a spell reaches."""

from collections.abc import Sequence

from game.engine import clock
from game.engine.effects import Adjust, Cool, Effect, Interrupt, Spread, Summon
from game.engine.events import Noted
from game.engine.orders import Aim, Cast
from game.engine.rules import Plan, Refusal
from game.engine.sight import caught
from game.engine.world import World, Zone
from game.rules.seng.checks import Contest, Side, Throw
from game.rules.seng.codex import codex
from game.rules.seng.creatures import create
from game.rules.seng.schema.magic import Amount, Call, Dispel, Spell
from game.rules.seng.sheet import SengActor, Sheet
from game.rules.seng.spellbook import cannot_cast
from game.rules.seng.stats import stats_of
from game.rules.seng.works import Casting, past_ward

DEFENSIVE_SECONDS = 1.0
# A cast that begins this soon after a recovery is still shaken by the hits taken during it.
JUST_BEFORE = 10


def plan_spell(world: World[Sheet], actor: SengActor, spell: Spell, aim: Aim) -> Plan | Refusal:
    stats = stats_of(actor)
    if why := cannot_cast(stats, spell):
        return Refusal(f"{actor.name} {why}.")
    if "mute" in stats.marks and spell.source != "innate":
        return Refusal(f"{actor.name} is silenced.")
    unpaid = actor.casting != spell.id  # or else this only turns it to a new target
    if unpaid and actor.pools.get("energy", 0) < spell.energy:
        return Refusal(f"{spell.name} needs {spell.energy} energy.")
    if unpaid and actor.cooldowns.get(spell.id, 0) > world.tick:
        return Refusal(f"{spell.name} is not ready.")
    seconds = spell.seconds + (DEFENSIVE_SECONDS if "steady" in stats.marks else 0)
    return plan_casting(world, actor, Casting.by(actor, spell), aim, seconds)


def plan_casting(
    world: World[Sheet], actor: SengActor, casting: Casting, aim: Aim, seconds: float
) -> Plan | Refusal:
    spell, target = casting.spell, world.actor(aim)
    if why := _wrong_target(actor, spell, target):
        return Refusal(why)
    amount = next((work.span(casting.strength) for work in spell.works if isinstance(work, Amount)), None)
    strikes = spell.hostile and not (spell.aimed_at == "self" or target is actor)
    rolls = strikes or (spell.shape.kind == "single" and any(isinstance(w, Dispel) for w in spell.works))
    if amount and target and strikes:
        amount = past_ward(target, amount[0]), past_ward(target, amount[1])
    return Plan(
        spell.name,
        "shoot" if spell.art == "rock" else "cast",
        # A line or cone starts at the caster, who must stand near enough for it to arrive.
        spell.shape.size - 2 * actor.radius if spell.shape.kind in ("line", "cone") else spell.range,
        clock.ticks(seconds),
        recovery=clock.ticks(stats_of(actor).recovery_seconds),
        shape=spell.shape,
        art=spell.art or spell.domain,
        chance=casting.chance(world, target) if target and rolls else None,
        amount=amount,
    )


def _wrong_target(actor: SengActor, spell: Spell, target: SengActor | None) -> str | None:
    if spell.aimed_at == "ground":
        return None
    if spell.aimed_at == "fallen":
        fallen = target and not target.alive and target.team == actor.team
        return None if fallen else f"{spell.name} needs a fallen friend."
    if target is None or not target.alive:
        return f"{spell.name} needs a living target."
    if spell.aimed_at == "self" and target is not actor:
        return f"{spell.name} works only on its user."
    if spell.aimed_at == "foe" and not actor.opposes(target):
        return f"{spell.name} is for enemies."
    # A charmed friend is still a friend to cure.
    if spell.aimed_at == "friend" and actor.opposes(target) and target.team != actor.team:
        return f"{spell.name} is for friends."
    if spell.spends_recovery and spell.shape.kind == "single" and target.pools.get("recoveries", 0) < 1:
        return f"{target.name} has no recoveries left."
    return None


def begin_spell(world: World[Sheet], actor: SengActor, spell: Spell) -> list[Effect]:
    effects: list[Effect] = [Adjust(actor.id, "energy", -spell.energy)]
    if spell.cooldown:
        effects.append(Cool(actor.id, spell.id, world.tick + clock.ticks(spell.cooldown)))
    last, hit = actor.action, actor.last_wound
    if "steady" in stats_of(actor).marks:
        return effects
    if last and hit and last.lands < hit.tick <= last.ready_at and world.tick - last.ready_at <= JUST_BEFORE:
        effects += _concentrate(world, actor, spell, hit.amount)
    return effects


def on_hit_while_casting(world: World[Sheet], actor: SengActor, damage: int) -> Sequence[Effect]:
    spell, action = _being_cast(actor), actor.action
    if spell is None or action is None:
        return ()
    # It is the slower cast that is safe, so taking up the stance half way through is no help.
    guarded = action.lands - action.began > clock.ticks(spell.seconds)
    return () if guarded else _concentrate(world, actor, spell, damage)


def on_silenced(actor: SengActor) -> Sequence[Effect]:
    spell = _being_cast(actor)
    return (
        () if spell is None or spell.source == "innate" else _disrupt(actor, spell, Throw(False, "Silenced"))
    )


def _being_cast(actor: SengActor) -> Spell | None:
    action = actor.action
    if action and not action.landed and isinstance(action.order, Cast):
        return codex().spells[action.order.ability]
    return None


def _concentrate(world: World[Sheet], actor: SengActor, spell: Spell, damage: int) -> list[Effect]:
    stats = stats_of(actor)
    if spell.source == "innate":
        return []
    parts = [*stats.spell_bonus(spell.domain).parts, *stats.total("concentration").parts]
    difficulty = Side("difficulty", "", [("Base", 50), (spell.name, spell.minimum), ("Damage taken", damage)])
    throw = Contest(Side("concentration", actor.id, parts), difficulty).roll(world.dice)
    if throw.passed:
        return [throw.told(actor.id, f"{actor.name} keeps hold of {spell.name}.")]
    return _disrupt(actor, spell, throw)


def _disrupt(actor: SengActor, spell: Spell, throw: Throw) -> list[Effect]:
    text = f"{actor.name}'s {spell.name} is disrupted."
    return [throw.told(actor.id, text, "disrupted"), Interrupt(actor.id)]


def release(world: World[Sheet], actor: SengActor, casting: Casting, aim: Aim) -> list[Effect]:
    spell, point = casting.spell, world.locate(aim) or actor.pos
    if spell.lingers:
        until = world.tick + clock.ticks(spell.lingers.seconds)
        zone = Zone(
            spell.id,
            spell.art or spell.domain,
            actor.id,
            point,
            spell.shape.size,
            world.tick,
            until,
            clock.ticks(spell.lingers.every),
            casting.strength,
            casting.bonus,
            spell.hostile,
        )
        return [Spread(zone)]
    effects: list[Effect] = []
    for work in spell.works:
        if isinstance(work, Call):
            for _ in range(work.count):
                creature = create(codex().creatures[work.creature], world.new_id(work.creature))
                creature.team = "enemy" if actor.side == "enemy" else actor.side if work.obeys else "ally"
                creature.tactics = "hero" if creature.team == "party" else creature.tactics or "brute"
                creature.pos, creature.leaves_at = point, world.tick + clock.ticks(work.seconds)
                effects.append(Summon(creature))
    targets = [target for target in caught(world, actor, aim, spell.shape) if _affects(actor, spell, target)]
    for target in targets:
        effects += casting.strike(world, target)
    if not (targets or effects):
        miss = "comes too late" if spell.shape.kind == "single" else "catches nobody"
        return [Noted(f"{actor.name}'s {spell.name} {miss}.")]
    return effects


def pulse_zone(world: World[Sheet], zone: Zone) -> list[Effect]:
    spell, caster = codex().spells[zone.ability], world.actor(zone.source)
    casting = Casting(spell, zone.source, zone.strength, zone.bonus)
    return [
        effect
        for target in world.living
        if spell.shape.covers(zone.centre, zone.centre, target.pos, target.radius)
        and world.grid.sees(zone.centre, target.pos)
        and (caster is None or _affects(caster, spell, target))
        for effect in casting.strike(world, target)
    ]


def _affects(caster: SengActor, spell: Spell, target: SengActor) -> bool:
    if spell.shape.kind == "single":
        # The target may have fallen, or been raised by another, during the cast.
        return target.alive != (spell.aimed_at == "fallen")
    if spell.hostile:
        own_burst = target is caster and spell.aimed_at == "self"
        return not own_burst and not (spell.spares_friends and caster.sides_with(target))
    # Nobody loses a recovery to healing that they did not need.
    unhurt = spell.intent == "heal" and target.health >= stats_of(target).health.value
    charmed_friend = spell.intent == "cure" and target.team == caster.side
    return (caster.sides_with(target) or charmed_friend) and not unhurt
