"""Every item is worn, swung, drunk, read or turned in its lock."""

import pytest

from game.campaign.stages import FIGHTS, fight_script, inn_stage
from game.engine.events import Afflicted, Damaged
from game.engine.orders import Attack, Use
from game.rules.seng.codex import codex
from game.rules.seng.schema.magic import Amount, Bestow
from tests.rules.bench import DUMMY, bear, bench, carry, do, equip, held, mage, offered
from tests.rules.seng.profile import assert_moved, profile

ITEMS = list(codex().items.values())
PROFICIENT = sorted({item.skill for item in ITEMS if item.skill} - {"shield"})


def every(*kinds):
    return pytest.mark.parametrize("item", [i for i in ITEMS if i.kind in kinds], ids=lambda item: item.id)


def test_every_kind_of_item_is_tested_here():
    worn, used = {"weapon", "armor", "shield", "helmet", "amulet"}, {"potion", "wand", "scroll", "key"}
    assert {item.kind for item in ITEMS} == worn | used


@every("weapon")
def test_every_weapon_strikes_with_all_that_it_has(item):
    room = bench(A={"strength": 16, "agility": 16, "skills": PROFICIENT, "equipment": []}, b=DUMMY)
    before = profile(room["A"])
    assert not equip(room, "A", item.id, "weapon")
    after = profile(room["A"])
    assert after["attack"] == 5 + 15 + (item.magic or 5 * item.masterwork)
    assert_moved(before, after, {stat: n for stat, n in item.bonus.items() if stat != "damage"})
    do(room, "A", Attack("b"))
    extra = item.plus + item.magic + item.bonus.get("damage", 0) + (0 if item.ranged else 15)
    assert room.seen(Damaged)[0].amount == item.roll[1] + extra
    works = codex().spells[item.spell].works if item.spell else ()
    assert len(room.seen(Damaged)) == 1 + sum(isinstance(work, Amount) for work in works)
    assert held(room["b"]) == [work.status for work in works if isinstance(work, Bestow)]


@every("armor", "shield", "helmet", "amulet")
def test_everything_worn_works_only_while_worn(item):
    room = bench(A={"level": 20, "skills": [], "equipment": []})
    before, abilities = profile(room["A"]), offered(room, "A")
    carry(room["A"], item.id)
    assert (profile(room["A"]), offered(room, "A")) == (before, abilities)
    room["A"].pack = ()
    assert not equip(room, "A", item.id, item.slots[0])
    bonus = item.bonus | ({"armor": item.defense + item.magic} if item.defense else {})
    assert bonus
    assert_moved(before, profile(room["A"]), bonus)
    assert offered(room, "A") - abilities == set(item.grants)


@every("potion")
def test_every_potion_is_drunk_once_and_helps(item):
    room = bench("A", A=DUMMY | {"level": 20, "equipment": [item.id] * 2})
    drinker, intent = room["A"], codex().spells[item.spell].intent
    drinker.health, drinker.pools["energy"] = 1, 0
    bear(drinker, "slowed")
    do(room, "A", Use(item.id, "A"))
    helped = {"heal": drinker.health > 1, "energise": drinker.pools["energy"] > 0, "cure": not held(drinker)}
    assert [kind for kind in helped if helped[kind]] == [intent]
    assert (drinker.count(item.id), drinker.pools["recoveries"]) == (1, 5 if intent == "cure" else 4)


@every("wand")
def test_every_wand_casts_its_spell(item):
    spell = codex().spells[item.spell]
    who = "b" if spell.hostile else "B"
    room = bench(f"A.....{who}", A={"level": 20, "skills": ["wands"], "equipment": [item.id]}, **{who: DUMMY})
    room[who].health = 5000
    bear(room[who], "stoneskin")
    room.world.dice.d100s = [99] if spell.intent == "dispel" else []
    do(room, "A", Use(item.id, who))
    seen = {
        "harm": room[who].health < 5000,
        "heal": room[who].health > 5000,
        "hinder": bool(room.seen(Afflicted)),
        "dispel": not held(room[who]),
    }
    assert seen[spell.intent]


@every("scroll")
def test_every_scroll_teaches_its_spell(item):
    room = bench("A", A=mage(skills=["arcane-magic"], equipment=[item.id]))
    before = offered(room, "A")
    do(room, "A", Use(item.id, "A"))
    assert offered(room, "A") ^ before == {item.id, item.spell}


@every("key")
def test_every_key_opens_a_lock_or_is_asked_for(item):
    scripts = [inn_stage().script, *(fight_script(number) for number in range(1, FIGHTS + 1))]
    locks = [lock.key for script in scripts for lock in script.locks.values()]
    assert item.id in [*locks, *(test.carries for script in scripts for _, test in script.tests())]


def test_no_trinket_is_only_a_bigger_copy_of_another():
    trinkets = [(item.kind, frozenset(item.bonus)) for item in ITEMS if item.kind in ("helmet", "amulet")]
    assert len(set(trinkets)) == len(trinkets)


def test_a_stronger_potion_outranks_a_weaker():
    potions = ["healing-potion", "greater-healing-potion", "supreme-healing-potion"]
    room = bench("A", A={"equipment": [*potions, "energy-potion", "greater-energy-potion"]})
    ranks = [ability.rank for ability in room.rules.abilities(room["A"]) if ability.kind == "use"]
    assert ranks[0] < ranks[1] < ranks[2]
    assert ranks[3] < ranks[4]


@pytest.mark.parametrize("equipment", [["longbow", "shield"], ["shield", "longbow"]])
def test_nobody_is_drawn_with_both_bow_and_shield(equipment):
    room = bench("A", A={"equipment": equipment})
    assert len(room.rules.describe(room.world, room["A"]).gear) == 1
