"""Hiding, observation, traps, locks and diplomacy."""

import pytest

from game.campaign.commands import Reply
from game.campaign.state import Conversation
from game.content.script import Script
from game.engine.events import Noted
from game.engine.geometry import Box
from game.engine.orders import Attack, Cast, Interact, Move, Talk
from game.engine.sight import seen_by_party
from game.engine.world import Lock, Trap
from tests.room import Room
from tests.rules.bench import DUMMY, STURDY, bear, bench, carry, damage, do, held, refusal, stats, switch

HIDE = Cast("hide", "A")
# Stealth 45.
SNEAK = {"class": "rogue", "level": 5, "skills": ["stealth", "sneak-attack", "heavy-blade", "bow", "singing"]}


def watched(drawing, observation, rogue=SNEAK):
    room = bench(drawing, A=rogue, b=STURDY | {"bonus": {"observation": observation}})
    room["b"].awake = False
    return room


@pytest.mark.parametrize(
    ("special", "attribute"),
    [
        ("diplomacy", "personality"),
        ("singing", "personality"),
        ("traps", "intelligence"),
        ("locks", "intelligence"),
        ("observation", "intelligence"),
        ("stealth", "agility"),
    ],
)
def test_special_statistics(special, attribute):
    def value(class_, skills):
        return stats(**{"class": class_, attribute: 14}, level=6, skills=skills).specials[special].value

    assert (value("fighter", [special]), value("rogue", [special]), value("rogue", [])) == (40, 60, 10)


@pytest.mark.parametrize(("cells", "observation", "hides"), [(29, 46, False), (29, 45, True), (30, 99, True)])
def test_nobody_hides_within_150_feet_of_a_better_observer(cells, observation, hides):
    assert (not refusal(watched(f"A{'.' * cells}b", observation), "A", HIDE)) is hides  # 147 and 152 ft


def test_nobody_hides_in_battle():
    assert "battle" in refusal(bench(A=SNEAK), "A", HIDE)


@pytest.mark.parametrize(
    ("feet", "bonus"), [(90, 0), (50, 0), (41, 0), (40, 5), (30, 10), (20, 15), (10, 20), (1, 20), (0, 25)]
)
def test_an_observer_gains_by_nearness_and_wins_ties(feet, bonus):
    for observation, spotted in ((45 - bonus, True), (44 - bonus, False)):
        room = watched(f"A{'.' * 20}b", observation)
        room["b"].pos = (room["A"].pos[0] + feet + 3, room["A"].pos[1])
        switch(room, "A", "hide")
        room.run(10)
        assert ("hidden" not in held(room["A"])) is spotted
        assert room["b"].awake is (spotted and feet < 90)


def test_one_who_was_spotted_must_get_out_of_sight_to_hide_again():
    room = watched(f"1{'.' * 10}A{'.' * 16}b", 45)
    switch(room, "A", "hide")
    room.run(10)
    assert "out of sight" in refusal(room, "A", HIDE)
    room.order("A", Move(room.at("1")))
    room.run(60)
    switch(room, "A", "hide")
    assert held(room["A"]) == ["hidden"]


@pytest.mark.parametrize("weapon", ["longsword", "longbow"])
def test_a_sneak_attack_adds_stealth_once_and_reveals(weapon):
    room = watched("A....b", 0, SNEAK | {"equipment": [weapon]})
    switch(room, "A", "hide")
    assert [damage(do(room, "A", Attack("b")), "b") for _ in range(2)] == [40 + 45, 40]


@pytest.mark.parametrize(
    ("order", "revealed"), [(Talk("C"), True), (Cast("marching-song", "A"), True), (Move((2.5, 2.5)), False)]
)
def test_talking_and_singing_reveal_and_walking_does_not(order, revealed):
    room = watched("CA....b", 0)
    switch(room, "A", "hide")
    room.order("A", order)
    room.run(20)
    assert ("hidden" not in held(room["A"])) is revealed


def test_a_hidden_enemy_is_neither_seen_nor_a_target():
    room = bench("A....b", b=SNEAK)
    bear(room["b"], "hidden")
    assert seen_by_party(room.game.simulation()) == [room["A"]]
    assert "cannot see" in refusal(room, "A", Attack("b"))


@pytest.mark.parametrize(
    ("observation", "title", "statistics"),
    [
        (44, "Elf", False),
        (45, "Elf, level 5 Rogue", False),
        (69, "Elf, level 5 Rogue", False),
        (70, "Elf, level 5 Rogue", True),
    ],
)
def test_what_the_partys_best_observer_learns(observation, title, statistics):
    room = bench("ACb", C={"bonus": {"observation": observation}}, b=SNEAK | {"race": "Elf"})
    seen = room.rules.describe(room.world, room["b"])
    assert (seen.title, seen.level, bool(seen.class_badge)) == (
        title,
        5 if title != "Elf" else None,
        title != "Elf",
    )
    labels = {"Attack", "Damage", "Defense", "Escape", "Fortitude", "Resolve"}
    assert {fact.label for fact in seen.facts} == (labels if statistics else set())


def expert(skill):
    """With a special statistic of 25, so that a static check beats 74."""
    return DUMMY | {"class": "rogue", "skills": [skill]}


@pytest.mark.parametrize(("difficulty", "disarmed"), [(74, True), (75, False)])
def test_a_trap_is_disarmed_or_set_off_by_walking_through(difficulty, disarmed):
    room = bench("A...1", A=expert("traps"))
    room.world.traps.append(Trap("darts", Box(20, 0, 25, 15), difficulty, "darts"))
    room.order("A", Move(room.at("1")))
    events = room.run(25)
    assert (damage(events, "A"), room.world.traps) == (0 if disarmed else 50, [])
    assert any("disarms" in note.text for note in room.seen(Noted)) is disarmed


@pytest.mark.parametrize(
    ("difficulty", "key", "opens"), [(74, None, True), (75, None, False), (75, "barrow-key", True)]
)
def test_a_lock_yields_to_skill_or_its_key(difficulty, key, opens):
    room = Room("... A.$ ...", A=expert("locks"))
    chest = room.world.fixtures["chest"]
    chest.lock = Lock(difficulty, key)
    carry(room["A"], "barrow-key")
    room.order("A", Interact("chest"))
    room.run(20)
    assert chest.used is opens


@pytest.mark.parametrize(("difficulty", "flag"), [(74, "yes"), (75, "no")])
def test_diplomacy_opens_another_way_through_a_conversation(difficulty, flag):
    room = bench("AB", B=expert("diplomacy"))
    yes, no = ([{"do": "flag", "flag": word}] for word in ("yes", "no"))
    choice = {"text": "Please.", "diplomacy": difficulty, "then": yes, "otherwise": no}
    script = Script(title="Gate", scenes={"gate": {"lines": [{"text": "Halt."}], "choices": [choice]}})
    room.game.stage = room.game.stage.model_copy(update={"script": script})
    room.game.story.conversations.append(Conversation("gate", "A"))
    room.send(Reply(0))
    assert list(room.game.story.flags) == [flag]
