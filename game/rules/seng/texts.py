"""Descriptions, with every number taken from the data. The screens and the command line share these."""

from typing import assert_never

from game.rules.seng.codex import codex
from game.rules.seng.schema.items import Item
from game.rules.seng.schema.magic import (
    Amount,
    Aura,
    Bestow,
    Bonuses,
    Call,
    Cure,
    Dispel,
    Power,
    Raise,
    Spell,
    Status,
    Work,
)
from game.rules.seng.schema.people import Creature, Faction, Skill
from game.rules.seng.stats import MASTERWORK
from game.rules.seng.using import BURN_OUT_PERCENT

_PERCENT = {"speed": "speed", "haste": "quicker recovery", "ward": "of damage ignored"}
_STAT_NAMES = {"spell": "spell bonus", "resistance": "spell resistance", "health": "hit points"}
_NOUNS = {
    "damage": "damage",
    "drain": "damage, and heals the caster by half",
    "heal": "healing",
    "energy": "energy",
}
_SOURCES = {"domain": "Comes with its domain.", "blood": "From Blood or a scroll.", "study": "From a scroll."}


def _sentences(*parts: object) -> str:
    return " ".join(str(part) for part in parts if part)


def bonus_text(bonuses: Bonuses) -> str:
    phrases = [
        f"{amount:+}% {_PERCENT[stat]}" if stat in _PERCENT else f"{amount:+} {_STAT_NAMES.get(stat, stat)}"
        for stat, amount in bonuses.items()
    ]
    return ", ".join(phrases)


def amount_text(amount: Amount, strength: int) -> str:
    low, high = amount.span(strength)
    return f"{low}-{high} {_NOUNS[amount.kind]}"


def aura_text(aura: Aura, strength: int, every: float | None = None) -> str:
    pulse = aura.pulse and f"{amount_text(aura.pulse, strength)} every {every or aura.every:g} s"
    return ", ".join(part for part in (bonus_text(aura.bonuses(strength)), pulse) if part)


def _work_text(spell: Spell, work: Work, strength: int) -> str:
    book = codex()
    match work:
        case Amount():
            return f"{amount_text(work, strength)}."
        case Bestow():
            lasting = book.lasting[work.status or spell.id]
            what = lasting.name if work.status else aura_text(lasting.aura, strength)
            return f"{what} {'until a rest' if work.seconds is None else f'for {work.seconds:g} s'}."
        case Cure():
            return f"Removes {', '.join(work.statuses)}."
        case Dispel():
            which = f"all {work.removes}" if work.every else f"the strongest of the {work.removes}"
            return f"Dispels {which}{f' that allow a {work.save.capitalize()} save' if work.save else ''}."
        case Call():
            who = f"{work.count} x " * (work.count > 1) + book.creatures[work.creature].name
            return (
                f"Summons {who} for {work.seconds:g} s, {'to command' if work.obeys else 'to fight freely'}."
            )
        case Raise():
            return f"Raises a fallen friend with {work.percent}% of their hit points."
        case _:
            assert_never(work)


def effect_text(spell: Spell, strength: int) -> str:
    shape = spell.shape
    area = {
        "single": "",
        "circle": f"Within {shape.size:g} ft{' of the caster' if spell.aimed_at == 'self' else ''}.",
        "chain": f"Leaps up to {shape.size:g} ft, to {shape.links} enemies.",
    }.get(shape.kind, f"A {shape.size:g} ft {shape.kind}.")
    wounds = any(isinstance(work, Amount) for work in spell.works)
    return _sentences(
        *(_work_text(spell, work, strength) for work in spell.works),
        area,
        spell.lingers and f"Every {spell.lingers.every:g} s for {spell.lingers.seconds:g} s.",
        spell.hostile
        and shape.kind in ("circle", "line", "cone")
        and not spell.spares_friends
        and "Hits allies too.",
        spell.aimed_at != "self" and shape.kind not in ("line", "cone") and f"Range {spell.range:g} ft.",
        spell.touch and "Touch attack.",
        spell.save and f"{spell.save.capitalize()} {'halves' if wounds else 'negates'}.",
        spell.spends_recovery and "Uses a recovery.",
    )


def spell_text(spell: Spell, strength: int | None = None) -> str:
    """As cast with a base spellcaster bonus of `strength`; without one, at its minimum and with its source."""
    header = f"{spell.domain.capitalize()} {spell.minimum}, {spell.energy} energy."
    source = _SOURCES.get(spell.source) if strength is None else ""
    return _sentences(header, effect_text(spell, strength or spell.minimum), source, spell.text)


def power_text(power: Power) -> str:
    needs = "base attack" if power.needs == "base-attack" else codex().skills[power.needs].name
    effect = aura_text(power.aura, 0, every=10)
    return _sentences(
        effect and f"{effect}{' for the whole party' if power.is_song else ''}.",
        power.energy and f"{power.energy} energy every 10 s.",
        power.minimum and f"Needs {needs} {power.minimum}.",
        power.text,
    )


def status_text(status: Status) -> str:
    effect = aura_text(status.aura, 0)
    return _sentences(status.text, effect and f"{effect}.")


def _grants_text(gifts: tuple[str, ...]) -> str:
    book = codex()
    return ", ".join((book.powers.get(gift) or book.spells[gift]).name for gift in gifts)


def skill_text(skill: Skill) -> str:
    needs = [codex().skills[needed].name for needed in skill.requires]
    needs += [f"base attack +{skill.base_attack}"] * bool(skill.base_attack)
    needs += [f"Stealth {skill.stealth}"] * bool(skill.stealth)
    return _sentences(
        skill.text,
        skill.bonus and f"{bonus_text(skill.bonus)}.",
        skill.grants and f"Grants {_grants_text(skill.grants)}.",
        needs and f"Needs {', '.join(needs)}.",
    )


def item_text(item: Item) -> str:
    book, spell = codex(), codex().spells.get(item.spell or "")
    skill = book.skills[item.skill].name if item.skill else ""
    parts: list[object] = []
    if item.kind == "weapon":
        plus, to_hit = item.plus + item.magic, max(item.magic, MASTERWORK * item.masterwork)
        parts += [
            skill and f"{skill}{', two-handed' if item.two_handed else ''}.",
            f"{item.roll[0]}-{item.roll[1]}{f' +{plus}' if plus else ''} damage.",
            to_hit and f"+{to_hit} attack.",
            item.strength and f"Needs Strength {item.strength}.",
            spell and f"On a hit: {effect_text(spell, spell.minimum)}",
        ]
    elif item.kind in ("armor", "shield"):
        parts += [
            f"{skill}. +{item.defense + item.magic} defense.",
            item.max_agility is not None and f"Agility counts up to +{item.max_agility}.",
            item.spell_penalty and f"-{item.spell_penalty} spell bonus.",
            item.attack_penalty and f"Without the skill, -{item.attack_penalty} attack and damage.",
        ]
    elif spell and item.kind == "scroll":
        parts += [f"With Arcane Magic, teaches {spell.name}.", spell_text(spell, spell.minimum)]
    elif spell:
        wand = f"Needs Wands {spell.minimum}; {BURN_OUT_PERCENT}% to burn out." if item.kind == "wand" else ""
        parts += [effect_text(spell, spell.minimum), wand]
    bonus, grants = bonus_text(item.bonus), _grants_text(item.grants)
    return _sentences(*parts, bonus and f"{bonus}.", grants and f"Grants {grants}.", item.text)


def faction_text(faction: Faction) -> str:
    ranks = [f"{rank.title} (level {rank.level}): {_grants_text(rank.grants)}." for rank in faction.ranks]
    return _sentences(faction.text, faction.worship and "Its gifts need the Religion skill.", *ranks)


def creature_text(creature: Creature) -> str:
    spells = _grants_text(creature.spells)
    return _sentences(
        f"{creature.race}, level {creature.level} {creature.class_.capitalize()}.",
        creature.bonus and f"{bonus_text(creature.bonus)}.",
        spells and f"Uses {spells}.",
        creature.immune and f"Cannot be {', '.join(creature.immune)}.",
        creature.text,
    )
