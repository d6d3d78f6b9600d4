"""Every skill changes something that a player can see."""

import pytest

from game.campaign.levelling import join
from game.engine.orders import Attack, Cast
from game.rules.seng.codex import codex
from game.rules.seng.tables import SAVES, SPECIALS
from tests.rules.bench import EVERY_DOMAIN, STURDY, bear, bench, offered, plan, start
from tests.rules.seng.profile import assert_moved, profile

SKILLS = codex().skills
STYLE_GEAR = {
    "shield": ["longsword", "buckler"],
    "dual-wield": ["longsword"],
    "two-handed": ["greatsword"],
    "single-weapon": ["longsword"],
    "archery": ["longbow"],
}


def gear_for(skill):
    return [
        next(
            item.id
            for item in codex().items.values()
            if item.skill == skill and item.attack_penalty + item.roll[0]
        )
    ]


def reading(stat):
    return lambda room: profile(room["A"])[stat]


def abilities(room):
    return len(offered(room, "A"))


def quickness(room):
    return -plan(room, "A", Attack("b")).recovery


def flank_damage(room):
    start(room, "b", Attack("C"))
    return plan(room, "A", Attack("b")).amount


def sneak_damage(room):
    bear(room["A"], "hidden")
    return plan(room, "A", Attack("b")).amount


def gifts(room):
    join(room["A"], "dawn-church")
    return abilities(room)


PROBES = {
    "improved-flank": ({"skills": ["stealth"]}, flank_damage),
    "sneak-attack": ({"skills": ["stealth"]}, sneak_damage),
    "wands": ({"equipment": ["wand-of-fireball"]}, abilities),
    "arcane-magic": ({"equipment": ["scroll-of-fireball"]}, abilities),
    "religion": ({"skills": EVERY_DOMAIN}, gifts),
    "armored-spellcasting": ({"equipment": ["chainmail"]}, reading("spell")),
    **{special: ({}, reading(special)) for special in SPECIALS},
    **{
        f"improved-{save}": ({"class": "rogue" if save == "fortitude" else "fighter"}, reading(save))
        for save in SAVES
    },
    **{domain: ({}, abilities) for domain in EVERY_DOMAIN},
}


def probe_for(skill):
    """A setting, and a measure that the skill must raise in it."""
    if skill.id in PROBES:
        return PROBES[skill.id]
    if skill.style:
        return {"equipment": STYLE_GEAR[skill.style]}, quickness
    if skill.id.endswith("-mastery"):
        return {"equipment": gear_for(skill.requires[0])}, quickness
    if skill.blood or skill.grants:
        return {"skills": EVERY_DOMAIN}, abilities
    if skill.bonus:
        return {}, reading(next(iter(skill.bonus)))
    return {"equipment": gear_for(skill.id)}, reading("attack")


def learner(setting, *skills):
    fields = {"level": 20} | setting | {"skills": [*setting.get("skills", ()), *skills]}
    if "dual-wield" in skills:
        fields["equipment"] = [*fields["equipment"], "dagger"]
    return bench("AbC", A=fields, C=STURDY)


@pytest.mark.parametrize("skill", SKILLS.values(), ids=SKILLS)
def test_every_skill_does_something(skill):
    setting, measure = probe_for(skill)
    assert measure(learner(setting, skill.id)) > measure(learner(setting))
    assert_moved(profile(learner(setting)["A"]), profile(learner(setting, skill.id)["A"]), skill.bonus)
    if skill.grants:
        assert set(skill.grants) <= offered(learner({"class": "rogue"}, skill.id), "A")


@pytest.mark.parametrize("style", STYLE_GEAR)
def test_a_style_needs_base_attack_25_and_counts_only_with_its_gear(style):
    assert SKILLS[style].base_attack == 25
    unarmed = {"skills": [style], "equipment": []}
    assert profile(learner(unarmed)["A"]) == profile(learner(unarmed | {"skills": []})["A"])


def test_a_domain_skill_opens_no_other_domain():
    room = bench(A={"level": 20, "skills": ["matter-magic"]})
    assert "Energy Magic" in plan(room, "A", Cast("magic-missile", "b")).reason
