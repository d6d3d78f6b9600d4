"""The codex and the creature sheet as lists of entries, for the screen and the command line alike."""

from typing import NamedTuple

from game.engine import clock
from game.engine.rules import Fact
from game.rules.seng import texts
from game.rules.seng.codex import codex
from game.rules.seng.describe import combat_facts, explained, fact
from game.rules.seng.stats import Stats
from game.rules.seng.tables import DOMAINS


class Entry(NamedTuple):
    id: str
    name: str
    icon: str
    text: str
    details: dict[str, object]


def entries(kind: str) -> list[Entry]:
    book = codex()
    match kind:
        case "skills":
            return [
                Entry(it.id, it.name, it.icon, texts.skill_text(it), {"class": it.class_})
                for it in book.skills.values()
            ]
        case "spells":
            return [
                Entry(
                    it.id,
                    it.name,
                    it.id,
                    texts.spell_text(it),
                    {"domain": it.domain, "minimum": it.minimum, "energy": it.energy},
                )
                for it in book.spells.values()
                if it.source != "innate"
            ]
        case "powers":
            return [
                Entry(
                    it.id, it.name, it.id, texts.power_text(it), {"minimum": it.minimum, "energy": it.energy}
                )
                for it in book.powers.values()
            ]
        case "statuses":
            return [
                Entry(it.id, it.name, book.lasting[it.id].icon, texts.status_text(it), {})
                for it in book.statuses.values()
            ]
        case "items":
            return [
                Entry(
                    it.id,
                    it.name,
                    it.icon,
                    texts.item_text(it),
                    {"kind": it.kind, "cost": it.cost, "weight": it.weight},
                )
                for it in book.items.values()
                if it.kind != "weapon" or it.skill
            ]
        case "factions":
            return [
                Entry(it.id, it.name, "ui-party", texts.faction_text(it), {"worship": it.worship})
                for it in book.factions.values()
            ]
        case _:
            return [
                Entry(
                    it.id,
                    it.name,
                    f"class-{it.class_}",
                    texts.creature_text(it),
                    {"class": it.class_, "level": it.level},
                )
                for it in book.creatures.values()
                if not it.wishes
            ]


def sheet_facts(stats: Stats) -> dict[str, list[Fact]]:
    """Every derived number with its parts, by heading."""
    sheet = stats.sheet
    by_level = f"Level {sheet.level} {sheet.class_.capitalize()}"
    usual = clock.RECOVERY / clock.TICKS_PER_SECOND
    recovery = [
        ("Base", usual),
        ("Haste", round(stats.recovery_seconds - usual, 1)),
        ("Mastery or style", round(stats.attack_recovery_seconds - stats.recovery_seconds, 1)),
    ]
    return {
        "Attributes": [fact(name.capitalize(), total, "{}") for name, total in stats.attributes.items()],
        "Reserves": [
            fact("Hit points", stats.health, "{}"),
            fact("Energy", stats.energy, "{}"),
            fact("Recoveries", stats.recoveries, "{}"),
            explained(
                "Carrying",
                f"{stats.load:g} of {stats.carrying} lb",
                [("Capacity by Strength", stats.carrying)],
            ),
            fact("Speed", stats.total("speed", ("Base", 100)), "{}%"),
        ],
        "Combat": [
            explained("Base attack", f"{stats.base_attack:+}", [(by_level, stats.base_attack)]),
            explained(
                "Wait after attack",
                f"{stats.attack_recovery_seconds:.1f} s",
                [part for part in recovery if part[1]],
            ),
            *combat_facts(stats),
        ],
        "Magic": [
            explained(
                "Base spellcaster", f"{stats.base_spellcaster:+}", [(by_level, stats.base_spellcaster)]
            ),
            *(
                fact(f"{domain.capitalize()} spells", stats.spell_bonus(domain))
                for domain in DOMAINS
                if stats.has(f"{domain}-magic")
            ),
            *([fact("Wands", stats.wands, "{}")] if stats.has("wands") else []),
        ],
        "Special": [fact(name.capitalize(), total) for name, total in stats.specials.items()],
    }
