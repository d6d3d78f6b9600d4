"""Which spells and powers an actor has, and how it came by them."""

from game.rules.seng.codex import codex
from game.rules.seng.schema.magic import Power, Spell
from game.rules.seng.stats import Stats


def faction_gifts(stats: Stats) -> list[str]:
    sheet = stats.sheet
    faction = codex().factions.get(sheet.faction or "")
    if faction is None or (faction.worship and not stats.has("religion")):
        return []
    return [gift for rank in faction.ranks[: sheet.rank + 1] for gift in rank.grants]


def acquired(stats: Stats, spell: Spell) -> bool:
    skills = codex().skills
    return (
        spell.source == "domain"
        or spell.id in stats.sheet.spells
        or (
            spell.source == "blood"
            and any(skills[skill].blood == spell.domain for skill in stats.sheet.skills)
        )
        or spell.id in faction_gifts(stats)
    )


def cannot_cast(stats: Stats, spell: Spell) -> str | None:
    """The first of the three lasting requirements that is not met. The fourth is energy."""
    if not acquired(stats, spell):
        return f"does not know {spell.name}"
    if spell.source == "innate":
        return None
    if not stats.has(f"{spell.domain}-magic"):
        return f"needs the {spell.domain.capitalize()} Magic skill"
    if stats.base_spellcaster < spell.minimum:
        return f"needs a base spellcaster bonus of {spell.minimum}"
    return None


def spells_of(stats: Stats) -> list[Spell]:
    within_reach = (
        spell
        for spell in codex().spells.values()
        if spell.id in stats.sheet.spells or f"{spell.domain}-magic" in stats.sheet.skills
    )
    return [spell for spell in within_reach if cannot_cast(stats, spell) is None]


def powers_of(stats: Stats) -> list[Power]:
    book = codex()
    granted = [
        *(power for skill in stats.sheet.skills for power in book.skills[skill].grants),
        *(power for item in stats.worn.values() for power in item.grants),
        *faction_gifts(stats),
    ]
    return [power for power in book.powers.values() if power.id in granted and _strong_enough(stats, power)]


def _strong_enough(stats: Stats, power: Power) -> bool:
    if power.needs == "base-attack":
        return stats.base_attack >= power.minimum
    value = stats.specials["singing"].value if power.is_song else stats.skill_value(power.needs)
    return stats.has(power.needs) and value >= power.minimum
