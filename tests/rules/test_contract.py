"""What the engine and the campaign may expect of any rule system."""

import pytest
from pydantic import TypeAdapter

from game.campaign.checking import sprites
from game.campaign.state import state_hash
from game.campaign.systems import SYSTEMS, rule_system
from game.content.place import Role
from game.engine.actor import Stack
from game.engine.dice import Dice
from game.engine.events import Damaged, Died
from game.engine.orders import Attack, Cast, Talk, Use
from game.engine.rules import ATTACK, Plan, Refusal
from tests.room import Room

pytestmark = pytest.mark.parametrize("system", SYSTEMS)


def skirmish(system, seed=1):
    """The last of a full party against a brute."""
    rules = rule_system(system)
    room = Room(
        "..... .BAc. .....", system=system, seed=seed, **dict.fromkeys("ABc", rules.stand_in("brute"))
    )
    hero = rules.default_party(4, 9)[-1]
    room["A"].sheet, room["A"].pack, room["A"].health, room["A"].pools = (
        hero.sheet,
        hero.pack,
        hero.health,
        hero.pools,
    )
    return room


def deeds(room):
    aims = ["A", "B", "c", "nobody", room.at("c")]
    known = [ability.order(aim) for ability in room.rules.abilities(room["A"]) for aim in aims]
    nonsense = [kind("nonsense", aim) for kind in (Cast, Use) for aim in aims]
    return [deed for deed in (*known, *nonsense) if not isinstance(deed, Talk)]


def test_asking_rolls_no_dice_and_changes_nothing(system):
    room = skirmish(system)
    rules, before = room.rules, state_hash(room.game)
    for deed in deeds(room):
        answer = rules.plan(room.world, room["A"], deed)
        assert answer == rules.plan(room.world, room["A"], deed)
    for actor in room.world.living:
        rules.describe(room.world, actor)
        rules.fitness(actor)
        rules.notices(room["A"], actor)
        rules.passes(actor, "locks", 50)
    assert state_hash(room.game) == before


def test_a_plan_is_sane_and_a_refusal_is_a_sentence(system):
    room = skirmish(system)
    for deed in deeds(room):
        answer = room.rules.plan(room.world, room["A"], deed)
        if isinstance(answer, Refusal):
            assert answer.reason.endswith(".")
        else:
            assert "nonsense" not in repr(deed)
            assert min(answer.reach, answer.windup, answer.delay, answer.recovery) >= 0
            assert answer.chance is None or 0 <= answer.chance <= 1
            assert answer.amount is None or 0 <= answer.amount[0] <= answer.amount[1]


def test_only_a_living_enemy_can_be_attacked(system):
    room = skirmish(system)

    def allowed():
        plans = {
            who: room.rules.plan(room.world, room["A"], Attack(who)) for who in ("A", "B", "c", "nobody")
        }
        return [who for who, plan in plans.items() if isinstance(plan, Plan)]

    assert allowed() == ["c"]
    room["c"].health = 0
    assert allowed() == []
    assert not room.rules.resolve(room.world, room["A"], Attack("c"))


def test_resolving_changes_actors_only_through_its_effects(system):
    room = skirmish(system)
    before = repr(room.world.actors)
    for deed in deeds(room):
        if isinstance(room.rules.plan(room.world, room["A"], deed), Plan):
            room.rules.resolve(room.world, room["A"], deed)
    assert repr(room.world.actors) == before


def test_a_duel_ends_within_its_stated_damage_and_the_same_way_each_time(system):
    def fought(seed):
        room = skirmish(system, seed)
        room["B"].pos = (room["c"].pos[0], 2.5)
        low, high = room.rules.plan(room.world, room["B"], Attack("c")).amount
        room.order("B", Attack("c"))
        room.run_until(lambda: room.seen(Died), limit=9000)
        assert all(low <= hit.amount <= high for hit in room.seen(Damaged))
        return state_hash(room.game)

    assert fought(1) == fought(1) != fought(2)


def test_every_creature_is_made_rested_sound_and_savable(system):
    rules, room = rule_system(system), skirmish(system)
    adapter = TypeAdapter(rules.sheet_type)
    made = [rules.create(creature, "it", levels) for creature in rules.creatures for levels in (-2, 0, 1)]
    for actor in (*made, *rules.default_party(6, 20)):
        fitness = rules.fitness(actor)
        assert (actor.health, actor.pools) == (fitness.health, dict(fitness.pools))
        assert actor.alive
        assert list(rules.problems(actor)) == []
        assert ATTACK in rules.abilities(actor)
        assert rules.describe(room.world, actor).title
        assert adapter.validate_json(adapter.dump_json(actor.sheet)) == actor.sheet


def test_every_role_has_a_stand_in_and_every_party_its_size(system):
    rules = rule_system(system)
    assert {rules.stand_in(role) for role in Role.__args__} <= set(rules.creatures)
    assert [len({actor.id for actor in rules.default_party(size, 3)}) for size in (1, 6)] == [1, 6]


def test_an_unknown_item_is_a_problem(system):
    actor = skirmish(system)["A"]
    actor.pack = (Stack("nonsense"),)
    assert "nonsense" in next(rule_system(system).problems(actor))


def all_terms(muster):
    """The defaults, and each option at its two ends."""
    usual = {option.name: option.default for option in muster.options}
    return [usual, *(usual | {it.name: it.choices[end]} for it in muster.options for end in (0, -1))]


def test_a_rolled_party_is_ready_to_fight_and_its_recruits_are_left_as_they_were(system):
    rules = rule_system(system)
    for terms in all_terms(rules.muster):
        dice, recruits = Dice(1), []
        for _ in range(6):
            recruits.append(rules.muster.roll(terms, dice, recruits))
        before = repr(recruits)
        for member in (rules.muster.ready(recruit, terms) for recruit in recruits):
            assert list(rules.problems(member)) == []
            assert member.health == rules.fitness(member).health
            assert member.look.body in sprites("bodies")
        assert repr(recruits) == before


def test_every_enemy_exists_and_they_threaten_a_small_party_more_than_a_large(system):
    rules = rule_system(system)
    party = rules.default_party(6, 5)
    foes = {foe for terms in all_terms(rules.muster) for foe in rules.muster.foes(terms)}
    actors = [rules.create(foe.creature, "foe", foe.levels) for foe in foes]
    assert {actor.look.body for actor in actors} <= set(sprites("bodies"))
    to_six, to_two = ([rules.muster.threat(actor, party[:size]) for actor in actors] for size in (6, 2))
    assert min(*to_six, *to_two) >= 0
    assert 0 < sum(to_six) < sum(to_two)
