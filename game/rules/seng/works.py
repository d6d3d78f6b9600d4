"""What a spell does to one target, whether it comes from a caster, wand, potion, trap, weapon or zone."""

from dataclasses import dataclass
from math import prod
from typing import Self, assert_never

from game.engine import clock
from game.engine.actor import Condition
from game.engine.effects import Adjust, Afflict, Damage, Effect, Heal, Lift, Revive
from game.engine.events import Noted, Rolled, Secret
from game.engine.world import World
from game.rules.seng.checks import Contest, Side
from game.rules.seng.codex import codex
from game.rules.seng.flanking import flank_attack_bonus
from game.rules.seng.schema.magic import Amount, Bestow, Call, Cure, Dispel, Raise, Spell, Work
from game.rules.seng.sheet import SengActor, Sheet
from game.rules.seng.stats import stats_of
from game.rules.seng.tables import DOMAINS


def past_ward(target: SengActor, amount: int) -> int:
    """Only a whole ward stops a whole blow."""
    share = 100 - stats_of(target).total("ward").value
    return max(1, amount * share // 100) if share > 0 else 0


def wound(
    target: SengActor, amount: int, source: str, cause: str, arithmetic: str, *secrets: Secret
) -> Effect:
    taken = past_ward(target, amount)
    if taken:
        arithmetic += f", {taken} past a ward" * (taken != amount)
        return Damage(target.id, taken, source, cause, arithmetic, secrets)
    return Rolled(target.id, f"{target.name} is unharmed.", "A ward stops all damage", "warded")


def deal(
    amount: Amount, rolled: int, target: SengActor, source: str, cause: str, *, halved: bool = False
) -> Effect:
    dealt = max(1, rolled // 2) if halved else rolled
    arithmetic = f"Rolled {rolled} for {cause}" + f", halved to {dealt} by the save" * halved
    if amount.kind == "heal":
        return Heal(target.id, dealt, source, arithmetic)
    if amount.kind == "energy":
        return Adjust(target.id, "energy", dealt)
    return wound(target, dealt, source, cause, arithmetic)


def dispellable(target: SengActor, dispel: Dispel) -> list[Condition]:
    """Strongest first."""
    lasting = codex().lasting
    found = [
        held
        for held in target.conditions
        if lasting[held.id].dispellable
        and lasting[held.id].harmful == (dispel.removes == "penalties")
        and dispel.save in (None, held.save)
    ]
    found.sort(key=lambda held: -held.strength)
    return found if dispel.every else found[:1]


def _at_home_with(target: SengActor, caster: SengActor) -> bool:
    return target.team != "neutral" and (target.team == "enemy") == (caster.side == "enemy")


@dataclass(frozen=True, slots=True)
class Casting:
    spell: Spell
    source: str
    strength: int  # the base spellcaster bonus behind it
    bonus: int  # the spell bonus

    @classmethod
    def by(cls, caster: SengActor, spell: Spell) -> Self:
        stats = stats_of(caster)
        return cls(spell, caster.id, stats.base_spellcaster, stats.spell_bonus(spell.domain).value)

    @classmethod
    def stored(cls, spell: Spell, source: str) -> Self:
        """From a thing, which is only ever as strong as the spell's minimum."""
        return cls(spell, source, spell.minimum, spell.minimum + DOMAINS[spell.domain][0])

    def touch(self, world: World[Sheet], target: SengActor) -> Contest | None:
        caster = world.actor(self.source)
        if not (self.spell.touch and self.spell.hostile and caster):
            return None
        parts = [*stats_of(caster).touch_attack.parts, ("Flank", flank_attack_bonus(world, caster, target))]
        defense = Side("defense without armor", target.id, stats_of(target).touch_defense.parts)
        return Contest(Side("touch attack", caster.id, parts), defense)

    def resistance(self, target: SengActor) -> Contest | None:
        resistance = stats_of(target).total("resistance")
        # A rock, a fang or a breath is no spell, and resistance does not stop it.
        if resistance.value <= 0 or not self.spell.hostile or self.spell.source == "innate":
            return None
        bonus = Side("spell bonus", self.source, [("Spell bonus", self.bonus)])
        return Contest(bonus, Side("spell resistance", target.id, resistance.parts))

    def save(self, target: SengActor) -> Contest | None:
        if not (self.spell.save and self.spell.hostile):
            return None
        return Contest(
            Side(
                f"{self.spell.save.capitalize()} save",
                target.id,
                stats_of(target).saves[self.spell.save].parts,
            ),
            Side("difficulty", self.source, [("Base", 50), ("Spell bonus", self.bonus)]),
        )

    def dispelling(self, held: Condition) -> Contest:
        return Contest(
            Side("base spellcaster bonus", self.source, [("Level", self.strength)]),
            Side("difficulty", held.source, [("Base", 50), ("Its caster's bonus", held.strength)]),
        )

    def chance(self, world: World[Sheet], target: SengActor) -> float:
        """Of taking full effect."""
        if all(isinstance(work, Bestow) and work.status in target.sheet.immune for work in self.spell.works):
            return 0.0
        checks = [self.touch(world, target), self.resistance(target)]
        for work in self.spell.works:
            if isinstance(work, Dispel):
                found = dispellable(target, work)
                if not found and len(self.spell.works) == 1:
                    return 0.0
                checks += map(self.dispelling, found)
        save = self.save(target)
        return prod(it.check.chance for it in checks if it) * (1 - save.check.chance if save else 1.0)

    def strike(self, world: World[Sheet], target: SengActor) -> list[Effect]:
        spell, effects = self.spell, list[Effect]()
        if spell.spends_recovery:
            if target.pools.get("recoveries", 0) < 1:
                return [Noted(f"{target.name} has no recoveries left.")]
            effects.append(Adjust(target.id, "recoveries", -1))
        for check, word, text in (
            (self.touch(world, target), "miss", f"{spell.name} misses {target.name}."),
            (self.resistance(target), "resisted", f"{target.name} resists {spell.name}."),
        ):
            if check and not (throw := check.roll(world.dice)).passed:
                return [throw.told(target.id, text, word)]
        saved = False
        if save := self.save(target):
            throw = save.roll(world.dice)
            saved = throw.passed
            text = f"{target.name} {'saves' if saved else 'fails to save'} against {spell.name}."
            effects.append(throw.told(target.id, text, "saved" if saved else ""))
        for work in spell.works:
            if isinstance(work, Amount) or not saved:
                effects += self._work(world, work, target, halved=saved)
        return effects

    def _work(self, world: World[Sheet], work: Work, target: SengActor, *, halved: bool) -> list[Effect]:
        match work:
            case Amount():
                rolled = world.dice.between(*work.span(self.strength))
                effect = deal(work, rolled, target, self.source, self.spell.name, halved=halved)
                if work.kind == "drain" and isinstance(effect, Damage) and self.source in world.actors:
                    drawn = min(effect.amount, target.health)
                    return [effect, Heal(self.source, drawn // 2, self.source, f"{drawn} drained, halved")]
                return [effect]
            case Bestow():
                return [self._bestow(world, work, target)]
            case Cure():
                return [Lift(target.id, status) for status in work.statuses]
            case Dispel():
                return [
                    effect
                    for held in dispellable(target, work)
                    for effect in self._dispel(world, held, target)
                ]
            case Raise():
                return [Revive(target.id, max(1, stats_of(target).health.value * work.percent // 100))]
            case Call():
                return []  # a summoning happens once, at the point aimed at, and to no target
            case _:
                assert_never(work)

    def _bestow(self, world: World[Sheet], work: Bestow, target: SengActor) -> Effect:
        lasting_id = work.status or self.spell.id
        lasting, caster = codex().lasting[lasting_id], world.actor(self.source)
        if lasting_id in target.sheet.immune:
            return Rolled(target.id, f"{target.name} cannot be {lasting.name.lower()}.", "Immune", "immune")
        held = target.condition(lasting_id)
        charms = "charmed" in lasting.aura.marks and caster is not None
        if charms and caster and _at_home_with(target, caster):
            return Lift(target.id, lasting_id)  # charmed back to where it belongs
        until = None if work.seconds is None else world.tick + clock.ticks(work.seconds)
        if held and until is not None:
            until = None if held.until is None else max(until, held.until)  # a refresh never shortens
        condition = Condition(
            lasting_id,
            self.source,
            since=held.since if held else world.tick,  # a refresh must not put off the next pulse
            until=until,
            strength=self.strength,
            period=clock.ticks(lasting.aura.every) if lasting.aura.pulse else 0,
            team=("enemy" if caster and caster.side == "enemy" else "ally") if charms else None,
            save=self.spell.save,
        )
        return Afflict(target.id, condition)

    def _dispel(self, world: World[Sheet], held: Condition, target: SengActor) -> list[Effect]:
        name = codex().lasting[held.id].name
        throw = self.dispelling(held).roll(world.dice)
        if throw.passed:
            text = f"{name} is dispelled from {target.name}."
            return [throw.told(target.id, text, "dispelled"), Lift(target.id, held.id)]
        return [throw.told(target.id, f"{name} holds on {target.name}.", "holds")]
