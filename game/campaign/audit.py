"""Checks on the shipped campaign as a whole."""

from collections.abc import Iterator

from game.campaign.levelling import award
from game.campaign.proofreading import monster_problems
from game.campaign.stages import FIGHTS, Additions, fight_script, fight_stage, inn_stage
from game.campaign.systems import SYSTEMS, rule_system
from game.content.artwork import icons, sprites
from game.content.files import unknown
from game.content.script import Hand, Join
from game.engine.dice import Dice
from game.rules.seng import advancement
from game.rules.seng.codex import codex
from game.rules.seng.company import JOINING_ORDER
from game.rules.seng.creation import Draft
from game.rules.seng.tables import CLASSES, MAX_LEVEL


def campaign_problems() -> Iterator[str]:
    for system in SYSTEMS:
        rule_system(system)  # reading a system's data checks it
    yield from _levels()
    yield from data_problems()
    yield from _unobtainable()


def _levels() -> Iterator[str]:
    sheet = Draft("fighter").as_ready_made("fighter").hero().sheet
    for number in range(1, FIGHTS + 1):
        script = fight_script(number)
        if sheet.level != script.level:
            yield f"fight {number}: it is for level {script.level}, but the awards give level {sheet.level}"
        sheet = advancement.gain(sheet, award(script), Dice())


def data_problems() -> Iterator[str]:
    """What SENG's data names outside itself. Quick enough to ask at every start."""
    book = codex()
    heroes = [*JOINING_ORDER["fighter"], *(f"apprentice-{class_}" for class_ in CLASSES)]
    yield from unknown("heroes", "creature", heroes, book.creatures)
    for creature in book.creatures.values():
        yield from monster_problems(f"creature {creature.id}.", creature, Additions())
    for item in book.items.values():
        yield from unknown(f"item {item.id}", "sprite", [item.sprite], sprites("gear"))
        yield from unknown(f"item {item.id}", "icon", [item.icon], icons())
    yield from unknown("skills", "icon", [skill.icon for skill in book.skills.values()], icons())
    learnable = [spell.id for spell in book.spells.values() if spell.source != "innate"]
    yield from unknown("abilities", "icon", [*learnable, *(it.icon for it in book.lasting.values())], icons())


def _unobtainable() -> Iterator[str]:
    book = codex()
    stages = [inn_stage(), *(fight_stage(number) for number in range(1, FIGHTS + 1))]
    steps = [step for stage in stages for _, step in stage.script.steps()]

    skills: set[str] = set()
    for class_ in CLASSES:
        sheet = Draft(class_).as_ready_made(class_).hero().sheet.but(level=MAX_LEVEL)
        for skill in book.skills.values():
            if not isinstance(advancement.spend(sheet.but(skills=()), _path_to(skill.id), ()), str):
                skills.add(skill.id)
    items = {item.id for item in book.items.values() if item.stocked is not None and item.stocked < FIGHTS}
    items.update(item for stage in stages for loot in stage.script.loot.values() for item in loot)
    items.update(step.item for step in steps if isinstance(step, Hand) and step.do == "give")
    factions = {step.faction for step in steps if isinstance(step, Join)}
    gifts = {gift for faction in factions for rank in book.factions[faction].ranks for gift in rank.grants}
    gifts.update(power for skill in skills for power in book.skills[skill].grants)
    gifts.update(gift for item in items for gift in (*book.items[item].grants, str(book.items[item].spell)))
    gifts.update(spell.id for spell in book.spells.values() if spell.source in ("domain", "innate"))
    # A monster's own claws are not for the party.
    items.update(item.id for item in book.items.values() if item.kind == "weapon" and item.skill is None)
    for kind, entries, obtained in (
        ("skill", book.skills, skills),
        ("item", book.items, items),
        ("spell", book.spells, gifts),
        ("power", book.powers, gifts),
        ("faction", book.factions, factions),
    ):
        yield from (
            f"{kind} {entry}: nothing in the campaign gives it" for entry in entries if entry not in obtained
        )


def _path_to(skill_id: str) -> list[str]:
    skill = codex().skills[skill_id]
    needed = [*skill.requires, *(["stealth"] if skill.stealth else [])]
    return list(dict.fromkeys([*(step for earlier in needed for step in _path_to(earlier)), skill_id]))
