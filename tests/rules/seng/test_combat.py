"""Attacks, their timing, flanking and styles."""

import pytest

from game.campaign.commands import MoveItem
from game.engine.events import Began, Rolled
from game.engine.orders import Attack, Cast, Move, Use
from game.rules.seng.codex import codex
from game.rules.seng.stats import stats_of
from tests.rules.bench import (
    DUMMY,
    STURDY,
    bear,
    bench,
    carry,
    damage,
    do,
    equip,
    finish,
    mage,
    plan,
    refusal,
    rolls,
    start,
    stats,
)

ARCHER = {"skills": ["bow"], "equipment": ["longbow"]}


def odds(room, who="A", target="b"):
    attack = plan(room, who, Attack(target))
    return round(100 * attack.chance), attack.amount


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({}, (55, (1, 40))),
        ({"strength": 14, "agility": 18}, (65, (11, 50))),
        (ARCHER | {"strength": 14, "agility": 18}, (75, (1, 40))),
        (
            ARCHER | {"agility": 18, "skills": ["bow", "heavy-armor"], "equipment": ["longbow", "platemail"]},
            (75, (1, 40)),
        ),
        ({"skills": []}, (35, (1, 40))),
        ({"equipment": []}, (35, (1, 10))),
        ({"equipment": ["masterwork-longsword"]}, (60, (1, 40))),
        ({"equipment": ["runed-longsword"]}, (65, (11, 50))),
        ({"equipment": ["longsword", "chainmail", "buckler"]}, (30, (1, 15))),
    ],
    ids=["plain", "strength", "bow", "bow in plate", "unskilled", "unarmed", "masterwork", "magic", "clumsy"],
)
def test_attack_and_damage(fields, expected):
    assert odds(bench(A=fields)) == expected


def test_a_hit_does_at_least_one_damage_even_through_a_partial_ward():
    room = bench("Ab", 99, A={"strength": 1, "equipment": []}, b={"bonus": {"ward": 50}})
    assert damage(do(room, "A", Attack("b")), "b") == 1


def test_defense_takes_the_lowest_cap_and_has_no_level_term():
    assert (
        stats(level=20, agility=20, equipment=["leather", "tower-shield"]).defense.value == 50 + 10 + 15 + 10
    )


def test_masterwork_costs_and_caps():
    items = codex().items
    assert (items["masterwork-longsword"].cost, items["masterwork-chainmail"].cost) == (315, 300)
    assert stats(agility=30, equipment=["masterwork-chainmail"]).defense.value == 50 + 25 + 20
    assert stats(agility=30, equipment=["runed-chainmail"]).defense.value == 50 + 35 + 20


def test_an_action_takes_two_seconds_then_half_a_second_then_four():
    room = bench(b=STURDY)
    start(room, "A", Attack("b"))
    phases = []
    for _ in range(66):
        phases.append(room["A"].phase(room.world.tick))
        room.run(1)
    assert phases == ["acting"] * 20 + ["delayed"] * 5 + ["recovering"] * 40 + ["acting"]


@pytest.mark.parametrize(
    ("level", "skills", "recovery"),
    [
        (10, [], 40),
        (10, ["axe-mastery"], 40),
        (10, ["two-handed"], 40),
        (5, ["heavy-blade-mastery"], 30),
        (10, ["heavy-blade-mastery"], 20),
        (10, ["single-weapon"], 20),
        (10, ["heavy-blade-mastery", "single-weapon"], 20),
        (20, ["heavy-blade-mastery"], 0),
    ],
)
def test_mastery_or_a_style_shortens_recovery_once(level, skills, recovery):
    room = bench(A={"level": level, "skills": ["heavy-blade", *skills]}, b=STURDY)
    room.order("A", Attack("b"))
    room.run(70)
    first, second = (event.action.began for event in room.seen(Began)[:2])
    assert second - first == 25 + recovery


def test_mastery_does_not_speed_spells():
    room = bench(A=mage(skills=["staff", "staff-mastery"], equipment=["staff"]))
    assert plan(room, "A", Cast("magic-missile", "b")).recovery == 40


def test_a_bow_reaches_a_hundred_feet_and_no_further():
    for cells, walks in ((19, False), (20, True)):  # 97 and 102 ft
        room = bench(f"A{'.' * cells}b", A=ARCHER)
        do(room, "A", Attack("b"))
        assert (room["A"].pos != room.at("A")) is walks


def test_walking_away_during_the_swing_is_no_defense():
    room = bench("Ab......1", b=STURDY)
    start(room, "A", Attack("b"))
    room.order("b", Move(room.at("1")))
    finish(room, "A")
    assert room["A"].gap(room["b"]) > 15
    assert damage(room.events, "b") == 40


def test_a_target_that_is_dead_or_unseen_by_then_is_not_struck():
    room = bench("AbC", b={"hit_points": 10})
    room.order("C", Attack("b"))
    do(room, "A", Attack("b"))
    room.run(1)
    assert len(room.seen(Rolled)) == 1

    room = bench("A.....b", 99, A=ARCHER)
    start(room, "A", Attack("b"))
    bear(room["A"], "blinded")
    room.run(25)
    assert not room.seen(Rolled)


def test_one_who_attacks_in_melee_is_flanked_by_all_but_his_target_until_he_recovers():
    room = bench("AbC", C=STURDY)
    do(room, "b", Attack("C"))
    assert (odds(room, "A"), odds(room, "C")) == ((65, (11, 50)), (55, (1, 40)))
    room.run(44)
    assert odds(room, "A")[0] == 65
    room.run(1)
    assert odds(room, "A")[0] == 55


@pytest.mark.parametrize(("busy", "order"), [(ARCHER, Attack("A")), (mage(), Cast("magic-missile", "A"))])
def test_one_who_shoots_or_casts_is_flanked_even_by_his_target(busy, order):
    room = bench(b=busy)
    start(room, "b", order)
    assert odds(room) == (65, (11, 50))


def test_drinking_opens_no_flank():
    room = bench(b={"equipment": ["healing-potion"]})
    room["b"].health = 1
    start(room, "b", Use("healing-potion", "b"))
    assert odds(room)[0] == 55


def test_improved_flank_adds_twenty_and_a_roll_of_stealth():
    rogue = {"class": "rogue", "level": 4, "skills": ["heavy-blade", "stealth", "improved-flank"]}
    room = bench("AbC", A=rogue, b=STURDY, C=STURDY)
    assert odds(room) == (65, (1, 40))
    start(room, "b", Attack("C"))
    assert odds(room) == (85, (1 + 10 + 1, 40 + 10 + 40))
    assert damage(do(room, "A", Attack("b")), "b") == 90
    assert room.world.dice.thrown.count((1, 40)) == 3  # his sword, her sword, her Stealth


def test_sneak_attack_stacks_with_improved_flank():
    skills = ["heavy-blade", "stealth", "improved-flank", "sneak-attack"]
    room = bench("AbC", A={"class": "rogue", "level": 5, "skills": skills}, b=STURDY, C=STURDY)
    bear(room["A"], "hidden")
    start(room, "b", Attack("C"))
    assert damage(do(room, "A", Attack("b")), "b") == 40 + 10 + 45 + 45


def test_dual_wield_strikes_twice_with_strength_once():
    twin = {
        "level": 5,
        "strength": 14,
        "skills": ["light-blade", "dual-wield"],
        "equipment": ["rapier", "dagger"],
    }
    events = do(bench(A=twin, b=STURDY), "A", Attack("b"))
    assert rolls(events) == ["50 +20 = 70 against 50"] * 2
    assert damage(events, "b") == (30 + 10) + 20
    assert len(rolls(do(bench(A=twin, b={"hit_points": 5}), "A", Attack("b")))) == 1


def test_what_the_hands_can_hold():
    room = bench(A={"strength": 13})
    assert "Dual Wield" in equip(room, "A", "dagger", "hand")
    assert "Strength 16" in equip(room, "A", "strongbow", "weapon")
    for item, slot, worn in (
        ("shield", "hand", {"longsword", "shield"}),
        ("composite-longbow", "weapon", {"composite-longbow"}),
        ("buckler", "hand", {"buckler"}),
    ):
        assert not equip(room, "A", item, slot)
        assert {stack.item for stack in room["A"].pack if stack.slot} == worn


def test_overload_is_strictly_above_capacity_and_allows_drinking_and_dropping():
    room = bench("1.Ab", A=mage(equipment=["platemail", "platemail"]), b=DUMMY)
    assert not refusal(room, "A", Attack("b"))
    carry(room["A"], "healing-potion", 2)
    assert "too much" in refusal(room, "A", Attack("b"))
    assert "too much" in refusal(room, "A", Cast("magic-missile", "b"))
    room.order("A", Move(room.at("1")))
    room.run(30)
    assert room["A"].pos == room.at("A")
    room["A"].health = 1
    do(room, "A", Use("healing-potion", "A"))
    assert room["A"].health == 56
    room.send(MoveItem("A", 0, 1, None))
    room.order("A", Move(room.at("1")))
    room.run(30)
    assert room["A"].pos == room.at("1")


@pytest.mark.parametrize(("strength", "pounds"), [(10, 100), (6, 57)])
def test_a_curse_does_not_change_what_can_be_carried(strength, pounds):
    actor = bench(A={"strength": strength})["A"]
    bear(actor, "enfeeble")
    bear(actor, "poisoned")
    assert stats_of(actor).carrying == pounds


def test_a_bystander_can_be_attacked_and_a_party_member_cannot():
    room = bench("ACb", b=STURDY)
    room["b"].team = "neutral"
    assert "same side" in refusal(room, "A", Attack("C"))
    assert damage(do(room, "C", Attack("b")), "b") == 40
