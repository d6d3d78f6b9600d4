"""What each status does beyond its numbers, and that effects never pile up or stick."""

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.campaign.commands import MoveItem
from game.engine.actor import Condition
from game.engine.effects import Afflict, Damage, Lift, Revive
from game.engine.orders import Attack, Cast, Move
from game.engine.outcomes import apply, restore
from game.rules.seng.codex import codex
from tests.rules.bench import DUMMY, STURDY, bear, bench, damage, do, equip, held, mage, refusal
from tests.rules.seng.profile import assert_moved, profile

# Whether its bearer can walk, swing at a neighbour, and cast at someone 20 ft off.
ABLE = {
    "stunned": (False, False, False),
    "asleep": (False, False, False),
    "held": (False, True, True),
    "slowed": (True, True, True),
    "blinded": (True, True, False),
    "silenced": (True, True, False),
    "poisoned": (True, True, True),
    "afraid": (True, False, False),
    "charmed": (False, False, False),
    "hidden": (True, True, True),
    "spotted": (True, True, True),
    "warded": (True, True, True),
    "aloft": (True, True, True),
    "enraged": (True, True, True),
    "ringing": (False, False, False),
}


@pytest.mark.parametrize("status", codex().statuses.values(), ids=lambda status: status.id)
def test_what_each_status_leaves_its_bearer_able_to_do(status):
    def tried(order, ticks=25):
        room = bench("...Ab...c", A=mage(), b=DUMMY, c=DUMMY)
        before = profile(room["A"])
        bear(room["A"], status.id, team="enemy" if "charmed" in status.aura.marks else None)
        assert_moved(before, profile(room["A"]), status.aura.bonus)
        room.order("A", order)
        room.run(ticks)
        return room

    walked = tried(Move((2.5, 7.5)), 4)["A"].pos[0] < 27.5
    swung, cast = damage(tried(Attack("b")).events, "b"), damage(tried(Cast("null-bolt", "c")).events, "c")
    assert (walked, swung > 0, cast > 0) == ABLE[status.id]


def test_a_sleeper_sees_nothing_until_damage_wakes_it():
    room = bench(A=mage(), b=DUMMY)
    do(room, "A", Cast("slumber", "b"))
    assert not room.rules.notices(room["b"], room["A"])
    do(room, "A", Cast("magic-missile", "b"))
    assert held(room["b"]) == []


def test_the_blind_are_open_to_sneak_attacks():
    room = bench(
        A={"class": "rogue", "level": 5, "skills": ["heavy-blade", "stealth", "sneak-attack"]}, b=STURDY
    )
    bear(room["b"], "blinded")
    assert damage(do(room, "A", Attack("b")), "b") == 40 + 45


def test_the_afraid_run():
    room = bench("A.b........", A=mage("dread"), b=DUMMY)
    do(room, "A", Cast("dread", room.at("b")))
    room.run(30)
    assert room["A"].gap(room["b"]) > 20


def test_the_charmed_fight_their_friends_and_then_stop():
    room = bench("A...bc", A=mage("beguile"), b=DUMMY, c=DUMMY)
    do(room, "A", Cast("beguile", "b"))
    assert damage(room.run(180), "c") > 0
    assert room["b"].side == "enemy"


def test_nothing_hurts_the_warded_and_no_dispel_lifts_it():
    room = bench(A=mage(), b=DUMMY)
    bear(room["b"], "warded")
    do(room, "A", Cast("unmaking", "b"))
    do(room, "A", Attack("b"))
    assert (room["b"].health, held(room["b"])) == (9000, ["warded"])


def test_the_immune_are_left_alone():
    room = bench(A=mage(), b=DUMMY | {"immune": ["asleep"]})
    assert not refusal(room, "A", Cast("slumber", "b"))
    room.run(25)
    assert (held(room["b"]), room["A"].pools["energy"]) == ([], 509)


def lasting(name, strength=30):
    return Afflict(
        "A", Condition(name, "b", 0, strength=strength, team="enemy" if name == "charmed" else None)
    )


def test_any_two_effects_ending_in_either_order_restore_the_baseline_and_the_team():
    room = bench(A={"level": 10})
    actor, sim = room["A"], room.game.simulation()

    def state():
        return profile(actor), room.rules.fitness(actor), actor.side

    baseline, alone = state(), {}
    for name in codex().lasting:
        apply(sim, [lasting(name)])
        alone[name] = state()
        apply(sim, [Lift("A", name)])
    for pair in combinations(codex().lasting, 2):
        for first, second in (pair, pair[::-1]):
            apply(sim, [*map(lasting, pair), Lift("A", first)])
            assert state() == alone[second]
            apply(sim, [Lift("A", second)])
            assert state() == baseline


GEAR = [(item.id, slot) for item in codex().items.values() if item.bonus for slot in item.slots]
STEPS = st.one_of(
    st.sampled_from(GEAR),
    st.sampled_from([*map(lasting, codex().lasting), *(Lift("A", name) for name in codex().lasting)]),
    st.sampled_from([Damage("A", 9999, "b", "Test"), Revive("A", 10)]),
)


@settings(max_examples=60, derandomize=True, database=None, deadline=None)
@given(st.lists(STEPS, max_size=20))
def test_bonuses_never_pile_up(steps):
    hero = {"level": 10, "skills": ["dual-wield"], "equipment": []}
    room = bench("AB", A=hero, B=hero)
    actor, twin = room["A"], room["B"]
    baseline = profile(actor)
    for step in steps:
        if isinstance(step, tuple):
            equip(room, "A", *step)
        else:
            apply(room.game.simulation(), [step])
        twin.pack, twin.conditions = (*actor.pack,), (*actor.conditions,)
        assert profile(actor) == profile(twin)
        assert actor.health <= profile(actor)["health"]
        assert all(left <= profile(actor)[pool] for pool, left in actor.pools.items())
    restore(room.rules, actor)
    for stack in actor.pack:
        room.send(MoveItem("A", 0, stack.count, None))
    assert profile(actor) == baseline
