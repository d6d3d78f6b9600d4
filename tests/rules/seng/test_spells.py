"""Every spell, a monster's own included, is cast and seen to do each thing that it lists."""

import pytest

from game.engine.events import Damaged
from game.engine.orders import Cast
from game.rules.seng.codex import codex
from game.rules.seng.schema.magic import Amount, Bestow, Call, Cure, Dispel, Raise
from game.rules.seng.tables import DOMAINS
from tests.rules.bench import DUMMY, bear, bench, damage, do, held, mage, plan, refusal
from tests.rules.seng import printed
from tests.rules.seng.profile import assert_moved, profile

SPELLS = list(codex().spells.values())
LEARNED = [spell for spell in SPELLS if spell.source != "innate"]
STRENGTH = 50


def staged(spell):
    """A level 20 caster, and a wounded subject with something for each of the spell's works to do."""
    who = "b" if spell.hostile else "A" if spell.aimed_at == "self" else "B"
    drawing = "A" if who == "A" else f"A{who}" if spell.aimed_at == "self" else f"A.....{who}"
    room = bench(drawing, **{who: DUMMY} | {"A": mage(spell.id, **DUMMY)})
    room["A"].health = room[who].health = 5000
    for work in spell.works:
        if isinstance(work, Cure):
            for status in work.statuses:
                bear(room[who], status)
        elif isinstance(work, Dispel):
            bear(room[who], "bless" if work.removes == "bonuses" else "rust", save=work.save)
        elif isinstance(work, Raise):
            room[who].health = 0
        elif isinstance(work, Amount) and work.kind == "energy":
            room[who].pools["energy"] = 0
    aim = {"self": "A", "ground": room.at(who)}.get(spell.aimed_at, who)
    return room, room[who], Cast(spell.id, aim)


def highest(amount):
    return amount.roll[1] + int(amount.growth * STRENGTH)


@pytest.mark.parametrize(
    ("spell", "work"),
    [pytest.param(spell, work, id=f"{spell.id}-{work.kind}") for spell in SPELLS for work in spell.works],
)
def test_every_spell_does_what_it_lists(spell, work):
    room, subject, cast = staged(spell)
    before, burdens = profile(subject), held(subject)
    do(room, "A", cast)
    room.run(1 if spell.lingers else 0)
    match work:
        case Amount(kind="energy"):
            assert subject.pools["energy"] == highest(work) > 0
        case Amount():
            assert subject.health - 5000 == highest(work) * (1 if work.kind == "heal" else -1) != 0
            assert work.kind != "drain" or room["A"].health == 5000 + highest(work) // 2
        case Cure() | Dispel():
            assert burdens
            assert held(subject) == []
        case Raise():
            assert subject.health == 90 * work.percent > 0
        case Call():
            assert_summoned(room, work)
        case Bestow():
            assert_bestowed(room, subject, spell, work, before)
        case _:
            pytest.fail("a new kind of work needs a check here")


def assert_summoned(room, call):
    summons = [actor for actor in room.world.living if actor.id not in "AB"]
    assert [actor.sheet.creature for actor in summons] == [call.creature] * call.count
    assert {actor.team for actor in summons} == {"party" if call.obeys else "ally"}
    assert room.run_until(lambda: len(room.world.living) == 2) == 10 * call.seconds


def assert_bestowed(room, subject, spell, work, before):
    name = work.status or spell.id
    aura, health = codex().lasting[name].aura, subject.health
    assert name in held(subject)
    assert aura.bonuses(STRENGTH) or aura.marks or aura.pulse
    assert_moved(before, profile(subject), aura.bonuses(STRENGTH))
    room.world.zones.clear()
    if work.seconds is None:
        room.run(1300)
        assert name in held(subject)
        return
    assert room.run_until(lambda: name not in held(subject)) == 10 * work.seconds
    assert profile(subject) == before
    if aura.pulse:
        total = highest(aura.pulse) * (work.seconds // aura.every)
        assert subject.health - health == (total if aura.pulse.kind == "heal" else -total)


@pytest.mark.parametrize("spell", LEARNED, ids=lambda spell: spell.id)
def test_every_spell_costs_its_printed_energy(spell):
    room, subject, cast = staged(spell)
    do(room, "A", cast)
    assert room["A"].pools["energy"] == 512 - dict(printed.SPELL_COSTS)[spell.minimum]
    assert subject.pools["recoveries"] == 5 - (spell.intent == "heal")


@pytest.mark.parametrize("spell", [s for s in SPELLS if s.save], ids=lambda spell: spell.id)
def test_every_listed_save_halves_the_damage_and_negates_the_rest(spell):
    room, subject, cast = staged(spell)
    subject.sheet = subject.sheet.but(bonus=DUMMY["bonus"] | {spell.save: 200})
    events = do(room, "A", cast) + room.run(1)
    assert damage(events, "b") == sum(highest(work) // 2 for work in spell.works if isinstance(work, Amount))
    assert held(subject) == []


@pytest.mark.parametrize("spell", [s for s in SPELLS if s.cooldown], ids=lambda spell: spell.id)
def test_a_monsters_great_attack_must_cool(spell):
    room, _, cast = staged(spell)
    do(room, "A", cast)
    assert "not ready" in refusal(room, "A", cast)
    room.run(int(10 * spell.cooldown))
    assert not refusal(room, "A", cast)


def test_a_lasting_area_strikes_again_and_again_until_it_ends():
    room, _, cast = staged(codex().spells["pyre"])
    do(room, "A", cast)
    room.run(400)
    assert (len(room.seen(Damaged)), room.world.zones) == (20 // 4, [])


def test_a_summons_that_does_not_obey_fights_by_itself():
    room = bench("A...b", A=mage(), b=DUMMY)
    do(room, "A", Cast("call-wolf", room.at("b")))
    assert damage(room.run(60), "b") > 0


def test_resistance_does_not_stop_what_is_no_spell():
    room = bench(A=mage("jolt"), b={"bonus": {"resistance": 500}})
    assert [plan(room, "A", Cast(spell, "b")).chance for spell in ("jolt", "magic-missile")] == [1, 0.05]


def test_no_spell_is_only_a_bigger_copy_of_another():
    def nature(spell):
        numbers = {"roll", "growth", "seconds", "percent"}
        works = [work.model_dump(exclude=numbers) for work in spell.works]
        aura = spell.aura and (sorted(spell.aura.bonuses(STRENGTH)), bool(spell.aura.pulse))
        reach = spell.aimed_at, spell.shape.kind, spell.spares_friends, bool(spell.lingers)
        return repr((works, aura, reach, spell.touch, bool(spell.save)))

    assert len({nature(spell) for spell in LEARNED}) == len(LEARNED) >= 48
    assert {spell.domain for spell in LEARNED} == set(DOMAINS)
