"""Every power and song, and their upkeep."""

import pytest

from game.campaign.levelling import join
from game.engine.orders import Attack, Cast
from game.rules.seng.codex import codex
from tests.rules.bench import (
    DUMMY,
    STURDY,
    bench,
    damage,
    do,
    held,
    mage,
    offered,
    plan,
    refusal,
    start,
    switch,
)
from tests.rules.seng.profile import assert_moved, profile

SINGER = STURDY | {"class": "rogue", "level": 20, "skills": ["singing"]}


def with_power(power):
    """A hero who came by the power as a player would, a friend and an enemy."""
    book = codex()
    skills = [
        skill.id for skill in book.skills.values() if power.id in skill.grants or skill.id == power.needs
    ]
    class_ = "fighter" if power.needs == "base-attack" else "rogue"
    room = bench(
        "ABc", A=STURDY | {"class": class_, "level": 20, "skills": [*skills, "energy-magic"]}, B=STURDY
    )
    for faction in book.factions.values():
        if any(power.id in rank.grants for rank in faction.ranks):
            join(room["A"], faction.id)
    return room


@pytest.mark.parametrize("power", codex().powers.values(), ids=lambda power: power.id)
def test_every_power_works_is_paid_for_and_ends(power):
    room, aura = with_power(power), power.aura
    hearers = "AB" if power.is_song else "A"
    before = {who: profile(room[who]) for who in "ABc"}
    for who in "ABc":
        room[who].health = 1
    switch(room, "A", power.id)
    assert room["A"].pools["energy"] == 512 - power.energy
    room.run(250)
    assert room["A"].pools["energy"] == 512 - 3 * power.energy
    assert aura.bonus or aura.pulse or plan(room, "A", Cast("magic-missile", "c")).windup == 30
    for who in "ABc":
        if who in hearers:
            assert_moved(before[who], profile(room[who]), aura.bonus)
            assert room[who].health == 1 + (2 * aura.pulse.roll[1] if aura.pulse else 0)
        else:
            assert (profile(room[who]), room[who].health) == (before[who], 1)
    switch(room, "A", power.id)
    assert {who: profile(room[who]) for who in "ABc"} == before
    room.run(200)
    assert room["A"].pools["energy"] == 512 - 3 * power.energy


def test_no_power_is_only_a_bigger_copy_of_another():
    kinds = [
        (
            power.is_song,
            frozenset((stat, n > 0) for stat, n in power.aura.bonus.items()),
            bool(power.aura.pulse),
        )
        for power in codex().powers.values()
    ]
    assert len(set(kinds)) == len(kinds) >= 14


def test_a_power_lasts_its_paid_ten_seconds_and_ends_when_it_cannot_be_paid():
    room = bench(A={"level": 10, "skills": ["marksman"]})
    room["A"].pools["energy"] = 9
    switch(room, "A", "precision")
    assert room.run_until(lambda: not held(room["A"])) == 100
    assert room["A"].pools["energy"] == 4
    assert "5 energy" in refusal(room, "A", Cast("precision", "A"))


@pytest.mark.parametrize(
    ("power", "skill", "class_", "level", "personality"),
    [
        ("precision", "marksman", "fighter", 10, 10),
        ("precision", "marksman", "rogue", 14, 10),
        ("precision", "marksman", "spellcaster", 20, 10),
        ("evasion", "stealth", "rogue", 9, 18),
        ("evasion", "stealth", "fighter", 13, 18),
        ("battle-hymn", "singing", "rogue", 8, 10),
        ("battle-hymn", "singing", "rogue", 6, 14),
        ("battle-hymn", "singing", "fighter", 10, 14),
    ],
)
def test_the_level_that_unlocks_a_power(power, skill, class_, level, personality):
    hero = {"class": class_, "skills": [skill], "personality": personality, "agility": 18}
    assert power in offered(bench(A=hero | {"level": level}), "A")
    assert power not in offered(bench(A=hero | {"level": level - 1}), "A")


def test_a_factions_power_needs_its_base_attack_too():
    room = bench("AB", A={"level": 12}, B={"level": 11})
    for member in room.world.members:
        join(member, "tollguard")
    assert ["second-wind" in offered(room, who) for who in "AB"] == [True, False]


def test_switching_a_power_on_does_not_spoil_a_swing():
    room = bench(A={"level": 10, "skills": ["heavy-blade", "onslaught"]}, b=STURDY)
    start(room, "A", Attack("b"))
    room.run(10)
    switch(room, "A", "power-strike")
    assert damage(room.run(9), "b") == 65


def test_flicking_a_healing_power_heals_nothing():
    room = bench(A=SINGER)
    room["A"].health = 1
    for _ in range(10):
        switch(room, "A", "hearth-song")
    assert room["A"].health == 1


def test_two_singers_of_one_song_do_not_add():
    room = bench("ABC", A=SINGER, B=SINGER)
    before = profile(room["C"])
    for singer in "AB":
        switch(room, singer, "battle-hymn")
    room.run(150)
    assert_moved(before, profile(room["C"]), {"attack": 10})


def test_silence_ends_a_song_for_everyone():
    room = bench("ABc", A=SINGER | DUMMY, c=mage())
    switch(room, "A", "battle-hymn")
    do(room, "c", Cast("hush", "A"))
    assert (held(room["A"]), held(room["B"])) == (["silenced"], [])
    assert "silenced" in refusal(room, "A", Cast("battle-hymn", "A"))
