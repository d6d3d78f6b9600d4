"""Casting, from its requirements to what lasts afterwards."""

import pytest

from game.campaign.levelling import join
from game.engine.commands import Stop
from game.engine.events import Rolled
from game.engine.orders import Attack, Cast, Use
from game.engine.outcomes import restore
from game.rules.seng.codex import codex
from game.rules.seng.stats import stats_of
from tests.rules.bench import (
    DUMMY,
    STURDY,
    Loaded,
    bear,
    bench,
    carry,
    damage,
    do,
    finish,
    held,
    mage,
    offered,
    plan,
    refusal,
    rolls,
    start,
    stats,
    switch,
)

MISSILE = Cast("magic-missile", "b")


def test_the_four_requirements():
    bolt = Cast("lightning-bolt", "b")
    assert "does not know" in refusal(bench(A=mage()), "A", bolt)
    assert "Energy Magic" in refusal(bench(A=mage("lightning-bolt") | {"skills": []}), "A", bolt)
    assert "bonus of 12" in refusal(bench(A=mage("lightning-bolt", level=4)), "A", bolt)
    room = bench(A=mage("lightning-bolt", level=5))
    room["A"].pools["energy"] = 7
    assert "8 energy" in refusal(room, "A", bolt)
    room["A"].pools["energy"] = 8
    assert not refusal(room, "A", bolt)


def test_complex_domains_need_their_basic_ones():
    needs = {
        name: set(codex().skills[f"{name}-magic"].requires)
        for name in ("elemental", "life", "cosmic", "high")
    }
    matter, energy, spirit = "matter-magic", "energy-magic", "spirit-magic"
    assert needs == {
        "elemental": {matter, energy},
        "life": {matter, spirit},
        "cosmic": {energy, spirit},
        "high": {matter, energy, spirit},
    }


def test_armored_spellcasting_takes_off_up_to_twenty():
    for equipment, penalty in ((["leather"], 0), (["platemail"], 0), (["platemail", "shield"], 10)):
        caster = stats(**mage(skills=["armored-spellcasting"], equipment=equipment))
        assert caster.spell_bonus("matter").value == 50 - penalty


def test_energy_is_paid_at_the_start_stays_spent_and_never_trickles_back():
    room = bench(A=mage(level=1))
    start(room, "A", MISSILE)
    room.send(Stop("A"))
    room.run(600)
    assert (room["A"].pools["energy"], damage(room.events, "b")) == (4, 0)


def test_a_touch_uses_agility_and_ignores_weapon_style_armor_and_shield():
    caster = mage(level=10, agility=14, strength=18, skills=["single-weapon"], equipment=["runed-dagger"])
    room = bench(A=caster, b=STURDY | {"agility": 12, "equipment": ["runed-platemail", "tower-shield"]})
    room["b"].sheet = room["b"].sheet.but(agility=16)
    bear(room["b"], "stoneskin")
    room.world.dice = Loaded(30)
    assert rolls(do(room, "A", Cast("flint-shard", "b"))) == ["30 +35 = 65 against 65"]
    assert damage(room.events, "b") == 0


@pytest.mark.parametrize(
    ("d100s", "word", "harm"),
    [((30,), "resisted", 0), ((31, 71), "saved", 25), ((31, 69), "", 51)],
    ids=["resisted", "saved", "full"],
)
def test_resistance_comes_before_the_save_and_a_save_halves(d100s, word, harm):
    room = bench("Ab", *d100s, A=mage(level=10), b=STURDY | {"bonus": {"resistance": 50}})
    events = do(room, "A", Cast("null-bolt", "b"))  # at a spell bonus of 20
    assert (room.seen(Rolled)[-1].word, damage(events, "b")) == (word, harm)
    assert room.world.dice.thrown.count((1, 100)) == len(d100s)


def test_a_missed_touch_never_meets_resistance():
    room = bench("Ab", 1, A=mage(), b={"bonus": {"resistance": 500}})
    do(room, "A", Cast("flint-shard", "b"))
    assert [event.word for event in room.seen(Rolled)] == ["miss"]


def test_no_resistance_means_no_roll_and_friendly_spells_skip_it():
    room = bench("CAb", A=mage(), b=STURDY, C={"bonus": {"resistance": 500}})
    do(room, "A", MISSILE)
    do(room, "A", Cast("stoneskin", "C"))
    assert (1, 100) not in room.world.dice.thrown
    assert held(room["C"]) == ["stoneskin"]


def test_each_target_saves_separately_allies_too_and_a_save_negates_the_rest():
    room = bench("A.....bC", 100, 1, A=mage("earthquake"), b=STURDY, C=STURDY)
    events = do(room, "A", Cast("earthquake", room.at("b")))
    assert (damage(events, "C"), held(room["C"])) == (207, [])
    assert (damage(events, "b"), held(room["b"])) == (415, ["stunned"])


def test_a_chain_leaps_only_to_enemies_and_only_so_often():
    room = bench("A.bCdefg", A=mage("chain-lightning"), **dict.fromkeys("bCdefg", DUMMY))
    events = do(room, "A", Cast("chain-lightning", "b"))
    assert [who for who in "AbCdefg" if damage(events, who)] == list("bdef")


def test_a_spell_whose_target_has_fallen_rolls_nothing():
    room = bench(A=mage())
    start(room, "A", Cast("null-bolt", "b"))
    room["b"].health = 0
    room.run(25)
    assert room.world.dice.thrown == []


def hit_while_casting(*d100s, guard=None, **fields):
    """A blow of 50, flank included, lands half way through a Magic Missile at a spell bonus of 50."""
    room = bench("Ab", 99, *d100s, A=mage(**fields), b=STURDY)
    if guard == "before":
        switch(room, "A", "guarded-casting")
    start(room, "b", Attack("A"))
    room.run(10)
    start(room, "A", MISSILE)
    if guard == "during":
        switch(room, "A", "guarded-casting")
    finish(room, "b")
    finish(room, "A")
    return room


def test_a_disrupted_spell_does_nothing_but_costs_energy_and_recovery():
    room = hit_while_casting(50)
    assert rolls(room.events)[-1] == "50 +50 = 100 against 100"
    room.run(44)
    assert room["A"].phase(room.world.tick) == "recovering"
    assert (damage(room.events, "b"), room["A"].pools["energy"]) == (0, 510)
    assert damage(hit_while_casting(51).events, "b") == 72


def test_combat_casting_adds_twenty():
    assert rolls(hit_while_casting(31, skills=["combat-casting"]).events)[-1] == "31 +70 = 101 against 100"


def test_defensive_casting_skips_the_check_only_for_the_longer_cast():
    room = hit_while_casting(1, guard="before", skills=["defensive-casting"])
    assert room["A"].action.lands - room["A"].action.began == 30
    assert damage(room.events, "b") == 72
    assert damage(hit_while_casting(1, guard="during", skills=["defensive-casting"]).events, "b") == 0


@pytest.mark.parametrize(("pause", "checks"), [(0, ["50 +50 = 100 against 112"]), (100, [])])
def test_a_hit_while_recovering_shakes_only_the_cast_that_follows_at_once(pause, checks):
    room = bench("Ab", 99, A=mage("lightning-bolt"), b=STURDY)
    do(room, "A", MISSILE)
    do(room, "b", Attack("A"))
    room.run(pause)
    since = len(room.events)
    start(room, "A", Cast("lightning-bolt", "b"))
    assert rolls(room.events[since:]) == checks


def test_silence_cuts_off_a_spell_being_cast():
    room = bench(A=mage(), b=mage(**DUMMY))
    start(room, "A", Cast("hush", "b"))
    room.run(5)
    start(room, "b", Cast("magic-missile", "A"))
    room.run(30)
    assert (held(room["b"]), damage(room.events, "A")) == (["silenced"], 0)


def test_a_dispel_pits_base_bonus_against_base_bonus_and_takes_the_strongest():
    room = bench("Ab", 55, 56, A=mage(level=10, personality=18))
    bear(room["b"], "stoneskin", strength=10)
    bear(room["b"], "bless", strength=30)
    bear(room["b"], "rust", strength=40)
    assert plan(room, "A", Cast("unravel", "b")).chance == 0.45
    assert rolls(do(room, "A", Cast("unravel", "b"))) == ["55 +25 = 80 against 80"]
    do(room, "A", Cast("unravel", "b"))
    assert held(room["b"]) == ["stoneskin", "rust"]


def test_a_dispel_of_everything_rolls_once_for_each_and_leaves_powers():
    room = bench("AB", 1, 99, A=mage("unbinding"))
    for condition in ("rust", "slowed", "bless", "bulwark"):
        bear(room["B"], condition)
    do(room, "A", Cast("unbinding", "B"))
    assert held(room["B"]) == ["rust", "bless", "bulwark"]


def test_a_dispel_by_save_type_takes_only_that_type_and_reaches_a_charmed_friend():
    room = bench("AB", A=mage("daybreak"))
    bear(room["B"], "charmed", save="resolve", team="enemy")
    bear(room["B"], "rust", save="fortitude")
    do(room, "A", Cast("daybreak", "A"))
    assert (held(room["B"]), room["B"].side) == (["rust"], "party")


def test_charming_a_charmed_friend_brings_them_home():
    room = bench("AB", A=mage("beguile"), B=DUMMY)
    bear(room["B"], "charmed", team="enemy")
    do(room, "A", Cast("beguile", "B"))
    assert room["B"].side == "party"


def test_the_same_effect_refreshes_and_different_ones_add():
    room = bench("A", A=mage())
    for spell in ("bless", "guiding-star", "bless"):
        do(room, "A", Cast(spell, "A"))
    assert stats_of(room["A"]).touch_attack.value == 50 + 13 + 15
    assert room["A"].condition("bless").until == room.world.tick + 900


def test_a_brief_effect_does_not_cut_a_longer_one_short():
    room = bench(A={"equipment": ["sextons-spade"]}, b=DUMMY)
    bear(room["b"], "stunned", until=500)
    do(room, "A", Attack("b"))
    assert (room["b"].condition("stunned").source, room["b"].condition("stunned").until) == ("A", 500)


def test_a_rest_ends_indefinite_effects_raises_the_dead_and_refills_everything():
    room = bench("AB", A=mage())
    do(room, "A", Cast("guiding-star", "A"))
    room["B"].health, room["B"].pools["recoveries"] = 0, 0
    for member in room.world.members:
        restore(room.rules, member)
    assert (held(room["A"]), room["A"].pools["energy"]) == ([], 512)
    assert (room["B"].health, room["B"].pools["recoveries"]) == (50, 5)


def test_recoveries_are_half_durability_and_spent_by_the_one_healed():
    room = bench("AB", A=mage(level=1, durability=18), B=STURDY | {"durability": 5})
    room["B"].health = 1
    carry(room["B"], "healing-potion", 2)
    do(room, "A", Cast("mend", "B"))
    do(room, "B", Use("healing-potion", "B"))
    assert (room["A"].pools["recoveries"], room["B"].pools["recoveries"]) == (9, 0)
    assert "no recoveries" in refusal(room, "A", Cast("mend", "B"))
    assert "no recoveries" in refusal(room, "B", Use("healing-potion", "B"))
    room.run(100)
    assert (room["A"].pools["energy"], room["B"].count("healing-potion"), room["B"].health) == (4, 1, 101)


def test_healing_an_area_costs_the_unhurt_nothing_and_never_overfills():
    room = bench("ABc", A=mage("wellspring"))
    room["B"].health = room["c"].health = 1
    do(room, "A", Cast("wellspring", "A"))
    assert [room[who].pools["recoveries"] for who in "ABc"] == [5, 4, 5]
    assert (room["B"].health, room["c"].health) == (50, 1)


def test_the_dead_are_not_healed_but_raised():
    room = bench("AB", A=mage("raise"))
    assert "fallen" in refusal(room, "A", Cast("raise", "B"))
    room["B"].health = 0
    assert "living" in refusal(room, "A", Cast("mend", "B"))


@pytest.mark.parametrize(
    ("fields", "able"),
    [
        ({"class": "rogue", "level": 3}, True),  # 5 + 10
        ({"class": "rogue", "level": 2}, False),
        ({"level": 4, "intelligence": 14}, True),  # 5 + 10
        ({"level": 3, "intelligence": 14}, False),
        ({"level": 20, "skills": []}, False),
    ],
)
def test_a_wand_needs_the_skill_at_its_spells_minimum(fields, able):
    room = bench(A={"skills": ["wands"], "equipment": ["wand-of-fireball"]} | fields)
    assert (not refusal(room, "A", Use("wand-of-fireball", "b"))) is able


@pytest.mark.parametrize(("burn", "left"), [(5, 0), (6, 1)])
def test_a_wand_has_its_own_bonus_no_cost_no_concentration_and_may_burn_out(burn, left):
    user = {"level": 20, "skills": ["wands"], "equipment": ["wand-of-fireball", "platemail"]}
    room = bench("cA.....b", 99, 50, burn, A=user, b=STURDY)
    start(room, "c", Attack("A"))
    events = do(room, "A", Use("wand-of-fireball", "b"))
    assert damage(events, "A")
    assert rolls(events)[1:] == ["50 +1 = 51 against 70"]
    assert (room["A"].pools["energy"], room["A"].count("wand-of-fireball")) == (512, left)


def test_low_spells_come_with_their_domain_and_void_spells_always_do():
    for spell in codex().spells.values():
        if spell.source != "innate":
            assert (spell.source == "domain") == (spell.minimum < 12 or spell.domain == "void"), spell.id
    novice = bench(A={"class": "spellcaster", "level": 2, "skills": ["energy-magic", "void-magic"]})
    assert offered(novice, "A") & set(codex().spells) == {"magic-missile", "flare", "null-bolt", "enfeeble"}


@pytest.mark.parametrize(
    ("blood", "spell"), [("aesir", "moon-shackles"), ("surtr", "fireball"), ("alfar", "regrowth")]
)
def test_blood_grants_spells_of_its_own_domain(blood, spell):
    gifts = offered(bench(A=mage(skills=[f"{blood}-blood"])), "A") - offered(bench(A=mage()), "A")
    assert spell in gifts
    assert len({codex().spells[gift].domain for gift in gifts}) == 1


def test_worship_grants_spells_by_rank_to_the_religious_one_faction_at_a_time():
    room = bench(
        "ABC", A=mage(level=12, skills=["religion"]), B=mage(level=12), C=mage(level=8, skills=["religion"])
    )
    for member in room.world.members:
        join(member, "dawn-church")
    gifts = [offered(room, who) & {"dread", "renewal"} for who in "ABC"]
    assert gifts == [{"dread", "renewal"}, set(), {"dread"}]
    join(room["A"], "ember-choir")
    assert offered(room, "A") & {"dread", "fireball"} == {"fireball"}


def test_transcribing_needs_arcane_magic_and_the_bonus_and_is_done_once():
    read, scrolls = Use("scroll-of-fireball", "A"), ["scroll-of-fireball"] * 2
    assert "Arcane" in refusal(bench(A=mage(equipment=scrolls)), "A", read)
    assert "15" in refusal(bench(A=mage(level=5, skills=["arcane-magic"], equipment=scrolls)), "A", read)
    room = bench(A=mage(level=6, skills=["arcane-magic"], equipment=scrolls))
    do(room, "A", read)
    assert "already" in refusal(room, "A", read)
    assert room["A"].count("scroll-of-fireball") == 1
