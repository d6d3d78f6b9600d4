"""The printed tables and the worked example, seen on real actors."""

import pytest

from game.engine.orders import Attack, Cast
from game.rules.seng import advancement, tables
from game.rules.seng.checks import Check
from game.rules.seng.codex import codex
from tests.rules.bench import DUMMY, EVERY_DOMAIN, STURDY, Loaded, bench, damage, do, mage, plan, rolls, stats
from tests.rules.seng import printed

CLASSES = ("fighter", "rogue", "spellcaster")


def of(class_, level=1, **fields):
    return stats(**{"class": class_, "level": level}, **fields)


def named(name):
    return next(item for item in codex().items.values() if item.name == name)


@pytest.mark.parametrize(("score", "modifier"), [*printed.MODIFIERS, (3, -17), (23, 32)])
def test_attribute_modifiers(score, modifier):
    assert stats(agility=score).defense.value == 50 + modifier


@pytest.mark.parametrize(("level", "needed"), printed.EXPERIENCE)
def test_experience_to_advance(level, needed):
    sheet = of("rogue", level).sheet
    assert tables.experience_to_advance(level) == needed
    assert advancement.gain(sheet, needed - 1, Loaded()).level == level
    assert advancement.gain(sheet, needed, Loaded()).level == min(level + 1, 20)


@pytest.mark.parametrize(("level", "award"), printed.AWARDS)
def test_encounter_awards(level, award):
    assert tables.encounter_award(level) == award


@pytest.mark.parametrize(("level", "normal", "improved"), printed.SAVES)
def test_each_class_has_one_improved_save(level, normal, improved):
    for class_, best in zip(CLASSES, ("fortitude", "escape", "resolve"), strict=True):
        saves = {save: total.value for save, total in of(class_, level).saves.items()}
        assert saves == {"escape": normal, "fortitude": normal, "resolve": normal} | {best: improved}


def test_each_save_adds_its_attribute():
    saves = stats(agility=12, durability=14, personality=16).saves
    assert [saves[save].value for save in ("escape", "fortitude", "resolve")] == [1 + 5, 3 + 10, 1 + 15]


@pytest.mark.parametrize("column", range(3), ids=CLASSES)
def test_skill_picks(column):
    picks = stars = 0
    for level, *cells in printed.PICKS:
        picks, stars = picks + int(cells[column][0]), stars + cells[column].count("*")
        sheet = of(CLASSES[column], level, skills=[]).sheet
        assert (advancement.skill_points(sheet), advancement.outside_points(sheet)) == (picks, stars)


@pytest.mark.parametrize("row", printed.BASE_ATTACK)
def test_base_attack(row):
    assert tuple(of(class_, row[0]).hands[0].attack.value for class_ in CLASSES) == row[1:]


@pytest.mark.parametrize("row", printed.BASE_SPELLCASTER)
def test_base_spellcaster(row):
    assert tuple(of(class_, row[0]).spell_bonus("matter").value for class_ in CLASSES) == row[1:]


@pytest.mark.parametrize(("class_", "low", "high"), printed.HIT_POINTS)
def test_hit_points_are_the_maximum_and_then_rolled(class_, low, high):
    first, dice = of(class_, durability=14), Loaded()
    assert first.health.value == high + 10
    assert advancement.gain(first.sheet, 1584, dice).rolls == (high, high)
    assert dice.thrown == [(low, high)]


def test_a_level_gives_at_least_one_hit_point():
    frail = of("spellcaster", 2, durability=1)
    assert type(frail)(frail.sheet.but(rolls=(30, 16)), (), ()).health.value == (30 - 22) + 1


@pytest.mark.parametrize(("level", "points", "times"), printed.ENERGY)
def test_energy(level, points, times):
    assert stats(level=level).energy.value == points
    assert stats(level=level, intelligence=14).energy.value == points + 10 * times
    assert stats(level=level, intelligence=5).energy.value == max(level, points - 12 * times)


def test_spell_costs():
    assert dict(printed.SPELL_COSTS) == tables.SPELL_COSTS


@pytest.mark.parametrize(("skill", "bonus", "attribute"), printed.DOMAINS)
def test_domains(skill, bonus, attribute):
    caster = of("spellcaster", 10, skills=EVERY_DOMAIN, **{attribute.lower(): 14})
    assert caster.spell_bonus(skill.split()[0].lower()).value == 25 + bonus + 10


@pytest.mark.parametrize(("strength", "pounds"), printed.CARRYING)
def test_carrying(strength, pounds):
    assert stats(strength=strength).carrying == pounds


@pytest.mark.parametrize(("name", "skill", "dice", "weight", "cost", "notes"), printed.WEAPONS)
def test_weapons(name, skill, dice, weight, cost, notes):
    item, (roll, _, plus) = named(name), dice.partition(" + ")
    low, high = (int(end) + int(plus or 0) for end in roll.split("-"))
    room = bench(A={"skills": [skill], "equipment": [name]}, b=STURDY)
    odds = plan(room, "A", Attack("b"))
    assert (odds.amount, odds.chance, odds.reach) == ((low, high), 0.55, 100 if skill == "Bow" else 5)
    assert damage(do(room, "A", Attack("b")), "b") == high
    assert (item.weight, item.cost, item.two_handed) == (weight, cost, "two-handed" in notes)
    assert item.strength == int(notes.partition("Strength ")[2] or 0)


@pytest.mark.parametrize("row", printed.ARMOR, ids=lambda row: row[0])
def test_armor(row):
    name, skill, defense, cap, attack_penalty, spell_penalty, weight, cost = row
    skilled = stats(skills=["heavy-blade", skill], equipment=["longsword", name], agility=30)
    clumsy = stats(equipment=["longsword", name]).hands[0]
    assert skilled.defense.value == 50 + defense + (50 if cap is None else cap)
    assert (skilled.hands[0].attack.value, skilled.hands[0].damage.value) == (5, 0)
    assert (clumsy.attack.value, clumsy.damage.value) == (5 - attack_penalty, -attack_penalty)
    assert skilled.spell_bonus("matter").value == 1 - spell_penalty
    assert (named(name).weight, named(name).cost) == (weight, cost)


def test_lancelot_hits_selene():
    selene = {"class": "rogue", "level": 4, "agility": 12, "equipment": ["leather"]}
    room = bench("Ab", 47, A={"level": 5}, b=selene)
    assert plan(room, "A", Attack("b")).chance == 0.6
    events = do(room, "A", Attack("b"))
    assert rolls(events) == ["47 +25 = 72 against 65"]
    assert damage(events, "b") == 40


@pytest.mark.parametrize(
    ("roll", "bonus", "passes"),
    [(50, 0, False), (51, 0, True), (5, 200, False), (6, 200, True), (95, -200, False), (96, -200, True)],
)
def test_a_tie_fails_and_the_ends_of_the_die_are_certain(roll, bonus, passes):
    assert Check(bonus, 50).passes(roll) is passes


def test_a_checks_chance_is_the_share_of_rolls_that_pass():
    for check in (Check(bonus, 50) for bonus in range(-70, 70)):
        assert check.chance == sum(map(check.passes, range(1, 101))) / 100


def test_a_saving_throw_is_against_fifty_plus_the_spell_bonus():
    room = bench("A.b", A=mage(level=10, personality=14), b=DUMMY | {"bonus": {}, "level": 6})
    assert rolls(do(room, "A", Cast("slumber", "b"))) == ["50 +10 = 60 against 85"]
