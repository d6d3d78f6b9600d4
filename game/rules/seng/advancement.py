"""Experience, levels, and the spending of level points."""

from collections.abc import Sequence
from functools import cache, partial

from game.engine.dice import Dice
from game.rules.seng import tables
from game.rules.seng.codex import codex
from game.rules.seng.schema.people import Skill
from game.rules.seng.sheet import Sheet
from game.rules.seng.stats import Stats
from game.rules.seng.tables import Attribute

LEVELS_AN_ATTRIBUTE = 4


def gain(sheet: Sheet, experience: int, dice: Dice) -> Sheet:
    """Add experience and take every level that it buys. The surplus carries over."""
    level, rolls, experience = sheet.level, sheet.rolls, sheet.experience + experience
    while level < tables.MAX_LEVEL and experience >= tables.experience_to_advance(level):
        experience -= tables.experience_to_advance(level)
        level, rolls = level + 1, (*rolls, dice.between(*tables.HIT_DICE[sheet.class_]))
    return sheet.but(level=level, rolls=rolls, experience=experience)


def experience_between(level: int, higher: int) -> int:
    return sum(tables.experience_to_advance(step) for step in range(level, higher))


def skill_points(sheet: Sheet) -> int:
    return sum(tables.skills_gained(sheet.class_, level) for level in range(1, sheet.level + 1)) - len(
        sheet.skills
    )


def outside_points(sheet: Sheet) -> int:
    """How many more skills may come from other classes."""
    stars = sum(tables.starred(sheet.class_, level) for level in range(1, sheet.level + 1))
    return stars - sum(not is_class_skill(sheet, codex().skills[skill]) for skill in sheet.skills)


def attribute_points(sheet: Sheet) -> int:
    return sheet.level // LEVELS_AN_ATTRIBUTE - len(sheet.raised)


def can_spend(sheet: Sheet) -> bool:
    learnable = (cannot_learn(sheet, skill) is None for skill in codex().skills.values())
    return attribute_points(sheet) > 0 or (skill_points(sheet) > 0 and any(learnable))


def is_class_skill(sheet: Sheet, skill: Skill) -> bool:
    return sheet.class_ in ("rogue", skill.class_)


def cannot_learn(sheet: Sheet, skill: Skill) -> str | None:
    if skill.id in sheet.skills:
        return "Already known."
    if missing := [codex().skills[needed].name for needed in skill.requires if needed not in sheet.skills]:
        return f"Needs {' and '.join(missing)}."
    if tables.base_attack(sheet.class_, sheet.level) < skill.base_attack:
        return f"Needs a base attack bonus of +{skill.base_attack}."
    if skill.stealth and Stats(sheet, (), ()).specials["stealth"].value < skill.stealth:
        return f"Needs Stealth {skill.stealth}."
    if skill_points(sheet) < 1:
        return "No skill picks are left."
    if not is_class_skill(sheet, skill) and outside_points(sheet) < 1:
        return "No picks from other classes are left."
    return None


def spend(sheet: Sheet, skills: Sequence[str], attributes: Sequence[Attribute]) -> Sheet | str:
    """The sheet with level points spent, or the reason that they cannot be."""
    if len(attributes) > attribute_points(sheet):
        return "There are not that many attribute points."
    sheet = sheet.but(raised=(*sheet.raised, *attributes))
    for skill_id in skills:
        skill = codex().skills.get(skill_id)
        if why := cannot_learn(sheet, skill) if skill else "There is no such skill.":
            return f"{skill.name if skill else skill_id}: {why}"
        sheet = sheet.but(skills=(*sheet.skills, skill_id))
    return sheet


def recommended(sheet: Sheet) -> Sheet:
    """The sheet with every level point spent, by the wishes of the entry it was made from."""
    book = codex()
    entry = book.creatures[sheet.creature]
    order = entry.raises or tables.ATTRIBUTES
    while attribute_points(sheet) > 0:
        sheet = sheet.but(raised=(*sheet.raised, order[len(sheet.raised) % len(order)]))
    # For an archer, Archery stands in for whichever style was wished for.
    wished = ["archery" if book.skills[w].style and prefers_bow(sheet) else w for w in entry.wishes]
    wishes = (*entry.skills, *wished, *book.skills)
    while open_now := [wish for wish in wishes if cannot_learn(sheet, book.skills[wish]) is None]:
        sheet = sheet.but(skills=(*sheet.skills, min(open_now, key=partial(_idle, sheet))))
    return sheet


def _idle(sheet: Sheet, skill_id: str) -> bool:
    """A second kind of weapon or armor, or Blood without its domain: anything else is of more use."""
    if blood := codex().skills[skill_id].blood:
        return f"{blood}-magic" not in sheet.skills
    return any(
        skill_id in kinds and not kinds.isdisjoint(sheet.skills)
        for kinds in (_proficiencies("weapon"), _proficiencies("armor"))
    )


@cache
def _proficiencies(kind: str) -> frozenset[str]:
    return frozenset(item.skill for item in codex().items.values() if item.kind == kind and item.skill)


def prefers_bow(sheet: Sheet) -> bool:
    return next((skill for skill in sheet.skills if skill in _proficiencies("weapon")), None) == "bow"


def prefers_shield(sheet: Sheet) -> bool:
    styles = (codex().skills[skill].style for skill in sheet.skills)
    return not prefers_bow(sheet) and next(filter(None, styles), None) == "shield"


def untrained(sheet: Sheet) -> Sheet:
    return sheet.but(skills=(), raised=())
