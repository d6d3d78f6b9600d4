"""Dark Saga behind the rule-system protocol."""

from collections.abc import Iterator, Sequence

from game.content.files import Model, refuse, slug, unknown
from game.content.place import Role
from game.engine.effects import Consume, Effect, Lift
from game.engine.events import Damaged, Died, Event, Landed, Noted, Pulsed
from game.engine.initiative import break_tie, landing_at
from game.engine.orders import Attack, Cast, Deed, Use
from game.engine.rules import Ability, Description, Fitness, Knack, Plan, Refusal, Start
from game.engine.world import World
from game.rules.dark_saga import combat, creation, describing, morale, sorcery, stats
from game.rules.dark_saga.book import FOLDER, book
from game.rules.dark_saga.muster import DarkSagaMuster, outfitted
from game.rules.dark_saga.schema import Appendices, Bestiary, Character, Company, Legends, Sheet
from game.rules.system import RuleSystem

# A default party for a map of this level, or higher, has a saga's worth of gear.
VETERANS = 9
_HARMS = (combat.HURL, *sorcery.BLASTS)


class DarkSaga:
    sheet_type = Sheet

    def __init__(self) -> None:
        faults = (f"{hero.name}: {why}" for hero in book().heroes if (why := creation.problem(hero)))
        refuse(FOLDER / "heroes.toml", faults)
        self.muster, self.creatures = DarkSagaMuster(self), book().monsters
        self.data_files: dict[str, type[Model]] = {
            "regions": Appendices,
            "bestiary": Bestiary,
            "ready_made": Company,
            "goals": Legends,
        }

    def plan(self, world: World[Sheet], actor: Character, deed: Deed) -> Plan | Refusal:
        plan = _untimed(world, actor, deed)
        # Two ticks a point, so that a die only breaks ties.
        return landing_at(plan, max(6, 52 - 2 * stats.agility(actor))) if isinstance(plan, Plan) else plan

    def begin(self, world: World[Sheet], actor: Character, deed: Deed, plan: Plan) -> Start:
        return break_tie(world, deed, plan)

    def resolve(self, world: World[Sheet], actor: Character, deed: Deed) -> Sequence[Effect]:
        revealed = [Lift(actor.id, combat.INVISIBLE)] * _hostile(deed)
        if isinstance(deed, Use):
            return [Consume(actor.id, deed.item), sorcery.heal(actor, actor)]
        if isinstance(deed, Cast) and deed.ability != combat.HURL:
            return [*revealed, *sorcery.release(world, actor, deed)]
        target = world.actors[str(deed.target)]
        if not target.alive:
            return ()
        return [*revealed, *combat.strike(world, actor, target, hurled=isinstance(deed, Cast))]

    def react(self, world: World[Sheet], event: Event) -> Sequence[Effect]:
        match event:
            case Damaged():
                return combat.miracle(world.actors[event.actor])
            case Died():
                return morale.after_death(world, world.actors[event.actor])
            case Pulsed():
                return morale.keep_running(world, world.actors[event.actor])
            case Landed() if _hostile(event.action.order):
                return [
                    effect
                    for victim in (world.actors[it] for it in event.struck)
                    if morale.broken(victim)
                    for effect in (Noted(f"{victim.name} sees no mercy."), *morale.fight_on(world, victim))
                ]
        return ()

    def notices(self, observer: Character, other: Character) -> bool:
        return combat.notices(observer, other)

    def passes(self, actor: Character, knack: Knack, difficulty: int) -> bool:
        return False  # there is no skill for locks, traps or talk

    def fitness(self, actor: Character) -> Fitness:
        return Fitness(
            actor.sheet.endurance,
            stats.castings(actor),
            helpless=actor.condition(morale.SURRENDERED) is not None,
            afraid=actor.condition(morale.FLEEING) is not None,
            hidden=actor.condition(combat.INVISIBLE) is not None,
        )

    def abilities(self, actor: Character) -> Sequence[Ability]:
        return describing.abilities(actor)

    def describe(self, world: World[Sheet], actor: Character) -> Description:
        return describing.describe(world, actor)

    def create(self, creature: str, actor_id: str, levels: int = 0) -> Character:
        return creation.monster(self.creatures[creature], actor_id, levels)

    def stand_in(self, role: Role) -> str:
        return book().roles[role]

    def default_party(self, size: int, level: int) -> list[Character]:
        party = [creation.hero(draft, slug(draft.name)) for draft in book().heroes[:size]]
        return [outfitted(hero) for hero in party] if level >= VETERANS else party

    def problems(self, actor: Character) -> Iterator[str]:
        sheet, conditions = actor.sheet, [*describing.BADGES, morale.STEADY]
        yield from book().unknowns(actor.id, sheet.skills, sheet.traits, [it.item for it in actor.pack])
        yield from unknown(actor.id, "condition", [held.id for held in actor.conditions], conditions)
        yield from unknown(f"{actor.id}.action", "skill", [actor.casting], describing.USES)


def _hostile(deed: Deed) -> bool:
    return isinstance(deed, Attack) or (isinstance(deed, Cast) and deed.ability in _HARMS)


def _untimed(world: World[Sheet], actor: Character, deed: Deed) -> Plan | Refusal:
    target = world.actor(deed.target)
    if isinstance(deed, Attack):
        return combat.plan_blow(world, actor, target, hurled=False)
    if isinstance(deed, Use):
        if deed.item != sorcery.POTION or not actor.count(deed.item) or target is not actor:
            return Refusal(f"{actor.name} has no such thing to drink.")
        return sorcery.plan_healing(Plan("Healing Potion", "drink"), actor)
    if deed.ability not in describing.USES or deed.ability not in actor.sheet.skills:
        return Refusal(f"{actor.name} has no such skill.")
    if deed.ability == combat.HURL:
        return combat.plan_blow(world, actor, target, hurled=True)
    return sorcery.plan_spell(world, actor, deed)


def load() -> RuleSystem[Sheet]:
    return DarkSaga()
