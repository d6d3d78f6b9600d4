"""SENG behind the rule-system protocol."""

from collections.abc import Collection, Iterator, Sequence

from game.content.files import Model, unknown
from game.content.place import Role
from game.engine.effects import Effect, Lift
from game.engine.events import (
    Afflicted,
    Damaged,
    Event,
    Interacted,
    Noted,
    Pulsed,
    Talked,
    Tripped,
    ZonePulsed,
)
from game.engine.orders import Attack, Cast, Deed, Use
from game.engine.rules import Ability, Description, Fitness, Knack, Plan, Refusal, Start
from game.engine.world import World
from game.rules.seng import combat, magic, powers, stealth, using
from game.rules.seng.abilities import abilities_of
from game.rules.seng.checks import Check
from game.rules.seng.codex import codex
from game.rules.seng.company import company
from game.rules.seng.creatures import create
from game.rules.seng.describe import describe
from game.rules.seng.muster import Roster, SengMuster
from game.rules.seng.sheet import SengActor, Sheet
from game.rules.seng.stats import stats_of
from game.rules.seng.works import Casting, deal
from game.rules.system import RuleSystem


class Seng:
    sheet_type = Sheet

    def __init__(self) -> None:
        self.muster = SengMuster(self)
        self.data_files: dict[str, type[Model]] = {"recruits": Roster}  # the codex checks the rest

    def plan(self, world: World[Sheet], actor: SengActor, deed: Deed) -> Plan | Refusal:
        book, stats, target = codex(), stats_of(actor), world.actor(deed.target)
        if isinstance(deed, Cast) and deed.ability in book.powers:
            return powers.plan_power(actor, book.powers[deed.ability])
        if isinstance(deed, Cast) and deed.ability == stealth.HIDE:
            return stealth.plan_hide(world, actor)
        if not (isinstance(deed, Use) and actor.count(deed.item) and book.items[deed.item].kind == "potion"):
            if stats.overloaded:
                return Refusal(f"{actor.name} is carrying too much.")
            if "afraid" in stats.marks:
                return Refusal(f"{actor.name} is too afraid.")
        if target and actor.opposes(target) and not stealth.notices(actor, target):
            return Refusal(f"{actor.name} cannot see {target.name}.")
        if isinstance(deed, Attack):
            if target and "flying" in stats_of(target).marks and not stats.weapon.ranged:
                return Refusal(f"{target.name} is in the air, where only arrows and spells reach.")
            return combat.plan_attack(world, actor, target)
        if isinstance(deed, Use):
            return using.plan_use(world, actor, deed)
        if deed.ability not in book.spells:
            return Refusal("There is no such spell.")
        return magic.plan_spell(world, actor, book.spells[deed.ability], deed.target)

    def begin(self, world: World[Sheet], actor: SengActor, deed: Deed, plan: Plan) -> Start:
        if isinstance(deed, Cast):
            return Start(plan, magic.begin_spell(world, actor, codex().spells[deed.ability]))
        return Start(plan)

    def resolve(self, world: World[Sheet], actor: SengActor, deed: Deed) -> Sequence[Effect]:
        book = codex()
        if isinstance(deed, Attack):
            effects = combat.resolve_attack(world, actor, world.actors[deed.target])
        elif isinstance(deed, Use):
            effects = using.resolve_use(world, actor, deed)
        elif deed.ability == stealth.HIDE:
            return stealth.toggle_hiding(world, actor)
        elif deed.ability in book.powers:
            power = book.powers[deed.ability]
            sings = power.is_song and not powers.sustains(actor, power)
            return [*(stealth.reveal(actor) if sings else ()), *powers.toggle_power(world, actor, power)]
        else:
            effects = magic.release(world, actor, Casting.by(actor, book.spells[deed.ability]), deed.target)
        return [*stealth.reveal(actor), *effects]

    def react(self, world: World[Sheet], event: Event) -> Sequence[Effect]:
        match event:
            case Damaged() if (actor := world.actors[event.actor]).alive:
                lasting = codex().lasting
                broken = [
                    Lift(actor.id, c.id) for c in actor.conditions if "fragile" in lasting[c.id].aura.marks
                ]
                return [*broken, *magic.on_hit_while_casting(world, actor, event.amount)]
            case Afflicted() if "mute" in codex().lasting[event.condition.id].aura.marks:
                actor = world.actors[event.actor]
                return [*magic.on_silenced(actor), *powers.end_songs(world, actor)]
            case Pulsed():
                return _pulse(world, world.actors[event.actor], event)
            case ZonePulsed():
                return magic.pulse_zone(world, event.zone)
            case Tripped():
                victim, spell = world.actors[event.actor], codex().spells[event.trap.ability]
                sprung = Noted(f"{victim.name} sets off a trap.")
                return [sprung, *Casting.stored(spell, event.trap.id).strike(world, victim)]
            case Talked():
                return stealth.reveal(world.actors[event.actor])
            case Interacted() if not world.fixtures[event.fixture].is_door:
                return stealth.reveal(world.actors[event.actor])
        return ()

    def notices(self, observer: SengActor, other: SengActor) -> bool:
        return stealth.notices(observer, other)

    def passes(self, actor: SengActor, knack: Knack, difficulty: int) -> bool:
        return Check(stats_of(actor).specials[knack].value, difficulty).static

    def fitness(self, actor: SengActor) -> Fitness:
        return stats_of(actor).fitness

    def abilities(self, actor: SengActor) -> Sequence[Ability]:
        return abilities_of(stats_of(actor))

    def describe(self, world: World[Sheet], actor: SengActor) -> Description:
        return describe(world, actor)

    @property
    def creatures(self) -> Collection[str]:
        return codex().creatures

    def create(self, creature: str, actor_id: str, levels: int = 0) -> SengActor:
        return create(codex().creatures[creature], actor_id, levels)

    def stand_in(self, role: Role) -> str:
        return codex().roles[role]

    def default_party(self, size: int, level: int) -> list[SengActor]:
        return company("fighter", size, level)

    def problems(self, actor: SengActor) -> Iterator[str]:
        book, sheet = codex(), actor.sheet
        yield from book.problems_of(f"{actor.id}.", sheet, [stack.item for stack in actor.pack])
        yield from unknown(
            f"{actor.id}.conditions", "condition", [c.id for c in actor.conditions], book.lasting
        )
        yield from unknown(f"{actor.id}.faction", "faction", [sheet.faction], book.factions)
        if actor.team == "party":  # who level up by their entry's wishes
            yield from unknown(f"{actor.id}.creature", "creature", [sheet.creature], book.creatures)
        if actor.action and isinstance(actor.action.order, Cast):
            yield from unknown(f"{actor.id}.action", "spell", [actor.action.order.ability], book.spells)


def load() -> RuleSystem[Sheet]:
    return Seng()


def _pulse(world: World[Sheet], actor: SengActor, event: Pulsed) -> Sequence[Effect]:
    book, held = codex(), event.condition
    if held.id == stealth.HIDDEN:
        return stealth.keep_hidden(world, actor)
    if held.id == stealth.SPOTTED:
        return stealth.slip_away(world, actor)
    if held.id in book.powers:
        return powers.renew(world, actor, book.powers[held.id])
    lasting = book.lasting[held.id]
    pulse = lasting.aura.pulse
    return (
        [deal(pulse, world.dice.between(*pulse.span(held.strength)), actor, held.source, lasting.name)]
        if pulse
        else ()
    )
