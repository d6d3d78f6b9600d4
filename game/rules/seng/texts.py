"""Descriptions, with every number taken from the data. The screens and the command line share these."""

from collections.abc import Sequence
from typing import assert_never

from game.engine import clock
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
from game.rules.seng.stats import BOW_RANGE, MASTERWORK
from game.rules.seng.tables import ATTRIBUTES, SAVES, SPECIALS
from game.rules.seng.using import BURN_OUT_PERCENT

_STAT_NAMES = {"spell": "spell bonus", "resistance": "spell resistance", "health": "hit points"} | {
    name: name.capitalize() for name in (*ATTRIBUTES, *SAVES, *SPECIALS)
}
_NOUNS = {
    "damage": "damage",
    "drain": "damage, half of which heals the attacker",
    "heal": "healing",
    "energy": "energy",
}


def _sentences(*parts: object) -> str:
    return " ".join(str(part) for part in parts if part)


def bonus_text(bonuses: Bonuses) -> str:
    return ", ".join(_bonus_phrase(stat, amount) for stat, amount in bonuses.items() if amount)


def _bonus_phrase(stat: str, amount: int) -> str:
    match stat:
        case "speed":
            return f"{amount:+}% speed"
        case "haste":
            return f"{abs(amount)}% {'shorter' if amount > 0 else 'longer'} recovery"
        case "ward":
            return f"{abs(amount)}% {'less' if amount > 0 else 'more'} damage taken"
    return f"{amount:+} {_STAT_NAMES.get(stat, stat)}"


def _listed(words: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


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
            if work.seconds is None:
                return f"{what} until dispelled or the party rests."
            return f"{what}{',' if lasting.aura.pulse and not work.status else ''} for {work.seconds:g} s."
        case Cure():
            return f"Cures {_listed([book.statuses[status].name for status in work.statuses])}."
        case Dispel():
            one = "bonus" if work.removes == "bonuses" else "penalty"
            saved = f" that got past a {work.save.capitalize()} save" if work.save else ""
            return f"Tries to dispel {'every' if work.every else 'the strongest'} {one}{saved}."
        case Call():
            name = book.creatures[work.creature].name
            who = f"{work.count} {name}s" if work.count > 1 else f"one {name}"
            how = "under your command" if work.obeys else "to fight without orders"
            return f"Summons {who} for {work.seconds:g} s, {how}."
        case Raise():
            return f"Raises a fallen friend with {work.percent}% of their hit points."
        case _:
            assert_never(work)


def _area_text(spell: Spell) -> str:
    shape = spell.shape
    if shape.kind == "single":
        return ""
    if shape.kind == "chain":
        return f"Strikes up to {shape.links} enemies, leaping up to {shape.size:g} ft between them."
    who = "allies" if not spell.hostile else "enemies" if spell.spares_friends else "friend and foe"
    if shape.kind != "circle":
        where = f"in a {shape.size:g} ft {shape.kind}"
    else:
        where = f"within {shape.size:g} ft of {'the caster' if spell.aimed_at == 'self' else 'a point'}"
    again = f", every {spell.lingers.every:g} s for {spell.lingers.seconds:g} s" if spell.lingers else ""
    return f"Affects {who} {where}{again}."


def _save_text(spell: Spell) -> str:
    if spell.save is None:
        return ""
    amounts = [isinstance(work, Amount) for work in spell.works]
    result = "halves the damage and negates the rest" if any(amounts) else "negates it"
    return f"A successful {spell.save.capitalize()} save {'halves it' if all(amounts) else result}."


def effect_text(spell: Spell, strength: int, *, aimed: bool = True) -> str:
    """A spell that rides on a weapon's hit is not `aimed`, and has no range."""
    ranged = aimed and spell.aimed_at != "self" and spell.shape.kind not in ("line", "cone")
    return _sentences(
        *(_work_text(spell, work, strength) for work in spell.works),
        _area_text(spell),
        ranged and f"Range {spell.range:g} ft.",
        spell.touch and "Must roll to hit, but armor is no defense.",
        _save_text(spell),
        spell.spends_recovery and "Uses up one of the target's recoveries.",
    )


def _grows(spell: Spell) -> bool:
    auras = [codex().lasting[w.status or spell.id].aura for w in spell.works if isinstance(w, Bestow)]
    amounts = [*(w for w in spell.works if isinstance(w, Amount)), *(a.pulse for a in auras if a.pulse)]
    return any(it.growth for it in amounts) or any(aura.growth for aura in auras)


def _source_text(spell: Spell) -> str:
    book = codex()
    if spell.source in ("domain", "innate"):
        return "Known to all who have these." if spell.source == "domain" else ""
    ways = [s.name for s in book.skills.values() if spell.source == "blood" and s.blood == spell.domain]
    ways += [f"the {f.name}" for f in book.factions.values() if any(spell.id in r.grants for r in f.ranks)]
    return f"From {_listed([*ways, 'a scroll'], 'or')}."


def _needs_text(spell: Spell) -> str:
    bonus = f" and a base spellcaster bonus of +{spell.minimum}" * bool(spell.minimum)
    return f"Needs {spell.domain.capitalize()} Magic{bonus}."


def spell_text(spell: Spell, strength: int | None = None) -> str:
    """As cast with a base spellcaster bonus of `strength`, or else at its minimum and with its source."""
    return _sentences(
        effect_text(spell, spell.minimum if strength is None else strength),
        clock.ticks(spell.seconds) != clock.ACTION and f"Takes {spell.seconds:g} s to cast.",
        spell.text,
        f"Costs {spell.energy} energy.",
        _needs_text(spell) if strength is None else f"A spell of {spell.domain.capitalize()} Magic.",
        strength is None and _grows(spell) and "Grows with base spellcaster bonus.",
        strength is None and _source_text(spell),
    )


def power_text(power: Power) -> str:
    needs = f"base attack +{power.minimum}"
    if power.needs != "base-attack":
        needs = f"{codex().skills[power.needs].name} at a skill value of {power.minimum}"
    effect = aura_text(power.aura, 0, every=10)
    return _sentences(
        effect and f"{effect}{', for the whole party' if power.is_song else ''}.",
        power.energy and f"Costs {power.energy} energy every 10 s.",
        power.minimum and f"Needs {needs}.",
        power.text,
    )


def status_text(status: Status) -> str:
    effect = aura_text(status.aura, 0)
    return _sentences(status.text, effect and f"{effect}.")


def _grants_text(gifts: tuple[str, ...]) -> str:
    book = codex()
    return _listed([(book.powers.get(gift) or book.spells[gift]).name for gift in gifts])


def skill_text(skill: Skill) -> str:
    needs = [codex().skills[needed].name for needed in skill.requires]
    needs += [f"base attack +{skill.base_attack}"] * bool(skill.base_attack)
    needs += [f"Stealth {skill.stealth}"] * bool(skill.stealth)
    return _sentences(
        skill.text,
        skill.bonus and f"{bonus_text(skill.bonus)}{' in this style' if skill.style else ''}.",
        skill.style and "Also shortens the wait between attacks, as a mastery does.",
        skill.grants and f"Grants {_grants_text(skill.grants)}.",
        needs and f"Needs {_listed(needs)}.",
    )


def item_text(item: Item) -> str:
    book, spell = codex(), codex().spells.get(item.spell or "")
    skill = book.skills[item.skill].name if item.skill else ""
    parts: list[object] = []
    extras = dict(item.bonus)
    if item.kind == "weapon":
        plus = item.plus + item.magic + extras.pop("damage", 0)
        to_hit = max(item.magic, MASTERWORK * item.masterwork)
        parts += [
            skill and f"{skill}{', two-handed' if item.two_handed else ''}.",
            f"{item.roll[0]}-{item.roll[1]}{f' +{plus}' if plus else ''} damage.",
            to_hit and f"+{to_hit} attack.",
            item.ranged and f"Range {BOW_RANGE:g} ft.",
            item.strength and f"Needs Strength {item.strength}.",
            spell and f"On a hit: {effect_text(spell, spell.minimum, aimed=False)}",
        ]
    elif item.kind in ("armor", "shield"):
        parts += [
            f"{skill}. +{item.defense + item.magic} defense.",
            item.max_agility == 0 and "Agility adds no defense.",
            item.max_agility and f"Agility adds at most {item.max_agility} more.",
            item.spell_penalty and f"-{item.spell_penalty} spell bonus.",
            item.attack_penalty and f"Without the skill, -{item.attack_penalty} attack and damage.",
        ]
    elif spell and item.kind == "scroll":
        teaches = f"With Arcane Magic and a base spellcaster bonus of +{spell.minimum}, teaches {spell.name}."
        parts += [teaches if spell.minimum else f"With Arcane Magic, teaches {spell.name}."]
        parts += [spell_text(spell, spell.minimum)]
    elif spell:
        parts.append(effect_text(spell, spell.minimum))
        if item.kind == "wand":
            parts.append(f"Needs Wands {spell.minimum}. Burns out on {BURN_OUT_PERCENT}% of uses.")
    bonus, grants = bonus_text(extras), _grants_text(item.grants)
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
        creature.immune and f"Cannot be {_listed(creature.immune, 'or')}.",
        creature.text,
    )
