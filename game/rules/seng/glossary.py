"""What each statistic is for, by the label that it is shown under."""

from game.rules.seng.tables import DOMAINS

_ATTACK = "Added to a roll of 1-100, which hits if the sum beats the target's defense."
_DAMAGE = "Hit points taken by a hit. The sum is for the weapon's best roll."
_SAVE = "Added to a roll of 1-100 to"

MEANINGS = {
    "Strength": "Melee attack and damage, and how much can be carried.",
    "Agility": "Bow and touch attacks, defense, Escape saves and Stealth.",
    "Durability": "Hit points, recoveries and Fortitude saves.",
    "Intelligence": "Energy; Matter, Energy, Elemental and High spells; traps, locks and Observation.",
    "Personality": "Void, Spirit, Cosmic and Life spells; Resolve saves, Diplomacy and Singing.",
    "Hit points": "How much damage can be taken before falling.",
    "Energy": "Spent on spells and powers, and restored by rest.",
    "Recoveries": "How many times healing can work between rests.",
    "Carrying": "With more than this, nobody can move, attack or cast.",
    "Speed": "Walking pace. 100% is 10 ft a second.",
    "Base attack": "Fighting skill from level and class. It adds to attack, and opens skills and powers.",
    "Wait after attack": "Seconds of recovery, in which one can move but not act. Less is better.",
    "Attack": _ATTACK,
    "Off-hand attack": _ATTACK,
    "Damage": _DAMAGE,
    "Off-hand damage": _DAMAGE,
    "Defense": "An enemy's roll of 1-100, plus its attack, must beat this to hit.",
    "Escape": f"{_SAVE} dodge blasts and traps.",
    "Fortitude": f"{_SAVE} withstand poison and other bodily harm.",
    "Resolve": f"{_SAVE} resist spells that work on the mind.",
    "Spell resistance": "A hostile spell fails unless a roll of 1-100, plus its spell bonus, beats this.",
    "Base spellcaster": "Magical skill from level and class. It opens spells, and makes them stronger.",
    **{
        f"{domain.capitalize()} spells": "The spell bonus: it makes these harder to save against or disrupt."
        for domain in DOMAINS
    },
    "Wands": "A wand can be used if this is as high as it asks.",
    "Diplomacy": "An answer persuades if this, plus 50, beats its difficulty.",
    "Traps": "A trap is seen and disarmed if this, plus 50, beats its difficulty.",
    "Locks": "A lock is picked if this, plus 50, beats its difficulty.",
    "Stealth": "Hides from those with less Observation.",
    "Observation": "Spots the hidden, and reveals the statistics of an enemy with much less Stealth.",
    "Singing": "Opens stronger songs.",
}
