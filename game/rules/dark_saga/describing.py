"""A character as the HUD shows it."""

from game.engine.rules import ATTACK, Ability, AimedAt, Badge, Description, Fact, Intent
from game.engine.world import World
from game.rules.dark_saga import morale, stats
from game.rules.dark_saga.book import book
from game.rules.dark_saga.combat import HURL, INVISIBLE
from game.rules.dark_saga.schema import Character, Sheet
from game.rules.dark_saga.sorcery import BLASTS, POTION

BADGES = {
    INVISIBLE: Badge("status-hidden", "Invisible"),
    morale.FLEEING: Badge("status-afraid", "Fleeing", harmful=True),
    morale.SURRENDERED: Badge("status-surrendered", "Surrendered", harmful=True),
    morale.DESPERATE: Badge("last-stand", "Fighting on", harmful=True),
}
_DARK = Badge("status-blinded", "In the dark", harmful=True)
USES: dict[str, tuple[AimedAt, Intent]] = {
    HURL: ("foe", "harm"),
    "fireball": ("ground", "harm"),
    "lightning-bolt": ("ground", "harm"),
    "invisibility": ("self", "power"),
    "heal": ("friend", "heal"),
}


def abilities(actor: Character) -> list[Ability]:
    """A spell that is spent leaves the list."""
    found = [ATTACK]
    for skill in (book().skills[it] for it in USES if it in actor.sheet.skills and actor.pools.get(it, 1)):
        ability = Ability("cast", skill.id, skill.name, skill.icon, *USES[skill.id], text=skill.text)
        found.append(ability._replace(friendly_fire=skill.id in BLASTS, lethal=skill.id == "lightning-bolt"))
    if actor.count(POTION):
        potion = book().items[POTION]
        found.append(Ability("use", POTION, potion.name, potion.icon, "self", "heal", text=potion.text))
    return found


def describe(world: World[Sheet], actor: Character) -> Description:
    sheet = actor.sheet
    scores = {
        "Attack": stats.attack(world, actor),
        "Dodge": stats.dodge(actor),
        "Damage": stats.damage(actor),
        "Absorb": stats.absorb(actor),
    }
    facts = [Fact(label, f"{stats.total(parts)} + d10", parts) for label, parts in scores.items()]
    if sheet.morale is not None:
        facts.append(Fact("Morale", str(sheet.morale)))
        facts += [Fact("Knows", book().skills[it].name) for it in USES if it in sheet.skills]
    badges = {held.id: BADGES[held.id] for held in actor.conditions if held.id in BADGES}
    gear = [*(item for item in stats.carried(actor) if item.absorb), stats.weapon(actor)]
    return Description(
        sheet.title,
        facts,
        gender_badge=Badge(f"gender-{sheet.gender}", sheet.gender.capitalize()) if sheet.gender else None,
        conditions=badges | ({"dark": _DARK} if stats.in_the_dark(world, actor) else {}),
        gear=[item.sprite for item in gear if item and item.sprite],
        health_word="Endurance",
    )
