"""Everything that an actor could put on an action button."""

from game.engine.rules import ATTACK, TALK, Ability
from game.rules.seng.codex import codex
from game.rules.seng.schema.magic import Amount, Bestow, Call, Cure, Dispel, Spell
from game.rules.seng.spellbook import powers_of, spells_of
from game.rules.seng.stats import Stats
from game.rules.seng.stealth import HIDDEN, HIDE
from game.rules.seng.texts import item_text, power_text, spell_text
from game.rules.seng.using import cannot_use

_HIDE_TEXT = "Go unseen by anyone whose Observation is below your Stealth. Not in battle."


def abilities_of(stats: Stats) -> list[Ability]:
    if stats.abilities is None:
        stats.abilities = _gather(stats)
    return stats.abilities


def _gather(stats: Stats) -> list[Ability]:
    book = codex()
    abilities = [ATTACK, TALK]
    for item in (book.items[item] for item in dict.fromkeys(stack.item for stack in stats.pack)):
        if cannot_use(stats, item) is None:
            ability = Ability("use", item.id, item.name, item.icon, "self", text=item_text(item))
            abilities.append(
                ability if item.kind == "scroll" else _hinted(ability, book.spells[str(item.spell)])
            )
    for spell in spells_of(stats):
        text = spell_text(spell, stats.base_spellcaster)
        ability = Ability("cast", spell.id, spell.name, spell.id, "self", cost=spell.energy, text=text)
        abilities.append(_hinted(ability, spell)._replace(later=_later(spell, stats.base_spellcaster)))
    for power in powers_of(stats):
        # A stance that costs nothing is a matter of taste, and tactics leave it alone.
        ability = Ability("cast", power.id, power.name, power.id, "self", "power" if power.energy else "none")
        abilities.append(
            ability._replace(
                rank=power.minimum // 2, cost=power.energy, text=power_text(power), leaves=power.id
            )
        )
    return [*abilities, Ability("cast", HIDE, "Hide", "action-hide", "self", text=_HIDE_TEXT, leaves=HIDDEN)]


def _hinted(ability: Ability, spell: Spell) -> Ability:
    leaves, calls, lifts = "", "", list[str]()
    for work in spell.works:
        if isinstance(work, Bestow):
            leaves = work.status or spell.id
        elif isinstance(work, Call):
            calls = codex().creatures[work.creature].name
        elif isinstance(work, Cure):
            lifts += work.statuses
        elif isinstance(work, Dispel):
            harmful = work.removes == "penalties"
            lifts += [key for key, it in codex().lasting.items() if it.dispellable and it.harmful == harmful]
    friendly_fire = spell.hostile and not spell.spares_friends
    return ability._replace(
        aimed_at=spell.aimed_at,
        intent=spell.intent,
        rank=spell.minimum,
        leaves=leaves,
        lifts=tuple(lifts) if spell.intent in ("cure", "dispel") else (),
        calls=calls,
        gags=leaves == "silenced",
        friendly_fire=friendly_fire,
        lethal=friendly_fire and spell.intent == "harm" and spell.lingers is not None,
    )


def _later(spell: Spell, strength: int) -> float:
    total, aura = 0.0, spell.aura
    for work in spell.works:
        if isinstance(work, Amount) and spell.lingers:
            total += sum(work.span(strength)) / 2 * (spell.lingers.seconds / spell.lingers.every - 1)
        elif isinstance(work, Bestow) and work.seconds and aura and aura.pulse:
            total += sum(aura.pulse.span(strength)) / 2 * work.seconds / aura.every
    return total
